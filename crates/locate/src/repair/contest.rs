//! Chooses among the edits that improve a source: one to verify, or a few to search on from.

use std::iter;

use gridwalk_judge::{Example, Fact};

use super::candidate::Candidate;
use super::mismatch::Mismatch;
use super::search::{Outcome, Search, VERIFICATION_COST};
use super::state::{State, Step};
use crate::harness::{Result, passes};
use crate::suspect::idle_tests;

const MOST_EDITS: usize = 3;
/// How many improvements of one batch are searched on from.
const BEAM: usize = 2;
/// How many fixes in different places are compared.
const MOST_CONTENDERS: usize = 3;
/// What is added to the cost of a fix that changes every store of the passing runs.
const DISTURBANCE_COST: f64 = 20.0;
/// The same for one that adds a statement, where changing one would do.
const INSERTION_COST: i32 = 5;

/// An edit that passes the pool, and the source that it makes.
struct Contender {
    candidate: Candidate,
    state: State,
    /// How many cases of the challenge it has passed.
    passed: usize,
}

impl Search<'_> {
    /// Verifies the best of those that pass the whole pool, and keeps the best of the others to go on from.
    pub(super) fn follow_up(
        &mut self,
        parent: usize,
        improvements: Vec<Candidate>,
    ) -> Result<Option<Outcome>> {
        let first = &self.screen.pool.cases[self.states[parent].failing[0]].example;
        // A finding of clutter may have the same input as the fault behind it.
        let findings = &self.brief.report.findings;
        let finding = iter::once(self.brief.finding)
            .chain(0..findings.len())
            .find(|&it| findings[it].input == first.input);
        let idle_before = idle_tests(&self.states[parent].tree);
        let contender = |candidate: Candidate| {
            let state = self.states[parent].edited(self.harness, &candidate.edit, finding, None)?;
            let is_natural = !state.is_contrived() && idle_tests(&state.tree) <= idle_before;
            is_natural.then_some(Contender { candidate, state, passed: 0 })
        };
        let (mut whole, mut partial): (Vec<_>, Vec<_>) = improvements
            .into_iter()
            .filter_map(contender)
            .partition(|it| it.candidate.failing.is_empty());
        let mut refuted = Vec::new();
        // The best of a batch is verified whatever the batch has cost.
        let limit = self.brief.budget.max(self.screen.cost) + 2 * VERIFICATION_COST;
        while self.screen.cost <= limit {
            let places = self.contest(&mut whole, &mut refuted, limit)?;
            let Some(&best) = places.first() else { break };
            match self.verified(&whole[best].state)? {
                Ok(outcome) => {
                    let note = |&rival: &usize| {
                        let step = whole[rival].state.steps.last()?;
                        let replaced = whole[best].state.steps.last()?.line as i128;
                        step.note(
                            self.harness.text,
                            step.line,
                            Fact::new("mends-too").with("line", replaced),
                        )
                    };
                    return Ok(Some(Outcome {
                        rivals: places[1..].iter().filter_map(note).collect(),
                        ..outcome
                    }));
                }
                Err(refuter) => self.refute(whole.remove(best), refuter, &mut refuted)?,
            }
        }
        refuted.retain(|it| {
            it.candidate.failing.iter().all(|case| self.states[parent].failing.contains(case))
        });
        partial.splice(..0, refuted);
        self.keep(parent, partial);
        Ok(None)
    }

    /// A slip can often be made up for in another place, and tests cannot tell which the author meant.
    /// This returns the indexes of a few that pass the challenge in different places, the most natural first.
    fn contest(
        &mut self,
        whole: &mut Vec<Contender>,
        refuted: &mut Vec<Contender>,
        limit: usize,
    ) -> Result<Vec<usize>> {
        let (mut places, mut index) = (Vec::<usize>::new(), 0);
        while index < whole.len() && places.len() < MOST_CONTENDERS && self.screen.cost <= limit {
            if places.iter().all(|&it| whole[index].state.is_rival_of(&whole[it].state)) {
                let Contender { candidate, passed, .. } = &mut whole[index];
                let untried: Vec<&Example> = self.challenge[*passed..].iter().rev().collect();
                if let Some(refuter) = candidate.refuter(self.harness, &untried)? {
                    self.screen.cost += untried.iter().take_while(|it| **it != refuter).count() + 1;
                    self.refute(whole.remove(index), Some(refuter.clone()), refuted)?;
                    continue;
                }
                *passed = self.challenge.len();
                places.push(index);
            }
            index += 1;
        }
        if places.len() > 1 {
            let trees: Vec<_> = places.iter().map(|&it| &whole[it].state.tree).collect();
            let mut ranked: Vec<_> = places
                .into_iter()
                .zip(self.brief.baseline.disturbances(self.harness, &trees)?)
                .collect();
            ranked.sort_by_key(|&(index, disturbance)| {
                let Contender { candidate, state, .. } = &whole[index];
                let is_insertion = state.steps.last().is_some_and(Step::is_insertion);
                candidate.edit.cost
                    + INSERTION_COST * i32::from(is_insertion)
                    + (DISTURBANCE_COST * disturbance) as i32
            });
            places = ranked.into_iter().map(|it| it.0).collect();
        }
        Ok(places)
    }

    /// The `refuter` joins the pool and the challenge. Without one, the edit is forgotten.
    fn refute(
        &mut self,
        mut loser: Contender,
        refuter: Option<Example>,
        refuted: &mut Vec<Contender>,
    ) -> Result<()> {
        let Some(example) = refuter else { return Ok(()) };
        let original =
            self.harness.run(self.harness.program, &[self.harness.job(&example.input)])?;
        let is_old_failure = !passes(&example, &original[0]);
        self.challenge.push(example.clone());
        let case = self.screen.pool.add(example);
        for state in
            self.states.iter_mut().filter(|it| is_old_failure && !it.failing.contains(&case))
        {
            state.failing.push(case);
        }
        loser.candidate.failing.push(case);
        refuted.push(loser);
        Ok(())
    }

    /// Adds the first few on different lines to the states.
    fn keep(&mut self, parent: usize, children: Vec<Contender>) {
        let mut lines = Vec::new();
        for Contender { candidate: Candidate { failing, wrong_output, .. }, state, .. } in children
        {
            let line = state.steps.last().map(|step| step.line);
            if state.edits().count() < MOST_EDITS
                && lines.len() < BEAM
                && !lines.contains(&line)
                && state.can_be_joined()
            {
                // The fewer failures a child has left, the sooner it is searched, and the longer its
                // parent waits.
                let parent = &mut self.states[parent];
                let left = 6 * failing.len() / (parent.failing.len() + 1);
                let handicap = parent.handicap + left + 3 * lines.len();
                parent.handicap += if left <= 1 { 4 } else { 0 };
                let answer = &self.screen.pool.cases[failing[0]].example.answer;
                let mismatch = wrong_output.map(|it| Mismatch::of(&it, answer));
                self.states.push(State { failing, mismatch, handicap, ..state });
                lines.push(line);
            }
        }
    }
}
