//! One edit while it is being tried.

use std::rc::Rc;

use gridwalk_judge::{Attempt, Ending, Example, Executor};

use super::edit::Edit;
use super::pool::{self, ENDLESS_FUEL};
use super::tally::Tally;
use crate::harness::{Harness, Result, passes};

/// If an edit fixes none of this many further failures, it passed the first one by luck.
const PATIENCE: usize = 6;
/// An edit that breaks one pass is still tried on so many cases in all, for its tally's sake.
const SAMPLE: usize = 9;
/// How many fixes an edit is credited with in advance, while it is being tried.
const CREDIT: usize = 3;

/// An edit that is built, and how it has fared. One that fixes the first failure is an improvement if
/// its tally is a gain.
pub struct Candidate {
    pub edit: Edit,
    /// The indexes of the cases that still fail.
    pub failing: Vec<usize>,
    /// What it printed on the first of them.
    pub wrong_output: Option<String>,
    pub tally: Tally,
    pub program: Rc<dyn Executor>,
    pub selector: Option<String>,
}

impl Candidate {
    /// Its runs on `examples`, with no limit on fuel, up to and including the first that `is_last`.
    pub fn run(
        &self,
        harness: &Harness,
        examples: &[&Example],
        is_last: impl Fn(&Example, &Attempt) -> bool,
    ) -> Result<Vec<Attempt>> {
        let job =
            |it: &&Example| pool::job(harness, &it.input, ENDLESS_FUEL, self.selector.as_deref());
        let (jobs, mut examples) = (Vec::from_iter(examples.iter().map(job)), examples.iter());
        harness.run_until(&*self.program, &jobs, |attempt| {
            examples.next().is_some_and(|it| is_last(it, attempt))
        })
    }

    /// The first of `examples` that it fails. A variant is built to run slowly, so a time-out only ends
    /// the search.
    pub fn refuter<'e>(
        &self,
        harness: &Harness,
        examples: &[&'e Example],
    ) -> Result<Option<&'e Example>> {
        let attempts = self.run(harness, examples, |example, attempt| !passes(example, attempt))?;
        let last = examples.iter().zip(&attempts).next_back();
        let refutes = |(example, attempt): &(&&Example, &Attempt)| {
            !passes(example, attempt) && !matches!(attempt.ending, Ending::OutOfTime { .. })
        };
        Ok(last.filter(refutes).map(|it| *it.0))
    }

    pub fn note(&mut self, case: usize, was_failing: bool, passes: bool, output: &str) {
        *match (was_failing, passes) {
            (true, true) => &mut self.tally.fixed,
            (true, false) => &mut self.tally.unfixed,
            (false, true) => &mut self.tally.kept,
            (false, false) => &mut self.tally.broken,
        } += 1;
        if !passes && self.failing.is_empty() {
            self.wrong_output = Some(output.into());
        }
        self.failing.extend((!passes).then_some(case));
    }

    pub fn is_worth_more_runs(&self) -> bool {
        let Tally { fixed, unfixed, kept, broken, .. } = self.tally;
        let is_sampled = broken == 1 && fixed + unfixed + kept + broken < SAMPLE;
        fixed > 0 && (self.tally.is_gain(CREDIT) || is_sampled) && (fixed > 1 || unfixed < PATIENCE)
    }
}
