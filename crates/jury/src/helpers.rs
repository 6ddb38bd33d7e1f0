//! The jury's programs, once they are built.

use std::cell::{Cell, OnceCell};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use gridwalk_judge::{Attempt, Error, Executor, Fidelity, Job};

use crate::case::Case;

#[derive(Default)]
pub struct Helpers {
    /// The first gives the answers, and the second is asked before a program is blamed.
    pub references: Vec<Reference>,
    /// Each takes a seed as its argument.
    pub generators: Vec<Helper>,
    /// Each prints one fixed input, which is usually large.
    pub single_generators: Vec<Helper>,
    /// An input is legal if all of them say so.
    pub validators: Vec<Validator>,
    pub checker: Option<(Helper, Convention)>,
}

#[derive(Clone)]
pub struct Helper {
    pub name: String,
    pub program: Arc<dyn Executor + Send + Sync>,
}

pub struct Reference {
    pub helper: Helper,
    build_checked: Box<dyn Fn() -> Result<Option<Helper>, Error>>,
    checked: OnceCell<Option<Helper>>,
}

pub struct Validator {
    pub helper: Helper,
    /// Whether it was built with [`TESTLIB_STAND_IN`](crate::TESTLIB_STAND_IN).
    pub can_draw: bool,
}

/// How a checker is called, and how it answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Convention {
    Testlib,
    /// With the package's own arguments for it.
    Icpc(Vec<String>),
}

/// An ICPC package's validators exit with this status to say yes.
pub const ICPC_YES: i32 = 42;

/// The processor time that helpers have used. It bounds a round of a problem whose helpers are slow.
#[derive(Default)]
pub struct Meter(Cell<Duration>);

impl Helper {
    /// With its whole time limit.
    pub fn job(&self, input: &str, fidelity: Fidelity) -> Job {
        Job::new(input, self.program.limits().time, fidelity)
    }

    pub fn run(&self, jobs: &[Job]) -> Result<Vec<Attempt>, Error> {
        let mut attempts = Vec::new();
        self.program.run(jobs, &mut |attempt| {
            attempts.push(attempt);
            ControlFlow::Continue(())
        })?;
        Ok(attempts)
    }

    pub fn run_once(&self, job: Job) -> Result<Attempt, Error> {
        self.run(&[job]).map(|mut attempts| attempts.remove(0))
    }
}

impl Reference {
    /// `build_checked` is called when a program first fails, and gives `None` if there are no checks.
    pub fn new(
        helper: Helper,
        build_checked: impl Fn() -> Result<Option<Helper>, Error> + 'static,
    ) -> Self {
        Self { helper, build_checked: Box::new(build_checked), checked: OnceCell::new() }
    }

    pub(crate) fn checked(&self) -> Result<Option<&Helper>, Error> {
        if self.checked.get().is_none() {
            let _ = self.checked.set((self.build_checked)()?);
        }
        Ok(self.checked.get().and_then(Option::as_ref))
    }
}

impl Helpers {
    /// For each case, the first validator that refuses it, with that run.
    pub(crate) fn objections(
        &self,
        cases: &[&Case],
        meter: &Meter,
    ) -> Result<Vec<Option<(&Helper, Attempt)>>, Error> {
        let mut objections: Vec<_> = cases.iter().map(|_| None).collect();
        for Validator { helper, .. } in &self.validators {
            let jobs: Vec<Job> =
                cases.iter().map(|it| helper.job(&it.text, Fidelity::Screening)).collect();
            for (objection, attempt) in objections.iter_mut().zip(meter.run(helper, &jobs)?) {
                if !matches!(attempt.status(), Some(0 | ICPC_YES)) {
                    objection.get_or_insert((helper, attempt));
                }
            }
        }
        Ok(objections)
    }
}

impl Meter {
    pub fn run(&self, helper: &Helper, jobs: &[Job]) -> Result<Vec<Attempt>, Error> {
        let attempts = helper.run(jobs)?;
        self.0.update(|used| used + attempts.iter().map(|it| it.usage.time).sum::<Duration>());
        Ok(attempts)
    }

    pub fn used(&self) -> Duration {
        self.0.get()
    }
}
