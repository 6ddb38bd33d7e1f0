//! Judging: the cases, the search, the diagnosis and the runner.

mod cases;
mod command;
mod diagnosis;
mod models;
mod real_programs;
#[cfg(unix)]
mod runner;
mod saved_files;
mod search;
mod shrinking;

use std::path::{Path, PathBuf};
use std::time::Duration;

use gridwalk::Problem;
use gridwalk::tool::cases::Case;
use gridwalk::tool::judge::{Report, Settings, judge};
use gridwalk::tool::runner::{Attempt, Ending, MEGABYTE, Usage};
use tempfile::TempDir;

use crate::support::command::{Ran, gridwalk};

const LIMITS: Usage = Usage { time: Duration::from_secs(1), memory: 128 * MEGABYTE };

fn printing(output: String) -> Attempt {
    Attempt { ending: Ending::Exited(0), output, errors: String::new(), usage: Usage::default() }
}

fn printing_numbers(numbers: &[i128]) -> Attempt {
    printing(numbers.iter().map(|number| format!("{number}\n")).collect())
}

fn ending(ending: Ending, errors: &str) -> Attempt {
    Attempt { ending, errors: errors.into(), ..printing(String::new()) }
}

/// Judges a function in place of a program. It is told the time that it is allowed.
fn judge_function(
    settings: &Settings,
    program: impl Fn(&Case, Duration) -> Attempt + Sync,
) -> Report {
    let subject = |input: &str, allowed| match Case::read(settings.problem, input.as_bytes()) {
        Ok((case, _)) => program(&case, allowed),
        Err(_) => ending(Ending::Exited(1), ""),
    };
    judge(&subject, LIMITS, settings).unwrap()
}

fn ids(report: &Report) -> Vec<&'static str> {
    let mut ids: Vec<_> = report.mistakes().into_iter().map(|mistake| mistake.id()).collect();
    ids.sort_unstable();
    ids
}

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(path)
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
