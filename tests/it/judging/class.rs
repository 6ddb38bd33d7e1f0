//! A class as a course system exports it. The programs are in Rust, so nothing else is needed.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use super::Folder;
use super::command::{COUNTS_CELLS, RIGHT, turtle};
use crate::support::command::{Ran, command, finish, gridwalk};

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    for start in 0..bytes.len() {
        if bytes[start..].starts_with(old) {
            bytes[start..start + old.len()].copy_from_slice(new);
        }
    }
    bytes
}

/// Runs with a temporary folder of its own, which must be left empty.
pub fn judge(arguments: &[&str]) -> Ran {
    let temporary = Folder::new();
    let ran = finish(
        command(&[&["judge"], arguments].concat())
            .env("TMPDIR", temporary.0.path())
            .env("COLUMNS", "200"),
        "",
    );
    assert_eq!(temporary.names(""), [""; 0]);
    ran
}

pub fn column(rows: &[Value], name: &str) -> Value {
    rows.iter().map(|row| row[name].clone()).collect()
}

#[test]
fn each_entry_is_a_student_and_nobody_vanishes() {
    let (right, wrong) = (turtle(RIGHT), turtle(COUNTS_CELLS));
    let project = zipped(&[
        ("P/P.sln", b""),
        ("P/P/pch.cpp", b""),
        ("P/Debug/old.rs", b"fn"),
        ("P/P/turtle-draft.rs", b"fn"),
        ("P/env/pyvenv.cfg", b""),
        ("P/env/Scripts/a.rs", b"fn"),
        ("P/P/main.rs", right.as_bytes()),
    ]);
    let class = zipped(&[
        ("class/=1+1.rs", wrong.as_bytes()),
        ("class/README.md", b""),
        ("class/index.html", b""),
        ("class/a-project.zip", &project),
        ("class/b-essay.hwp", b""),
        ("class/c-empty/.DS_Store/", b""),
        ("class/c-empty/inner/", b""),
        ("class/d-damaged.zip", &project[..40]),
        ("class/KKKKKK/pyvenv.cfg", b""),
        ("class/KKKKKK/a.rs", wrong.as_bytes()),
        ("__MACOSX/class/._a.rs", b""),
    ]);
    let folder = Folder::new();
    let class = folder
        .write("class.zip", replaced(class, b"KKKKKK", &encoding_rs::EUC_KR.encode("홍길동").0));
    let (csv, page) = (folder.path("marks.csv"), folder.path("marks.html"));
    let ran = judge(&["turtle", &class, "--by-student", "--json", "-o", &csv, "-o", &page]);
    let rows = ran.json_lines();
    let students = ["=1+1", "a-project", "b-essay", "c-empty", "d-damaged", "홍길동"];
    assert_eq!((ran.status, column(&rows, "student")), (1, json!(students)));
    assert_eq!(
        column(&rows, "verdict"),
        json!(["wrong-answer", "accepted", null, null, null, "wrong-answer"])
    );
    assert_eq!(rows[0]["identical_to"], json!([rows[5]["source"]]));
    assert_eq!(
        (&rows[0]["score"], &rows[1]["score"]["passed"]),
        (&json!({ "passed": 0, "not_run": 0, "total": 96 }), &json!(96))
    );

    let [csv, page] = [csv, page].map(|path| std::fs::read_to_string(path).unwrap());
    assert!(csv.starts_with("\u{FEFF}\"Student\",") && csv.contains("\r\n\"'=1+1\","), "{csv}");
    assert!(
        csv.contains("\"Rust\",\"turtle\",\"Wrong answer\",\"0\",\"96\",\"counts-cells: ")
            && csv.contains(",\"1\nF\"\r\n"),
        "{csv}"
    );
    for words in [
        "Identical to 홍길동",
        "Of 2 sources",
        "no known language",
        "It is empty",
        "archive is damaged",
    ] {
        assert!(csv.contains(words) && page.contains(words), "{words}: {csv}");
    }
}

#[test]
fn students_are_counted_once_and_observations_group_them_too() {
    let folder = Folder::new();
    for (name, area) in [("a/1", COUNTS_CELLS), ("a/2", COUNTS_CELLS), ("b", "9"), ("c", "4 + 5")] {
        folder.write(
            &format!("{name}.rs"),
            turtle(&format!("{area} + 0 * (east - west + north - south)")),
        );
    }
    let said = judge(&["turtle", &folder.path(""), "--by-student"]).stdout;
    assert!(
        said.contains("Grouped by cause\n2  It always prints 9.\n   b, c\n1  counts-cells"),
        "{said}"
    );
}

#[test]
fn without_students_each_stray_still_has_a_row_and_fails_nothing() {
    let folder = Folder::new();
    for name in ["a/input.txt", "b.pdf", "c/photo.png", "d/.hidden"] {
        folder.write(name, "");
    }
    folder.write("a/a.rs", turtle(RIGHT));
    let ran = judge(&["turtle", &folder.path("")]);
    assert!(
        ran.status == 0
            && ran.stdout.contains("1 of 4 accepted")
            && ran.stderr.contains("input.txt"),
        "{ran:?}"
    );
    assert!(
        ["no known language", "only photo.png", "It is empty"]
            .iter()
            .all(|it| ran.stdout.contains(it)),
        "{ran:?}"
    );
}

#[test]
fn each_source_of_a_repository_is_judged_on_its_own_problem() {
    let folder = Folder::new();
    folder.write("백준/Silver/8911. 거북이/거북이.rs", turtle(RIGHT));
    folder.write("백준/Gold/3190. 뱀/뱀.rs", turtle(RIGHT));
    folder.write("백준/Bronze/1000. A+B/A+B.rs", "fn main() { println!(\"3\"); }");
    let rows = judge(&[&folder.path(""), "--json", "--fail-fast"]).json_lines();
    assert_eq!(column(&rows, "problem"), json!([null, "apple-snake", "turtle"]));
    assert_eq!(column(&rows, "verdict"), json!([null, "wrong-answer", "accepted"]));

    (1..=8).for_each(|it| _ = folder.write(&format!("백준/Bronze/{it}.rs"), "fn"));
    let own = judge(&["turtle", &folder.path(""), "--by-student", "--json"]).json();
    assert!(own["source"].as_str().unwrap().ends_with("거북이.rs"), "{own}");

    let both = judge(&[
        "turtle",
        &folder.path("백준/Silver"),
        &folder.path("백준/Gold"),
        "--by-student",
        "--json",
        "--fail-fast",
    ]);
    assert_eq!(
        column(&both.json_lines(), "student"),
        json!(["Silver/8911. 거북이", "Gold/3190. 뱀"])
    );
}

#[test]
fn a_zip_writes_nowhere_else_and_one_past_a_limit_stops_nobody() {
    let folder = Folder::new();
    let escaping = zipped(&[("../../out.rs", b"fn"), (&folder.path("absolute.rs"), b"fn")]);
    let names: Vec<String> = (0..=20_000).map(|it| it.to_string()).collect();
    let many = zipped(&names.iter().map(|it| (it.as_str(), &b""[..])).collect::<Vec<_>>());
    let declared = 0x0123_u32.to_le_bytes();
    let huge =
        replaced(zipped(&[("a.rs", &[b' '; 0x0123])]), &declared, &(2_u32 << 30).to_le_bytes());
    let nested = (0..4).fold(escaping.clone(), |inner, _| zipped(&[("a.zip", &inner)]));
    for (name, bytes) in [("a", escaping), ("b", many), ("c", huge), ("d", nested)] {
        folder.write(&format!("class/{name}.zip"), bytes);
    }
    let rows = judge(&["turtle", &folder.path("class"), "--by-student", "--json"]).json_lines();
    assert_eq!(
        (&rows[0]["verdict"], folder.names("")),
        (&json!("compile-error"), vec!["class".into()])
    );
    for (row, words) in rows[1..].iter().zip(["20000 entries", "4 MB", "nested"]) {
        assert!(row["error"].as_str().unwrap().contains(words), "{row}");
    }
    assert_eq!(rows.len(), 4);
}

#[test]
fn json_holds_nothing_that_acts_on_a_terminal() {
    let folder = Folder::new();
    let source =
        folder.write("a\u{202E}.rs", "fn main() { print!(\"\\u{9B}31m\\u{7F}\\u{2066}\"); }");
    let ran = gridwalk(&["judge", "turtle", &source, "--json", "--fail-fast"], "");
    assert!(ran.stdout.is_ascii(), "{ran:?}");
    assert_eq!(ran.json()["findings"][0]["output"], "\u{9B}31m\u{7F}\u{2066}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs kill"]
fn an_interrupted_class_keeps_its_rows_and_is_resumed() {
    use std::process::{Command, Stdio};

    let folder = Folder::new();
    let [runs, started, gate, csv] =
        ["runs", "started", "gate", "marks.csv"].map(|it| folder.path(it));
    let with = |prologue: String| turtle(RIGHT).replacen("{", &format!("{{ {prologue};"), 1);
    folder.write(
        "class/a/a.rs",
        "mod area;\n".to_owned() + &with(format!("std::fs::write({runs:?}, \"\").unwrap()")),
    );
    folder.write("class/a/area.rs", "");
    let waits = format!(
        "while !std::path::Path::new({gate:?}).exists() {{ std::fs::write({started:?}, \"\").unwrap() }}"
    );
    folder.write("class/b.rs", with(waits));
    let arguments = [
        "judge",
        "turtle",
        &folder.path("class"),
        "--by-student",
        "--time-limit",
        "600",
        // The programs and this test signal to each other through files.
        "--unconfined",
        "-o",
        &csv,
    ];
    let interrupted = || {
        let judge =
            command(&arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        super::eventually(|| std::fs::exists(&started).unwrap());
        assert!(
            Command::new("kill")
                .args(["-INT", &judge.id().to_string()])
                .status()
                .unwrap()
                .success()
        );
        judge.wait_with_output().unwrap()
    };
    let ended = interrupted();
    assert!(
        ended.status.code() == Some(130)
            && String::from_utf8_lossy(&ended.stdout).contains("1 of 2 accepted")
    );
    let marks = || std::fs::read_to_string(&csv).unwrap();
    assert!(marks().contains("Accepted") && marks().contains("Not reached"), "{}", marks());

    gridwalk(&[&arguments[..], &["--resume", "--seed", "2"]].concat(), "")
        .assert_refused("other options");
    std::fs::remove_file(&runs).unwrap();
    folder.write("gate", "");
    assert_eq!(gridwalk(&[&arguments[..], &["--resume"]].concat(), "").status, 0);
    assert_eq!(marks().matches("Accepted").count(), 2);
    assert_eq!(folder.names(""), ["class", "gate", "marks.csv", "started"]);

    // A second run that is interrupted leaves the finished gradebook alone.
    let finished = marks();
    [&gate, &started].iter().for_each(|it| std::fs::remove_file(it).unwrap());
    let ended = interrupted();
    assert!(
        ended.status.code() == Some(130)
            && String::from_utf8_lossy(&ended.stderr).contains("left as it was")
    );
    assert_eq!(marks(), finished);

    // What was kept for `a` is stale once a file that it is built from has changed.
    folder.write("gate", "");
    folder.write("class/a/area.rs", "fn");
    assert_eq!(gridwalk(&[&arguments[..], &["--resume"]].concat(), "").status, 1);
    assert!(marks().contains("Compile error"), "{}", marks());
}

#[test]
fn a_journal_of_version_1_is_resumed_from() {
    let folder = Folder::new();
    folder.write("a.rs", "// kept\n");
    folder.write(".gridwalk.resume", include_str!("../../snapshots/resume-1.json"));
    let ran =
        finish(command(&["judge", "turtle", "a.rs", "--resume"]).current_dir(folder.0.path()), "");
    assert!(
        ran.stdout.contains("Wrong answer")
            && ran.stdout.contains("7/96")
            && ran.stdout.contains("As it was stored."),
        "{ran:?}"
    );
}
