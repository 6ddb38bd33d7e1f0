//! `gridwalk judge`: the smallest input that breaks a program, and the rule that it misreads.

use std::ffi::OsString;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::arguments::{self, Drawing, Format, Saving};
use super::gather;
use crate::Problem;
use crate::tool::console::text::{printable, printable_path, shortened};
use crate::tool::failure::{Failure, Result};
use crate::tool::judge::{self, DEFAULT_SEED, Report, Settings};
use crate::tool::report::{self, Entry};
use crate::tool::runner::{self, Built, MEGABYTE, Setup, Submission, Usage};
use crate::tool::{Status, console, contest};

/// Each job may use the whole memory limit.
const MOST_JOBS: usize = 64;

#[derive(Args)]
pub struct Options {
    #[arg(value_parser = arguments::problem)]
    problem: Problem,
    #[arg(value_name = "SOURCE", required_unless_present = "command")]
    sources: Vec<PathBuf>,
    #[arg(last = true, conflicts_with_all = ["sources", "compiler", "flags"])]
    command: Vec<OsString>,
    #[arg(long, alias = "interpreter", value_name = "PROGRAM")]
    compiler: Option<OsString>,
    #[arg(long, allow_hyphen_values = true)]
    flags: Option<String>,
    #[arg(long, value_name = "DURATION", value_parser = arguments::duration)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MEGABYTES", value_parser = arguments::memory)]
    memory_limit: Option<u64>,
    #[arg(short, long, value_name = "N", value_parser = arguments::positive)]
    jobs: Option<NonZeroUsize>,
    #[arg(long, value_parser = arguments::whole::<u64>, default_value_t = DEFAULT_SEED)]
    seed: u64,
    #[arg(long = "for", value_name = "DURATION", value_parser = arguments::duration, conflicts_with = "input")]
    search_for: Option<Duration>,
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "PATH")]
    input: Option<PathBuf>,
    #[arg(long)]
    no_hints: bool,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    drawing: Drawing,
    #[command(flatten)]
    saving: Saving,
}

pub fn run(options: &Options) -> Result<Status> {
    let has_page = options.saving.format(&[Format::Html])?.is_some();
    let (setup, settings) = (options.setup()?, options.settings()?);
    let is_class = options.sources.len() > 1 || options.sources.iter().any(|path| path.is_dir());
    let submissions = match &options.command[..] {
        [] => gather::sources(&options.sources)?.into_iter().map(Submission::Source).collect(),
        command => vec![Submission::Command(command.into())],
    };
    options
        .save
        .iter()
        .try_for_each(|folder| fs::create_dir_all(folder).map_err(Failure::writing(folder)))?;
    if is_class {
        console::note(&say!("class-no-sandbox"));
    }
    runner::stop_on_interrupt();

    let mut entries = Vec::new();
    for (index, submission) in submissions.iter().enumerate() {
        let place = if is_class {
            format!("[{}/{}] ", index + 1, submissions.len())
        } else {
            String::new()
        };
        let settings =
            Settings { progress: progress(&(place + &submission.name())), ..settings.clone() };
        let outcome = match assess(submission, &setup, settings) {
            Err(failure) if !is_class || matches!(failure, Failure::Interrupted) => {
                return Err(failure);
            }
            outcome => outcome.map_err(|failure| failure.reason()),
        };
        let entry = Entry { source: submission.name(), outcome };
        if options.json {
            console::print(&format!(
                "{}\n",
                report::json::entry(options.problem, options.seed, &entry)
            ))?;
        }
        entries.push(entry);
    }

    let canvas = options.drawing.canvas(report::terminal::MOST_ROWS);
    match &entries[..] {
        _ if options.json => {}
        [Entry { source, outcome: Ok(one) }] if !is_class => {
            console::print(&report::terminal::report(source, one, canvas))?
        }
        _ => console::print(&report::class::table(&entries, canvas.width))?,
    }
    options.save.iter().try_for_each(|folder| save(folder, &entries))?;
    if has_page {
        options.saving.save(&report::page::draw(options.problem, &entries, is_class))?;
    }
    Ok(Status::success_if(entries.iter().all(Entry::is_accepted)))
}

impl Options {
    fn setup(&self) -> Result<Setup> {
        // On Windows a backslash is part of a path, and no escape.
        let flags = self
            .flags
            .as_deref()
            .unwrap_or_default()
            .replace('\\', if cfg!(windows) { r"\\" } else { r"\" });
        Ok(Setup {
            warden: std::env::current_exe().map_err(Failure::reading(Path::new("gridwalk")))?,
            compiler: self.compiler.clone(),
            flags: shell_words::split(&flags)
                .map_err(|_| Failure::Refused(say!("flags-unclosed")))?,
            base: Usage {
                time: contest::TIME_LIMIT,
                memory: contest::memory_megabytes(self.problem) * MEGABYTE,
            },
            time_limit: self.time_limit,
            memory_limit: self.memory_limit,
        })
    }

    fn settings(&self) -> Result<Settings> {
        let defaults = Settings::new(self.problem);
        let jobs = self.jobs.map_or(defaults.jobs, NonZeroUsize::get);
        if jobs > MOST_JOBS {
            return Err(Failure::Refused(say!(
                "input-too-large",
                field = "--jobs",
                most = MOST_JOBS
            )));
        }
        let only =
            self.input.as_deref().map(|path| gather::inputs(self.problem, path)).transpose()?;
        Ok(Settings {
            seed: self.seed,
            jobs,
            search_for: self.search_for.unwrap_or_default(),
            gives_hints: !self.no_hints,
            only,
            ..defaults
        })
    }
}

fn assess(submission: &Submission, setup: &Setup, settings: Settings) -> Result<Report> {
    match submission.build(setup)? {
        Built::Program(program) => judge::judge(&program, program.limits, &settings),
        Built::Rejected(said) => Ok(Report::of_rejection(&settings, said)),
    }
}

/// Drawn only on a terminal, and gone when it is dropped.
fn progress(name: &str) -> ProgressBar {
    let name = shortened(&printable(name), 36).replace(['{', '}'], "?");
    let style =
        ProgressStyle::with_template(&format!("{{spinner}} {name}  {{msg}} {{pos}}{{prefix}}"));
    let style = style.unwrap_or_else(|_| ProgressStyle::default_spinner()).tick_chars(r"-\|/ ");
    let progress = ProgressBar::no_length()
        .with_style(style)
        .with_message(say!("progress-building"))
        .with_finish(ProgressFinish::AndClear);
    if !progress.is_hidden() {
        progress.enable_steady_tick(Duration::from_millis(120));
    }
    progress
}

/// Each failing input as `NAME.in`, with its answer as `NAME.out`. No other file is replaced. In a
/// class, a name starts with its source's row and file name.
fn save(folder: &Path, entries: &[Entry]) -> Result<()> {
    for (entry, row) in entries.iter().zip(1..) {
        let stem = Path::new(&entry.source).file_stem().unwrap_or_default().to_string_lossy();
        let owner = if entries.len() > 1 { format!("{row}-{stem}-") } else { String::new() };
        for finding in entry.outcome.iter().flat_map(|report| &report.findings) {
            let input = finding.case.to_string();
            let name = finding.mistakes.first().map_or(finding.verdict.id(), |it| it.id());
            let is_free = |path: &PathBuf| match fs::read(path) {
                Ok(held) => held == input.as_bytes(),
                Err(_) => !path.exists() && !path.with_extension("out").exists(),
            };
            let mut paths =
                (1_u64..).map(|number| folder.join(format!("{owner}{name}-{number}.in")));
            let path = paths.find(is_free).unwrap_or_default();
            console::write_file(&path.with_extension("out"), &finding.case.expected())?;
            console::write_file(&path, &input)?;
            console::tell(&say!("saved", name = printable_path(&path)));
        }
    }
    Ok(())
}
