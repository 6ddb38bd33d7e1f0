//! A best-first search over sources, each one edit away from the one before.

use std::iter;

use gridwalk_judge::{
    Evidence, Example, Fact, Finding, Mistake, Note, Repair, Report, Stream, symptom,
};

use super::baseline::Baseline;
use super::candidate::Candidate;
use super::operators::{self, Suspiciousness};
use super::screen::Screen;
use super::state::{State, Step};
use super::tally::Tally;
use super::verify::{Verdict, verify};
use super::{batch, clean_up};
use crate::harness::{Halt, Harness, Result};
use crate::source::{Source, line_note};

/// An edit that does not fix everything is reported only if it undoes a common slip.
const MOST_PARTIAL_COST: i32 = 17;
pub const VERIFICATION_COST: usize = 700;
const SUITE_CASES: usize = 44;
const MUTANT_CASES: usize = 12;
const MOST_CASE_BYTES: usize = 500;
/// An edit that passes the pool must pass so many more small cases before it is worth a build.
const CHALLENGE_CASES: usize = 120;

/// What a search is given.
pub struct Brief<'a> {
    pub report: &'a Report,
    /// The index of the finding to fix first.
    pub finding: usize,
    pub suspiciousness: Suspiciousness,
    pub baseline: &'a Baseline,
    /// In runs.
    pub budget: usize,
    /// Whether a fix must also pass the rounds that the original never got to.
    pub needs_all_rounds: bool,
}

/// A note that comes with an index is about that finding.
#[derive(Default)]
pub struct Outcome {
    pub repair: Repair,
    /// On the lines of the verified edits, or else of one that fixes one finding of several.
    pub notes: Vec<(Option<usize>, Note)>,
    /// Whether the verified edits only add statements.
    pub only_inserts: bool,
    /// On other lines where an edit passes all that it was tried on.
    pub rivals: Vec<Note>,
    pub clutter: Vec<(Option<usize>, Note)>,
    /// Those of the single edits, each with its line.
    pub tallies: Vec<(usize, Tally)>,
}

pub struct Search<'a> {
    pub harness: &'a Harness<'a>,
    pub brief: &'a Brief<'a>,
    pub screen: Screen<'a>,
    /// Further small cases, and then those that have refuted an edit.
    pub challenge: Vec<Example>,
    /// The first is the learner's source, once it has been cleaned up.
    pub states: Vec<State>,
    tallies: Vec<(usize, Tally)>,
    verifications: usize,
    /// The best edit that passed the first rounds, and then failed a check or a later round, or ran out of time.
    fallback: Option<Outcome>,
}

pub fn search<'a>(harness: &'a Harness<'a>, brief: &'a Brief<'a>) -> Result<Outcome> {
    // The input file is the first thing to go, and then no run needs it.
    harness.probe.set(None);
    let (challenge, states, tallies, verifications, fallback) = Default::default();
    let mut screen = Screen::new(harness);
    // What a batch costs to build is wasted unless some of it is run.
    screen.budget = brief.budget + brief.budget / 4;
    let mut search =
        Search { harness, brief, screen, challenge, states, tallies, verifications, fallback };
    let repair = match search.fill_pool().and_then(|()| search.run()) {
        Ok(Some(outcome)) => return Ok(outcome),
        Ok(None) => Repair::NotFound,
        Err(Halt::OutOfTime) => Repair::OutOfTime,
        Err(halt) => return Err(halt),
    };
    let notes = Vec::from_iter(search.partial_note());
    let clutter =
        search.states.first().map(|it| it.clutter_notes(harness.text)).unwrap_or_default();
    Ok(search.fallback.unwrap_or(Outcome {
        repair,
        notes,
        clutter,
        tallies: search.tallies,
        ..Outcome::default()
    }))
}

impl Search<'_> {
    /// The pool holds the findings, then mutants of the first, then small cases of the suite.
    fn fill_pool(&mut self) -> Result<()> {
        let Brief { report, finding, .. } = *self.brief;
        let (first, rng) = (&report.findings[finding], &mut Stream::Repair.of(self.harness.seed));
        let parents = if first.input.len() <= MOST_CASE_BYTES { 3 * MUTANT_CASES } else { 0 };
        let mut mutants =
            self.harness.task.mutants(&vec![first.input.as_str(); parents], rng)?.into_iter();
        let mut suite: Vec<&Example> =
            self.harness.suite().iter().filter(|it| it.input.len() <= MOST_CASE_BYTES).collect();
        rng.shuffle(&mut suite);
        let mut suite = suite.into_iter().cloned();
        let others = mutants.by_ref().take(MUTANT_CASES).chain(suite.by_ref().take(SUITE_CASES));
        let others = self.harness.quick(&first.input, others.collect())?;
        for example in iter::once(first).chain(&report.findings).map(Finding::example).chain(others)
        {
            self.screen.pool.add(example);
        }
        self.challenge = mutants.chain(suite).take(CHALLENGE_CASES).collect();
        Ok(())
    }

    fn run(&mut self) -> Result<Option<Outcome>> {
        let Some(mut root) = self.cleaned()? else { return Ok(None) };
        let Some(failing) =
            self.screen.failures(&Source::new(self.harness.language, &root.tree))?
        else {
            return Ok(None);
        };
        root.failing = failing;
        if root.steps.is_empty() && !root.failing.contains(&0) {
            // Undefined behaviour may show in the plain build alone.
            root.failing.insert(0, 0);
        } else if root.failing.is_empty() {
            match self.verified(&root)? {
                Ok(outcome) => return Ok(Some(outcome)),
                Err(refuter) => root.failing.extend(refuter.map(|it| self.screen.pool.add(it))),
            }
        }
        self.states.push(root);

        while self.screen.cost < self.brief.budget
            && let Some(index) = self.most_promising()
        {
            let improvements = self.try_next(index);
            let (text, root) = (self.harness.text, &self.states[0]);
            let tallies = self.screen.tallies.drain(..).filter(|_| index == 0);
            self.tallies.extend(
                tallies.map(|(edit, tally)| (root.original_line(text, &edit.changes[0]), tally)),
            );
            if let Some(outcome) = self.follow_up(index, improvements?)? {
                return Ok(Some(outcome));
            }
        }
        Ok(None)
    }

    fn most_promising(&self) -> Option<usize> {
        let open = self.states.iter().enumerate().filter(|(_, state)| !state.failing.is_empty());
        open.filter_map(|(index, state)| Some((state.rank()?, index))).min().map(|it| it.1)
    }

    fn try_next(&mut self, index: usize) -> Result<Vec<Candidate>> {
        let State { tree, steps, failing, mismatch, untried, batches, .. } =
            &mut self.states[index];
        let source = Source::new(self.harness.language, tree);
        let untried = untried.get_or_insert_with(|| {
            // After an edit the original evidence is stale, so only the edited line counts as suspicious.
            let mut suspiciousness = self.brief.suspiciousness.clone();
            if let Some(step) = steps.last() {
                suspiciousness.adjustments = [(step.line, batch::HELPFUL_LINE)].into();
            }
            suspiciousness.mismatch = mismatch.take().unwrap_or(suspiciousness.mismatch);
            operators::edits(&source, &suspiciousness).into()
        });
        *batches += 1;
        batch::try_next(&mut self.screen, &source, untried, failing, *batches - 1)
    }

    /// The source without its input file and its debug prints. `None` if it must have its file.
    fn cleaned(&mut self) -> Result<Option<State>> {
        let (harness, findings) = (self.harness, &self.brief.report.findings);
        let Some(tree) = harness.language.parse(harness.text) else { return Ok(None) };
        let mut state = State::new(tree, Vec::new());
        let naming =
            |symptom: Mistake| findings.iter().position(|it| it.mistakes.contains(&symptom));
        if let finding @ Some(_) = naming(symptom::READS_A_FILE) {
            let edit = clean_up::without_input_file(&Source::new(harness.language, &state.tree));
            let id = Some(symptom::READS_A_FILE.id());
            let Some(cleaner) = edit.and_then(|edit| state.edited(harness, &edit, finding, id))
            else {
                return Ok(None);
            };
            state = cleaner;
        }
        // An answer that is only text has no form by which the judge could name extra output.
        // Undefined behaviour is the likelier cause of a surplus, where there is some.
        let has_surplus = |it: &Finding| {
            self.brief.suspiciousness.checked_lines.is_empty()
                && it.answer.numbers().is_none()
                && clean_up::has_surplus(&it.example(), &it.output)
        };
        if let finding @ Some(_) =
            naming(symptom::EXTRA_OUTPUT).or_else(|| findings.iter().position(has_surplus))
        {
            let source = Source::new(harness.language, &state.tree);
            let edit = clean_up::without_debug_prints(harness, &mut self.screen, &source)?;
            let id = Some(symptom::EXTRA_OUTPUT.id());
            state =
                edit.and_then(|edit| state.edited(harness, &edit, finding, id)).unwrap_or(state);
        }
        Ok(Some(state))
    }

    /// If it is refuted, this returns the counterexample, unless it failed to build or a check.
    pub fn verified(
        &mut self,
        state: &State,
    ) -> Result<std::result::Result<Outcome, Option<Example>>> {
        self.screen.cost += VERIFICATION_COST + self.harness.language.build_cost;
        self.verifications += 1;
        let (harness, text) = (self.harness, self.harness.text);
        let seen: Vec<&Example> = self.screen.pool.examples().collect();
        let outcome = |repair, cases| Outcome {
            repair,
            notes: state.verified_notes(text, cases),
            only_inserts: state.edits().all(Step::is_insertion),
            clutter: state.edits().next().map(|_| state.clutter_notes(text)).unwrap_or_default(),
            ..Outcome::default()
        };
        let verified = |cases, fails_later| {
            outcome(Repair::Verified { source: state.tree.text.clone(), cases, fails_later }, cases)
        };
        let verify = |rounds| verify(harness, &state.tree.text, &seen, self.verifications, rounds);
        let Brief { report, needs_all_rounds, .. } = *self.brief;
        let takes_two_steps = needs_all_rounds && harness.task.outlasts(report.rounds);
        let mut verdict =
            verify(if needs_all_rounds && !takes_two_steps { u64::MAX } else { report.rounds })?;
        // The default report has promised this fix, so it is kept whatever the later rounds say.
        if let (Verdict::Verified(cases), true) = (&verdict, takes_two_steps) {
            let (cases, later) = (*cases, verify(u64::MAX));
            if !matches!(self.fallback, Some(Outcome { repair: Repair::Verified { .. }, .. })) {
                self.fallback = Some(verified(cases, later.is_ok()));
            }
            verdict = later?;
        }
        match verdict {
            Verdict::Verified(cases) => Ok(Ok(verified(cases, false))),
            // A check that fails on another line may show a second fault, and then the edit's line
            // stands. If the original does not stop there too, the check's line goes first.
            Verdict::FailsCheck { cases, line } => {
                let Some(line) = line.and_then(|it| state.untouched_line(text, it)) else {
                    return Ok(Err(None));
                };
                let mut outcome = outcome(Repair::FailsCheck { line }, cases);
                if self.brief.suspiciousness.checked_lines.contains(&line) {
                    return Ok(Ok(outcome));
                }
                let stop = line_note(Evidence::Sanitizer, text, line, Fact::new("still-stops"));
                outcome.notes.splice(..0, stop.map(|it| (None, it)));
                self.fallback.get_or_insert(outcome);
                Ok(Err(None))
            }
            Verdict::Refuted(example) => Ok(Err(example)),
        }
    }

    /// On the best edit, if it fixes one finding of several.
    fn partial_note(&self) -> Option<(Option<usize>, Note)> {
        let (root, findings) = (self.states.first()?, &self.brief.report.findings);
        let fails = |state: &State, finding: &Finding| {
            state
                .failing
                .iter()
                .any(|&it| self.screen.pool.cases[it].example.input == finding.input)
        };
        let children = self.states.iter().filter(|state| {
            state.edits().count() == 1 && state.edits().all(|it| it.cost <= MOST_PARTIAL_COST)
        });
        let best = children.min_by_key(|state| state.failing.len())?;
        findings.iter().find(|it| fails(best, it))?;
        let fixed = findings.iter().position(|it| fails(root, it) && !fails(best, it))?;
        let (step, fact) =
            (best.steps.last()?, Fact::new("mends-one").with("finding", fixed as i128 + 1));
        Some((Some(fixed), step.note(self.harness.text, step.line, fact)?))
    }
}
