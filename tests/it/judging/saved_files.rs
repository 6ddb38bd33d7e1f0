//! Sources exactly as their authors saved them.

use super::{Folder, judge_once, run_once};
use crate::support::command::{command, finish};

/// The text in each encoding that editors in Korea use.
fn saved(text: &str) -> [Vec<u8>; 4] {
    let (windows, marked) = (text.replace('\n', "\r\n"), format!("\u{FEFF}{text}"));
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    [text.into(), encoding_rs::EUC_KR.encode(&windows).0.into(), marked.into(), utf16]
}

#[track_caller]
fn assert_accepted(name: &str, text: &str) {
    for bytes in saved(text) {
        let report = judge_once(&format!("내 풀이 #1/[골드] {name}"), bytes, &[]);
        assert_eq!(report["verdict"], "accepted", "{report}");
    }
}

#[test]
fn rust() {
    assert_accepted(
        "거북이 2.rs",
        "// 똠방각하\nfn main() { println!(\"{}\", \"넓이\".chars().count()); }\n",
    );
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
    assert_accepted(
        "거북이.c",
        "// 넓이\n#include <stdio.h>\n#if defined ONLINE_JUDGE && defined BOJ\nint main() { puts(\"2\"); }\n#endif\n",
    );
    assert_accepted(
        "거북이.CPP",
        "// 넓이\n#include <cstdio>\nint main() { fopen(\"litter.txt\", \"w\"); if (int two = 2; two) printf(\"%d\", two); }\n",
    );
}

#[test]
#[ignore = "needs g++"]
fn our_stand_in_for_gccs_header_compiles() {
    let source = format!(
        "{}int main() {{ std::cout << std::set<int>{{1, 2}}.size(); }}",
        include_str!("../../../crates/runner/src/languages/c/stdc++.h")
    );
    assert_eq!(judge_once("a.cpp", source, &[])["verdict"], "accepted");
}

#[test]
#[ignore = "needs Python and Node"]
fn python_and_javascript() {
    assert_accepted("거북이.py", "# -*- coding: cp949 -*-\n넓이 = '넓이'\nprint(len(넓이))\n");
    assert_accepted(
        "거북이.js",
        "// 넓이\nconsole.log(require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\\n').length);\n",
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java_under_any_name_and_locale() {
    let text = "package 백준.구현;\n// 넓이\npublic class 거북이_8911 {\n public static void main(String[] a) { System.out.println(\"넓이\".length()); }\n}\n";
    assert_accepted("다른 이름.java", text);

    let folder = Folder::new();
    let (source, input) =
        (folder.write("A.java", text.replace(".length()", "")), folder.write("input", "1\nF\n"));
    let report = finish(
        command(&["judge", "turtle", &source, "--input", &input, "--json"]).env("LC_ALL", "C"),
        "",
    )
    .json();
    assert_eq!(report["findings"][0]["output"].as_str().unwrap().trim(), "넓이");
}

#[test]
#[ignore = "needs g++, a JDK, Python and Node"]
fn a_compile_error_names_the_users_file() {
    for name in ["mine.cpp", "mine.java", "mine.py", "mine.js", "mine.rs"] {
        let ran = run_once(name, "class (\n", &[]);
        assert!(
            ran.status == 1
                && ran.stdout.starts_with("Compile error")
                && ran.stdout.matches(name).count() > 1,
            "{ran:?}"
        );
        assert!(!ran.stdout.contains("gridwalk-judge-"), "{ran:?}");
    }
}

#[test]
fn a_missing_compiler_is_named_with_what_to_install() {
    let folder = Folder::new();
    for (name, words) in [
        ("a.c", "GCC"),
        ("a.cpp", "g++"),
        ("A.java", "JDK"),
        ("a.py", "Python 3"),
        ("a.rs", "rustup"),
        ("a.js", "Node.js"),
        ("a.kt", "kotlinlang"),
        ("a.cs", ".NET SDK"),
        ("a.go", "go.dev"),
        ("a.rb", "after --"),
    ] {
        finish(command(&["judge", "turtle", &folder.write(name, "")]).env("PATH", ""), "")
            .assert_refused(words);
    }
}
