use super::{Machine, Survey};

const LINUX: Machine = Machine { is_windows: false, has_narrow_long: false, is_like_contest: true };
const WINDOWS: Machine =
    Machine { is_windows: true, has_narrow_long: true, is_like_contest: false };

fn listed(language: &str, text: &str) -> Vec<(usize, &'static str)> {
    let habits = Survey::of(language, text, &LINUX.into()).habits(&[]);
    habits.iter().map(|it| (it.line, it.fact.id.trim_start_matches("habit-"))).collect()
}

#[test]
fn each_habit_is_listed_with_its_line() {
    for (language, text, expected) in [
        ("c", "\n#include \"StdAfx.h\"\n", "precompiled-header"),
        ("c", "\n#include <conio.h>\n", "windows-header"),
        ("c", "\nvoid main() {}", "void-main"),
        ("c", "int main() {\nscanf_s(\"%d\", &a);\nscanf_s(\"%d\", &b); }", "secure-function"),
        ("c", "int main() {\nsystem(\"PAUSE\"); }", "pause"),
        ("c", "int main() {\nfreopen(\"output.txt\", \"w\", stdout); }", "output-file"),
        ("cpp", "int main() {\nifstream in(\"input.txt\"); }", "input-file"),
        ("cpp", "#include <cmath>\nint x1, *y1[2];", "taken-name"),
        ("cpp", "#include <iostream>\nint main() { memset(a, 0, 1); }", "missing-header"),
        ("python", "import sys\nsys.stdin = open('input.txt')", "input-file"),
        ("python", "a = input()\nb = input('b: ')", "prompt"),
        ("python", "print(input())\ninput('Press Enter')", "last-input"),
        ("cpp", "\nint _tmain(int argc, _TCHAR* argv[]) {}", "windows-main"),
        ("cpp", "int main() {\ngets_s(s, 9); }", "secure-function"),
        ("javascript", "\nfs.readFileSync('./input.txt')", "input-file"),
        ("python", "import sys\nimport numpy.linalg as la", "package-lacking"),
        ("python", "import sys\nfrom sortedcontainers import SortedList", "package-lacking"),
        ("python", "# \u{A0}\nif a:\u{A0}b\u{200B}()", "invisible"),
        ("go", "/* \u{A0}\n */ f(\"//\u{A0}\")", "invisible"),
        ("python", "\nlog = open('/home/a/log')", "outside-file"),
        ("java", "\nimport org.junit.Test; class Main {}", "package-lacking"),
        ("java", "class Main {\nrecord P(int x) {} }", "newer-java"),
        ("javascript", "\nconst b = a.toSorted();", "newer-node"),
        ("javascript", "\nimport fs from 'fs';", "es-module"),
        ("java", "\npackage a; class Main {}", "package"),
        ("java", "\nclass A { static void main() {} }", "class-name"),
    ] {
        assert_eq!(listed(language, text), [(2, expected)], "{text}");
    }
}

#[test]
fn what_the_contest_takes_is_no_habit() {
    for (language, text) in [
        ("c", "int main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n}"),
        ("c", "#define scanf_s scanf\nint main() { scanf_s(\"%d\", &a); }"),
        ("c", "#include <stdio.h>\nint time, index; long n; int main() { strlen(\"scanf_s\"); }"),
        (
            "cpp",
            "#include <bits/stdc++.h>\nint main() { int y1, time; memset(a, 0, 1); } // void main",
        ),
        ("cpp", "#include <iostream>\nint pow(int a) { return pow(a); }"),
        ("python", "import os.path\nfrom collections import deque\nfrom . import a"),
        ("javascript", "function groupBy() {} class A { toSorted() {} } a.toSorted(); a.at(-1);"),
        ("python", "input = sys.stdin.readline\ninput(9)"),
        ("python", "input('')\nif os.path.exists('in.txt'):\n    sys.stdin = open('in.txt')"),
        ("javascript", "fs.readFileSync(isLinux ? '/dev/stdin' : 'input.txt')"),
        ("java", "public class Main { public static void main(String[] a) {} }"),
    ] {
        assert_eq!(listed(language, text), [], "{text}");
    }
}

#[test]
fn a_copy_keeps_every_line_where_it_was() {
    let text = "#include \"pch.h\"\r\n#include <time.h>\r\n#define T time\r\nint time;\r\nvoid main() {\r\n\
        scanf_s(\"%d %c %9s\", &time, &c,\r\n1, s, 10); scanf_s(\"%c\", &c);\r\nif (time(0)) system(\"pause\"); return; }";
    let tidied = "\r\n#include <time.h>\r\n#define T time_\r\nint time_;\r\nint main() {\r\n\
        scanf(\"%d %c %9s\", &time_, &c\r\n, s); scanf(\"%c\", &c);\r\nif (time(0)) ; return 0; }";
    assert_eq!(Survey::of("cpp", text, &LINUX.into()).without_habits().unwrap().text, tidied);
}

#[test]
fn windows_is_made_to_do_as_the_contest_does() {
    let text = "#define L long\nlong long a; long double b; unsigned long c = 1L + LONG_MAX;\n\
        int f(long d, long e) { printf(\"%ld %lld %5lu\"); system(\"pause\"); }";
    let widened = "#define L long long\nlong long a; long double b; unsigned long long c = 1LL + LLONG_MAX;\n\
        int f(long long d, long long e) { printf(\"%lld %lld %5llu\");  }";
    assert_eq!(Survey::of("c", text, &WINDOWS.into()).as_submitted().text, widened);
    assert_eq!(Survey::of("c", text, &LINUX.into()).as_submitted().text, text);
}

#[test]
fn only_a_compiler_like_the_contests_can_acquit_a_habit() {
    let builds = |text, machine: Machine| Survey::of("cpp", text, &machine.into()).note_build();
    assert!(builds("void main() {}", LINUX) && !builds("void main() {}", WINDOWS));
    assert!(!builds("#include \"pch.h\"\n", LINUX) && builds("int main() {}", WINDOWS));
}

#[test]
fn visual_studios_errors_are_known_by_their_codes_in_any_language() {
    let mut survey =
        Survey::of("cpp", "#include <iostream>\nint main() { sort(a, b); }", &WINDOWS.into());
    assert!(survey.note_errors("a.cpp:2: error C3861: 'sort': 식별자를 찾을 수 없습니다."));
    assert_eq!(survey.habits(&[])[0].fact.id, "habit-missing-header");
}
