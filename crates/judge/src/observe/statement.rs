//! Statements about all of a program's runs, and what would refute each.

use std::cmp::Ordering;

use super::condition::Condition;
use crate::belief::Belief;
use crate::fact::{Fact, Property};
use crate::known_faults::KnownFaults;
use crate::output::NOT_A_NUMBER;
use crate::rules::{Profile, Rules};
use crate::trial::{Failure, Trial};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub(super) subject: Subject,
    pub(super) claim: Claim,
}

/// The failures that a statement is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    pub known_faults: KnownFaults,
    pub kind: SubjectKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SubjectKind {
    Failure(Failure),
    /// A wrong answer that compares so with the right one.
    Deviation(Ordering),
    /// An answer, right or wrong, that this belief does not predict.
    Unpredicted(Belief),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Every case fails.
    Always,
    AlwaysPrints(i128),
    /// Every wrong answer differs from the right one by this.
    OffBy(i128),
    /// No answer is later than the first time that this event happens.
    StopsAt(Property),
    /// Every answer that is too early is a moment at which this event happens.
    StopsOnlyAt(Property),
    OnlyWhen(Condition),
    JustWhen(Condition),
    NeverWhen(Property),
}

impl Subject {
    /// Whether the trial shows this failure. `None` if another failure keeps it from telling.
    pub fn is_shown_by<R: Rules>(&self, trial: &Trial<R>) -> Option<bool> {
        let has = |failure| self.known_faults.failures(trial).contains(failure);
        let printed = || self.known_faults.printed(trial).filter(|printed| !printed.is_empty());
        match &self.kind {
            SubjectKind::Failure(failure) if has(failure) => Some(true),
            SubjectKind::Failure(Failure::WrongAnswer) => printed().map(|_| false),
            SubjectKind::Failure(_) => trial.has_finished().then_some(false),
            SubjectKind::Deviation(order) => {
                let difference = self.difference(trial).map(|it| it.cmp(&0));
                printed().map(|_| difference == Some(*order) && has(&Failure::WrongAnswer))
            }
            SubjectKind::Unpredicted(belief) => {
                Some(R::predict(belief, &trial.case)? != printed()?)
            }
        }
    }

    /// The first wrong answer less the right one, if the program printed a number there.
    pub fn difference<R: Rules>(&self, trial: &Trial<R>) -> Option<i128> {
        let mut pairs = self.known_faults.printed(trial)?.iter().zip(&trial.answers);
        let (&printed, &right) = pairs.find(|(printed, right)| printed != right)?;
        printed.checked_sub(right).filter(|_| printed != NOT_A_NUMBER)
    }

    /// The program's answer, if it printed one number.
    pub fn moment<R: Rules>(&self, trial: &Trial<R>) -> Option<i128> {
        match self.known_faults.printed(trial)? {
            &[moment] if moment != NOT_A_NUMBER => Some(moment),
            _ => None,
        }
    }

    /// Whether a case that reaches the fault always shows it. A wrong answer is often right by
    /// luck.
    pub fn is_certain(&self) -> bool {
        matches!(self.kind, SubjectKind::Failure(Failure::Crash(_) | Failure::Silence))
    }

    fn name(&self) -> &'static str {
        match &self.kind {
            SubjectKind::Failure(Failure::WrongAnswer | Failure::Misprint(_)) => "wrong",
            SubjectKind::Failure(Failure::Silence) => "silent",
            SubjectKind::Failure(Failure::Crash(_)) => "crash",
            SubjectKind::Failure(Failure::TimeOut) => "time-out",
            SubjectKind::Failure(Failure::OutOfMemory) => "out-of-memory",
            SubjectKind::Failure(Failure::TooMuchOutput) => "too-much-output",
            SubjectKind::Deviation(Ordering::Less) => "too-small",
            SubjectKind::Deviation(_) => "too-large",
            SubjectKind::Unpredicted(_) => "unpredicted",
        }
    }
}

impl Statement {
    pub(super) fn is_refuted_by<R: Rules>(&self, trial: &Trial<R>) -> bool {
        let subject = &self.subject;
        let Some(fails) = subject.is_shown_by(trial) else { return false };
        match self.claim {
            Claim::Always => !fails,
            Claim::AlwaysPrints(number) => subject
                .known_faults
                .printed(trial)
                .is_some_and(|it| it.iter().any(|&one| one != number)),
            Claim::OffBy(difference) => fails && subject.difference(trial) != Some(difference),
            Claim::StopsAt(event) => {
                let first = trial.profile().first_times.get(&event);
                first.zip(subject.moment(trial)).is_some_and(|(&first, moment)| moment > first)
            }
            Claim::StopsOnlyAt(event) => {
                let happens = |moment| R::events_at(&trial.case, moment).contains(&event);
                fails && !subject.moment(trial).is_some_and(happens)
            }
            Claim::OnlyWhen(condition) => fails && !condition.holds(trial.profile()),
            Claim::JustWhen(condition) => fails != condition.holds(trial.profile()),
            Claim::NeverWhen(property) => fails && trial.profile().properties.contains(&property),
        }
    }

    pub(super) fn atom_count(&self) -> usize {
        match self.claim {
            Claim::OnlyWhen(condition) | Claim::JustWhen(condition) => condition.atom_count(),
            _ => 1,
        }
    }

    /// Sorts the cases that could refute it into kinds, so that each kind is tried equally often.
    /// `None` for a case that cannot refute it.
    pub(super) fn threat(&self, profile: &Profile) -> Option<usize> {
        match self.claim {
            Claim::StopsAt(event) => profile.first_times.contains_key(&event).then_some(0),
            Claim::NeverWhen(property) => profile.properties.contains(&property).then_some(0),
            Claim::OnlyWhen(condition) if condition.holds(profile) => None,
            Claim::JustWhen(condition) if condition.holds(profile) => Some(3),
            Claim::OnlyWhen(Condition::Both(first, second))
            | Claim::JustWhen(Condition::Both(first, second)) => {
                Some(usize::from(first.holds(profile)) + 2 * usize::from(second.holds(profile)))
            }
            _ => Some(0),
        }
    }

    pub fn fact(&self) -> Fact {
        let about = |id| Fact::new(id).with("failure", self.subject.name());
        match self.claim {
            Claim::Always if self.subject.name() == "silent" => Fact::new("never-prints"),
            Claim::Always => about("always"),
            Claim::AlwaysPrints(number) => Fact::new("always-prints").with("number", number),
            Claim::OffBy(by) if by > 0 => Fact::new("too-large-by").with("number", by),
            Claim::OffBy(by) => Fact::new("too-small-by").with("number", by.saturating_neg()),
            Claim::StopsAt(event) => Fact::new("stops-whenever").with("event", event),
            Claim::StopsOnlyAt(event) => Fact::new("stops-only-when").with("event", event),
            Claim::OnlyWhen(condition) => about("only-when").with("condition", condition),
            Claim::NeverWhen(property) => about("never-when").with("condition", property),
            Claim::JustWhen(condition) => about("just-when").with("condition", condition),
        }
    }
}
