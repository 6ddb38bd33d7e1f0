//! What the options of `judge` come to, once they have been checked.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroUsize;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use gridwalk_assess::Lines;
use gridwalk_locate::Depth;
use gridwalk_render::say;
use gridwalk_render::text::printable_path;
use gridwalk_runner::{Confinement, Setup};
use gridwalk_task::CaseFolder;

use super::clock::{self, Clock, Deadline};
use super::options::{Options, ReportFormat};
use super::protection::Protection;
use super::target::Target;
use super::{case_folder, inputs};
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
    pub stated: Option<Target>,
    /// Of the cases of `--tests`.
    pub tests_digest: Option<u64>,
    /// Files, folders and zips.
    pub paths: Vec<PathBuf>,
    /// Whether the results go into one table.
    pub is_class: bool,
    pub format: ReportFormat,
    /// The files of `--input`.
    pub input_files: Option<Vec<PathBuf>>,
    pub protection: Protection,
    inputs: RefCell<HashMap<Problem, Vec<String>>>,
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
        let (stated, tests_digest) = match (problem, &options.tests) {
            (Some(_), Some(_)) => return Err(Failure::Refused(say!("tests-with-problem"))),
            (None, Some(folder)) => Some(read_tests(folder, options)?).unzip(),
            (problem, None) => (problem.map(Target::from), None),
        };
        let wants_table =
            options.by_student || options.resume || options.saving.wants(FileType::Csv);
        let mut request = Self {
            options,
            stated,
            tests_digest,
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
        request.stated_inputs()?;
        if request.wants_confinement() {
            request.protection = request.proved_protection()?;
        }
        Ok(request)
    }

    pub fn problem(&self) -> Option<Problem> {
        self.stated.as_ref()?.problem
    }

    /// A command needs its own files, which only the user knows.
    pub fn wants_confinement(&self) -> bool {
        !self.unconfined && self.command.is_empty()
    }

    fn proved_protection(&self) -> Result<Protection> {
        let class = self.paths.iter().filter(|_| self.is_class);
        let private =
            class.chain(&self.input).chain(&self.tests).chain(&self.save).cloned().collect();
        let protection = Protection::proved(&self.setup(None)?, Confinement { private })?;
        if self.is_class { protection.fit_for_class() } else { Ok(protection) }
    }

    /// The inputs of `--input`, tidied.
    pub fn inputs(&self, target: &Target) -> Result<Option<Vec<String>>> {
        let (Some(files), Some(problem)) = (&self.input_files, target.problem) else {
            return Ok(None);
        };
        let mut known = self.inputs.borrow_mut();
        let inputs = known.remove(&problem).map_or_else(|| inputs::legal(problem, files), Ok)?;
        Ok(Some(known.entry(problem).or_insert(inputs).clone()))
    }

    pub fn stated_inputs(&self) -> Result<Option<Vec<String>>> {
        self.stated.as_ref().map_or(Ok(None), |target| self.inputs(target))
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
    let task = target.cloned().unwrap_or_else(|| Problem::Turtle.into()).task;
    let tool = std::env::current_exe().map_err(Failure::reading(Path::new("gridwalk")))?;
    let setup = Setup::new(tool, task.info().limits);
    // An output may be spaced more widely than its answer.
    Ok(Setup { output_limit: setup.output_limit.max(2 * task.info().longest_answer), ..setup })
}

/// With a digest of the cases.
fn read_tests(folder: &Path, options: &Options) -> Result<(Target, u64)> {
    let (cases, mut hasher) = (case_folder::read(folder, options.tolerance)?, DefaultHasher::new());
    for case in &cases {
        (&case.name, &case.example.input, case.example.answer.text()).hash(&mut hasher);
    }
    let empty = || Failure::Refused(say!("tests-empty", name = printable_path(folder)));
    let task = Rc::new(CaseFolder::task(cases).ok_or_else(empty)?);
    Ok((Target { problem: None, task }, hasher.finish()))
}

/// `None` if the first argument is a source. A problem's name wins over a file of that name.
fn stated_problem(first: &Path, options: &Options) -> Result<Option<Problem>> {
    let looks_like_path =
        first.exists() || first.extension().is_some() || first.components().count() > 1;
    match arguments::problem(&first.to_string_lossy()) {
        Ok(problem) => Ok(Some(problem)),
        Err(_) if (looks_like_path || options.tests.is_some()) && options.command.is_empty() => {
            Ok(None)
        }
        Err(reason) => {
            let complaint =
                say!("usage-bad-value", argument = "<PROBLEM>", value = printable_path(first));
            Err(Failure::Refused(format!("{complaint}\n{reason}")))
        }
    }
}
