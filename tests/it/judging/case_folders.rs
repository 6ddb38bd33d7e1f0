//! `--tests`: any problem, known only by its inputs and answers.

use serde_json::{Value, json};

use super::Folder;
use super::class::{column, judge, zipped};
use crate::support::command::gridwalk;

/// The problem: the mean of some numbers. The largest case comes first by name.
const CASES: [(&str, &str); 4] =
    [("5\n1 2 3 4 6\n", "3.2\n"), ("1\n7\n", "7\n"), ("2\n1 2\n", "1.5\n"), ("2\n4 4\n", "4\n")];

fn mean(formula: &str) -> String {
    format!(
        "fn main() {{
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().skip(1).map(|it| it.parse().unwrap()).collect();
    let (sum, count) = (numbers.iter().sum::<i64>(), numbers.len() as i64);
    {formula};
}}
"
    )
}
const RIGHT: &str = r#"println!("{}", sum as f64 / count as f64)"#;
const TRUNCATES: &str = r#"println!("{}", sum / count)"#;

fn folder_of(cases: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    for (number, (input, answer)) in (1..).zip(cases) {
        folder.write(&format!("tests/{number}.in"), input);
        folder.write(&format!("tests/{number}.out"), answer);
    }
    folder
}

fn report(folder: &Folder, name: &str, source: &str, flags: &[&str]) -> Value {
    let (tests, source) = (folder.path("tests"), folder.write(name, source));
    judge(&[&["--tests", &tests, &source, "--json"], flags].concat()).json_lines().remove(0)
}

#[test]
fn the_smallest_failing_case_is_shown_with_the_line_that_differs() {
    let folder = folder_of(&CASES);
    assert_eq!(report(&folder, "a.rs", &mean(RIGHT), &[])["verdict"], "accepted");
    let report = report(&folder, "a.rs", &mean(TRUNCATES), &["--no-lines"]);
    let finding = &report["findings"][0];
    assert_eq!((&finding["case"], &finding["input"]), (&json!("3.in"), &json!("2\n1 2\n")));
    assert_eq!(finding["difference"], json!({"line": 1, "printed": "1", "expected": "1.5"}));
    assert_eq!((&report["problem"], &report["locations"]), (&Value::Null, &json!([])));
}

#[test]
fn a_tolerance_allows_for_floating_point() {
    let (folder, source) =
        (folder_of(&CASES), mean(r#"println!("{:.9}", sum as f32 / count as f32)"#));
    for (tolerance, verdict) in [("1e-6", "accepted"), ("1e-12", "wrong-answer")] {
        let flags = ["--tolerance", tolerance, "--no-lines"];
        assert_eq!(report(&folder, "a.rs", &source, &flags)["verdict"], verdict);
    }
}

#[test]
fn a_class_is_scored_on_a_zip_of_files_as_windows_saves_them() {
    let folder = Folder::new();
    let files: Vec<(String, Vec<u8>)> = (CASES.iter().enumerate())
        .flat_map(|(index, case)| [("input", case.0), ("output", case.1)].map(|it| (index, it)))
        .map(|(index, (kind, text))| {
            let saved = format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
            (format!("평균/{kind}{index}.txt"), saved.into_bytes())
        })
        .collect();
    let files: Vec<(&str, &[u8])> = files.iter().map(|it| (&*it.0, &*it.1)).collect();
    let tests = folder.write("class/tests.zip", zipped(&files));
    folder.write("class/a.rs", mean(RIGHT));
    folder.write("class/b.rs", mean(TRUNCATES));
    let rows =
        judge(&["--tests", &tests, &folder.path("class"), "--json", "--no-lines"]).json_lines();
    assert_eq!(column(&rows, "verdict"), json!(["accepted", "wrong-answer"]));
    assert_eq!((&rows[1]["score"]["passed"], &rows[1]["score"]["total"]), (&json!(2), &json!(4)));
}

#[test]
fn a_folder_that_cannot_be_used_is_refused_with_the_cause() {
    let folder = folder_of(&CASES);
    let source = folder.write("empty/a.rs", mean(RIGHT));
    folder.write("tests/9.in", "1\n1\n");
    for (arguments, cause) in [
        (vec![&*folder.path("tests")], "the input 9.in has no answer"),
        (vec![&folder.path("empty")], "there is no case in"),
        (vec![&source], "--tests takes a folder"),
        (vec![&folder.write("cut.zip", "PK")], "damaged"),
        (vec![&folder.path("tests"), "turtle"], "takes the place of a problem"),
    ] {
        let ran = judge(&[&["--tests"], &arguments[..], &[&source]].concat());
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{cause}: {}", ran.stderr);
    }
}

#[test]
fn a_case_is_shown_as_text_whatever_it_holds() {
    let folder = folder_of(&[("=1\n\u{1b}[2J<b>\n", "\u{1b}]0;x\u{7}<i>\n")]);
    let (tests, source) = (folder.path("tests"), folder.write("a.rs", "fn main() {}"));
    let [page, table] = ["a.html", "a.csv"].map(|it| folder.path(it));
    let printed = |flags: [&str; 2]| {
        judge(&[&["--tests", &tests, &source, "--no-lines"], &flags[..]].concat()).stdout
    };
    let mut texts = [["-o", &*page], ["-o", &table], ["--format", "gcc"], ["--format", "json"]]
        .map(printed)
        .to_vec();
    let [page, table] = [page, table].map(|it| std::fs::read_to_string(it).unwrap());
    assert!(page.contains("[2J&#60;b&#62;") && table.contains("'=1"), "{table}");
    texts.extend([page, table]);
    for text in texts {
        assert!(text.contains("[2J") && !text.contains(['\u{1b}', '\u{7}']), "{text}");
    }
}

const LONGEST_RUN: &str = "\
input()
best = run = 0
last = None
for number in map(int, input().split()):
    run = run + 1 if last is not None and number >= last else 1
    best = max(best, run)
    last = number
print(best)
";
const RISING_RUNS: [(&str, &str); 5] = [
    ("1\n5\n", "1\n"),
    ("3\n1 2 3\n", "3\n"),
    ("3\n2 2 2\n", "1\n"),
    ("5\n5 1 2 2 3\n", "2\n"),
    ("6\n3 2 1 4 9 0\n", "3\n"),
];

#[test]
#[ignore = "needs Python"]
fn a_fault_in_an_unknown_problem_gets_its_line_and_a_fix_for_these_cases_only() {
    let folder = folder_of(&RISING_RUNS);
    let ran = judge(&[
        "--tests",
        &folder.path("tests"),
        &folder.write("a.py", LONGEST_RUN),
        "--show-fix",
    ]);
    let words = ran.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        words.contains("number > last") && words.contains("these cases only"),
        "{}",
        ran.stdout
    );
}

#[test]
#[ignore = "needs Python"]
fn an_edit_that_passes_a_few_cases_by_chance_does_not_come_first() {
    let folder = folder_of(&[("3\n1 2 3\n", "3\n"), ("1\n5\n", "5\n"), ("2\n-3 -1\n", "-1\n")]);
    let greatest = "n = int(input())\nbest = 0\nfor it in map(int, input().split()):
    if it > best:\n        best = it\nprint(best)\n";
    let report = report(&folder, "a.py", greatest, &["--deadline", "none"]);
    assert_eq!(report["locations"][0]["line"], 2, "{report}");
}

#[test]
#[ignore = "needs Python"]
fn without_a_deadline_the_places_are_the_same_for_any_number_of_jobs() {
    let folder = folder_of(&RISING_RUNS);
    let [one, four] = ["1", "4"]
        .map(|jobs| report(&folder, "a.py", LONGEST_RUN, &["--deadline", "none", "--jobs", jobs]));
    assert_eq!(one["locations"][0]["line"], 5);
    assert_eq!((&one["locations"], &one["stages"]), (&four["locations"], &four["stages"]));
}

#[test]
#[ignore = "needs Python"]
fn a_deadline_cuts_stages_short_and_never_the_verdict() {
    let folder = folder_of(&RISING_RUNS);
    let report = report(&folder, "a.py", LONGEST_RUN, &["--deadline", "1ms", "--show-fix"]);
    assert_eq!(
        (&report["verdict"], &report["stages"]["repair"]),
        (&json!("wrong-answer"), &json!("cut-short"))
    );
}

#[test]
#[ignore = "needs gcc"]
fn a_fault_that_only_the_mended_program_reaches_gets_its_own_place() {
    let source = r#"#include <stdio.h>
int main(void) {
    int n, spare[1] = {0};
    scanf("%d", &n);
    if (n > 3) {
        volatile int past = n * n == 9, unused = spare[past];
        printf("large %d", n);
    }
}
"#;
    let folder = folder_of(&[("2", ""), ("3", "large 3"), ("4", "large 4")]);
    let report = report(&folder, "a.c", source, &["--show-fix"]);
    assert_eq!(
        super::locations::notes(&report)[..2],
        [(6, "still-stops"), (5, "mends")],
        "{report}"
    );
    assert_eq!(report["fix"], Value::Null);
}

#[test]
#[ignore = "needs gcc"]
fn a_beginners_slips_are_explained_and_mended() {
    let cases = [("1 2\n", "#1: 1.50\n"), ("3 3\n", "#3: 3.00 (same)\n"), ("4 1\n", "#4: 2.50\n")];
    let folder = folder_of(&cases);
    let right = r##"#include <stdio.h>
double mean(int first, int second);
int main() {
    int a, b;
    scanf("%d %d", &a, &b);
    printf("#%d: %.2f", a, mean(a, b));
    if (a == b)
        printf(" (same)");
}
double mean(int first, int second) { double half = 1.0 * (first + second) / 2; return half; }
"##;
    for (meant, written, line, reason) in [
        ("&a, &b", "a, b", 5, Some("lacks-address")),
        ("(a == b)", "(a == b);", 7, Some("has-empty-body")),
        ("#%d: %.2f", "No. %d - %f", 6, None),
        ("1.0 * ", "", 10, None),
    ] {
        let report = report(&folder, "a.c", &right.replace(meant, written), &["--show-fix"]);
        let place = &report["locations"][0];
        assert_eq!((&place["line"], &report["fix"]["source"]), (&json!(line), &json!(right)));
        let mut notes = place["notes"].as_array().unwrap().iter();
        let suspect = notes.find(|it| it["evidence"] == "suspect");
        assert_eq!(suspect.and_then(|it| it["id"].as_str()), reason, "{written}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_print_that_other_cases_need_is_not_taken_for_a_debug_print() {
    let folder = Folder::new();
    for (input, answer) in
        [(0, "both"), (6, "both"), (2, "even"), (4, "even"), (1, "odd"), (3, "three")]
    {
        folder.write(&format!("t/{input}.in"), input.to_string());
        folder.write(&format!("t/{input}.out"), answer);
    }
    let text = "n = int(input())\nif n % 6 == 0:\n  print('both')\nelif n == 3:\n  print('three')\n\
        elif n == 1:\n  print('odd')\nif n % 2 == 0:\n  print('even')\n";
    let source = folder.write("a.py", text);
    let report = gridwalk(&["judge", "--tests", &folder.path("t"), &source, "--json"], "").json();
    let first = &report["locations"][0];
    assert_eq!((&first["line"], &first["confidence"]), (&json!(8), &json!("verified")), "{report}");
}
