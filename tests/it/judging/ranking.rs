//! The line of a fault in a program for any problem, whether or not an edit mends it.

use serde_json::{Value, json};

use super::Folder;
use super::locations::notes;
use crate::support::command::gridwalk;

/// Judges on inputs that are each one number.
fn judge(name: &str, text: &str, inputs: &[i64], answer: impl Fn(i64) -> String) -> Value {
    let folder = Folder::new();
    for (index, &input) in inputs.iter().enumerate() {
        folder.write(&format!("cases/{index}.in"), format!("{input}\n"));
        folder.write(&format!("cases/{index}.out"), answer(input) + "\n");
    }
    let (cases, source) = (folder.path("cases"), folder.write(name, text));
    gridwalk(&["judge", "--tests", &cases, &source, "--json", "--deadline", "none"], "").json()
}

const YEARS: &[i64] = &[1700, 1900, 1996, 2000, 2001, 2004, 2023, 2024, 2100, 2400, 2500, 2800];

fn days(year: i64) -> String {
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    if is_leap { "leap" } else { "common" }.into()
}

#[test]
#[ignore = "needs gcc, g++, a JDK, Node and Python"]
fn a_test_that_lacks_a_whole_case_is_found_by_switching_it() {
    let body = |read: &str, print: fn(&str) -> String| {
        format!("{read}\nif (year % 4 == 0)\n{}\nelse\n{}\n", print("leap"), print("common"))
    };
    let c = body("#include <stdio.h>\nint main(void) { int year; scanf(\"%d\", &year);", |it| {
        format!("puts(\"{it}\");")
    }) + "}";
    let java = body(
        "class Main { public static void main(String[] a) {\nint year = new java.util.Scanner(System.in).nextInt();",
        |it| format!("System.out.println(\"{it}\");"),
    ) + "}}";
    let script =
        body("const fs = require('fs');\nconst year = Number(fs.readFileSync(0));", |it| {
            format!("console.log('{it}');")
        });
    let python = "import sys\nyear = int(input())\nif year % 4 == 0:\n    print('leap')\nelse:\n    print('common')\n";
    for (name, text) in
        [("a.c", &*c), ("a.cpp", &c), ("a.java", &java), ("a.js", &script), ("a.py", python)]
    {
        let report = judge(name, text, YEARS, days);
        assert_eq!(notes(&report)[0], (3, "switches"), "{report}");
        assert_ne!(report["locations"][0]["confidence"], "verified");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_crash_also_names_where_its_value_was_made() {
    let text = "n = int(input())\nunused = 7\nnames = {1: 'one'}\nprint(names[n])\n";
    let report =
        judge("a.py", text, &[1, 2, 3], |it| ["one", "two", "three"][it as usize - 1].into());
    assert_eq!(notes(&report)[..2], [(4, "crashes-saying"), (4, "value-from")], "{report}");
    let origin = &report["locations"][0]["notes"][1];
    assert_eq!((&origin["name"], &origin["line"]), (&json!("names"), &json!("3")));

    let text = "n = int(input())\ngrid = [[1]]\nx = 0\ny = n - 1\nprint(grid[x][y])\n";
    let report =
        judge("a.py", text, &[1, 2, 3], |it| ["1", "two", "three"][it as usize - 1].into());
    let origin = &report["locations"][0]["notes"][3];
    assert_eq!([&origin["name"], &origin["value"], &origin["line"]], ["y", "1", "4"], "{report}");
}

#[test]
#[ignore = "needs Python"]
fn debug_prints_come_after_the_fault_and_take_none_of_its_places() {
    let text = "n = int(input())\nprint('n', n)\ntotal = 0\nfor i in range(n):\n    total += i\n    print(total)\nprint(total)\n";
    let report = judge("a.py", text, &[1, 2, 3, 5, 8, 13], |it| (it * (it + 1) / 2).to_string());
    let found = notes(&report);
    assert!([4, 5].contains(&found[0].0) && found[0].1 == "mends", "{report}");
    assert_eq!(found[found.len() - 2..], [(2, "extra-output"), (6, "extra-output")]);
}

#[test]
#[ignore = "needs a JDK and Python"]
fn the_answers_own_words_and_sizes_are_ingredients() {
    let text = "n = int(input())\nprint(f'Twice {n} iz {2 * n}')\n";
    let report = judge("a.py", text, &[1, 2, 3], |it| format!("Twice {it} is {}", 2 * it));
    assert_eq!(report["locations"][0]["notes"][0]["operator"], "match-output", "{report}");

    let text = "class Main { public static void main(String[] a) {
        int n = new java.util.Scanner(System.in).nextInt();
        int square = n * n;
        System.out.println(square); } }";
    let report = judge("a.java", text, &[1, 2, 100_000, 300_000], |it| (it * it).to_string());
    assert_eq!(notes(&report)[..2], [(3, "mends-with"), (2, "mends-with")], "{report}");
    assert_eq!(report["locations"][0]["finding"], json!(0));
}

#[test]
#[ignore = "needs Python"]
fn a_line_that_is_only_in_the_slice_is_a_guess() {
    let report = judge("a.py", "year = int(input())\nprint(year)\n", YEARS, days);
    assert_eq!(notes(&report)[0], (2, "prints-output"), "{report}");
    assert_eq!(report["locations"][0]["confidence"], "possible");
}

#[test]
#[ignore = "needs Python"]
fn the_tests_that_moved_a_turtle_rightly_are_not_suspected() {
    let text = "for _ in range(int(input())):
    x = y = d = 0
    xs = [0]; ys = [0]
    for c in input():
        if c == 'F':
            x += [0, 1, 0, -1][d]; y += [1, 0, -1, 0][d]
        elif c == 'B':
            x -= [0, 1, 0, -1][d]; y -= [1, 0, -1, 0][d]
        elif c == 'L': d = (d - 1) % 4
        else: d = (d + 1) % 4
        xs.append(x); ys.append(y)
    print((max(xs) - min(xs)) * max(ys))
";
    let folder = Folder::new();
    let source = folder.write("a.py", text);
    let report = gridwalk(&["judge", "turtle", &source, "--json", "--deadline", "none"], "").json();
    let lines: Vec<u64> = notes(&report).iter().map(|it| it.0).collect();
    assert!(lines.contains(&12) && !lines.iter().any(|it| (5..=10).contains(it)), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn other_line_breaks_than_the_answers_are_accepted_with_a_remark() {
    let judged = |text| judge("a.py", text, &[1], |it| format!("{it}\n{it}"));
    let report = judged("n = input()\nprint(n, n)\n");
    assert_eq!(report["verdict"], "accepted");
    assert_eq!(report["line_breaks"], json!({ "line": 1, "printed": "1 1", "expected": "1" }));
    assert_eq!(judged("n = input()\nprint(n)\nprint(n)\n").get("line_breaks"), None);
}

#[test]
#[ignore = "needs Python"]
fn a_recursion_that_ends_is_mended_by_a_higher_limit() {
    let text = "n = int(input())\ndef f(n):\n    return n and n + f(n - 1)\nprint(f(n))\n";
    let report = judge("a.py", text, &[3, 2000], |it| (it * (it + 1) / 2).to_string());
    assert_eq!(notes(&report)[0], (2, "mends"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_missing_separator_is_mended_as_the_answer_has_it() {
    for (gap, written) in [("\n", "end='\\n'"), (" ", "end=' '")] {
        let folder = Folder::new();
        folder.write("cases/1.in", "3\n");
        folder.write("cases/1.out", ["0", "1", "2"].join(gap));
        let source = folder.write("a.py", "for i in range(int(input())):\n    print(i, end='')\n");
        let fix = gridwalk(&["judge", "--tests", &folder.path("cases"), &source, "--show-fix"], "");
        assert!(fix.stdout.contains(&format!("+    print(i, {written})")), "{}", fix.stdout);
    }
}

#[test]
#[ignore = "needs Node and Python"]
fn a_value_that_is_almost_never_meant_is_named_on_its_line() {
    // No edit reaches these answers, so only the values can speak.
    let named = |name, text: &str| {
        let report = judge(name, text, &[9, 1, 2, 3, 4, 5, 6], |it| match it {
            9 => "none".into(),
            _ => "ok".into(),
        });
        let ids = ["compares-text", "adds-text", "subtracts-words", "negative-subscript"];
        let found = notes(&report).into_iter().filter(|it| ids.contains(&it.1));
        Vec::from_iter(found.map(|it| format!("{} {}", it.0, it.1)))
    };
    let python =
        |line| named("a.py", &format!("s = input(); t = '10'; a = [0] * 9\n{line}\nprint('ok')\n"));
    assert_eq!(python("b = s < t"), ["2 compares-text"]);
    assert_eq!(python("b = s < s[0] + '1'; c = int(s) < int(t)"), [""; 0]);
    assert_eq!(python("b = a[7 - int(s)]"), ["2 negative-subscript"]);
    assert_eq!(python("b = a[int(s) - 10]"), [""; 0]);
    let start = "const s = require('fs').readFileSync(0, 'utf8').trim(), w = 'w'; let n = 0;";
    let script = |line| named("a.js", &format!("{start}\n{line}\nconsole.log('ok');\n"));
    assert_eq!(script("n += s;"), ["2 adds-text"]);
    assert_eq!(script("n = w - s;"), ["2 subtracts-words"]);
    assert_eq!(script("n = n + '' + s; n = s - s;"), [""; 0]);
}
