//! Builds and runs altered copies of the program, until the deadline.

use std::cell::{Cell, OnceCell};
use std::ops::{ControlFlow, Deref};

use gridwalk_judge::{
    Attempt, Build, Builder, Ending, Error, Example, Executor, Fidelity, Flavour, Job, Probe,
    Timer, Usage,
};
use gridwalk_task::Task;

use crate::languages::Language;

/// Experiments are small, so they get this fraction of the real time limit.
const TIME_SHARE: u32 = 8;
const QUICK_FACTOR: u32 = 3;
/// The cost of the builds that are begun together.
const BUILDING_AT_ONCE: usize = 1200;

pub type Result<T> = std::result::Result<T, Halt>;

#[derive(Debug)]
pub enum Halt {
    OutOfTime,
    Executor(Error),
}

/// A program whose fault is sought, and the means to experiment on it.
pub struct Subject<'a> {
    pub task: &'a dyn Task,
    pub language: &'static Language,
    /// The file's name, as messages give it.
    pub name: &'a str,
    pub text: &'a str,
    /// The source as it is, built plainly.
    pub program: &'a dyn Executor,
    pub builder: &'a dyn Builder,
    pub timer: &'a dyn Timer,
    pub seed: u64,
}

pub struct Harness<'a> {
    subject: &'a Subject<'a>,
    /// Applies to every run.
    pub probe: Cell<Option<Probe>>,
    suite: OnceCell<Vec<Example>>,
}

impl<'a> Deref for Harness<'a> {
    type Target = Subject<'a>;

    fn deref(&self) -> &Subject<'a> {
        self.subject
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Executor(error)
    }
}

impl<'a> Harness<'a> {
    pub fn new(subject: &'a Subject<'a>) -> Self {
        Self { subject, probe: Cell::new(None), suite: OnceCell::new() }
    }

    /// The cases that the default run begins with.
    pub fn suite(&self) -> &[Example] {
        self.suite.get_or_init(|| self.task.suite(self.seed))
    }

    pub fn check_deadline(&self) -> Result<()> {
        if self.timer.is_past_deadline() { Err(Halt::OutOfTime) } else { Ok(()) }
    }

    /// Builds start a few at a time, so that the deadline is checked even if the builder ignores
    /// it.
    pub fn build_all(&self, texts: &[(Flavour, &str)]) -> Result<Vec<Build>> {
        let mut builds = Vec::new();
        for some in texts.chunks((BUILDING_AT_ONCE / self.language.build_cost).max(2)) {
            self.check_deadline()?;
            builds.extend(self.builder.build(some, self.timer.time_left())?);
        }
        // A build that was stopped at the deadline must not count as a compile error.
        self.check_deadline().map(|()| builds)
    }

    pub fn build(&self, flavour: Flavour, text: &str) -> Result<Build> {
        Ok(self.build_all(&[(flavour, text)])?.remove(0))
    }

    pub fn job(&self, input: &str) -> Job {
        let time_limit = self.program.limits().time / TIME_SHARE;
        Job { probe: self.probe.get(), ..Job::new(input, time_limit, Fidelity::Screening) }
    }

    pub fn run(&self, program: &dyn Executor, jobs: &[Job]) -> Result<Vec<Attempt>> {
        self.run_until(program, jobs, |_| false)
    }

    /// Those of `examples` that take the program not much longer than `model` does. A short input may
    /// ask for much work, and each case is run hundreds of times. Without a deadline, time decides nothing.
    pub fn quick(&self, model: &str, examples: Vec<Example>) -> Result<Vec<Example>> {
        if self.timer.time_left().is_none() || self.task.info().walk.is_some() {
            return Ok(examples);
        }
        let usual = self.run(self.program, &[self.job(model)])?.remove(0).usage.time;
        let enough = QUICK_FACTOR * usual + self.language.jitter;
        let job = |it: &Example| {
            let job = self.job(&it.input);
            Job { time_limit: job.time_limit.min(enough), ..job }
        };
        let attempts = self.run(self.program, &Vec::from_iter(examples.iter().map(job)))?;
        let is_quick = |it: &Attempt| !matches!(it.ending, Ending::OutOfTime { .. });
        Ok(examples.into_iter().zip(attempts).filter(|it| is_quick(&it.1)).map(|it| it.0).collect())
    }

    /// The attempts up to and including the first that `is_last`.
    pub fn run_until(
        &self,
        program: &dyn Executor,
        jobs: &[Job],
        mut is_last: impl FnMut(&Attempt) -> bool,
    ) -> Result<Vec<Attempt>> {
        let mut attempts = Vec::new();
        let result = Timed { program, timer: self.timer }.run(jobs, &mut |attempt| {
            let flow =
                if is_last(&attempt) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
            attempts.push(attempt);
            flow
        });
        self.concluded(result).map(|()| attempts)
    }

    /// Tells the deadline from the user's own cancelling, for work on a [`Timed`] program.
    pub fn concluded<T>(&self, result: std::result::Result<T, Error>) -> Result<T> {
        result.or_else(|error| self.check_deadline().and(Err(error.into())))
    }
}

/// A program whose runs are cancelled once the deadline has come.
pub struct Timed<'a> {
    pub program: &'a dyn Executor,
    pub timer: &'a dyn Timer,
}

impl Executor for Timed<'_> {
    fn limits(&self) -> Usage {
        self.program.limits()
    }

    fn run(
        &self,
        jobs: &[Job],
        deliver: &mut dyn FnMut(Attempt) -> ControlFlow<()>,
    ) -> std::result::Result<(), Error> {
        let mut is_late = self.timer.is_past_deadline();
        if !is_late {
            self.program.run(jobs, &mut |attempt| {
                is_late = self.timer.is_past_deadline();
                if is_late { ControlFlow::Break(()) } else { deliver(attempt) }
            })?;
        }
        if is_late { Err(Error::Cancelled) } else { Ok(()) }
    }
}

pub fn passes(example: &Example, attempt: &Attempt) -> bool {
    attempt.ending == Ending::Finished && example.answer.accepts(&attempt.output)
}
