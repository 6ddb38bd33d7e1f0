//! A best-first search over sources, each one edit away from the one before.

use std::iter;

use gridwalk_judge::{
    Evidence, Example, Fact, Finding, Flavour, Note, Repair, Report, Stream, symptom,
};

use super::operators::{self, Suspiciousness};
use super::screen::{Improvement, Screen};
use super::state::State;
use super::verify::{Verdict, verify};
use super::{batch, clean_up};
use crate::harness::{Halt, Harness, Result, passes};
use crate::source::{Source, line_note};

const MOST_EDITS: usize = 3;
/// How many improvements of one batch are searched on from.
const BEAM: usize = 2;
const MOST_RIVALS: usize = 2;
/// An edit that does not fix everything is reported only if it undoes a common slip.
const MOST_PARTIAL_COST: i32 = 17;
const VERIFICATION_COST: usize = 700;
const SUITE_CASES: usize = 44;
const MUTANT_CASES: usize = 12;
const MOST_CASE_BYTES: usize = 500;
/// How many cases choose between the guesses at which prints are for debugging.
const CLEAN_UP_CASES: usize = 16;

#[derive(Default)]
pub struct Outcome {
    pub repair: Repair,
    /// On the lines of the verified edits, or else of those that fix one finding of several.
    pub notes: Vec<Note>,
}

struct Search<'a> {
    harness: &'a Harness<'a>,
    suspiciousness: &'a Suspiciousness,
    screen: Screen<'a>,
    /// The first is the learner's source, once it has been cleaned up.
    states: Vec<State>,
    verifications: usize,
    /// The first edit that passed every case, and failed only a check.
    fallback: Option<Outcome>,
    /// In runs.
    budget: usize,
}

/// `finding` is the index of the one to fix first.
pub fn search<'a>(
    harness: &'a Harness<'a>,
    report: &Report,
    finding: usize,
    suspiciousness: &'a Suspiciousness,
    budget: usize,
) -> Result<Outcome> {
    // The input file is the first thing to go, and then no run needs it.
    harness.probe.set(None);
    let mut search = Search {
        harness,
        suspiciousness,
        screen: Screen::new(harness),
        states: Vec::new(),
        verifications: 0,
        fallback: None,
        budget,
    };
    let repair = match search.fill_pool(report, finding).and_then(|()| search.run(report)) {
        Ok(Some(outcome)) => return Ok(outcome),
        Ok(None) => Repair::NotFound,
        Err(Halt::OutOfTime) => Repair::OutOfTime,
        Err(halt) => return Err(halt),
    };
    let notes = search.partial_notes(report);
    Ok(search.fallback.unwrap_or(Outcome { repair, notes }))
}

impl Search<'_> {
    /// The pool holds the findings, then mutants of the first, then small cases of the suite.
    fn fill_pool(&mut self, report: &Report, finding: usize) -> Result<()> {
        let (first, rng) = (&report.findings[finding], &mut Stream::Repair.of(self.harness.seed));
        let mutants = self.harness.task.mutants(&[first.input.as_str(); MUTANT_CASES], rng)?;
        let mut suite: Vec<&Example> =
            self.harness.suite().iter().filter(|it| it.input.len() <= MOST_CASE_BYTES).collect();
        rng.shuffle(&mut suite);
        let others = mutants.into_iter().chain(suite.into_iter().take(SUITE_CASES).cloned());
        for example in iter::once(first).chain(&report.findings).map(Finding::example).chain(others)
        {
            self.screen.add(example);
        }
        Ok(())
    }

    fn run(&mut self, report: &Report) -> Result<Option<Outcome>> {
        let Some(mut root) = self.cleaned(report)? else { return Ok(None) };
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
                Err(refuter) => root.failing.extend(refuter),
            }
        }
        self.states.push(root);

        while self.screen.cost < self.budget
            && let Some(index) = self.most_promising()
        {
            let State { tree, steps, failing, untried, batches, .. } = &mut self.states[index];
            let source = Source::new(self.harness.language, tree);
            let untried = untried.get_or_insert_with(|| {
                // After an edit the original evidence is stale, so only the edited line counts as
                // suspicious.
                let mut suspiciousness = self.suspiciousness.clone();
                if let Some(step) = steps.last() {
                    suspiciousness.adjustments = [(step.line, batch::HELPFUL_LINE)].into();
                }
                operators::edits(&source, &suspiciousness).into()
            });
            let improvements =
                batch::try_next(&mut self.screen, &source, untried, failing, *batches)?;
            *batches += 1;
            if let Some(outcome) = self.follow_up(index, improvements)? {
                return Ok(Some(outcome));
            }
        }
        Ok(None)
    }

    fn most_promising(&self) -> Option<usize> {
        let open = self.states.iter().enumerate().filter(|(_, state)| !state.failing.is_empty());
        open.filter_map(|(index, state)| Some((state.rank()?, index))).min().map(|it| it.1)
    }

    /// The source without its input file and its debug prints. `None` if it must have its file.
    fn cleaned(&self, report: &Report) -> Result<Option<State>> {
        let Some(tree) = self.harness.language.parse(self.harness.text) else { return Ok(None) };
        let (mut state, named) = (State::new(tree, Vec::new()), report.mistakes());
        if named.contains(&symptom::READS_A_FILE) {
            let edit =
                clean_up::without_input_file(&Source::new(self.harness.language, &state.tree));
            let id = Some(symptom::READS_A_FILE.id());
            let Some(cleaner) = edit.and_then(|edit| state.edited(self.harness, &edit, id)) else {
                return Ok(None);
            };
            state = cleaner;
        }
        if named.contains(&symptom::EXTRA_OUTPUT) {
            let id = Some(symptom::EXTRA_OUTPUT.id());
            let examples: Vec<Example> = self
                .screen
                .cases
                .iter()
                .take(CLEAN_UP_CASES)
                .map(|it| it.example.clone())
                .collect();
            let edit = clean_up::without_debug_prints(
                self.harness,
                &Source::new(self.harness.language, &state.tree),
                &examples,
            )?;
            state = edit.and_then(|edit| state.edited(self.harness, &edit, id)).unwrap_or(state);
        }
        Ok(Some(state))
    }

    /// Verifies those that pass the whole pool, and keeps the best of the others to go on from.
    fn follow_up(
        &mut self,
        index: usize,
        improvements: Vec<Improvement>,
    ) -> Result<Option<Outcome>> {
        let (mut lines, mut refuters) = (Vec::new(), Vec::new());
        let (mut improvements, earlier_verifications) =
            (improvements.into_iter(), self.verifications);
        while let Some(Improvement { edit, mut failing }) = improvements.next() {
            if !failing.is_empty() && lines.len() == BEAM {
                break;
            }
            let Some(child) = self.states[index].edited(self.harness, &edit, None) else {
                continue;
            };
            if failing.is_empty() {
                // The best of a batch is verified whatever the batch has cost.
                let is_overdrawn = self.verifications > earlier_verifications
                    && self.screen.cost > self.budget + 2 * VERIFICATION_COST;
                if is_overdrawn || !self.passes_all(&child, &refuters)? {
                    continue;
                }
                let refuter = match self.verified(&child)? {
                    Ok(outcome) => {
                        return self.with_rivals(outcome, index, child, improvements).map(Some);
                    }
                    Err(refuter) => refuter,
                };
                refuters.extend(refuter);
                failing.extend(refuter.filter(|it| self.states[index].failing.contains(it)));
            }
            let line = child.steps.last().map(|step| step.line);
            if !failing.is_empty()
                && child.steps.len() < MOST_EDITS
                && lines.len() < BEAM
                && !lines.contains(&line)
            {
                // The fewer failures a child has left, the sooner it is searched, and the longer
                // its parent waits.
                let parent = &mut self.states[index];
                let left = 6 * failing.len() / (parent.failing.len() + 1);
                let handicap = parent.handicap + left + 3 * lines.len();
                parent.handicap += if left <= 1 { 4 } else { 0 };
                self.states.push(State { failing, handicap, ..child });
                lines.push(line);
            }
        }
        Ok(None)
    }

    /// A slip can often be made up for in another place, and tests cannot tell which the author
    /// meant. So the best edits elsewhere are verified too.
    fn with_rivals(
        &mut self,
        mut outcome: Outcome,
        parent: usize,
        first: State,
        others: impl Iterator<Item = Improvement>,
    ) -> Result<Outcome> {
        let mut tried = vec![first];
        for Improvement { edit, .. } in others.take_while(|it| it.failing.is_empty()) {
            let rival = self.states[parent].edited(self.harness, &edit, None);
            let Some(rival) = rival.filter(|it| tried.iter().all(|other| it.is_rival_of(other)))
            else {
                continue;
            };
            match self.verified(&rival) {
                Ok(Ok(mut verified)) => outcome.notes.extend(verified.notes.pop()),
                Ok(Err(_)) => {}
                Err(halt @ Halt::Executor(_)) => return Err(halt),
                Err(_) => break,
            }
            tried.push(rival);
            // Insertions are often equivalent, so they leave one place free for other evidence.
            if tried.len() + usize::from(tried.iter().all(State::ends_with_insertion)) > MOST_RIVALS
            {
                break;
            }
        }
        Ok(outcome)
    }

    /// Whether a source passes the cases that refuted its rivals, which is cheaper than verifying
    /// it.
    fn passes_all(&mut self, state: &State, cases: &[usize]) -> Result<bool> {
        if cases.is_empty() {
            return Ok(true);
        }
        self.screen.cost += self.harness.language.build_cost;
        let Ok(program) = self.harness.build(Flavour::Plain, &state.tree.text)? else {
            return Ok(false);
        };
        let examples = || cases.iter().map(|&case| &self.screen.cases[case].example);
        let jobs: Vec<_> = examples().map(|it| self.harness.job(&it.input)).collect();
        Ok(examples()
            .zip(self.harness.run(&*program, &jobs)?)
            .all(|(example, attempt)| passes(example, &attempt)))
    }

    /// If it is refuted, the counterexample joins the pool, and its index is returned.
    fn verified(&mut self, state: &State) -> Result<std::result::Result<Outcome, Option<usize>>> {
        self.screen.cost += VERIFICATION_COST + self.harness.language.build_cost;
        self.verifications += 1;
        let seen: Vec<&Example> = self.screen.cases.iter().map(|case| &case.example).collect();
        match verify(self.harness, &state.tree.text, &seen, self.verifications)? {
            Verdict::Verified(cases) => {
                let repair = Repair::Verified { source: state.tree.text.clone(), cases };
                Ok(Ok(Outcome { repair, notes: state.verified_notes(self.harness.text, cases) }))
            }
            // A check that fails on another line may show a second fault, and then the edit's line
            // stands. If the original does not stop there too, the check's line goes first.
            Verdict::FailsCheck { cases, line } => {
                let Some(line) = line.and_then(|it| state.untouched_line(self.harness.text, it))
                else {
                    return Ok(Err(None));
                };
                let notes = state.verified_notes(self.harness.text, cases);
                let mut outcome = Outcome { repair: Repair::FailsCheck { line }, notes };
                if self.suspiciousness.checked_lines.contains(&line) {
                    return Ok(Ok(outcome));
                }
                let stop = line_note(
                    Evidence::Sanitizer,
                    self.harness.text,
                    line,
                    Fact::new("still-stops"),
                );
                outcome.notes.splice(..0, stop);
                self.fallback.get_or_insert(outcome);
                Ok(Err(None))
            }
            Verdict::Refuted(None) => Ok(Err(None)),
            Verdict::Refuted(Some(example)) => {
                let original =
                    self.harness.run(self.harness.program, &[self.harness.job(&example.input)])?;
                let is_old_failure = !passes(&example, &original[0]);
                let case = self.screen.add(example);
                for state in self
                    .states
                    .iter_mut()
                    .filter(|it| is_old_failure && !it.failing.contains(&case))
                {
                    state.failing.push(case);
                }
                Ok(Err(Some(case)))
            }
        }
    }

    /// The clean-ups, and the best edit if it fixes one finding of several.
    fn partial_notes(&self, report: &Report) -> Vec<Note> {
        let Some(root) = self.states.first() else { return Vec::new() };
        let mut notes: Vec<Note> =
            root.steps.iter().filter_map(|step| step.clutter_note(self.harness.text)).collect();
        let fails = |state: &State, finding: &Finding| {
            state.failing.iter().any(|&it| self.screen.cases[it].example.input == finding.input)
        };
        let children = self.states.iter().filter(|state| {
            state.steps.len() == root.steps.len() + 1
                && state.steps.last().is_some_and(|it| it.cost <= MOST_PARTIAL_COST)
        });
        if let Some(best) = children.min_by_key(|state| state.failing.len())
            && report.findings.iter().any(|it| fails(best, it))
            && let Some(fixed) =
                report.findings.iter().position(|it| fails(root, it) && !fails(best, it))
        {
            let fact = Fact::new("mends-one").with("finding", fixed as i128 + 1);
            notes.extend(best.steps.last().and_then(|step| step.note(self.harness.text, fact)));
        }
        notes
    }
}
