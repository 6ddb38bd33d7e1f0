//! `judge --watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::Folder;
use super::command::{COUNTS_CELLS, RIGHT, turtle};
use super::runner::is_alive;
use crate::support::command::{command, gridwalk};

#[test]
#[ignore = "needs ps and kill"]
fn each_save_is_judged_and_cancels_the_run_before_it() {
    let (folder, temporary) = (Folder::new(), Folder::new());
    let source = folder.write("a.rs", turtle(COUNTS_CELLS));
    let mut judge = command(&[
        "judge",
        "turtle",
        "a.rs",
        "--watch",
        "--json",
        "--no-lines",
        "--time-limit",
        "600",
    ]);
    let mut judge = judge
        .current_dir(folder.0.path())
        .env("TMPDIR", temporary.0.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines();
    let mut next = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();
    assert_eq!(next()["findings"][0]["input"], "1\nF\n");

    // As an editor saves: a new file takes the old one's name.
    fs::rename(folder.write("a.rs~", turtle("east * north")), &source).unwrap();
    let report = next();
    assert_eq!(report["earlier"], json!([{ "input": "1\nF\n", "fixed": true }]));
    let second = report["findings"][0]["input"].clone();

    folder.write("a.rs", "fn");
    assert_eq!(next()["verdict"], "compile-error");
    folder.write("a.rs", turtle("north * east"));
    assert_eq!(next()["earlier"], json!([{ "input": second, "fixed": false }]));

    let endless = r#"fn main() { std::fs::write("record", format!("{}\n", std::process::id())).unwrap(); loop {} }"#;
    folder.write("a.rs", endless);
    let program = temporary.await_record();
    folder.write("a.rs", turtle(RIGHT));
    let report = next();
    assert_eq!(
        (&report["verdict"], &report["earlier"][0]["fixed"]),
        (&json!("accepted"), &json!(true))
    );
    assert!(!is_alive(&program));

    // As `git checkout` does: the folder goes, and a new one comes.
    for area in [COUNTS_CELLS, RIGHT] {
        fs::remove_dir_all(folder.path("")).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(200));
        folder.write("a.rs", turtle(area));
        assert_eq!(next()["verdict"] == "accepted", area == RIGHT);
    }

    Command::new("kill").args(["-INT", &judge.id().to_string()]).status().unwrap();
    assert_eq!((judge.wait().unwrap().code(), temporary.names("")), (Some(130), Vec::new()));
}

#[test]
fn only_one_existing_source_can_be_watched() {
    gridwalk(&["judge", "turtle", "examples/class", "--watch"], "").assert_refused("one source");
    gridwalk(&["judge", "turtle", "missing.py", "--watch"], "").assert_refused("cannot read");
    gridwalk(&["judge", "turtle", "--watch", "--", "true"], "")
        .assert_refused("cannot be used with");
}
