//! The compilers that learners have. A script stands in for each one that cannot run here.

use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use gridwalk_judge::{Ending, Fidelity, Job};
use gridwalk_runner::{Program, Setup};
use serde_json::json;

use super::{Folder, LIMITS, fixture, judge_once, run_once};
use crate::support::command::{BINARY, command, finish, gridwalk};

const PRINTS_TWO: &str = "#include <stdio.h>\nint main() { puts(\"2\"); }\n";

fn script(folder: &Folder, name: &str, body: &str) -> String {
    let path = folder.write(name, format!("#!/bin/sh\n{body}\n"));
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
    path
}

#[track_caller]
fn assert_accepted(name: &str, source: &str, compiler: &str) {
    let ran = run_once(name, source, &["--compiler", compiler]);
    assert_eq!(ran.status, 0, "{ran:?}");
}

#[test]
#[ignore = "needs gcc and sh"]
fn a_compiler_gets_its_own_folder_on_the_path() {
    let folder = Folder::new();
    script(&folder, "beside-me", "");
    assert_accepted(
        "a.c",
        PRINTS_TWO,
        &script(&folder, "msys-gcc", "beside-me 2>/dev/null && exec gcc \"$@\""),
    );
}

#[test]
#[ignore = "needs g++ and sh"]
fn an_old_mingw_is_given_our_header_or_an_older_standard() {
    let folder = Folder::new();
    folder.write("broken/bits/stdc++.h", "#error bits/fs_path.h: no match for 'operator!='\n");
    let mingw = script(
        &folder,
        "g++-8.1",
        &format!("exec g++ -isystem '{}' \"$@\"", folder.path("broken")),
    );
    assert_accepted("a.cpp", "#include <bits/stdc++.h>\nint main() { std::cout << 2; }", &mingw);
    let refusal = "case \"$*\" in *gnu++17*) echo \"unrecognized command line option '-std=gnu++17'\" >&2; exit 1; esac";
    assert_accepted(
        "a.cpp",
        PRINTS_TWO,
        &script(&folder, "g++-4.9", &format!("{refusal}\nexec g++ \"$@\"")),
    );
}

#[test]
#[ignore = "needs GCC 14 or later, as gcc-new"]
fn a_new_gcc_takes_what_the_contests_only_warned_of() {
    let source = std::fs::read_to_string(fixture("habits/turtle/missing-headers.c")).unwrap();
    assert_accepted("a.c", &source, "gcc-new");
    let lax = "#include <stdio.h>\nf() { return; }\nmain() { int a = \"\"; long *b = &a; f(); puts(\"2\"); return 0; }";
    assert_accepted("a.c", lax, "gcc-new");
    assert_eq!(
        judge_once("a.c", "int main() { oops; }", &["--compiler", "gcc-new"])["verdict"],
        "compile-error"
    );
}

#[test]
#[ignore = "needs g++ and sh"]
fn visual_studios_compiler_gets_its_own_options_and_its_places_are_read() {
    let folder = Folder::new();
    // It builds with GCC, and words an error as `cl` does.
    let body = r#"for word; do case $word in /Fe*) out=${word#/Fe} ;; -*) exit 9 ;; *) source=$word ;; esac; done
        grep -q oops "$source" && { echo "$source(2): error C2065: 'oops': undeclared identifier"; exit 2; }
        exec g++ "$source" -o "$out""#;
    let cl = script(&folder, "cl", body);
    assert_accepted("a.cpp", PRINTS_TWO, &cl);
    let ran = run_once("a.cpp", "\nint a = oops;", &["--compiler", &cl, "--format", "gcc"]);
    assert!(ran.stdout.ends_with("a.cpp:2:1: error: 'oops': undeclared identifier\n"), "{ran:?}");
}

#[test]
#[ignore = "needs gcc and sh"]
fn a_toolchain_without_its_headers_is_broken_and_the_learner_is_told_what_to_do() {
    let folder = Folder::new();
    let headless = script(&folder, "cc", "exec gcc -nostdinc \"$@\"");
    run_once("a.c", PRINTS_TWO, &["--compiler", &headless]).assert_refused("gridwalk doctor c");
    let ran = gridwalk(&["doctor", "c", "--compiler", &headless], "");
    assert!(ran.status == 1 && ran.stdout.starts_with("C: a test program fails"), "{ran:?}");
}

#[test]
#[ignore = "needs PyPy, as pypy3"]
fn pypy_gets_its_memory_under_any_name() {
    let folder = Folder::new();
    let disguise = "[ \"$1\" = -X ] && { echo \"$0\"; exec pypy3 -c 'import sys; print(sys.prefix); print(sys.version)'; }\nexec pypy3 \"$@\"";
    let report =
        judge_once("a.py", "print(2)", &["--interpreter", &script(&folder, "python", disguise)]);
    assert_eq!(
        (&report["verdict"], &report["limits"]["bytes"]),
        (&json!("accepted"), &json!((384 << 20).to_string()))
    );
}

#[test]
#[ignore = "needs a JDK"]
fn the_jvm_starts_with_a_small_heap() {
    let source = "class Main { public static void main(String[] a) { \
        System.out.println(Runtime.getRuntime().totalMemory() < 64 << 20 ? 2 : 0); } }";
    assert_eq!(judge_once("Main.java", source, &["--cold"])["verdict"], "accepted");
}

#[test]
#[ignore = "needs sh"]
fn only_the_first_start_may_be_held_up() {
    let setup = Setup {
        first_start: Duration::from_secs(60),
        time_limit: Some(Duration::from_millis(50)),
        ..Setup::new(BINARY.into(), LIMITS)
    };
    let program = Program::of_command(&["sleep".into(), "2".into()], &setup).unwrap();
    let job = Job::new("", Duration::from_millis(50), Fidelity::Exact);
    let endings = [(); 2].map(|()| program.attempt(&job).unwrap().ending);
    assert_eq!(endings, [Ending::Finished, Ending::OutOfTime { is_idle: true }]);
}

#[test]
fn the_doctor_says_what_works_and_what_to_install() {
    let ran = gridwalk(&["doctor", "rust"], "");
    assert!(ran.status == 0 && ran.stdout.starts_with("Rust: a test program passes"), "{ran:?}");
    assert!(
        ran.stdout.contains("rustc 1.")
            && ran.stdout.contains("crashes, verified edits\nConfinement: "),
        "{ran:?}"
    );

    let bare = |arguments| finish(command(arguments).env("PATH", ""), "");
    let (all, asked) = (bare(&["doctor", "--locale", "ko"]), bare(&["doctor", "swift"]));
    assert_eq!((all.status, all.stdout.matches("설치되어 있지 않음").count()), (0, 10));
    assert!(asked.status == 1 && asked.stdout.contains("swift.org"), "{asked:?}");
}

#[test]
#[ignore = "needs gcc, g++, a JDK, Python and Node"]
fn the_doctor_tries_each_kind_of_evidence() {
    let said =
        finish(command(&["doctor", "c", "cpp", "java", "python", "js"]).env("COLUMNS", "200"), "")
            .stdout;
    let counts = ["crashes, ", "checked builds", "suspect code, variables, verified edits"]
        .map(|it| said.matches(it).count());
    assert_eq!(counts, [5, 2, 5], "{said}");
}

#[test]
#[ignore = "needs gcc and sh"]
fn a_sanitizer_that_hangs_before_main_gives_way_to_traps() {
    let folder = Folder::new();
    let hang = folder.write("hang.c", "static void hang(void) { for (;;) {} }\n__attribute__((section(\".preinit_array\"), used)) static void (*first)(void) = hang;");
    let body = format!("case \"$*\" in *address*) exec gcc \"$@\" {hang}; esac\nexec gcc \"$@\"");
    let ran = gridwalk(&["doctor", "c", "--compiler", &script(&folder, "cc", &body)], "");
    assert!(ran.stdout.contains("checked builds"), "{ran:?}");
}
