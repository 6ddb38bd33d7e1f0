//! One true thing about a finding.

use super::statement::Statement;
use crate::belief::Belief;
use crate::fact::Fact;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Observation {
    /// What the program's answer means on the counterexample.
    Particular(Fact),
    /// It held on all runs, and on fresh ones made to refute it.
    General(Statement),
    /// A known mistake predicts many answers. The statement says what the others share.
    PartialMatch(Fit, Statement),
}

/// How a belief fares on the cases that the report counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fit {
    pub belief: Belief,
    pub answers: usize,
    pub predicted: usize,
    /// The wrong answers that it predicts exactly.
    pub wrong: usize,
    /// The right answers that it says would be wrong.
    pub(super) false_alarms: usize,
}

impl Observation {
    pub fn fact(&self) -> Fact {
        match self {
            Self::Particular(fact) => fact.clone(),
            Self::General(statement) => statement.fact(),
            Self::PartialMatch(fit, rest) => Fact::new("partial-match")
                .with("predicted", fit.predicted as i128)
                .with("answers", fit.answers as i128)
                .with("wrong", fit.wrong as i128)
                .with("rest", rest.fact()),
        }
    }

    /// The mistakes of a partial match.
    pub fn belief(&self) -> Option<&Belief> {
        match self {
            Self::PartialMatch(fit, _) => Some(&fit.belief),
            _ => None,
        }
    }

    /// What it says of runs that were never made.
    pub fn statement(&self) -> Option<&Statement> {
        match self {
            Self::Particular(_) => None,
            Self::General(statement) | Self::PartialMatch(_, statement) => Some(statement),
        }
    }
}
