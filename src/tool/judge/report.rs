//! What judging found, as data.

use std::collections::BTreeSet;

use super::search::Search;
use super::symptoms::SMALL_EFFORT;
use super::trial::Trial;
use super::{Diagnosis, Settings, Shared};
use crate::Problem;
use crate::tool::cases::Case;
use crate::tool::mistakes::{Belief, Mistake};
use crate::tool::runner::{Attempt, Usage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub verdict: Verdict,
    pub case: Case,
    pub attempt: Attempt,
    /// More than one misread rule means that no input tells them apart.
    pub mistakes: Vec<Mistake>,
    /// The rules by which the program plays this case.
    pub belief: Option<Belief>,
    /// The problem whose samples it passes, if not this one.
    pub meant_for: Option<Problem>,
    pub shared: Vec<Shared>,
    /// Whether shrinking came to its end.
    pub is_smallest: bool,
    /// Whether even this input is large, so that size is what it takes.
    pub is_of_scale: bool,
    /// Whether a second run went the same way.
    pub is_repeatable: bool,
}

#[derive(Clone, Debug)]
pub struct Report {
    pub problem: Problem,
    pub seed: u64,
    pub limits: Usage,
    /// The most that any case took.
    pub worst: Usage,
    pub cases_run: usize,
    pub cases_skipped: usize,
    /// The smallest input first.
    pub findings: Vec<Finding>,
    pub diagnosis: Option<Diagnosis>,
    /// Whether a diagnosis was attempted, and the inputs are our own.
    pub gives_hints: bool,
    pub is_retry: bool,
    /// What the compiler said, if it refused the source.
    pub rejection: Option<String>,
}

impl Verdict {
    pub const fn id(self) -> &'static str {
        [
            "accepted",
            "wrong-answer",
            "runtime-error",
            "time-limit",
            "memory-limit",
            "output-limit",
            "compile-error",
        ][self as usize]
    }
}

impl Finding {
    pub(super) fn of(trial: &Trial, is_smallest: bool, is_repeatable: bool) -> Self {
        Self {
            verdict: trial.way.verdict(),
            case: trial.case.clone(),
            attempt: trial.attempt.clone(),
            mistakes: Vec::new(),
            belief: None,
            meant_for: None,
            shared: Vec::new(),
            is_smallest,
            is_of_scale: trial.profile.effort > SMALL_EFFORT,
            is_repeatable,
        }
    }

    /// For the turtle, the index of the first program whose answer is not what was printed.
    pub fn program(&self) -> usize {
        let mut printed = self.attempt.output.split_ascii_whitespace();
        self.case
            .answers()
            .iter()
            .position(|answer| printed.next() != Some(&answer.to_string()))
            .unwrap_or(0)
    }
}

impl Report {
    pub(super) fn of(settings: &Settings, limits: Usage, search: &Search) -> Self {
        let (cases_run, worst) = search.totals();
        Self {
            problem: settings.problem,
            seed: settings.seed,
            limits,
            worst,
            cases_run,
            cases_skipped: search.skipped,
            findings: Vec::new(),
            diagnosis: None,
            gives_hints: settings.gives_hints && settings.only.is_none(),
            is_retry: settings.only.is_some(),
            rejection: None,
        }
    }

    pub fn of_rejection(settings: &Settings, said: String) -> Self {
        Self { rejection: Some(said), ..Self::of(settings, Usage::default(), &Search::default()) }
    }

    pub fn verdict(&self) -> Verdict {
        match self.findings.first() {
            Some(finding) => finding.verdict,
            None if self.rejection.is_some() => Verdict::CompileError,
            None => Verdict::Accepted,
        }
    }

    /// All that was named, rules and symptoms alike, in the order of the findings.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut seen = BTreeSet::new();
        self.findings
            .iter()
            .flat_map(|finding| &finding.mistakes)
            .copied()
            .chain(self.masked())
            .filter(|&it| seen.insert(it))
            .collect()
    }

    /// The diagnosed mistakes that have no finding: in every case run, the others cancel them.
    pub fn masked(&self) -> impl Iterator<Item = Mistake> + '_ {
        let diagnosed = self.diagnosis.iter().flat_map(|it| it.belief.mistakes());
        diagnosed.filter(|rule| self.findings.iter().all(|it| !it.mistakes.contains(rule)))
    }
}
