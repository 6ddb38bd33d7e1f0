//! A program that is ready to run. Dropping it removes its processes and files.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use gridwalk_judge::{
    ATTACHMENT, Attempt, Ending, Error, Executor, Fidelity, Flavour, Job, MEGABYTE, Probe, Usage,
    relative_standard_input,
};

use crate::cancel::lock;
use crate::confinement::Policy;
use crate::languages::{Language, Recipe, SmallStack, allowance};
use crate::ordered;
use crate::pool::Pool;
use crate::protocol::{Request, Role, Warmth};
use crate::renaming::Renaming;
use crate::setup::Setup;
use crate::special_paths::STANDARD_INPUT;
use crate::workshop::BuildFolder;

/// A program that its worker has failed to vouch for this often is run cold from then on.
const MOST_FALLBACKS: usize = 3;
/// Every endless loop costs its report this much.
const MOST_OVERTIME: Duration = Duration::from_secs(2);
/// What a sanitizer may use beyond the program's own limit.
const CHECKS_MEMORY: u64 = 512 * MEGABYTE;

pub struct Program {
    pool: Pool,
    /// An exact run with no input.
    plain: Request,
    worker: Option<Vec<OsString>>,
    fallbacks: AtomicUsize,
    /// It is zero once a run has ended.
    first_start: Mutex<Duration>,
    /// The files that stand for standard input.
    input_copies: Vec<PathBuf>,
    small_stack: Option<SmallStack>,
    origin: Option<Origin>,
    /// A copy whose input files lie in its own folder, for [`Probe::InputInFile`] alone.
    pub(crate) localised: Option<Box<Self>>,
    limits: Usage,
    jobs: usize,
}

/// What is known of a program from its text.
pub(crate) struct Origin {
    pub language: &'static Language,
    pub flavour: Flavour,
    pub renaming: Renaming,
    pub input_files: Vec<PathBuf>,
    /// Whether it reads up to the end of its input, and so would wait on an open pipe even if
    /// right.
    pub reads_to_end: bool,
    pub policy: Option<Policy>,
    pub _folder: BuildFolder,
}

impl Program {
    /// Any command, with an interpreter's allowance.
    pub fn of_command(words: &[OsString], setup: &Setup) -> Result<Self, crate::Error> {
        let mut command = words.to_vec();
        let missing = |_| crate::Error::CommandNotFound(words[0].clone());
        command[0] = which::which(&words[0]).map_err(missing)?.into();
        let limits = setup.limits(allowance::interpreter(setup.base));
        Ok(Self::new(Pool::new(setup)?, command, limits, setup))
    }

    fn new(pool: Pool, command: Vec<OsString>, limits: Usage, setup: &Setup) -> Self {
        Self {
            pool,
            plain: Request {
                output_limit: setup.output_limit,
                ..Request::new(Role::Command, command, limits)
            },
            worker: None,
            fallbacks: AtomicUsize::new(0),
            first_start: setup.first_start.into(),
            input_copies: Vec::new(),
            small_stack: None,
            origin: None,
            localised: None,
            limits,
            jobs: setup.jobs,
        }
    }

    pub(crate) fn of_source(
        pool: Pool,
        mut recipe: Recipe,
        origin: Origin,
        limits: Usage,
        setup: &Setup,
    ) -> Self {
        let mut program = Self::new(pool, recipe.run, limits, setup);
        program.plain.role = Role::Built;
        program.plain.environment = recipe.environment;
        program.plain.policy.clone_from(&origin.policy);
        program.input_copies = input_copies(&recipe.files[0].1);
        // A script may write beside itself, so each run has a copy in its own folder.
        if recipe.is_script {
            let files = recipe.beside_script.into_iter().chain([recipe.files.swap_remove(0)]);
            program.plain.files.extend(files.map(|(name, text)| (name.into(), text)));
        }
        program.plain.keeps_all_errors = origin.flavour != Flavour::Plain;
        if origin.flavour == Flavour::Checked {
            program.plain.memory += CHECKS_MEMORY;
        }
        Self {
            worker: recipe.worker.filter(|_| setup.allows_warm),
            small_stack: recipe.small_stack,
            origin: Some(origin),
            ..program
        }
    }

    /// One run.
    pub fn attempt(&self, job: &Job) -> Result<Attempt, Error> {
        if let (Some(localised), Some(Probe::InputInFile)) = (&self.localised, job.probe) {
            return localised.attempt(job);
        }
        let mut run = self.pool.run(&self.request(job))?;
        *lock(&self.first_start) = Duration::ZERO;
        if run.warmth == Warmth::FellBack {
            self.fallbacks.fetch_add(1, SeqCst);
        }
        if let Some(origin) = &self.origin {
            run.errors = origin.renaming.of_places(&run.errors);
        }
        Ok(Attempt {
            ending: Ending::of(run.exit, &run.errors),
            usage: Usage { time: run.time, memory: run.memory },
            fidelity: if run.warmth == Warmth::Warm {
                Fidelity::Screening
            } else {
                Fidelity::Exact
            },
            output: run.output,
            errors: run.errors,
            hit_foreign_limit: false,
        })
    }

    fn request(&self, job: &Job) -> Request {
        let mut request =
            Request { input: job.input.clone(), time: job.time_limit, ..self.plain.clone() };
        request.grace = *lock(&self.first_start);
        request.command.extend(job.arguments.iter().map(OsString::from));
        request.files.extend(job.files.iter().map(|(name, text)| (name.into(), text.clone())));
        let is_warm = job.fidelity == Fidelity::Screening && job.arguments.is_empty();
        if is_warm && self.fallbacks.load(SeqCst) < MOST_FALLBACKS {
            request.worker.clone_from(&self.worker);
        }
        if let Some(origin) = &self.origin {
            if let Some(text) = &job.attachment {
                let text = origin.language.adapted(text, origin.policy.is_some());
                request
                    .files
                    .extend(input_copies(&text).into_iter().map(|it| (it, job.input.clone())));
                request.files.push((ATTACHMENT.into(), text));
            }
            if origin.flavour == Flavour::Checked {
                request.environment.extend(sanitizer_options(job.fidelity));
            }
        }
        request.files.extend(self.input_copies.iter().map(|it| (it.clone(), job.input.clone())));
        match (job.probe, &self.small_stack) {
            (Some(Probe::InputInFile), _) => {
                let paths = self.origin.iter().flat_map(|origin| &origin.input_files);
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

    fn overtime(&self) -> Duration {
        (2 * self.limits.time).min(MOST_OVERTIME)
    }

    fn supports(&self, probe: Probe) -> bool {
        self.origin.as_ref().is_some_and(|origin| match probe {
            Probe::InputInFile => !origin.input_files.is_empty(),
            Probe::InputLeftOpen => !origin.reads_to_end,
            Probe::SmallStack => self.small_stack.is_some(),
        })
    }
}

fn input_copies(text: &str) -> Vec<PathBuf> {
    let stand_in = text.contains(STANDARD_INPUT).then_some(STANDARD_INPUT);
    stand_in.into_iter().chain(relative_standard_input(text)).map(PathBuf::from).collect()
}

/// Leaks are no fault. Finding the lines of a stack takes many times as long as a run, so only an
/// exact run does it.
fn sanitizer_options(fidelity: Fidelity) -> [(OsString, OsString); 2] {
    let symbolize = u8::from(fidelity == Fidelity::Exact);
    let options = format!("detect_leaks=0:handle_abort=1:color=never:symbolize={symbolize}");
    ["ASAN_OPTIONS", "UBSAN_OPTIONS"].map(|name| (name.into(), options.clone().into()))
}
