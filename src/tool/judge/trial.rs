//! One case put to the program, and the way in which that went.

use std::time::Duration;

use super::Verdict;
use crate::tool::cases::Case;
use crate::tool::cases::traits::Profile;
use crate::tool::runner::{Attempt, Ending, Usage};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Way {
    Passed,
    Wrong,
    /// It printed nothing.
    Silent,
    /// It printed more than there are answers.
    Noisy,
    /// With what tells one crash from another: an exception's name or a signal, if any.
    Crashed(String),
    /// Stopped at a short limit, which proves nothing yet.
    Overdue,
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    pub profile: Profile,
    pub answers: Vec<i128>,
    pub attempt: Attempt,
    pub way: Way,
}

impl Way {
    /// Whether the program came to its end without trouble, whatever it printed.
    pub fn is_answer(&self) -> bool {
        matches!(self, Self::Passed | Self::Wrong | Self::Silent | Self::Noisy)
    }

    pub fn is_late(&self) -> bool {
        matches!(self, Self::Overdue | Self::OutOfTime)
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Passed => Verdict::Accepted,
            Self::Wrong | Self::Silent | Self::Noisy => Verdict::WrongAnswer,
            Self::Crashed(_) => Verdict::RuntimeError,
            Self::Overdue | Self::OutOfTime => Verdict::TimeLimit,
            Self::OutOfMemory => Verdict::MemoryLimit,
            Self::TooMuchOutput => Verdict::OutputLimit,
        }
    }
}

impl Trial {
    /// `allowed` is the time that this run was given, and `limits` are the program's real ones.
    pub fn new(case: Case, attempt: Attempt, allowed: Duration, limits: Usage) -> Self {
        let answers = case.answers();
        let tokens = attempt.output.split_ascii_whitespace();
        let way = match attempt.ending {
            Ending::OutOfMemory => Way::OutOfMemory,
            Ending::TooMuchOutput => Way::TooMuchOutput,
            Ending::OutOfTime if allowed < limits.time => Way::Overdue,
            ending if ending == Ending::OutOfTime || attempt.usage.time > limits.time => {
                Way::OutOfTime
            }
            Ending::Exited(0) => match tokens.clone().count() {
                0 => Way::Silent,
                count if count > answers.len() => Way::Noisy,
                _ if tokens.eq(answers.iter().map(i128::to_string)) => Way::Passed,
                _ => Way::Wrong,
            },
            // A `main` that returns nothing leaves any status at all, and all are one failure.
            Ending::Exited(1..=255) if exception(&attempt.errors).is_none() => {
                Way::Crashed(String::new())
            }
            ending => Way::Crashed(
                exception(&attempt.errors).map_or_else(|| format!("{ending:?}"), String::from),
            ),
        };
        Self { profile: Profile::of(&case), case, answers, attempt, way }
    }

    pub fn has_failed(&self) -> bool {
        !matches!(self.way, Way::Passed | Way::Overdue)
    }
}

/// The first word such as `IndexError` or `NullPointerException`.
fn exception(errors: &str) -> Option<&str> {
    let is_name = |word: &&str| {
        ["Error", "Exception"].iter().any(|end| word.len() > end.len() && word.ends_with(end))
    };
    errors.split(|it: char| !it.is_ascii_alphanumeric()).find(is_name)
}
