//! The faulty line: from a crash, a checked build, suspect code, and the program's own variables.

use serde_json::{Value, json};

use super::{Folder, judge_once, run_once};
use crate::support::command::gridwalk;

/// A right program of the benchmark, with one piece of it replaced.
pub fn planted(path: &str, from: &str, to: &str) -> String {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(root.join("benches/programs/seen").join(path)).unwrap();
    assert!(text.contains(from), "{path}");
    text.replacen(from, to, 1)
}

pub fn judge(problem: &str, name: &str, text: &str, flags: &[&str]) -> Value {
    let folder = Folder::new();
    let source = folder.write(name, text);
    let report = gridwalk(&[&["judge", problem, &source, "--json"], flags].concat(), "").json();
    assert_eq!(std::fs::read_to_string(source).unwrap(), text);
    report
}

/// Each note's line and id, the likeliest first.
pub fn notes(report: &Value) -> Vec<(u64, &str)> {
    let locations = report["locations"].as_array().unwrap().iter();
    let notes =
        locations.flat_map(|at| at["notes"].as_array().unwrap().iter().map(move |it| (at, it)));
    notes.map(|(at, note)| (at["line"].as_u64().unwrap(), note["id"].as_str().unwrap())).collect()
}

#[test]
#[ignore = "needs a JDK, Python and Node"]
fn a_crash_gives_its_line_in_the_learners_own_file_and_the_runtimes_message() {
    for (name, text, reason, said) in [
        ("hw.py", "def f(a):\n    return a[3]\nf([])\n", "index", "IndexError"),
        ("hw.js", "const a = [];\na[0].x = 1;\n", "nothing", "TypeError: Cannot set"),
        (
            "hw.java",
            "class Main { public static void main(String[] a) {\nInteger.parseInt(\"x\"); } }",
            "parse",
            "NumberFormatException",
        ),
        (
            "hw.rs",
            "fn main() { let v = vec![1; std::env::args().count()];\nprintln!(\"{}\", v[5]); }",
            "index",
            "the index is 5",
        ),
    ] {
        let report = judge_once(name, text, &[]);
        let (location, errors) = (&report["locations"][0], &report["findings"][0]["stderr"]);
        assert_eq!(
            (&location["line"], &location["evidence"]),
            (&json!(2), &json!("crash")),
            "{report}"
        );
        assert_eq!(location["notes"][0]["reason"], reason, "{report}");
        assert!(location["notes"][0]["message"].as_str().unwrap().contains(said), "{report}");
        assert!(
            errors.as_str().is_some_and(|it| it.contains(name) && !it.contains("main."))
                || name == "hw.java",
            "{errors}"
        );

        let homework = judge_once(name, text, &["--no-hints"]);
        assert_eq!(homework["locations"], json!([]));
        assert!(homework["findings"][0]["stderr"].as_str().unwrap().contains(said));
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_compilers_words_are_kept_and_reach_an_editor() {
    let text = "int main(void) {\n  return domain.count;\n}\n";
    let said = judge_once("hw.c", text, &[])["compiler_output"].as_str().unwrap().to_owned();
    assert!(said.contains("hw.c:2:") && said.contains("return domain.count;"), "{said}");
    assert_eq!(judge_once("hw.c", text, &["--locale", "ko"])["compiler_output"], said);
    let lines = run_once("hw.c", text, &["--format", "gcc"]).stdout;
    assert!(lines.lines().count() == 1 && lines.contains("hw.c:2:10: error: "), "{lines}");
}

/// A right turtle in C. `@` marks line 5, which runs for each program.
const TURTLE: &str = r#"#include <stdio.h>
#include <string.h>
char s[502]; int sum, seen[8], dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
int main(void) { int n; scanf("%d", &n); while (n--) { scanf("%s", s); int x = 0, y = 0, d = 0, a = 0, b = 0, c = 0, e = 0;
@
for (char *p = s; *p; p++) { int k = (*p == 'F') - (*p == 'B'); x += k * dx[d]; y += k * dy[d];
d = (d + (*p == 'R') + 3 * (*p == 'L')) % 4; if (x < a) a = x; if (x > b) b = x; if (y < c) c = y; if (y > e) e = y; }
printf("%d\n", (b - a) * (e - c)); } }
"#;

#[test]
#[ignore = "needs gcc"]
fn undefined_behaviour_in_a_passing_program_is_a_warning_with_the_smallest_input() {
    let overrun = TURTLE.replace('@', "if (strlen(s) < 9) sum += seen[strlen(s)];");
    let report = judge("turtle", "a.c", &overrun, &[]);
    assert_eq!(report["verdict"], "accepted");
    let location = &report["locations"][0];
    assert_eq!(
        (&location["line"], &location["evidence"]),
        (&json!(5), &json!("sanitizer")),
        "{report}"
    );
    assert_eq!(location["input"].as_str().unwrap().len(), "1\nFFFFFFFF\n".len());
    assert_eq!(judge("turtle", "a.c", &TURTLE.replace('@', ""), &[])["locations"], json!([]));
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc"]
fn a_compiler_without_sanitizers_still_gives_the_line() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new();
    let compiler =
        folder.write("cc", "#!/bin/sh\ncase \"$*\" in *address*) exit 1;; esac\nexec gcc \"$@\"\n");
    std::fs::set_permissions(&compiler, PermissionsExt::from_mode(0o755)).unwrap();
    let overrun = TURTLE.replace('@', "if (strlen(s) < 9) sum += seen[strlen(s)];");
    assert_eq!(
        notes(&judge("turtle", "a.c", &overrun, &["--compiler", &compiler])),
        [(5, "crashes")]
    );
}

#[test]
#[ignore = "needs gcc"]
fn an_uninitialised_read_is_found_whatever_the_plain_build_makes_of_it() {
    let report =
        judge("turtle", "a.c", &TURTLE.replace('@', "int lost; if (lost < -9) b = 7;"), &[]);
    assert!(notes(&report).contains(&(5, "uninitialised")), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn the_variables_show_a_stale_mark_and_the_line_that_should_have_cleared_it() {
    let text =
        planted("apple-snake/b-beginner-copied-last-run.py", "pan[ty][tx]=0", "pan[ty][tx]==0");
    let report = judge("3190", "a.py", &text, &[]);
    assert_eq!(report["trace"]["account"]["id"], "ends-early");
    let ids: Vec<&str> = notes(&report).into_iter().map(|it| it.1).collect();
    assert_eq!(
        (notes(&report)[0].0, &ids[..3]),
        (39, &["mends", "compares-for-assigning", "reads-stale-mark"][..])
    );
}

#[test]
#[ignore = "needs Node"]
fn a_search_for_a_new_array_is_suspect_but_a_case_that_prepares_the_next_is_not() {
    let suspects = |body: &str| {
        let text = format!("let d = 0, x = 0; const dx = [0, 0, 0];\n{body}\nconsole.log(x);\n");
        let report = judge("turtle", "a.js", &text, &[]);
        assert_eq!(report["verdict"], "wrong-answer");
        let places = report["locations"].as_array().unwrap().iter();
        let notes = places
            .flat_map(|at| at["notes"].as_array().unwrap().iter().map(move |it| (&at["line"], it)));
        let suspects = notes.filter(|it| it.1["evidence"] == "suspect");
        suspects
            .map(|(line, it)| format!("{line} {}", it["id"].as_str().unwrap()))
            .collect::<Vec<_>>()
    };
    assert_eq!(suspects("if ([[0, 0]].includes([x, d])) d = 1;"), ["2 seeks-new-array"]);
    assert_eq!(suspects("const p = [x, d]; if ([].includes(p)) d = 1;"), ["2 seeks-new-array"]);
    let known = "const p = [x], all = [p], [q] = [d]; all.includes(p); all.includes(q); for (const r of [1]) all.includes(r);";
    assert_eq!(suspects(known), [""; 0]);
    assert_eq!(suspects("if (dx[d] < dx[d]) d = 1;"), ["2 compares-with-itself"]);
    let grid = "const grid = Array(2).fill(Array(2).fill(0)); @ grid[0][1] = 1; x = grid[1][1];";
    assert_eq!(suspects(&grid.replace('@', "")), ["2 shares-rows"]);
    assert_eq!(suspects(&grid.replace('@', "grid[0] = [0, 0];")), [""; 0]);
    let switch = "switch (d) { case 0: d = 2; case 1: @; break; case 2: d = 1; break; }";
    assert_eq!(suspects(&switch.replace('@', "d = 0")), ["2 falls-through"]);
    assert_eq!(suspects(&switch.replace('@', "x += dx[d]")), [""; 0]);
}

#[test]
#[ignore = "needs Python"]
fn a_late_turn_is_not_taken_for_an_early_end() {
    let text = "size = int(input())
apples = {tuple(int(it) - 1 for it in input().split()) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
row = column = way = time = 0
body = [(0, 0)]
while True:
    time += 1
    row += [0, 1, 0, -1][way]
    column += [1, 0, -1, 0][way]
    if not (0 <= row < size and 0 <= column < size) or (row, column) in body:
        break
    body.append((row, column))
    if (row, column) not in apples:
        body.pop(0)
    apples.discard((row, column))
    way = (way + {'D': 1, 'L': 3}.get(turns.get(str(time - 1)), 0)) % 4
print(time)
";
    let report = judge("3190", "a.py", text, &[]);
    assert_eq!(report["verdict"], "wrong-answer");
    assert_ne!(report["trace"]["account"]["id"], "ends-early", "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_line_feed_that_moves_the_turtle_is_named() {
    let text = "import sys
for _ in range(int(input())):
    letters = sys.stdin.readline()
    x = y = way = 0
    xs, ys = [0], [0]
    for letter in letters:
        if letter in 'LR':
            way = (way + (1 if letter == 'R' else 3)) % 4
            continue
        step = 1 if letter == 'F' else -1
        x += step * [0, 1, 0, -1][way]
        y += step * [1, 0, -1, 0][way]
        xs.append(x)
        ys.append(y)
    print((max(xs) - min(xs)) * (max(ys) - min(ys)))
";
    let report = judge("turtle", "a.py", text, &[]);
    assert_eq!(notes(&report)[..2], [(3, "mends"), (3, "keeps-line-end")], "{report}");
    assert_eq!(report["trace"]["account"]["id"], "moves-again", "{report}");
    let prints_once =
        text.replace("readline()", "readline().strip()").replace("    print", "print");
    let report = judge("turtle", "a.py", &prints_once, &[]);
    assert_eq!(report["trace"]["account"]["id"], "prints-too-few", "{report}");
}

#[test]
#[ignore = "needs Python"]
fn rows_that_are_one_list_are_named_in_place_of_a_condition() {
    let text = planted("apple-snake/a-deque-dict-globals.py", " for _ in range(n)]", "] * n");
    let report = judge("3190", "a.py", &text, &[]);
    assert!(notes(&report).iter().any(|it| it.1 == "shares-rows"), "{report}");
    let mut observations = report["findings"][0]["observations"].as_array().unwrap().iter();
    assert!(observations.all(|it| it["condition"].is_null()), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn variables_are_recognised_by_their_values_and_not_their_names() {
    let swap = |text: String, [one, other]: [&str; 2]| {
        text.replace(one, "\0").replace(other, one).replace('\0', other)
    };
    let text =
        std::fs::read_to_string("examples/snake.py").unwrap().replace("collections", "\u{1}");
    let text = swap(swap(text, ["row", "time"]), ["col", "way"]).replace('\u{1}', "collections");
    let report = judge("3190", "a.py", &text, &[]);
    let expected =
        json!({ "x": "way", "y": "time", "heading": "col", "length": "body", "clock": "row" });
    assert_eq!(
        (&report["trace"]["variables"], notes(&report)),
        (&expected, vec![(14, "mends"), (14, "ends-game")])
    );
}

#[test]
#[ignore = "needs Python"]
fn probes_that_change_the_program_leave_no_trace_in_the_report() {
    let text = std::fs::read_to_string("examples/snake.py").unwrap()
        + "print(end='!' * ('gw_see' in dir()))";
    let report = judge("3190", "a.py", &text, &[]);
    assert_eq!(
        (&report["verdict"], notes(&report), report.get("trace")),
        (&json!("wrong-answer"), vec![(14, "mends")], None)
    );
}

#[test]
#[ignore = "needs Python"]
fn a_heading_that_is_kept_between_tests_is_not_blamed_for_a_box_that_is_kept() {
    let text = "d = west = east = south = north = 0
for _ in range(int(input())):
    x = y = 0
    for letter in input():
        step = {'F': 1, 'B': -1}.get(letter, 0)
        d = (d + {'R': 1, 'L': 3}.get(letter, 0)) % 4
        x += [0, 1, 0, -1][d] * step
        y += [1, 0, -1, 0][d] * step
        west, east = min(west, x), max(east, x)
        south, north = min(south, y), max(north, y)
    print((east - west) * (north - south))
";
    let report = judge("turtle", "a.py", text, &[]);
    assert_eq!(report["trace"]["variables"]["heading"], "d", "{report}");
    assert_ne!(report["trace"]["account"]["variable"], "heading");
    assert!(notes(&report).iter().all(|it| it.1.starts_with("mends")), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_negated_test_is_told_with_its_negation() {
    let text = "n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
body, row, column, d, time = [(1, 1)], 1, 1, 0, 0
while True:
    time += 1
    row += [0, 1, 0, -1][d]
    column += [1, 0, -1, 0][d]
    if not (1 <= row <= n and 1 <= column <= n) or (row, column) in body:
        break
    body.append((row, column))
    if not (row, column) in apples:
        body.pop(0)
    d = (d + {'D': 1, 'L': 3}.get(turns.get(str(time)), 0)) % 4
print(time)
";
    let report = judge("3190", "a.py", text, &[]);
    let mut told = report["locations"][0]["notes"].as_array().unwrap().iter();
    let test = told.find(|it| it["id"] == "chooses-length").unwrap_or_else(|| panic!("{report}"));
    assert_eq!(test["test"]["outcome"]["id"], "was-false", "{report}");
}
