//! A program that is ready to run. Dropping it removes its processes and files.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use gridwalk_judge::{Attempt, Error, Executor, Fidelity, Job, Probe, Usage};

use crate::languages::{Recipe, SmallStack};
use crate::pool::Pool;
use crate::protocol::{Request, Role, Warmth};
use crate::setup::Setup;
use crate::{crash, ordered};

/// A program that its worker has failed to vouch for this often is run cold from then on.
const MOST_FALLBACKS: usize = 3;

pub struct Program {
    pool: Pool,
    /// An exact run with no input.
    plain: Request,
    worker: Option<Vec<OsString>>,
    fallbacks: AtomicUsize,
    small_stack: Option<SmallStack>,
    source: Option<Source>,
    /// The name of our copy of the source, which runtimes put in their messages.
    copy_name: String,
    limits: Usage,
    jobs: usize,
}

/// What is known of a program from its text.
pub(crate) struct Source {
    pub name: String,
    pub input_files: Vec<PathBuf>,
    /// Whether it reads up to the end of its input, and so would wait on an open pipe even if right.
    pub reads_to_end: bool,
}

impl Program {
    pub(crate) fn of_command(
        pool: Pool,
        command: Vec<OsString>,
        limits: Usage,
        setup: &Setup,
    ) -> Self {
        Self {
            pool,
            plain: Request::new(Role::Command, command, limits),
            worker: None,
            fallbacks: AtomicUsize::new(0),
            small_stack: None,
            source: None,
            copy_name: String::new(),
            limits,
            jobs: setup.jobs,
        }
    }

    pub(crate) fn of_source(
        pool: Pool,
        mut recipe: Recipe,
        source: Source,
        limits: Usage,
        setup: &Setup,
    ) -> Self {
        let mut program = Self::of_command(pool, recipe.run, limits, setup);
        program.plain.role = Role::Built;
        // A script may write beside itself, so each run has a copy in its own folder.
        if recipe.is_script {
            let (name, text) = recipe.files.swap_remove(0);
            program.plain.files.push((name.clone().into(), text));
            program.copy_name = name;
        }
        Self {
            worker: recipe.worker.filter(|_| setup.allows_warm),
            small_stack: recipe.small_stack,
            source: Some(source),
            ..program
        }
    }

    /// One run.
    pub fn attempt(&self, job: &Job) -> Result<Attempt, Error> {
        let mut run = self.pool.run(&self.request(job))?;
        if run.warmth == Warmth::FellBack {
            self.fallbacks.fetch_add(1, SeqCst);
        }
        if let Some(source) = self.source.as_ref().filter(|_| !self.copy_name.is_empty()) {
            run.errors = renamed(&run.errors, &self.copy_name, &source.name);
        }
        Ok(Attempt {
            ending: crash::ending(run.exit, &run.errors),
            usage: Usage { time: run.time, memory: run.memory },
            fidelity: if run.warmth == Warmth::Warm {
                Fidelity::Screening
            } else {
                Fidelity::Exact
            },
            output: run.output,
            errors: run.errors,
        })
    }

    fn request(&self, job: &Job) -> Request {
        let mut request =
            Request { input: job.input.clone(), time: job.time_limit, ..self.plain.clone() };
        if job.fidelity == Fidelity::Screening && self.fallbacks.load(SeqCst) < MOST_FALLBACKS {
            request.worker.clone_from(&self.worker);
        }
        match (job.probe, &self.small_stack) {
            (Some(Probe::InputInFile), _) => {
                let paths = self.source.iter().flat_map(|source| &source.input_files);
                request.files.extend(paths.map(|path| (path.clone(), job.input.clone())));
            }
            (Some(Probe::InputLeftOpen), _) => request.leaves_input_open = true,
            (Some(Probe::SmallStack), Some(SmallStack::Command(command))) => {
                request.command.clone_from(command)
            }
            (Some(Probe::SmallStack), Some(SmallStack::Halved)) => request.stack /= 2,
            _ => {}
        }
        request
    }
}

impl Executor for Program {
    fn limits(&self) -> Usage {
        self.limits
    }

    fn run(
        &self,
        jobs: &[Job],
        deliver: &mut dyn FnMut(Attempt) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        ordered::for_each(jobs, self.jobs, |job| self.attempt(job), deliver)
    }

    fn supports(&self, probe: Probe) -> bool {
        self.source.as_ref().is_some_and(|source| match probe {
            Probe::InputInFile => !source.input_files.is_empty(),
            Probe::InputLeftOpen => !source.reads_to_end,
            Probe::SmallStack => self.small_stack.is_some(),
        })
    }
}

/// Replaces the file name `ours` where a runtime gives a place: before a quote or a colon.
fn renamed(errors: &str, ours: &str, theirs: &str) -> String {
    errors
        .replace(&format!("{ours}\""), &format!("{theirs}\""))
        .replace(&format!("{ours}:"), &format!("{theirs}:"))
}
