//! What the options of `judge` come to, once they have been checked.

use std::cell::RefCell;
use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use gridwalk_judge::{MEGABYTE, Usage};
use gridwalk_locate::Depth;
use gridwalk_problems::registry;
use gridwalk_render::say;
use gridwalk_render::text::printable_path;
use gridwalk_runner::{Confinement, Setup};

use super::inputs;
use super::options::{Options, ReportFormat};
use super::protection::Protection;
use crate::Problem;
use crate::tool::commands::arguments;
use crate::tool::commands::saving::FileType;
use crate::tool::failure::{Failure, Result};
use crate::tool::files::is_archive;

/// Each job may use the whole memory limit.
const MOST_JOBS: usize = 64;

pub struct Request<'a> {
    options: &'a Options,
    pub problem: Option<Problem>,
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
        let wants_table =
            options.by_student || options.resume || options.saving.wants(FileType::Csv);
        let mut request = Self {
            options,
            problem,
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
        request.setup(Problem::Turtle)?;
        problem.map(|problem| request.inputs(problem)).transpose()?;
        if request.wants_confinement() {
            request.protection = request.proved_protection()?;
        }
        Ok(request)
    }

    /// A command needs its own files, which only the user knows.
    pub fn wants_confinement(&self) -> bool {
        !self.unconfined && self.command.is_empty()
    }

    fn proved_protection(&self) -> Result<Protection> {
        let class = self.paths.iter().filter(|_| self.is_class);
        let private = class.chain(&self.input).chain(&self.save).cloned().collect();
        let protection =
            Protection::proved(&self.setup(Problem::Turtle)?, Confinement { private })?;
        if self.is_class { protection.fit_for_class() } else { Ok(protection) }
    }

    /// The inputs of `--input`, tidied.
    pub fn inputs(&self, problem: Problem) -> Result<Option<Vec<String>>> {
        let Some(files) = &self.input_files else { return Ok(None) };
        let mut known = self.inputs.borrow_mut();
        let inputs = known.remove(&problem).map_or_else(|| inputs::legal(problem, files), Ok)?;
        Ok(Some(known.entry(problem).or_insert(inputs).clone()))
    }

    pub fn wants_fix(&self) -> bool {
        self.show_fix || self.write_fix.is_some()
    }

    pub fn gives_lines(&self) -> bool {
        // A table on a terminal has no room for a line.
        let is_only_table =
            self.is_class && self.format == ReportFormat::Text && self.saving.paths().is_empty();
        !self.no_hints && (self.show_fix || !is_only_table)
    }

    /// How far to search for a line beyond what a crash says.
    pub fn depth(&self) -> Option<Depth> {
        let searches = self.gives_lines() && !self.fail_fast && self.input.is_none();
        searches.then_some(if self.wants_fix() { Depth::Long } else { Depth::Usual })
    }

    pub fn setup(&self, problem: Problem) -> Result<Setup> {
        let defaults = default_setup(problem)?;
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

pub fn default_setup(problem: Problem) -> Result<Setup> {
    let contest = registry::get(problem).contest();
    let base = Usage { time: contest.time_limit, memory: contest.memory_megabytes * MEGABYTE };
    Ok(Setup::new(std::env::current_exe().map_err(Failure::reading(Path::new("gridwalk")))?, base))
}

/// `None` if the first argument is a source. A problem's name wins over a file of that name.
fn stated_problem(first: &Path, options: &Options) -> Result<Option<Problem>> {
    let looks_like_path =
        first.exists() || first.extension().is_some() || first.components().count() > 1;
    match arguments::problem(&first.to_string_lossy()) {
        Ok(problem) => Ok(Some(problem)),
        Err(_) if looks_like_path && options.command.is_empty() => Ok(None),
        Err(reason) => {
            let complaint =
                say!("usage-bad-value", argument = "<PROBLEM>", value = printable_path(first));
            Err(Failure::Refused(format!("{complaint}\n{reason}")))
        }
    }
}
