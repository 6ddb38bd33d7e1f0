//! Judging: the cases, the search, the diagnosis and the runner.

mod any_problem;
mod brief;
mod case_folders;
mod cases;
mod class;
mod collections;
mod command;
#[cfg(target_os = "linux")]
mod confinement;
mod diagnosis;
#[cfg(target_os = "linux")]
mod fairness;
mod fixes;
mod habits;
mod languages;
mod locations;
mod marks;
mod models;
mod observations;
mod profile;
mod ranking;
mod real_programs;
mod released_json;
#[cfg(unix)]
mod runner;
mod saved_files;
mod search;
mod shrinking;
#[cfg(unix)]
mod toolchains;
mod verdicts;
mod warm;
#[cfg(unix)]
mod watch;

use std::path::{Path, PathBuf};
use std::time::Duration;

use gridwalk::Problem;
use gridwalk_judge::{
    Attempt, Crash, CrashKind, Ending, Fact, FnExecutor, Job, MEGABYTE, Mistake, Property, Report,
    Rules, Settings, Usage,
};
use gridwalk_problems::snake::SnakeRules;
pub use gridwalk_problems::turtle::Turtle;
use gridwalk_problems::{apple_snake, growing_snake, registry};
use gridwalk_render::report::{Entry, Outcome, terminal};
use gridwalk_render::scene::terminal::Canvas;
use gridwalk_runner::{Program, Setup, Source, Workspace};
use tempfile::TempDir;

use crate::support::command::{Ran, gridwalk};

pub type GrowingSnake = SnakeRules<growing_snake::GrowingSnake>;
pub type AppleSnake = SnakeRules<apple_snake::AppleSnake>;

/// Calls a function that is generic over a problem, for each problem.
macro_rules! for_each_problem {
    ($function:ident($($argument:expr),*)) => {
        [
            $function::<$crate::judging::Turtle>($($argument),*),
            $function::<$crate::judging::GrowingSnake>($($argument),*),
            $function::<$crate::judging::AppleSnake>($($argument),*),
        ]
    };
}
use for_each_problem;

const LIMITS: Usage = Usage { time: Duration::from_secs(1), memory: 128 * MEGABYTE };

fn printing_numbers(numbers: &[i128]) -> Attempt {
    Attempt::printing(numbers.iter().map(|number| format!("{number}\n")).collect::<String>())
}

fn right<R: Rules + Default>(case: &R::Case) -> Attempt {
    printing_numbers(&R::answers(case))
}

fn crash(signature: &str) -> Attempt {
    let description = Fact::new("exit-status").with("status", "1".to_owned());
    Attempt::ending(Ending::Crashed(Crash {
        status: None,
        kind: CrashKind::Other,
        signature: signature.into(),
        description,
    }))
}

fn quantity<R: Rules + Default>(case: &R::Case, id: &str) -> u128 {
    R::profile(case).quantity(id)
}

fn has<R: Rules + Default>(case: &R::Case, property: Property) -> bool {
    R::profile(case).properties.contains(&property)
}

fn mistake(problem: Problem, id: &str) -> Mistake {
    registry::get(problem).mistakes().into_iter().find(|mistake| mistake.id() == id).unwrap()
}

/// Judges a function in place of a program. It is told the time that it is allowed.
fn judge_function<R: Rules + Default>(
    settings: &Settings,
    program: impl Fn(&R::Case, Duration) -> Attempt,
) -> Report {
    let attempt = |job: &Job| program(&R::default().parse(&job.input).unwrap(), job.time_limit);
    gridwalk_judge::judge(&R::default(), &FnExecutor { limits: LIMITS, attempt }, settings).unwrap()
}

fn diagnose<R: Rules + Default>(program: impl Fn(&R::Case) -> Attempt) -> Report {
    judge_function::<R>(&Settings::default(), |case, _| program(case))
}

/// The report as a wide terminal shows it, without colours.
fn text(problem: Problem, report: &Report) -> String {
    let outcome = Outcome::Judged(report.clone().into());
    let entry = Entry::new(Some(registry::walk(problem)), "source".into(), outcome);
    let text = terminal::entry(&entry, Canvas { width: 400, most_rows: 18, is_ascii: false });
    anstream::adapter::strip_str(&text).to_string()
}

/// Waits up to a minute for something that another process does.
#[cfg(unix)]
#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    let nap = |_: &i32| std::thread::sleep(Duration::from_millis(20));
    assert!((0..3000).inspect(nap).any(|_| holds()));
}

fn ids(report: &Report) -> Vec<&'static str> {
    let mut ids: Vec<_> = report.mistakes().into_iter().map(|mistake| mistake.id()).collect();
    ids.sort_unstable();
    ids
}

fn built(source: &Path, setup: &Setup) -> Program {
    let mut workspace = Workspace::open(Source::read(source, None).unwrap(), setup).unwrap();
    workspace.program().unwrap().unwrap_or_else(|it| panic!("{}: {it:?}", source.display()))
}

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(path)
}

/// One of the programs in `lines`, whose names start with their problems' numbers.
fn hard_to_place(name: &str) -> PathBuf {
    let problem: Problem = name.split('-').next().unwrap().parse().unwrap();
    fixture(&format!("lines/{problem}/{name}"))
}

/// A user's folder.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
        self.path(name)
    }

    /// The line that a running program has put in the file `record`, in its folder below this one.
    #[cfg(unix)]
    fn await_record(&self) -> String {
        let read = || {
            let mut entries = walkdir::WalkDir::new(self.0.path()).into_iter().flatten();
            let record = entries.find(|it| it.file_name() == "record")?;
            std::fs::read_to_string(record.path()).ok().filter(|it| it.ends_with('\n'))
        };
        eventually(|| read().is_some());
        read().unwrap()
    }

    fn names(&self, below: &str) -> Vec<String> {
        let entries = self.0.path().join(below).read_dir().unwrap();
        let mut names: Vec<String> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

/// Judges a source on one input, whose answer is 2, and returns the JSON report.
fn judge_once(name: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> serde_json::Value {
    run_once(name, source, &[flags, &["--json"]].concat()).json()
}

fn run_once(name: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> Ran {
    let folder = Folder::new();
    let (source, input) = (folder.write(name, source), folder.write("input", "1\nFFLF\n"));
    let before = folder.names("");
    let ran = gridwalk(
        &[&["judge", Problem::Turtle.name(), &source, "--input", &input], flags].concat(),
        "",
    );
    assert_eq!(folder.names(""), before);
    ran
}
