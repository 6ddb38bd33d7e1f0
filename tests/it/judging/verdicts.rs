//! The verdict is the one that the contest's judge would give, whatever is installed here.

use serde_json::{Value, json};

use super::command::{RIGHT, turtle};
use super::{Folder, judge_once};
use crate::support::command::gridwalk;

/// The verdict, each habit's line and name, and the verdict with those set aside.
fn summary(report: &Value) -> Value {
    let habits = report["habits"].as_array().unwrap().iter();
    let habit = |it: &Value| {
        format!("{} {}", it["line"], it["id"].as_str().unwrap().trim_start_matches("habit-"))
    };
    json!([
        report["verdict"],
        habits.map(habit).collect::<Vec<_>>(),
        report["without_habits"]["verdict"]
    ])
}

fn java(members: &str, answer: &str) -> String {
    format!(
        "public class Main {{\n{members}\npublic static void main(String[] a) {{\nSystem.out.println({answer}); }} }}"
    )
}

#[test]
#[ignore = "needs Python, a JDK 17 and Node 20"]
fn what_the_contest_lacks_is_a_habit_unless_the_course_has_its_own_judge() {
    // Python comes with pip, which is no part of its standard library.
    for (name, source, verdict, habit) in [
        ("a.py", "print(2)\nimport pip", "runtime-error", "2 package-lacking"),
        ("Main.java", &java("record P(int x) {}", "new P(2).x()"), "compile-error", "2 newer-java"),
        ("Main.java", &java("", "\"%d\".formatted(2)"), "compile-error", "4 newer-java"),
        ("a.js", "\nconsole.log([3, 2].toSorted()[0]);", "runtime-error", "2 newer-node"),
        ("a.mjs", "import fs from 'fs';\nconsole.log(2);", "compile-error", "1 es-module"),
    ] {
        let report = judge_once(name, source, &[]);
        assert_eq!(summary(&report), json!([verdict, [habit], "accepted"]), "{report}");
        assert!(!report.to_string().contains("missing_on"), "{report}");
        assert_eq!(
            summary(&judge_once(name, source, &["--no-habits"])),
            json!(["accepted", [], null])
        );
    }
    let junit = format!("import org.junit.Test;\n{}", java("@Test void test() {}", "2"));
    for (name, source, expected) in [
        ("Main.java", &*junit, json!(["compile-error", ["1 package-lacking"], "accepted"])),
        ("Main.java", &java("", "oops"), json!(["compile-error", [], null])),
        (
            "a.py",
            "import uninstalled\nprint(2)",
            json!(["runtime-error", ["1 package-lacking"], "accepted"]),
        ),
        ("a.py", "try: import pip\nexcept ImportError: print(2)", json!(["accepted", [], null])),
    ] {
        assert_eq!(summary(&judge_once(name, source, &[])), expected, "{source}");
    }
}

#[test]
#[ignore = "needs gcc, Python and Node"]
fn each_line_with_an_invisible_character_is_named_and_judging_goes_on() {
    let pasted = "if True:\n\u{A0}\u{A0}a = 2  # \u{A0}\n\u{A0}\u{A0}print(a)\u{200B}\n# \u{200B}";
    let report = judge_once("a.py", pasted, &[]);
    assert_eq!(
        summary(&report),
        json!(["compile-error", ["2 invisible", "3 invisible"], "accepted"])
    );
    assert_eq!(report["habits"][0]["code"], "U+00A0");
    let report = judge_once("a.c", "#include <stdio.h>\nint\u{A0}main() { puts(\"2\"); }", &[]);
    assert_eq!(summary(&report), json!(["compile-error", ["2 invisible"], "accepted"]));
    // JavaScript takes one for a space, except within a string.
    assert_eq!(
        summary(&judge_once("a.js", "let\u{A0}a = 2; console.log(a)", &[])),
        json!(["accepted", [], null])
    );
    let splits = judge_once("a.js", "console.log('1 2'.split('\u{A0}')[1])", &[]);
    assert_eq!(summary(&splits), json!(["wrong-answer", ["1 invisible"], "accepted"]));
}

#[test]
#[ignore = "needs Python and Node"]
fn a_relative_dev_stdin_is_standard_input() {
    for (name, source) in [
        ("a.js", "console.log(require('fs').readFileSync('./dev/stdin').length - 5)"),
        ("a.js", "console.log(require('fs').readFileSync(\"dev/stdin\").length - 5)"),
        ("a.py", "print(len(open('./dev/stdin').readlines()))"),
    ] {
        assert_eq!(
            summary(&judge_once(name, source, &[])),
            json!(["accepted", [], null]),
            "{source}"
        );
    }
}

#[test]
#[ignore = "needs gcc, a JDK, Python, Node and Go"]
fn a_submission_of_several_files_is_judged_as_it_was_written() {
    let uses_point = java("", "Point.two()");
    let programs: [&[(&str, &str)]; 6] = [
        &[
            ("solve.py", "import heapq\nfrom main import two\nprint(two)"),
            ("main.py", "from parts.a import two"),
            ("parts/a.py", "two = 2"),
            ("heapq.py", "oops"),
        ],
        &[("a.js", "\nconsole.log(require('./two'))"), ("two.js", "module.exports = 2")],
        &[
            (
                "a.c",
                "#include <stdio.h>\n#include \"two.h\"\nint main() { printf(\"%d\", two()); }",
            ),
            ("two.h", "int two();"),
            ("two.c", "int two() { return 2; }"),
        ],
        &[
            ("Main.java", &uses_point),
            ("Point.java", "class Point { static int two() { return Sum.TWO; } }"),
            ("Sum.java", "class Sum { static int TWO = 2; }"),
            ("Broken.java", "class"),
        ],
        &[
            ("a.go", "package main\nfunc main() { two() }"),
            ("b.go", "package main\nimport \"fmt\"\nfunc two() { fmt.Println(2) }"),
        ],
        &[
            ("a.rs", "\nmod two;\nfn main() { two::print() }"),
            ("two/mod.rs", "pub fn print() { println!(\"2\") }"),
        ],
    ];
    for files in programs {
        let folder = Folder::new();
        let paths: Vec<String> =
            files.iter().map(|(name, text)| folder.write(name, text)).collect();
        let input = folder.write("input", "1\nFFLF\n");
        let report =
            gridwalk(&["judge", "turtle", &paths[0], "--input", &input, "--json"], "").json();
        assert_eq!(
            (&report["verdict"], &report["habits"][0]["id"]),
            (&json!("accepted"), &json!("habit-several-files")),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs Python and gcc"]
fn a_notebooks_solution_may_be_a_file_that_it_writes() {
    for cells in [
        ["! pip list", "print(2)"],
        ["%%writefile a.py\ninput()\nprint(2)", "!python a.py < input.txt"],
        ["%%writefile a.c\n#include <stdio.h>\nint main() { puts(\"2\"); }", "!gcc a.c"],
    ] {
        let cells = cells.map(|it| json!({ "cell_type": "code", "source": it }));
        assert_eq!(
            judge_once("a.ipynb", json!({ "cells": cells }).to_string(), &[])["verdict"],
            "accepted",
            "{cells:?}"
        );
    }
}

#[test]
#[ignore = "needs clang and libc++"]
fn what_gcc_takes_is_no_compile_error_with_a_macs_compiler() {
    let mac = ["--compiler", "clang++", "--flags=-stdlib=libc++"];
    let cpp = |globals: &str, body: &str| {
        format!("#include <iostream>\nusing namespace std;\n{globals}\nint main() {{ {body} }}")
    };
    for source in [
        cpp("int count = 1, y1 = 1, stack[9];", "cout << count + y1 + stack[0];"),
        cpp(
            "",
            "register int n = 2; long m = n; int b[n][n] = {0}, c[] = {m}; cout << b[1][1] + c[0];",
        ),
        cpp(
            "#include <algorithm>\nstruct P { int x; bool operator<(P &p) { return x < p.x; } } a[] = {{3}, {2}};",
            "sort(a, a + 2); cout << a[0].x;",
        ),
        cpp("#include <bits/stdc++.h>", "cout << __gcd(4, 6);"),
    ] {
        for flags in [&mac[..], &[]] {
            let report = judge_once("a.cpp", &source, flags);
            assert_eq!(summary(&report), json!(["accepted", [], null]), "{source}: {report}");
        }
    }
    let refused = cpp("#include <algorithm>\nint count = 2;", "cout << count;");
    assert_eq!(
        summary(&judge_once("a.cpp", refused, &mac)),
        json!(["compile-error", ["4 taken-name"], "accepted"])
    );
    let bare_return = "#include <stdio.h>\nint main() { if (puts(\"2\") < 0) return; return 0; }";
    assert_eq!(judge_once("a.c", bare_return, &["--compiler", "clang"])["verdict"], "accepted");
}

#[test]
#[ignore = "needs gcc"]
fn a_slow_program_is_not_called_endless() {
    let folder = Folder::new();
    let source = folder.write(
        "a.c",
        "#include <time.h>\nint main() { while (clock() < 0.3 * CLOCKS_PER_SEC) {} }",
    );
    let ran = gridwalk(&["judge", "turtle", &source, "--time-limit", "200ms"], "");
    assert!(
        ran.stdout.contains("too slow, and not endless") && !ran.stdout.contains("endless-loop"),
        "{ran:?}"
    );
}

#[test]
fn an_answer_file_that_disagrees_is_pointed_out() {
    let folder = Folder::new();
    for (name, text) in
        [("1.in", "1\nFFLF\n"), ("1.out", "3\n"), ("2.in", "1\nFLF\n"), ("2.ans", "\u{FEFF}1\r\n")]
    {
        folder.write(&format!("cases/{name}"), text);
    }
    let source = folder.write("a.rs", turtle(RIGHT));
    let ran = gridwalk(&["judge", "turtle", &source, "--input", &folder.path("cases")], "");
    assert!(
        ran.status == 0 && ran.stderr.contains("1.out says `3`, but our answer is `2`"),
        "{ran:?}"
    );
    assert_eq!(ran.stderr.lines().count(), 1, "{ran:?}");
}

#[test]
fn a_path_outside_the_folder_is_opened_as_it_is_written() {
    let folder = Folder::new();
    let reads = |path: String| {
        let source = turtle(&format!("{{ std::fs::read({path:?}).unwrap(); {RIGHT} }}"));
        let source = folder.write("source/a.rs", source);
        gridwalk(&["judge", "turtle", &source, "--unconfined", "--no-habits", "--json"], "").json()
    };
    assert_eq!(reads(folder.write("settings.txt", ""))["verdict"], "accepted");
    assert_eq!(reads(folder.path("absent/input.txt"))["verdict"], "runtime-error");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_second_file_that_does_not_compile_is_named() {
    let folder = Folder::new();
    folder.write("solve.c", "int solve(void) { return 0 }");
    let source = folder.write("main.c", "int solve(void);\nint main(void) { return solve(); }");
    let said = gridwalk(&["judge", "turtle", &source], "").stdout;
    assert!(said.contains("solve.c:1") && !said.contains("undefined"), "{said}");
}
