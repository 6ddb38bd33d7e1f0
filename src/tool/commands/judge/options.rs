//! The options of `judge`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};
use gridwalk_judge::{DEFAULT_SEED, Tolerance};
use gridwalk_render::say;
use gridwalk_runner::Language;

use super::clock::Deadline;
use crate::tool::commands::arguments::{self, Drawing};
use crate::tool::commands::saving::Saving;

#[derive(Args)]
pub struct Options {
    // It is the first source if the problem is left out.
    #[arg(id = "problem", value_name = "PROBLEM", required_unless_present = "command")]
    pub(super) first: Option<PathBuf>,
    #[arg(value_name = "SOURCE")]
    pub(super) sources: Vec<PathBuf>,
    #[arg(last = true, conflicts_with_all = ["sources", "compiler", "flags", "language"])]
    pub(super) command: Vec<OsString>,
    #[arg(long, value_parser = arguments::language)]
    pub(super) language: Option<&'static Language>,
    #[arg(long, alias = "interpreter", value_name = "PROGRAM")]
    pub(super) compiler: Option<OsString>,
    #[arg(long, allow_hyphen_values = true)]
    pub(super) flags: Option<String>,
    #[arg(long, value_name = "DURATION", value_parser = arguments::duration)]
    pub(super) time_limit: Option<Duration>,
    #[arg(long, value_name = "MEGABYTES", value_parser = arguments::memory)]
    pub(super) memory_limit: Option<u64>,
    #[arg(short, long, value_name = "N", value_parser = arguments::positive)]
    pub(super) jobs: Option<NonZeroUsize>,
    #[arg(long, value_parser = arguments::whole::<u64>, default_value_t = DEFAULT_SEED)]
    pub(super) seed: u64,
    #[arg(long = "for", value_name = "DURATION", value_parser = arguments::duration, conflicts_with = "input")]
    pub(super) search_for: Option<Duration>,
    #[arg(long, value_name = "DIR")]
    pub(super) save: Option<PathBuf>,
    #[arg(long, value_name = "PATH")]
    pub(super) input: Option<PathBuf>,
    #[command(flatten)]
    pub(super) files: ProblemOptions,
    #[arg(long, value_name = "SECONDS", value_parser = deadline)]
    pub(super) deadline: Option<Deadline>,
    #[arg(long, conflicts_with_all = ["show_fix", "write_fix"])]
    pub(super) no_lines: bool,
    #[arg(short, long)]
    pub(super) verbose: bool,
    #[arg(long)]
    pub(super) no_hints: bool,
    #[arg(long)]
    pub(super) fail_fast: bool,
    #[arg(long)]
    pub(super) no_habits: bool,
    #[arg(long, conflicts_with = "command")]
    pub(super) watch: bool,
    #[arg(long, conflicts_with_all = ["command", "watch"])]
    pub(super) by_student: bool,
    #[arg(long, conflicts_with_all = ["command", "watch"])]
    pub(super) resume: bool,
    #[arg(long)]
    pub(super) cold: bool,
    #[arg(long)]
    pub(super) unconfined: bool,
    #[arg(long, conflicts_with_all = ["no_hints", "fail_fast", "input", "command"])]
    pub(super) show_fix: bool,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["no_hints", "fail_fast", "input", "command", "watch"])]
    pub(super) write_fix: Option<PathBuf>,
    #[arg(long, conflicts_with = "format")]
    pub(super) json: bool,
    #[arg(long, value_enum)]
    pub(super) format: Option<ReportFormat>,
    #[command(flatten)]
    pub(super) drawing: Drawing,
    #[command(flatten)]
    pub(super) saving: Saving,
}

/// The files that make a problem, or that add to one.
#[derive(Args)]
pub(super) struct ProblemOptions {
    #[arg(id = "problem_folder", long = "problem", value_name = "DIR")]
    pub folder: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    pub tests: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub reference: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub generator: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub validator: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub checker: Option<PathBuf>,
    #[arg(long, value_name = "ERROR", value_parser = tolerance, conflicts_with = "checker")]
    pub tolerance: Option<Tolerance>,
}

impl ProblemOptions {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> + Clone {
        let single = [&self.folder, &self.tests, &self.reference, &self.validator, &self.checker];
        single.into_iter().flatten().chain(&self.generator)
    }

    pub fn is_empty(&self) -> bool {
        self.paths().next().is_none() && self.tolerance.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum ReportFormat {
    Text,
    Json,
    Gcc,
}

fn tolerance(text: &str) -> Result<Tolerance, String> {
    text.parse().ok().and_then(Tolerance::new).ok_or_else(|| say!("usage-tolerance"))
}

fn deadline(text: &str) -> Result<Deadline, String> {
    match text {
        "none" => Ok(Deadline::None),
        _ => arguments::duration(text).map(Deadline::After).map_err(|_| say!("usage-deadline")),
    }
}
