//! The line of a program that runs until it meets a limit.

use super::Folder;
use super::locations::notes;
use crate::support::command::gridwalk;

/// Each place, with its first note. No small edit makes any of these programs print the answer.
fn places(name: &str, text: &str) -> Vec<(u64, String)> {
    let folder = Folder::new();
    folder.write("cases/1.in", "3000\n");
    folder.write("cases/1.out", "out of reach\n");
    let (cases, source) = (folder.path("cases"), folder.write(name, text));
    let limits = ["--time-limit", "0.5", "--deadline", "none"];
    let arguments = [&["judge", "--tests", &cases, &source, "--json"], &limits[..]].concat();
    let report = gridwalk(&arguments, "").json();
    notes(&report).into_iter().map(|(line, id)| (line, id.into())).collect()
}

#[test]
#[ignore = "needs gcc, a JDK, Node and Python"]
fn a_long_loop_is_named_before_the_one_that_repeats_it() {
    let body = "for (i = 0; i < n; i++) s ^= i;\nwhile (n > 0) {\nfor (i = 0; i < 4; i++) s ^= i;\nfor (i = 0; i < n; i++) s ^= i;\n}";
    let c =
        format!("#include <stdio.h>\nint n, i, s; int main(void) {{ scanf(\"%d\", &n);\n{body} }}");
    let java = format!(
        "class Main {{ static int i, s; public static void main(String[] a) {{\nint n = new java.util.Scanner(System.in).nextInt();\n{body} }} }}"
    );
    let script = format!("let i, s = 0;\nconst n = Number(require('fs').readFileSync(0));\n{body}");
    let python = "s = 0\nn = int(input())\nfor i in range(n): s ^= i\nwhile n > 0:\n    for i in range(4): s ^= i\n    for i in range(n): s ^= i\n";
    for (name, text) in [("a.c", &*c), ("a.java", &java), ("a.js", &script), ("a.py", python)] {
        let expected = [(6, "long-inner-loop".into()), (4, "never-leaves".into())];
        assert_eq!(places(name, text), expected, "{name}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_slow_step_a_recursion_and_a_line_that_never_ends_are_named() {
    let step = "n = int(input())\nwhile n:\n    found = -n in iter(range(99999))\n    n += 1\n";
    let recursion = "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\nn = int(input())\nprint(f(n // 30))\n";
    let line =
        "n = int(input())\nfor i in range(n): n += 1\ntotal = sum(range(n ** 4))\nprint(total)\n";
    let called =
        "def f(n):\n    while n:\n        n += 1\nfor test in range(3):\n    f(int(input()))\n";
    for (text, line, id) in [
        (step, 3, "slow-step"),
        (recursion, 1, "keeps-recursing"),
        (line, 3, "stopped-at"),
        (called, 2, "never-leaves"),
    ] {
        assert_eq!(places("a.py", text)[0], (line, id.into()), "{text}");
    }
}
