//! One case put to the program, and how that went.

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use crate::answer::{Answer, Difference};
use crate::belief::Mistake;
use crate::executor::{Attempt, Ending, Usage};
use crate::output::{self, Layout, Output};
use crate::rules::{Profile, Rules, SMALL_EFFORT, Size};

/// A way of failing. Each gets at most one unnamed finding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    WrongAnswer,
    /// It printed nothing.
    Silence,
    /// The output's format shows this symptom.
    Misprint(Mistake),
    /// With the crash's signature.
    Crash(String),
    TimeOut,
    OutOfMemory,
    TooMuchOutput,
}

pub struct Trial<R: Rules> {
    pub case: R::Case,
    pub size: Size,
    pub effort: u128,
    pub answer: Answer,
    /// What a right program's answers are read as.
    pub answers: Vec<i128>,
    /// `None` if the output is right, however the run ended.
    pub difference: Option<Difference>,
    /// Its output is cut to an excerpt.
    pub attempt: Attempt,
    /// `None` unless the program finished.
    pub output: Option<Output>,
    /// `None` if it passed.
    pub failure: Option<Failure>,
    /// Whether it was stopped at a limit shorter than the real one, which proves nothing yet.
    pub is_stopped_early: bool,
    /// Whether it ended by itself, but past the time limit.
    pub is_only_late: bool,
    /// Whether it came so near the time or memory limit that another run could fall on either side.
    pub is_marginal: bool,
    /// Whether it is among the cases that the report counts. Experiments are not.
    pub is_counted: Cell<bool>,
    profile: OnceCell<Profile>,
}

impl Failure {
    /// Whether a run that fails so takes far longer than a pass.
    pub fn is_expensive(&self) -> bool {
        matches!(self, Self::TimeOut | Self::OutOfMemory | Self::TooMuchOutput)
    }
}

impl<R: Rules> Trial<R> {
    /// `allowed` is the time that this run was given, and `limits` are the program's real ones.
    pub fn new(case: R::Case, mut attempt: Attempt, allowed: Duration, limits: Usage) -> Self {
        let answer = R::answer(&case);
        let (answers, difference) =
            (output::values(&answer).into(), answer.difference(&attempt.output));
        let is_stopped_early =
            matches!(attempt.ending, Ending::OutOfTime { .. }) && allowed < limits.time;
        let Usage { time, memory } = attempt.usage;
        let is_marginal = 2 * time > limits.time || 4 * memory > 3 * limits.memory;
        let is_only_late =
            time > limits.time && matches!(attempt.ending, Ending::Finished | Ending::Crashed(_));
        if is_only_late {
            attempt.ending = Ending::OutOfTime { is_idle: false };
        }
        let output =
            (attempt.ending == Ending::Finished).then(|| Output::read(&attempt.output, &answer));
        let failure = match &attempt.ending {
            Ending::Finished => output.as_ref().and_then(failure_of),
            Ending::Crashed(crash) => Some(Failure::Crash(crash.signature.clone())),
            Ending::OutOfTime { .. } => Some(Failure::TimeOut),
            Ending::OutOfMemory => Some(Failure::OutOfMemory),
            Ending::TooMuchOutput(_) => Some(Failure::TooMuchOutput),
        };
        attempt.output = output::excerpt(attempt.output);
        if failure.is_none() {
            attempt.errors = String::new();
        }
        Self {
            size: R::size(&case),
            effort: R::effort(&case),
            case,
            answer,
            answers,
            difference,
            attempt,
            output,
            failure,
            is_stopped_early,
            is_only_late,
            is_marginal,
            is_counted: Cell::new(false),
            profile: OnceCell::new(),
        }
    }

    /// Worked out on first use, because a passing program never needs it.
    pub fn profile(&self) -> &Profile {
        self.profile.get_or_init(|| R::profile(&self.case))
    }

    pub fn has_finished(&self) -> bool {
        self.output.is_some()
    }

    pub fn is_expensive(&self) -> bool {
        self.failure.as_ref().is_some_and(Failure::is_expensive)
    }

    /// Whether a right program could have ended as this one did.
    pub fn is_inconclusive(&self) -> bool {
        self.attempt.hit_foreign_limit && self.effort > SMALL_EFFORT
    }

    pub fn is_time_out(&self) -> bool {
        self.failure == Some(Failure::TimeOut)
    }

    /// The program's answers, if it finished and they can be found.
    pub fn printed(&self, layout: Option<Layout>) -> Option<&[i128]> {
        self.output.as_ref()?.answers(layout)
    }

    /// Whether another run of the same case went the same way.
    pub fn agrees_with(&self, other: &Self) -> bool {
        // Extra output may well differ, as when it holds an address or a time.
        self.failure == other.failure && self.printed(None) == other.printed(None)
    }

    /// Whether two runs differ by more than the noise in measuring time and memory can explain.
    pub fn contradicts(&self, other: &Self) -> bool {
        let is_close_call = |over: &Self, near: &Self| over.is_expensive() && near.is_marginal;
        !self.agrees_with(other) && !is_close_call(self, other) && !is_close_call(other, self)
    }
}

fn failure_of(output: &Output) -> Option<Failure> {
    match output.misprint {
        _ if output.is_right => None,
        Some(symptom) => Some(Failure::Misprint(symptom)),
        None if output.answers(None) == Some(&[]) => Some(Failure::Silence),
        None => Some(Failure::WrongAnswer),
    }
}
