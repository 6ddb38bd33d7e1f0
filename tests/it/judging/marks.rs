//! A teacher trusts the gradebook without reading the programs.

use std::io::Write;
use std::time::Duration;

use flate2::Compression;
use flate2::write::GzEncoder;
use gridwalk_judge::{Attempt, Ending, Score, Settings, Usage};
use serde_json::{Value, json};

use super::class::{column, judge, replaced, zipped};
use super::command::{COUNTS_CELLS, RIGHT, turtle};
use super::{Folder, Turtle, judge_function, right};

/// A right program if its `area.rs` is [`RIGHT_AREA`].
fn modular() -> String {
    "mod area;\n".to_owned() + &turtle("area::of(east - west, north - south)")
}
const RIGHT_AREA: &str = "pub fn of(width: i32, height: i32) -> i32 { width * height }";
const WRONG_AREA: &str = "pub fn of(width: i32, height: i32) -> i32 { width + height }";

fn rows(class: &str, flags: &[&str]) -> Vec<Value> {
    judge(&[&["turtle", class, "--json", "--no-hints"], flags].concat()).json_lines()
}

fn students(class: &Folder) -> Vec<Value> {
    rows(&class.path(""), &["--by-student"])
}

/// The score of a right program that takes so many milliseconds of its 1,000 on each input.
fn score(milliseconds: impl Fn(&str) -> u64) -> Score {
    let settings = Settings { is_scored: true, ..Settings::default() };
    let report = judge_function::<Turtle>(&settings, |case, allowed| {
        let time = Duration::from_millis(milliseconds(&case.to_string()));
        let attempt = if time <= allowed {
            right::<Turtle>(case)
        } else {
            Attempt::ending(Ending::OutOfTime { is_idle: false })
        };
        Attempt { usage: Usage { time: time.min(allowed), memory: 0 }, ..attempt }
    });
    report.score.unwrap()
}

#[test]
fn a_case_fails_only_under_the_full_limit() {
    let steady = |input: &str| match input {
        _ if input.starts_with("64\n") => 1300,
        _ if input.lines().any(|it| it.len() >= 400) => 500,
        _ => 1,
    };
    assert_eq!(score(steady), Score { passed: 95, not_run: 0, total: 96 });
    let endless = score(|_| u64::MAX / 2);
    assert!(endless.passed == 0 && (80..96).contains(&endless.not_run), "{endless:?}");
}

#[test]
fn a_guess_at_the_problem_lowers_no_mark() {
    let class = Folder::new();
    class.write("a/main.rs", turtle(RIGHT) + "// after 3190");
    class.write("b/snake_case.rs", turtle(RIGHT));
    class.write("c/z-3190.rs", turtle(RIGHT) + "// one of many");
    for name in ["a/scratch", "b/scratch", "c/8911"] {
        class.write(&format!("{name}.rs"), "fn main() {}");
    }
    (0..8).for_each(|it| _ = class.write(&format!("c/{it}.rs"), "fn"));
    assert_eq!(column(&students(&class), "verdict"), json!(["accepted", "accepted", "accepted"]));
}

#[test]
fn work_is_identical_only_if_all_of_it_is_and_it_sets_the_mark() {
    let class = Folder::new();
    for (student, area) in [("a", RIGHT_AREA), ("b", WRONG_AREA), ("c", RIGHT_AREA)] {
        class.write(&format!("{student}/main.rs"), modular());
        class.write(&format!("{student}/area.rs"), area);
    }
    class.write("d/old.rs", turtle(COUNTS_CELLS));
    class.write("e/old.rs", turtle(COUNTS_CELLS));
    class.write("e/second.rs", turtle(RIGHT));
    let rows = students(&class);
    assert_eq!(
        column(&rows, "verdict"),
        json!(["accepted", "wrong-answer", "accepted", "wrong-answer", "accepted"])
    );
    assert_eq!(
        column(&rows, "identical_to"),
        json!([[rows[2]["source"]], [], [rows[0]["source"]], [], []])
    );
    assert_eq!(rows[0]["habits"][0]["id"], "habit-several-files");
}

#[test]
fn every_entry_has_a_row_or_is_listed_with_a_reason() {
    let class = Folder::new();
    for name in
        ["b.sln", "c.vcxproj", "d.pyproj", "e/e.sln", "env/pyvenv.cfg", "README.md", ".git/HEAD"]
    {
        class.write(name, "");
    }
    for name in ["bin", "venv"] {
        class.write(&format!("{name}/a.rs"), turtle(RIGHT));
    }
    let ran = judge(&["turtle", &class.path(""), "--by-student", "--json"]);
    let rows = ran.json_lines();
    assert_eq!(column(&rows, "student"), json!(["b", "bin", "c", "d", "e", "env", "venv"]));
    assert_eq!(
        (&rows[1]["verdict"], &rows[6]["verdict"]),
        (&json!("accepted"), &json!("accepted"))
    );
    assert!(rows[0]["error"].as_str().unwrap().contains("only a project file"), "{rows:?}");
    assert!(
        ran.stderr.contains("made by a tool: .git") && ran.stderr.contains("work: README.md"),
        "{ran:?}"
    );
}

#[test]
fn an_export_has_one_row_for_each_student_under_their_name() {
    let (main, right, wrong) = (modular(), turtle(RIGHT), turtle(COUNTS_CELLS));
    let [main, right, wrong, area] = [&main, &right, &wrong, RIGHT_AREA].map(str::as_bytes);
    let project = zipped(&[("p/a.rs", right)]);
    let canvas = zipped(&[
        ("kimminsu_3190_501_main-1.rs", main),
        ("kimminsu_3190_500_area.rs", WRONG_AREA.as_bytes()),
        ("kimminsu_3190_502_area-1.rs", area),
        ("leejia_LATE_12_503_draft.rs", wrong),
        ("leejia_LATE_12_504_project.zip", &project),
        ("leejia_13_505_main.rs", main),
        ("박서준_14_text.html", b""),
    ]);
    let moodle = zipped(&[
        ("Kim Minsu_3190_assignsubmission_file/main.rs", main),
        ("Kim Minsu_3190_assignsubmission_file/area.rs", area),
        ("Kim Minsu_3190_assignsubmission_onlinetext/onlinetext.html", b""),
        ("Lee Jia_12_assignsubmission_file_/project.zip", &project),
        ("Lee Jia_13_assignsubmission_file_main.rs", main),
        ("박서준_14_assignsubmission_onlinetext/onlinetext.html", b""),
    ]);
    let folder = Folder::new();
    for (bytes, names) in [
        (canvas, ["kimminsu", "leejia (12)", "leejia (13)", "박서준"]),
        (moodle, ["Kim Minsu", "Lee Jia (12)", "Lee Jia (13)", "박서준"]),
    ] {
        let rows = rows(&folder.write("export.zip", bytes), &[]);
        assert_eq!(column(&rows, "student"), json!(names));
        assert_eq!(
            column(&rows, "verdict"),
            json!(["accepted", "accepted", "compile-error", null])
        );
    }
}

#[test]
fn a_tar_is_read_as_a_zip_is() {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    let huge = " ".repeat(5 << 20);
    for (name, text) in [
        ("./class/a/main.rs", &*modular()),
        ("./class/a/area.rs", RIGHT_AREA),
        ("./class/b.rs", &huge),
    ] {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        tar.append_data(&mut header, name, text.as_bytes()).unwrap();
    }
    let mut link = tar::Header::new_gnu();
    link.set_entry_type(tar::EntryType::Symlink);
    link.set_size(0);
    tar.append_link(&mut link, "./class/c.rs", "a/main.rs").unwrap();
    let mut packed = tar.into_inner().unwrap();
    packed.flush().unwrap();
    let (folder, bytes) = (Folder::new(), packed.finish().unwrap());
    let rows = rows(&folder.write("class.tar.gz", &bytes), &["--by-student"]);
    assert_eq!(column(&rows, "student"), json!(["a", "b", "c"]));
    assert_eq!(column(&rows, "verdict"), json!(["accepted", null, null]));
    judge(&["turtle", &folder.write("cut.tgz", &bytes[..bytes.len() / 2])])
        .assert_refused("damaged");
}

#[test]
fn one_oversized_entry_costs_only_its_own_row() {
    let (right, filler) = (turtle(RIGHT), [b' '; 0x0123]);
    let many: Vec<String> = (0..=20_000).map(|it| format!("d/{it}")).collect();
    let deep = format!("e/{}a.rs", "f/".repeat(40));
    let mut files =
        vec![("a.rs", right.as_bytes()), ("b.rs", &filler), ("c.zip", &filler), (&deep, b"")];
    files.extend(many.iter().map(|it| (it.as_str(), &b""[..])));
    let class = replaced(zipped(&files), &[0x23, 1, 0, 0, 4, 0], &[0, 0, 0, 0x80, 4, 0]);
    let class = replaced(class, &[0x23, 1, 0, 0, 5, 0], &[0, 0, 0, 0x80, 5, 0]);
    let folder = Folder::new();
    let rows = rows(&folder.write("class.zip", class), &["--by-student"]);
    assert_eq!((rows.len(), &rows[0]["verdict"]), (5, &json!("accepted")));
    for (row, words) in rows[1..].iter().zip(["4 MB", "1024 MB", "20000 entries", "nested"]) {
        assert!(row["error"].as_str().unwrap().contains(words), "{row}");
    }
}

#[test]
fn each_row_that_is_not_accepted_says_why() {
    let folder = Folder::new();
    folder.write("class/a.rs", turtle("(east - west) * (north - south) % 7"));
    folder.write("class/b.rs", "fn main() {\n    oops();\n}");
    folder.write("class/c.rs", "fn main() {\n    oops();\n}");
    folder.write("class/d.rs", "fn main() { std::process::exit(3) }");
    let csv = folder.path("marks.csv");
    judge(&["turtle", &folder.path("class"), "--by-student", "--no-hints", "-o", &csv]);
    let csv = std::fs::read_to_string(csv).unwrap();
    let rows: Vec<&str> = csv.split("\r\n").skip(1).collect();
    let unbuilt = ["Line 2: error[E0425]: cannot find function `oops`", ",\"2\","];
    let reasons = [
        ["it prints `", "the right answer is `"],
        unbuilt,
        unbuilt,
        ["On the input `1 / ", "exit status 3"],
    ];
    for (row, words) in rows.iter().zip(reasons) {
        assert!(words.iter().all(|it| row.contains(it)), "{row}");
    }
}
