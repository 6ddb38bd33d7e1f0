//! How long `judge` takes once a program is built, and its cost per case beside a shell loop's.
//!
//! `cargo bench --bench judge [-- FILTER…]`, where a filter is a part of a name such as `.py`.

mod common;

use std::process::Command;
use std::time::Instant;

use gridwalk::Problem;
use gridwalk::tool::cases::Case;
use gridwalk::tool::judge::{Settings, Verdict, judge};

const TRIVIAL: &str = "#include <stdio.h>\nint main(void) { puts(\"0\"); }\n";
const LOOPED: usize = 1000;

fn main() {
    for set in ["right", "symptoms"] {
        for &problem in Problem::ALL {
            for path in common::sources(set, problem)
                .iter()
                .filter(|path| common::is_wanted(&path.to_string_lossy()))
            {
                let program =
                    common::build(problem, path, &std::fs::read_to_string(path).unwrap(), None)
                        .unwrap();
                let started = Instant::now();
                let report = judge(&program, program.limits, &Settings::new(problem)).unwrap();
                assert_eq!(
                    report.verdict() == Verdict::Accepted,
                    set == "right",
                    "{}",
                    path.display()
                );
                let name = path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap().display();
                println!(
                    "{:6.2} s  {:4} cases  {name}",
                    started.elapsed().as_secs_f64(),
                    report.cases_run
                );
            }
        }
    }
    if common::is_wanted("shell-loop") {
        compare_with_a_shell_loop();
    }
}

fn compare_with_a_shell_loop() {
    let program = common::build(Problem::Turtle, "trivial.c".as_ref(), TRIVIAL, None).unwrap();
    let cases = vec![Case::literal(Problem::Turtle, "1/F"); LOOPED];
    let started = Instant::now();
    let report = judge(
        &program,
        program.limits,
        &Settings { jobs: 1, only: Some(cases), ..Settings::new(Problem::Turtle) },
    )
    .unwrap();
    let ours = started.elapsed();
    assert_eq!((report.verdict(), report.cases_run), (Verdict::Accepted, LOOPED));

    let folder = tempfile::tempdir().unwrap();
    let shell = |script: &str| {
        assert!(
            Command::new("sh")
                .args(["-ec", script])
                .current_dir(&folder)
                .status()
                .unwrap()
                .success()
        )
    };
    std::fs::write(folder.path().join("trivial.c"), TRIVIAL).unwrap();
    shell("cc -O2 trivial.c -lm; printf '1\\nF\\n' > in; echo 0 > answer");
    let started = Instant::now();
    shell(&format!("for i in $(seq {LOOPED}); do ./a.out < in > out; cmp out answer; done"));
    let theirs = started.elapsed();
    let each = [ours, theirs].map(|time| time / LOOPED as u32);
    println!(
        "one job: {:.2?} a case, and {:.2?} in a shell loop ({:.2}x)",
        each[0],
        each[1],
        ours.div_duration_f64(theirs)
    );
}
