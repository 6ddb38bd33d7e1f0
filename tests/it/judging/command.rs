//! `gridwalk judge` as a command, with the tool itself and Rust sources for programs.

use serde_json::json;

use super::{Folder, fixture};
use crate::support::command::{BINARY, gridwalk};

pub const COUNTS_CELLS: &str = "(east - west + 1) * (north - south + 1)";
pub const RIGHT: &str = "(east - west) * (north - south)";

pub fn turtle(area: &str) -> String {
    format!(
        "fn main() {{ for line in std::io::stdin().lines().skip(1) {{
            let (mut x, mut y, mut dx, mut dy, mut west, mut east, mut south, mut north) = (0, 0, 0, 1, 0, 0, 0, 0);
            for letter in line.unwrap().chars() {{
                match letter {{ 'F' => (x, y) = (x + dx, y + dy), 'B' => (x, y) = (x - dx, y - dy), 'L' => (dx, dy) = (-dy, dx), _ => (dx, dy) = (dy, -dx) }}
                (west, east, south, north) = (x.min(west), x.max(east), y.min(south), y.max(north));
            }}
            println!(\"{{}}\", {area});
        }} }}"
    )
}

#[test]
fn a_right_command_is_accepted_as_evidence() {
    for problem in ["turtle", "growing-snake", "apple-snake"] {
        let ran = gridwalk(&["judge", problem, "--", BINARY, "solve", problem], "");
        assert!(
            ran.status == 0
                && ran.stdout.starts_with("Accepted")
                && ran.stdout.contains("evidence, not proof"),
            "{ran:?}"
        );
        assert_eq!(ran.stderr, "");
    }
    let report = gridwalk(
        &[
            "judge",
            "turtle",
            "--json",
            "--seed",
            "18446744073709551615",
            "--time-limit",
            "2",
            "--",
            BINARY,
            "solve",
            "turtle",
        ],
        "",
    )
    .json();
    assert_eq!(
        (&report["seed"], &report["findings"], &report["mistakes"]),
        (&json!("18446744073709551615"), &json!([]), &json!([]))
    );
    assert_eq!(
        report["limits"],
        json!({ "milliseconds": "2000", "bytes": (288 << 20).to_string() })
    );
}

#[test]
fn a_solver_of_another_problem_is_told_so() {
    let ran = gridwalk(&["judge", "10875", "--", BINARY, "solve", "3190"], "");
    assert!(
        ran.stdout.contains("other-problem")
            && ran.stdout.contains("passes the samples of problem 3190"),
        "{ran:?}"
    );
}

#[test]
fn a_failure_is_reported_saved_and_retried() {
    let folder = Folder::new();
    let (source, saved) = (folder.write("a.rs", turtle(COUNTS_CELLS)), folder.path("saved"));
    folder.write("saved/counts-cells-1.in", "the user's own");
    let ran = gridwalk(&["judge", "turtle", &source, "--json", "--save", &saved], "");
    let report = ran.json();
    assert_eq!(
        (ran.status, &report["schema"], &report["source"], &report["verdict"]),
        (1, &json!(1), &json!(source), &json!("wrong-answer"))
    );
    let finding = json!({
        "verdict": "wrong-answer", "input": "1\nF\n", "expected": "0\n", "output": "2\n", "stderr": "",
        "mistakes": ["counts-cells"], "shrunk": true, "deterministic": true, "observations": [], "difference": {"line": 1, "printed": "2", "expected": "0"},
    });
    assert_eq!(
        (&report["findings"], &report["mistakes"]),
        (&json!([finding]), &json!(["counts-cells"]))
    );
    assert_eq!(
        folder.names("saved"),
        ["counts-cells-1.in", "counts-cells-2.in", "counts-cells-2.out"]
    );

    let homework =
        gridwalk(&["judge", "turtle", &source, "--no-hints", "--locale", "ko"], "").stdout;
    assert!(
        homework.starts_with("틀렸습니다")
            && homework.contains("반례")
            && !homework.contains("counts-cells")
            && !homework.contains("힌트")
    );

    folder.write("saved/counts-cells-1.in", "예제 입력\r\n1\r\n f l f");
    let retry = || gridwalk(&["judge", "turtle", &source, "--input", &saved, "--json"], "").json();
    assert_eq!(retry()["verdict"], "wrong-answer");
    folder.write("a.rs", turtle(RIGHT));
    assert_eq!((&retry()["verdict"], &retry()["cases_run"]), (&json!("accepted"), &json!(2)));
}

#[test]
fn a_class_is_one_table_whatever_is_broken() {
    let folder = Folder::new();
    for (name, text) in [
        ("김철수/a.rs", turtle(COUNTS_CELLS)),
        ("b.rs", turtle(COUNTS_CELLS)),
        ("c.rs", "fn".into()),
        ("notes.txt", String::new()),
    ] {
        folder.write(&format!("class/{name}"), text);
    }
    let (class, missing, right) =
        (folder.path("class"), folder.path("missing.py"), fixture("right/turtle/matching.rs"));
    let arguments = ["judge", "turtle", &class, &missing, right.to_str().unwrap()];
    let verdicts: Vec<_> = gridwalk(&[&arguments[..], &["--json"]].concat(), "")
        .json_lines()
        .iter()
        .map(|it| it["verdict"].clone())
        .collect();
    assert_eq!(
        json!(verdicts),
        json!(["wrong-answer", "compile-error", null, "wrong-answer", null, "accepted"])
    );

    let ran = gridwalk(&arguments, "");
    assert!(
        ran.status == 1
            && ran.stdout.contains("1 of 6 accepted.\n\nGrouped by cause\n2  counts-cells"),
        "{ran:?}"
    );
    assert!(ran.stdout.contains("notes.txt"));
    let column =
        |line: &str, word| line.find(word).map(|at| gridwalk_render::text::columns(&line[..at]));
    let places: Vec<_> = ran
        .stdout
        .lines()
        .filter_map(|line| column(line, "Verdict").or(column(line, "Wrong")))
        .collect();
    assert_eq!(places, [places[0]; 3]);
}

#[test]
fn requests_that_cannot_be_met() {
    let folder = Folder::new();
    let (source, huge) =
        (folder.write("a.rs", ""), folder.write("huge.in", format!("1\n{}\n", "F".repeat(501))));
    for (arguments, words) in [
        (&[][..], "missing"),
        (&["no such file.py"], "cannot read"),
        (&["--", "no-such-program"], "cannot find a program"),
        (&[&source, "--", "x"], "cannot be used with"),
        (&[&source, "--input", &huge], "outside the contest range"),
        (&[&source, "--time-limit", "0"], "from 1ms"),
        (&[&source, "--time-limit", "nan"], "from 1ms"),
        (&[&source, "--memory-limit", "9TB"], "whole megabytes"),
        (&[&source, "--jobs", "9999"], "limit of 64"),
        (&[&source, "--flags", "'"], "never closed"),
        (&[&source, "-o", "report.svg"], ".html"),
        (&[&source, "--compiler", "no-such-compiler"], "no-such-compiler"),
        (&["docs"], "there is no source"),
    ] {
        gridwalk(&[&["judge", "turtle"], arguments].concat(), "").assert_refused(words);
    }
}

#[test]
fn saving_replaces_no_answer_and_two_judges_can_share_a_folder() {
    let folder = Folder::new();
    folder.write("saved/wrong-answer-1.in", "1\nF\n");
    folder.write("saved/wrong-answer-1.out", "the user's own");
    let (source, saved) = (
        folder.write("a.rs", turtle("-1 + 0 * (east - west + north - south)")),
        folder.path("saved"),
    );
    std::thread::scope(|scope| {
        for length in 1..=6 {
            let input =
                folder.write(&format!("{length}.in"), format!("1\n{}\n", "F".repeat(length)));
            let (source, saved) = (&source, &saved);
            scope.spawn(move || {
                gridwalk(&["judge", "turtle", source, "--input", &input, "--save", saved], "")
            });
        }
    });
    let read = |name: &str| std::fs::read_to_string(folder.path(&format!("saved/{name}"))).unwrap();
    let mut lengths: Vec<usize> =
        (2..=7).map(|it| read(&format!("wrong-answer-{it}.in")).len() - 3).collect();
    lengths.sort_unstable();
    assert_eq!((lengths, folder.names("saved").len()), (vec![1, 2, 3, 4, 5, 6], 14));
    assert_eq!(read("wrong-answer-1.out"), "the user's own");
}

#[test]
fn the_report_is_the_same_with_any_number_of_jobs_and_fail_fast_has_no_diagnosis() {
    let folder = Folder::new();
    let source = folder.write("a.rs", turtle("(east - west) * (north - south.min(west))"));
    let report = |flags: &[&str]| {
        let mut report =
            gridwalk(&[&["judge", "turtle", &source, "--json"], flags].concat(), "").json();
        report["worst"].take();
        report
    };
    let one = report(&["--jobs", "1"]);
    assert_eq!(one, report(&["--jobs", "7"]));
    let observation = json!({ "id": "side-gives-area", "program": "1", "area": "1", "heading": "south", "axis": "y", "at": "-1", "real": "0" });
    assert_eq!(report(&["--no-lines"])["findings"][0]["observations"][0], observation);
    // A guess from the area gives way to a verified line.
    assert_eq!(one["findings"][0]["observations"][0]["id"], "only-when");

    let fast = report(&["--fail-fast"]);
    assert_eq!(
        (&fast["findings"][0]["input"], &fast["findings"][0]["observations"]),
        (&one["findings"][0]["input"], &json!([]))
    );
    assert!(fast["cases_run"].as_u64() < Some(10) && fast["cases_skipped"].as_u64() > Some(80));
}
