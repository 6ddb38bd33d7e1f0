//! What the caller asks for, and how it follows along.

use std::time::Duration;

use crate::answer::Example;
use crate::executor::Error;
use crate::report::Finding;

pub const DEFAULT_SEED: u64 = 1;

#[derive(Clone)]
pub struct Settings<'a> {
    pub seed: u64,
    /// Whether to name mistakes and make observations.
    pub gives_hints: bool,
    /// Whether to end at the first shrunk counterexample, without hints.
    pub fails_fast: bool,
    /// Whether to run every case of the default run, whatever that costs, and count the passes.
    pub is_scored: bool,
    /// Whether a search for the line follows. Failures that are slow to run then leave it half the time.
    pub leaves_time: bool,
    /// The default run ends after so many of its rounds.
    pub most_rounds: u64,
    /// Legal inputs to run in place of the suite. They are neither shrunk nor diagnosed.
    pub only: Option<Vec<String>>,
    /// Counterexamples to an earlier version of the program, which are tried first.
    pub earlier: Vec<String>,
    /// The problems that the program may have been meant for.
    pub other_problems: Vec<OtherProblem>,
    /// Is asked for more inputs once the default run has passed.
    pub explorer: Option<Explorer<'a>>,
    pub observer: &'a dyn Observer,
    pub timer: &'a dyn Timer,
}

pub type Explorer<'a> = &'a dyn Fn() -> Result<Vec<String>, Error>;

#[derive(Clone)]
pub struct OtherProblem {
    pub name: &'static str,
    pub samples: Vec<Example>,
}

/// Hears of the judge's progress. It cannot change the report.
pub trait Observer {
    fn stage_started(&self, _stage: Stage) {}

    fn case_finished(&self) {}

    /// Whether the program now passes each of [`Settings::earlier`].
    fn earlier_retried(&self, _passes: &[bool]) {}

    /// The first counterexample, shrunk and confirmed, but not yet diagnosed.
    fn counterexample_found(&self, _finding: &Finding) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The problem's own programs are making cases and answering them.
    Generating,
    Searching {
        cases: usize,
    },
    Shrinking,
    Confirming,
    Diagnosing,
    Locating,
    Repairing,
}

/// The one clock. The judge has none of its own.
pub trait Timer {
    /// Is told that every case so far has passed. The deadline is for the work on a failure.
    fn restart(&self) {}

    /// Asked while every case has passed: whether to go on to fresh ones.
    fn wants_more_cases(&self) -> bool {
        false
    }

    /// Asked once a case has failed: whether the report is due. It is a backstop for slow
    /// machines, and the report says when it cut the work short.
    fn is_past_deadline(&self) -> bool {
        self.time_left() == Some(Duration::ZERO)
    }

    /// `None` if there is no deadline.
    fn time_left(&self) -> Option<Duration> {
        None
    }
}

impl Observer for () {}
impl Timer for () {}

impl Default for Settings<'_> {
    fn default() -> Self {
        Self {
            seed: DEFAULT_SEED,
            gives_hints: true,
            fails_fast: false,
            is_scored: false,
            leaves_time: false,
            most_rounds: u64::MAX,
            only: None,
            earlier: Vec::new(),
            other_problems: Vec::new(),
            explorer: None,
            observer: &(),
            timer: &(),
        }
    }
}
