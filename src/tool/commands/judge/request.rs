//! What the options of `judge` come to, once they have been checked.

use std::cell::RefCell;
use std::collections::HashMap;

use std::num::NonZeroUsize;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use gridwalk_assess::Lines;
use gridwalk_locate::Depth;
use gridwalk_render::say;
use gridwalk_render::text::printable_path;
use gridwalk_runner::{Confinement, Setup};

use super::clock::{self, Clock, Deadline};
use super::inputs;
use super::options::{Options, ReportFormat};
use super::protection::Protection;
use super::target::Target;
use crate::Problem;
use crate::tool::commands::arguments;
use crate::tool::commands::saving::FileType;
use crate::tool::failure::{Failure, Result};
use crate::tool::files::is_archive;

/// Each job may use the whole memory limit.
const MOST_JOBS: usize = 64;

pub struct Request<'a> {
    options: &'a Options,
    /// `None` if each source's problem is to be worked out.
    pub stated: Option<Stated>,
    /// Files, folders and zips.
    pub paths: Vec<PathBuf>,
    /// Whether the results go into one table.
    pub is_class: bool,
    pub format: ReportFormat,
    /// The files of `--input`.
    pub input_files: Option<Vec<PathBuf>>,
    pub protection: Protection,
    inputs: RefCell<HashMap<TargetKey, Vec<String>>>,
}

type TargetKey = (Option<Problem>, Option<u64>);

/// How the problem was given.
#[derive(Clone, Copy)]
pub enum Stated {
    BuiltIn(Problem),
    /// For a collection to have.
    Number(u32),
    /// By the options alone.
    Files,
}

impl Deref for Request<'_> {
    type Target = Options;

    fn deref(&self) -> &Options {
        self.options
    }
}

impl<'a> Request<'a> {
    pub fn new(options: &'a Options) -> Result<Self> {
        let problem = options
            .first
            .as_deref()
            .map(|first| stated_problem(first, options))
            .transpose()?
            .flatten();
        let first_source = options.first.iter().filter(|_| problem.is_none());
        let paths: Vec<PathBuf> = first_source.chain(&options.sources).cloned().collect();
        if paths.is_empty() && options.command.is_empty() {
            return Err(Failure::Refused(say!("usage-missing", argument = "<SOURCE>...")));
        }
        let files = &options.files;
        let is_whole = files.folder.is_some() || files.tests.is_some() || files.reference.is_some();
        let stated = match problem {
            Some(Stated::BuiltIn(_)) if !files.is_empty() => {
                return Err(Failure::Refused(say!("files-with-built-in")));
            }
            Some(_) if files.folder.is_some() => {
                return Err(Failure::Refused(say!("problem-twice")));
            }
            None if !is_whole && !files.is_empty() => {
                return Err(Failure::Refused(say!("files-without-problem")));
            }
            problem => problem.or(is_whole.then_some(Stated::Files)),
        };
        let wants_table =
            options.by_student || options.resume || options.saving.wants(FileType::Csv);
        let mut request = Self {
            options,
            stated,
            is_class: paths.len() > 1
                || paths.iter().any(|it| wants_table || it.is_dir() || is_archive(it)),
            paths,
            format: options.format.unwrap_or(if options.json {
                ReportFormat::Json
            } else {
                ReportFormat::Text
            }),
            input_files: options.input.as_deref().map(inputs::files).transpose()?,
            protection: Protection::none(),
            inputs: RefCell::default(),
        };
        // Whatever is wrong with the options is said before any work is done.
        request.setup(None)?;
        request.problem().map(|it| request.inputs(&it.into())).transpose()?;
        if request.wants_confinement() {
            request.protection = request.proved_protection()?;
        }
        Ok(request)
    }

    pub fn problem(&self) -> Option<Problem> {
        if let Some(Stated::BuiltIn(problem)) = self.stated { Some(problem) } else { None }
    }

    /// A command needs its own files, which only the user knows.
    pub fn wants_confinement(&self) -> bool {
        !self.unconfined && self.command.is_empty()
    }

    fn proved_protection(&self) -> Result<Protection> {
        let class = self.paths.iter().filter(|_| self.is_class);
        let private =
            class.chain(&self.input).chain(self.files.paths()).chain(&self.save).cloned().collect();
        let protection = Protection::proved(&self.setup(None)?, Confinement { private })?;
        if self.is_class { protection.fit_for_class() } else { Ok(protection) }
    }

    /// The inputs of `--input`, tidied.
    pub fn inputs(&self, target: &Target) -> Result<Option<Vec<String>>> {
        let Some(files) = &self.input_files else { return Ok(None) };
        let (key, mut known) =
            ((target.problem(), target.foreign().map(|it| it.digest)), self.inputs.borrow_mut());
        let inputs = known.remove(&key).map_or_else(|| inputs::legal(target, files), Ok)?;
        Ok(Some(known.entry(key).or_insert(inputs).clone()))
    }

    pub fn wants_fix(&self) -> bool {
        self.show_fix || self.write_fix.is_some()
    }

    pub fn lines(&self) -> Lines {
        // A table on a terminal has no room for a line.
        let is_only_table =
            self.is_class && self.format == ReportFormat::Text && self.saving.paths().is_empty();
        if self.no_hints || self.no_lines || is_only_table && !self.show_fix {
            Lines::None
        } else if self.fail_fast || self.input.is_some() {
            Lines::Crashes
        } else {
            Lines::Search(if self.wants_fix() { Depth::Long } else { Depth::Usual })
        }
    }

    pub fn clock(&self) -> Clock {
        let usual = Deadline::After(if self.wants_fix() { clock::LONG } else { clock::USUAL });
        Clock::start(self.search_for.unwrap_or_default(), self.deadline.unwrap_or(usual))
    }

    pub fn setup(&self, target: Option<&Target>) -> Result<Setup> {
        let defaults = default_setup(target)?;
        let jobs = self.jobs.map_or(defaults.jobs, NonZeroUsize::get);
        if jobs > MOST_JOBS {
            return Err(Failure::Refused(say!(
                "input-too-large",
                field = "--jobs",
                most = MOST_JOBS
            )));
        }
        // On Windows a backslash is part of a path, and no escape.
        let backslash = if cfg!(windows) { r"\\" } else { r"\" };
        let flags = self.flags.as_deref().unwrap_or_default().replace('\\', backslash);
        Ok(Setup {
            compiler: self.compiler.clone(),
            flags: shell_words::split(&flags)
                .map_err(|_| Failure::Refused(say!("flags-unclosed")))?,
            time_limit: self.time_limit,
            memory_limit: self.memory_limit,
            jobs,
            allows_warm: !self.cold,
            confinement: self.protection.confinement.clone(),
            ..defaults
        })
    }
}

/// Without a target, the limits are only good enough to try samples.
pub fn default_setup(target: Option<&Target>) -> Result<Setup> {
    let task = target.cloned().unwrap_or_else(|| Problem::Turtle.into()).task();
    let tool = std::env::current_exe().map_err(Failure::reading(Path::new("gridwalk")))?;
    let setup = Setup::new(tool, task.info().limits);
    // An output may be spaced more widely than its answer.
    Ok(Setup { output_limit: setup.output_limit.max(2 * task.info().longest_answer), ..setup })
}

/// `None` if the first argument is a source. A problem's name wins over a file of that name.
fn stated_problem(first: &Path, options: &Options) -> Result<Option<Stated>> {
    let looks_like_path =
        first.exists() || first.extension().is_some() || first.components().count() > 1;
    let (text, has_files) = (first.to_string_lossy(), !options.files.is_empty());
    // A folder may be named after its problem, and then it is a source if nothing else is.
    let is_only_source =
        first.exists() && (options.sources.is_empty() || has_files) && options.command.is_empty();
    let number = text.trim_end_matches('번').parse().ok().filter(|_| !is_only_source);
    match arguments::problem(&number.map_or(text, |it: u32| it.to_string().into())) {
        Ok(problem) => Ok(Some(Stated::BuiltIn(problem))),
        Err(_) if number.is_some() => Ok(number.map(Stated::Number)),
        Err(_) if (looks_like_path || has_files) && options.command.is_empty() => Ok(None),
        Err(reason) => {
            let complaint =
                say!("usage-bad-value", argument = "<PROBLEM>", value = printable_path(first));
            Err(Failure::Refused(format!("{complaint}\n{reason}")))
        }
    }
}
