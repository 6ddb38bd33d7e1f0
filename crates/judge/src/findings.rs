//! From trials to findings: one for each named mistake, and one for each other way of failing.

use std::rc::Rc;

use crate::confirm::Counterexample;
use crate::executor::Ending;
use crate::failure_class::FailureClass;
use crate::known_faults::KnownFaults;
use crate::output::NOT_A_NUMBER;
use crate::report::{Diagnosis, Finding};
use crate::rules::{Rules, SMALL_EFFORT, Size};
use crate::session::{Result, Session};
use crate::trial::{Failure, Trial};
use crate::{observe, symptom_checks};

/// More findings than this without a named rule would only bury the first.
const MOST_UNEXPLAINED: usize = 5;

pub struct Findings<'s, 'a, R: Rules> {
    pub session: &'s mut Session<'a, R>,
    pub known_faults: KnownFaults,
    /// The first failure, which was shrunk before anything was understood.
    pub first: Counterexample<R>,
    pub gives_hints: bool,
}

impl<R: Rules> Findings<'_, '_, R> {
    /// The smallest input first.
    pub fn collect(mut self, diagnosis: Option<&Diagnosis>) -> Result<Vec<Finding>> {
        let mut findings = Vec::new();
        if let Some(diagnosis) = diagnosis {
            self.add_misreadings(diagnosis, &mut findings)?;
        }
        if let Some((index, _)) = self.known_faults.crash_cause
            && let Some(found) = self.counterexample(&FailureClass::KnownCrash)?
        {
            let mistakes = vec![R::CRASH_CAUSES[index].symptom];
            findings.push((
                found.trial.size,
                Finding { mistakes, ..finding(&found, &self.known_faults) },
            ));
        }
        self.add_unexplained(&mut findings)?;
        findings.sort_by_key(|&(size, _)| size);
        Ok(findings.into_iter().map(|(_, finding)| finding).collect())
    }

    fn add_misreadings(&mut self, diagnosis: &Diagnosis, findings: &mut BySize) -> Result<()> {
        for mistake in diagnosis.belief.mistakes() {
            for is_isolated in [true, false] {
                let class = FailureClass::Misreading { mistake, is_isolated };
                let Some(found) = self.counterexample(&class)? else { continue };
                let finding = Finding {
                    mistakes: diagnosis.with_alternatives(mistake),
                    belief: Some(diagnosis.belief.keeping(|it| !is_isolated || it == mistake)),
                    ..finding(&found, &self.known_faults)
                };
                findings.push((found.trial.size, finding));
                break;
            }
        }
        Ok(())
    }

    /// Shrinking and observing run cases too, and a new failure among those gets its finding.
    fn add_unexplained(&mut self, findings: &mut BySize) -> Result<()> {
        let (mut seen, mut is_cost_named) = (Vec::new(), false);
        while seen.len() < MOST_UNEXPLAINED
            && let Some(failure) = self.next_failure(&seen, is_cost_named)
        {
            seen.push(failure.clone());
            let class = FailureClass::Unexplained(failure.clone());
            let Some(found) = self.counterexample(&class)? else { continue };
            let mut finding = finding(&found, &self.known_faults);
            // A time-out may turn out to be another failure once it has the real limit.
            let is_same = |(_, other): &(_, Finding)| {
                other.input == finding.input && other.verdict() == finding.verdict()
            };
            if finding.ending != Ending::Finished && findings.iter().any(is_same) {
                continue;
            }
            if self.gives_hints && found.is_repeatable {
                self.explain(&failure, &found.trial, &mut finding)?;
                let cost_symptom = R::cost_symptom(&found.trial.case);
                is_cost_named |= cost_symptom.is_some_and(|it| finding.mistakes.contains(&it));
            }
            findings.push((found.trial.size, finding));
        }
        Ok(())
    }

    /// The failure of the smallest trial that has no finding yet. Time-outs come last, because
    /// they are the slowest to shrink, and a named cost of scale makes large ones needless. In a hurry,
    /// they wait until a cheaper failure has been mended.
    fn next_failure(&self, seen: &[Failure], is_cost_named: bool) -> Option<Failure> {
        let is_spared = self.session.is_hurried() && !self.first.trial.is_expensive();
        let is_needless = |it: &Trial<R>| {
            is_cost_named && !it.has_finished() && it.effort > SMALL_EFFORT
                || is_spared && it.is_expensive()
        };
        let mut trials: Vec<_> =
            self.session.trials().iter().filter(|it| !is_needless(it)).collect();
        trials.sort_by_cached_key(|trial| (trial.is_time_out(), trial.size));
        let mut failures = trials.into_iter().flat_map(|trial| self.known_faults.failures(trial));
        failures.find(|failure| !seen.contains(failure))
    }

    fn explain(
        &mut self,
        failure: &Failure,
        trial: &Trial<R>,
        finding: &mut Finding,
    ) -> Result<()> {
        // A wrong answer may be misprinted too, but the misprint has a finding of its own.
        if *failure != Failure::WrongAnswer {
            let symptoms = symptom_checks::of_smallest(self.session, trial)?;
            finding.mistakes = symptoms.mistakes;
            finding.errors = symptoms.errors.unwrap_or_else(|| finding.errors.clone());
        }
        let is_named_in_full = !finding.mistakes.is_empty() && trial.effort > SMALL_EFFORT;
        // Statements are about numbers, and need a problem that can describe its cases.
        let is_observable = trial.answer.numbers().is_some() && !self.session.is_slow();
        if is_observable && !is_named_in_full && !matches!(failure, Failure::Misprint(_)) {
            finding.observations =
                observe::observe(self.session, &self.known_faults, failure, trial)?;
        }
        Ok(())
    }

    /// The smallest case of the class, if any trial is in it.
    fn counterexample(&mut self, class: &FailureClass) -> Result<Option<Counterexample<R>>> {
        let includes = |trial: &Trial<R>| class.includes(trial, &self.known_faults);
        let Some(start) = self.session.smallest(includes) else { return Ok(None) };
        let first = &self.first;
        // A time-out is larger than the overruns that led to it, and is slow to confirm again.
        let is_as_small = first.trial.size <= start.size || first.trial.is_time_out();
        if includes(&first.trial) && is_as_small {
            return Ok(Some(Counterexample { trial: Rc::clone(&first.trial), ..*first }));
        }
        class.minimise(self.session, &start, &self.known_faults).map(Some)
    }
}

/// Findings, each with the size of its input.
type BySize = Vec<(Size, Finding)>;

/// A finding that has no name or observation yet.
pub fn finding<R: Rules>(found: &Counterexample<R>, known_faults: &KnownFaults) -> Finding {
    let (trial, attempt) = (&found.trial, &found.trial.attempt);
    let first_wrong = known_faults.printed(trial).and_then(|printed| {
        let index =
            (0..trial.answers.len()).find(|&it| printed.get(it) != trial.answers.get(it))?;
        Some((index, printed.get(index).copied().filter(|&number| number != NOT_A_NUMBER)))
    });
    Finding {
        input: trial.case.to_string(),
        answer: trial.answer.clone(),
        name: R::name(&trial.case),
        ending: attempt.ending.clone(),
        output: attempt.output.clone(),
        errors: attempt.errors.clone(),
        first_wrong,
        difference: trial.difference.clone(),
        mistakes: Vec::new(),
        belief: None,
        observations: Vec::new(),
        meant_for: None,
        had_input_file: false,
        is_smallest: found.is_smallest,
        scale: (R::IS_EFFORT_KNOWN && trial.effort > SMALL_EFFORT)
            .then(|| trial.profile().dimensions.clone()),
        is_repeatable: found.is_repeatable,
        is_only_late: trial.is_only_late,
    }
}
