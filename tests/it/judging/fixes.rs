//! Verified edits, and `--show-fix`.

use serde_json::{Value, json};

use super::Folder;
use super::locations::{judge, notes, planted};
use crate::support::command::gridwalk;

fn mended(problem: &str, name: &str, text: &str) -> String {
    let report = judge(problem, name, text, &["--show-fix"]);
    report["fix"]["source"].as_str().unwrap_or_else(|| panic!("{report}")).into()
}

const RUST: &str = "fn main() {
    for line in std::io::stdin().lines().skip(1) {
        let (mut x, mut y, mut dx, mut dy) = (0, 0, 0, 1);
        let (mut west, mut east, mut south, mut north) = (0, 0, 0, 0);
        for letter in line.unwrap().chars() {
            match letter {
                'F' => (x, y) = (x + dx, y + dy),
                'B' => (x, y) = (x - dx, y - dy),
                'L' => (dx, dy) = (-dy, dx),
                _ => (dx, dy) = (dy, -dx),
            }
            west = std::cmp::min(west, x);
            east = std::cmp::max(east, x);
            south = std::cmp::min(south, y);
            north = std::cmp::max(north, y);
        }
        println!(\"{}\", (east - west) * (north - south));
    }
}
";

#[test]
#[ignore = "needs gcc, g++, a JDK and Node"]
fn one_slip_is_undone_in_each_language() {
    for (problem, path, from, to) in [
        ("8911", "turtle/a-globals-init.cpp", "if (y > Max_Y)", "if (x > Max_Y)"),
        ("8911", "turtle/a-map-rotate-vector.js", "[-v[1], v[0]]", "[v[1], v[0]]"),
        ("3190", "apple-snake/a-ring-buffer.c", "dir = 3;", "dir == 3;"),
        (
            "3190",
            "apple-snake/a-point-linkedlist.java",
            "hash.get(time).equals(\"D\")",
            "hash.get(time) == \"D\"",
        ),
    ] {
        let name = path.rsplit('/').next().unwrap();
        assert_eq!(mended(problem, name, &planted(path, from, to)), planted(path, from, from));
    }
    assert_eq!(mended("8911", "a.rs", &RUST.replace("min(south, y)", "min(south, x)")), RUST);
}

/// A compiler that does `first` when it is given many edits at once, and then is gcc.
#[cfg(unix)]
fn meddling_compiler(folder: &Folder, first: &str) -> String {
    use std::os::unix::fs::PermissionsExt;
    let script = format!(
        "#!/bin/sh\nfor it; do case $it in *.c) grep -qs //gw: \"$it\" && {{ {first}; }};; esac; done\nexec gcc \"$@\"\n"
    );
    let compiler = folder.write("cc", &script);
    std::fs::set_permissions(&compiler, PermissionsExt::from_mode(0o755)).unwrap();
    compiler
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc"]
fn edits_that_will_not_build_do_not_take_the_fix_along() {
    let (path, folder) = ("apple-snake/a-ring-buffer.c", Folder::new());
    // As a linker does, it refuses a name that the source lacks, and gives no line.
    let compiler = meddling_compiler(
        &folder,
        "grep -qw 'abs\\|continue' \"$it\" && echo no >&2 && touch \"$0.refused\" && exit 1",
    );
    let wrong = planted(path, "dir = 3;", "dir == 3;");
    let report =
        judge("3190", "a.c", &wrong, &["--show-fix", "--compiler", &compiler, "--unconfined"]);
    assert_eq!(report["fix"]["source"], planted(path, "dir = 3;", "dir = 3;"));
    assert!(std::fs::exists(compiler + ".refused").unwrap());
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc"]
fn a_build_is_stopped_at_the_reports_deadline() {
    use gridwalk_judge::{Builder, Flavour};
    use gridwalk_runner::{Setup, Source, Workspace};

    let (folder, text) = (Folder::new(), "int main() {} //gw:1");
    let compiler = Some(meddling_compiler(&folder, "sleep 20").into());
    let setup =
        Setup { compiler, ..Setup::new(crate::support::command::BINARY.into(), super::LIMITS) };
    let source = Source::read(folder.write("a.c", text).as_ref(), None).unwrap();
    let workspace = Workspace::open(source, &setup).unwrap();
    assert!(
        workspace.build(&[(Flavour::Instrumented, text)], Some(std::time::Duration::ZERO)).unwrap()
            [0]
        .is_err()
    );
}

#[test]
#[ignore = "needs Python"]
fn clutter_and_two_slips_go_and_the_layout_stays() {
    let right =
        std::fs::read_to_string("examples/snake.py").unwrap().replace("row >= n", "row > n");
    let right = right.replace("time += 1", "time += 1  # 시각").replace('\n', "\r\n");
    let wrong = right.replace("row > n", "row >= n").replace("else 3", "else 2");
    let noisy = wrong.replace("    body.append", "    print(row, col)\r\n    body.append");
    assert_eq!(mended("3190", "a.py", &noisy), right);

    let opened = format!("import sys\r\nsys.stdin = open('input.txt')\r\n{wrong}");
    let report = judge("3190", "a.py", &opened, &["--show-fix"]);
    assert_eq!(report["fix"]["source"], format!("import sys\r\n{right}"));
    assert!(
        report["fix"]["diff"].as_str().unwrap().contains("\n-sys.stdin = open('input.txt')\r\n")
    );
}

#[test]
#[ignore = "needs Python"]
fn the_fix_is_kept_back_until_it_is_asked_for() {
    let folder = Folder::new();
    let page = folder.path("page.html");
    let ran = gridwalk(&["judge", "3190", "examples/snake.py", "--json", "-o", &page], "");
    let report = ran.json();
    assert_eq!((notes(&report)[0], report.get("fix")), ((14, "mends"), None));
    assert!(
        report["locations"][0]["notes"][0]["cases"].as_str().unwrap().parse::<u32>().unwrap() > 600
    );
    assert!(!std::fs::read_to_string(page).unwrap().contains("row &#62; n"));

    let lines = gridwalk(&["judge", "3190", "examples/snake.py", "--format", "gcc"], "").stdout;
    assert!(
        lines.starts_with("examples/snake.py:14:5: error: changing this line makes all "),
        "{lines}"
    );
}

#[test]
fn homework_mode_refuses_to_show_a_fix() {
    gridwalk(&["judge", "3190", "examples/snake.py", "--no-hints", "--show-fix"], "")
        .assert_refused("--show-fix");
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn the_true_line_comes_first_and_its_fix_leaves_no_second_fault() {
    for (name, line, mended) in [
        ("10875-passes-over.py", 10, "if gap > 0"),
        ("3190-guard-reversed.cpp", 22, "if (l > p && turn[p].first == t)"),
        ("3190-local-heading.py", 2, "global way"),
        ("3190-never-printed.py", 21, "print(play())"),
        ("3190-no-equals.java", 4, "public boolean equals(Object other)"),
        ("3190-short-last-run.py", 31, "advance(1000000000, 'D')"),
    ] {
        let wrong = std::fs::read_to_string(super::hard_to_place(name)).unwrap();
        let report = judge(name.split('-').next().unwrap(), name, &wrong, &["--show-fix"]);
        let first = &report["locations"][0];
        assert_eq!(
            (&first["line"], &first["confidence"], &first["finding"]),
            (&json!(line), &json!("verified"), &json!(0)),
            "{report}"
        );
        let added: Vec<&str> = report["fix"]["diff"]
            .as_str()
            .unwrap()
            .lines()
            .skip(2)
            .filter(|it| it.starts_with('+'))
            .collect();
        assert!(added[0].contains(mended) && added.len() <= 2, "{added:?}");
        assert!(!report["mistakes"].to_string().contains("never-grows"), "{name}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_second_fault_that_only_a_check_shows_keeps_the_line_and_withholds_the_fix() {
    let wrong = planted("apple-snake/a-ring-buffer.c", "dir = 3;", "dir == 3;");
    let stray = "main(void) { int spare[1] = {0}; volatile int past = 1, unused = spare[past];";
    let wrong = wrong.replace("main(void) {", stray);
    let report = judge("3190", "a.c", &wrong, &["--show-fix"]);
    assert_eq!(
        (&report["fix"], &report["locations"][0]["evidence"]),
        (&Value::Null, &json!("edit")),
        "{report}"
    );
}

#[test]
#[ignore = "needs Python and patch"]
fn the_diff_applies_and_the_mended_file_keeps_its_form() {
    use std::process::Command;

    use crate::support::command::{command, finish};

    let wrong = std::fs::read_to_string("examples/snake.py").unwrap();
    let wrong = wrong.replace("in body:", "in body:  # 벽이나 몸").replace('\n', "\r\n");
    let cp949 = |text: &str| encoding_rs::EUC_KR.encode(text.trim_end()).0.into_owned();
    let marked = |text: &str| format!("\u{FEFF}{text}").into_bytes();
    for saved in [&cp949 as &dyn Fn(&str) -> Vec<u8>, &marked] {
        let (folder, name) = (Folder::new(), "내 뱀.py");
        let (source, right) =
            (folder.write(name, saved(&wrong)), saved(&wrong.replace("row >= n", "row > n")));
        let mut judge = command(&["judge", "3190", name, "--write-fix", "fixed.py"]);
        let report = judge.current_dir(&folder.0).output().unwrap().stdout;
        let read = |path: &str| std::fs::read(path).unwrap();
        assert_eq!((read(&source), read(&folder.path("fixed.py"))), (saved(&wrong), right.clone()));
        let patched = finish(Command::new("patch").current_dir(&folder.0), report);
        assert_eq!((patched.status, read(&source)), (0, right), "{patched:?}");
    }
}

#[test]
fn no_file_is_written_without_a_fix_for_one_source() {
    let folder = Folder::new();
    let (source, fixed) = (folder.write("a.rs", RUST), folder.path("fixed.rs"));
    let ran = gridwalk(&["judge", "turtle", &source, "--write-fix", &fixed], "");
    assert!(ran.status == 0 && ran.stderr.contains("there is no fix"), "{ran:?}");
    gridwalk(&["judge", "turtle", &folder.path(""), "--write-fix", &fixed], "")
        .assert_refused("one source");
    gridwalk(&["judge", "turtle", &source, "--write-fix", "a.ipynb"], "")
        .assert_refused("notebook");
    assert_eq!(folder.names(""), ["a.rs"]);
}

#[test]
#[ignore = "needs Node"]
fn a_case_that_runs_on_gets_its_break_and_no_edit_that_makes_up_for_it() {
    let wrong =
        "for (const line of require('fs').readFileSync(0, 'utf8').trim().split('\\n').slice(1)) {
  let x = 0, y = 0, d = 0;
  const xs = [0], ys = [0], dx = [0, 1, 0, -1], dy = [1, 0, -1, 0];
  for (const letter of line) {
    switch (letter) {
      case 'F':
        x += dx[d], y += dy[d];
        break;
      case 'B':
        x -= dx[d], y -= dy[d];
        break;
      case 'L':
        d = (d + 3) % 4;
      case 'R':
        d = (d + 1) % 4;
    }
    xs.push(x), ys.push(y);
  }
  console.log((Math.max(...xs) - Math.min(...xs)) * (Math.max(...ys) - Math.min(...ys)));
}
";
    let right = wrong.replace("(d + 3) % 4;", "(d + 3) % 4;\n        break;");
    assert_eq!(mended("turtle", "a.js", wrong), right);
}

#[test]
#[ignore = "needs Python"]
fn two_faults_are_both_undone_though_one_hides_the_other() {
    let right =
        std::fs::read_to_string("examples/snake.py").unwrap().replace("row >= n", "row > n");
    let wrong = right.replace("if (row, col) in apples", "if (col, row) in apples");
    let wrong = wrong.replace("apples.remove((row, col))", "pass");
    assert_eq!(mended("3190", "a.py", &wrong), right);
}
