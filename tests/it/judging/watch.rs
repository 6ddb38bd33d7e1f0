//! `judge --watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use super::Folder;
use super::command::{COUNTS_CELLS, RIGHT, turtle};
use super::runner::is_alive;
use crate::support::command::{command, gridwalk};

/// Watches `a.rs`. The function waits for the next report.
fn watch(
    folder: &Folder,
    temporary: &Folder,
    options: &[&str],
) -> (Child, impl FnMut() -> Value + use<>) {
    let words = [&["judge"], options, &["a.rs", "--watch", "--json", "--no-lines"]].concat();
    let mut judge = command(&words)
        .current_dir(folder.0.path())
        .env("TMPDIR", temporary.0.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines();
    (judge, move || serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap())
}

fn interrupt(mut judge: Child, temporary: &Folder) {
    Command::new("kill").args(["-INT", &judge.id().to_string()]).status().unwrap();
    assert_eq!((judge.wait().unwrap().code(), temporary.names("")), (Some(130), Vec::new()));
}

#[test]
#[ignore = "needs ps and kill"]
fn each_save_is_judged_and_cancels_the_run_before_it() {
    let (folder, temporary) = (Folder::new(), Folder::new());
    let source = folder.write("a.rs", turtle(COUNTS_CELLS));
    let (judge, mut next) = watch(&folder, &temporary, &["turtle", "--time-limit", "600"]);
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

    interrupt(judge, &temporary);
}

#[test]
#[ignore = "needs kill"]
fn a_save_is_judged_on_the_problem_as_it_then_is() {
    let (folder, temporary) = (Folder::new(), Folder::new());
    let save = |answer: u8| folder.write("a.rs", format!("fn main() {{ print!(\"{answer}\") }}"));
    folder.write("tests/1.in", "0");
    folder.write("tests/1.out", "1");
    save(1);
    let (judge, mut next) = watch(&folder, &temporary, &["--tests", "tests"]);
    assert_eq!(next()["verdict"], "accepted");

    folder.write("tests/1.out", "2");
    save(2);
    assert_eq!(next()["verdict"], "accepted");

    folder.write("tests/2.in", "1");
    folder.write("tests/2.out", "3");
    save(2);
    assert_eq!(next()["findings"][0]["case"], "2.in");
    interrupt(judge, &temporary);
}

#[test]
fn only_one_existing_source_can_be_watched() {
    gridwalk(&["judge", "turtle", "examples/class", "--watch"], "").assert_refused("one source");
    gridwalk(&["judge", "turtle", "missing.py", "--watch"], "").assert_refused("cannot read");
    gridwalk(&["judge", "turtle", "--watch", "--", "true"], "")
        .assert_refused("cannot be used with");
}
