//! How long `judge` takes on a right program, compiling included, and what confinement adds to that.
//! It also compares the cost of a case with a shell loop's.
//!
//! `cargo bench --bench judge [-- FILTER…]`, where a filter is a part of a name such as `.py`.

mod common;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

use gridwalk::Problem;
use gridwalk_judge::{Settings, Verdict};
use gridwalk_problems::registry;

/// The most time that confined judging may take, against `--unconfined`.
const CONFINEMENT_COST: f64 = 1.05;
/// Each program is judged this often in each way, and the median counts.
const REPEATS: usize = 7;

const TRIVIAL: &str = "#include <stdio.h>\nint main(void) { puts(\"0\"); }\n";
const LOOPED: usize = 1000;

fn main() -> ExitCode {
    let mut meets_targets = true;
    let mut by_extension = BTreeMap::<OsString, [Duration; 2]>::new();
    for (problem, path) in right_programs() {
        let [confined, free] = confined_and_not(problem, &path);
        let sums = by_extension.entry(path.extension().unwrap().into()).or_default();
        *sums = [sums[0] + confined, sums[1] + free];
        println!(
            "{:6.2} s  {:.3}x  {}",
            confined.as_secs_f64(),
            confined.div_duration_f64(free),
            name(&path)
        );
    }
    let mut all = [Duration::ZERO; 2];
    for (extension, [confined, free]) in by_extension {
        println!("confined, .{}: {:.3}x", extension.display(), confined.div_duration_f64(free));
        all = [all[0] + confined, all[1] + free];
    }
    if !all[1].is_zero() {
        let cost = all[0].div_duration_f64(all[1]);
        println!("confined, in all: {cost:.3}x");
        meets_targets &= cost <= CONFINEMENT_COST;
    }
    if common::is_wanted("shell-loop") {
        compare_with_a_shell_loop();
    }
    if meets_targets { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Those that the command line leaves in.
fn right_programs() -> impl Iterator<Item = (Problem, PathBuf)> {
    let of = |&problem| {
        common::files("tests/programs/right", problem).into_iter().map(move |it| (problem, it))
    };
    Problem::ALL.iter().flat_map(of).filter(|(_, path)| common::is_wanted(&name(path)))
}

fn name(path: &Path) -> String {
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
    path.strip_prefix(programs).unwrap().display().to_string()
}

/// The two ways take turns, so that a change in the machine's load falls on both.
fn confined_and_not(problem: Problem, path: &Path) -> [Duration; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..REPEATS {
        for (times, flags) in times.iter_mut().zip([&[][..], &["--unconfined"]]) {
            let (took, verdict) = time(problem, path, flags);
            assert_eq!(verdict, "accepted", "{}", path.display());
            times.push(took);
        }
    }
    times.map(|mut times| *times.select_nth_unstable(REPEATS / 2).1)
}

/// The time of the whole command, and its verdict.
fn time(problem: Problem, path: &Path, flags: &[&str]) -> (Duration, String) {
    let mut command = Command::new(common::GRIDWALK);
    command.args(["judge", problem.name(), "--json"]).args(flags).arg(path);
    let started = Instant::now();
    let output = command.output().unwrap().stdout;
    let took = started.elapsed();
    let report: serde_json::Value = serde_json::from_slice(&output).unwrap();
    (took, report["verdict"].as_str().unwrap().to_owned())
}

fn compare_with_a_shell_loop() {
    let program = common::build(Problem::Turtle, "trivial.c".as_ref(), TRIVIAL, None).unwrap();
    let settings = Settings { only: Some(vec!["1\nF\n".into()]), ..Settings::default() };
    let started = Instant::now();
    for _ in 0..LOOPED {
        let report = registry::task(Problem::Turtle).judge(&program, &settings).unwrap();
        assert_eq!((report.verdict(), report.cases_run), (Verdict::Accepted, 1));
    }
    let ours = started.elapsed();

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
