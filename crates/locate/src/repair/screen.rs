//! Tries edits on a pool of small cases. Nearly all are refuted by their first or second run.

use std::rc::Rc;

use gridwalk_judge::{Example, Executor, Flavour, Job};

use super::candidate::Candidate;
use super::edit::{Edit, LEAST_USUAL_COST};
use super::pool::{Pool, Variant};
use super::schema::{self, Schema};
use super::tally::Tally;
use crate::harness::{Harness, Result, passes};
use crate::languages::Variants;
use crate::source::Source;
use crate::syntax::{Change, Kind, Tree, spliced, words};

/// A build may fail for some of its variants, and only then show the errors of others.
const MOST_BUILDS: usize = 5;
const FIRST_SLICE: usize = 100;
const LEAST_WAVE: usize = 12;

pub struct Screen<'a> {
    harness: &'a Harness<'a>,
    pub pool: Pool<'a>,
    /// The work done so far, in runs.
    pub cost: usize,
    /// No slice of edits is begun once the cost has reached it.
    pub budget: usize,
    /// Those of the edits that have fixed their first failure, until they are taken.
    pub tallies: Vec<(Edit, Tally)>,
    loader: Option<Rc<dyn Executor>>,
}

/// Edits that one program can run, each with what selects it.
pub struct Batch {
    program: Rc<dyn Executor>,
    variants: Vec<(Edit, Option<String>)>,
    /// What selects the source as it is.
    control: Option<String>,
}

/// Whether the source still passes `example` once it is built to run variants.
pub fn can_screen(harness: &Harness, source: &Source, example: &Example) -> bool {
    let mut screen = Screen::new(harness);
    screen.pool.add(example.clone());
    matches!(screen.failures(source), Ok(Some(failing)) if failing.is_empty())
}

/// The first text that a search builds: the source, ready to run variants.
pub fn control(source: &Source) -> String {
    match source.language.variants {
        Variants::Loaded(loader) => source.language.with_runtime(&loader(source.tree)),
        Variants::Switched { .. } => Schema::of(source, &[]).text,
    }
}

/// The edits to drop when a build's errors name no variant. These are the edits that share a
/// function with one of `nearest`. After a linker error, which has no line, they are the edits that
/// use a new name.
fn suspects(tree: &Tree, edits: &[Edit], nearest: &[usize]) -> Vec<usize> {
    let function = |edit: &Edit| edit.changes[0].node(tree).enclosing(Kind::Function);
    let blamed: Vec<_> = nearest.iter().filter_map(|it| edits.get(it - 1)).map(function).collect();
    let has_new_name = |change: &Change| match change {
        Change::Replace(_, text) | Change::Insert(_, text) => {
            words(text).any(|word| !words(&tree.text).any(|it| it == word))
        }
        Change::Delete(_) => false,
    };
    let is_suspect = |edit: &Edit| match nearest {
        [] => edit.changes.iter().any(has_new_name),
        _ => blamed.contains(&function(edit)),
    };
    (1..).zip(edits).filter(|it| is_suspect(it.1)).map(|it| it.0).collect()
}

impl Batch {
    pub fn into_untried(self) -> impl DoubleEndedIterator<Item = Edit> {
        self.variants.into_iter().map(|variant| variant.0)
    }

    /// The first `count` of its edits.
    pub fn take(&mut self, count: usize) -> Vec<Candidate> {
        let candidate = |(edit, selector): (Edit, _)| Candidate {
            tally: Tally { rarity: edit.rarity, ..Tally::default() },
            edit,
            failing: Vec::new(),
            wrong_output: None,
            program: Rc::clone(&self.program),
            selector,
        };
        self.variants.drain(..count.min(self.variants.len())).map(candidate).collect()
    }
}

impl<'a> Screen<'a> {
    pub fn new(harness: &'a Harness<'a>) -> Self {
        Self {
            harness,
            pool: Pool::new(harness),
            cost: 0,
            budget: usize::MAX,
            tallies: Vec::new(),
            loader: None,
        }
    }

    /// One program for all of `edits`, less those that do not compile.
    pub fn together(&mut self, source: &Source, mut edits: Vec<Edit>) -> Result<Option<Batch>> {
        let Source { language, tree, .. } = *source;
        if let Variants::Loaded(_) = language.variants {
            if self.loader.is_none() {
                self.loader =
                    self.harness.build(Flavour::Instrumented, &control(source))?.ok().map(Rc::from);
            }
            let ticks = schema::ticks(source);
            let text = |splices: &[_]| Some(spliced(&tree.text, ticks.iter().chain(splices)));
            let variants = edits.into_iter().map(|edit| {
                let text = text(&edit.splices(language, tree));
                (edit, text)
            });
            return Ok(self.loader.clone().map(|program| Batch {
                program,
                variants: variants.collect(),
                control: text(&[]),
            }));
        }
        // Neighbours get neighbouring numbers, which keeps each switch's test short.
        edits.sort_by_cached_key(|edit| edit.changes[edit.changes.len() - 1].position(tree));
        for builds_left in (0..MOST_BUILDS).rev() {
            let schema = Schema::of(source, &edits.iter().collect::<Vec<_>>());
            self.cost += language.build_cost;
            let errors = match self.harness.build(Flavour::Instrumented, &schema.text)? {
                Ok(program) => {
                    let variants = edits
                        .into_iter()
                        .zip(1..)
                        .map(|(edit, number): (_, usize)| (edit, Some(number.to_string())));
                    return Ok(Some(Batch {
                        program: program.into(),
                        variants: variants.collect(),
                        control: Some("0".into()),
                    }));
                }
                Err(errors) => errors,
            };
            let mut refused = schema.refused(self.harness.name, &errors);
            // The edits that do not compile are dropped, and the rest are built again.
            if refused.is_empty() || builds_left == 1 {
                refused.extend(suspects(tree, &edits, &schema.nearest(self.harness.name, &errors)));
            }
            if refused.is_empty() {
                break;
            }
            edits = edits
                .into_iter()
                .zip(1..)
                .filter(|it| !refused.contains(&it.1))
                .map(|it| it.0)
                .collect();
        }
        Ok(None)
    }

    /// A build for each of `edits` that compiles.
    pub fn apart(&mut self, source: &Source, edits: Vec<Edit>) -> Result<Vec<Batch>> {
        let texts: Vec<String> = edits
            .iter()
            .map(|edit| spliced(&source.tree.text, &edit.splices(source.language, source.tree)))
            .collect();
        self.cost += texts.len() * source.language.build_cost / 2;
        // A fault of size or width may show only in the plain build, which is the slower to make.
        let flavour = |edit: &Edit| {
            if edit.cost < LEAST_USUAL_COST { Flavour::Plain } else { Flavour::Instrumented }
        };
        let builds = self.harness.build_all(
            &edits.iter().map(flavour).zip(texts.iter().map(String::as_str)).collect::<Vec<_>>(),
        )?;
        let batch = |(edit, build): (Edit, gridwalk_judge::Build)| {
            Some(Batch { program: build.ok()?.into(), variants: vec![(edit, None)], control: None })
        };
        Ok(edits.into_iter().zip(builds).filter_map(batch).collect())
    }

    /// The indexes of the cases that `source` fails: the first case if so, and then the smallest
    /// first. `None` if it cannot be built with switches.
    pub fn failures(&mut self, source: &Source) -> Result<Option<Vec<usize>>> {
        let Some(batch) = self.together(source, Vec::new())? else { return Ok(None) };
        let attempts = self
            .pool
            .calibrate(Variant { program: &*batch.program, selector: batch.control.as_deref() })?;
        self.cost += attempts.len();
        let example = |case: usize| &self.pool.cases[case].example;
        let mut failing: Vec<usize> =
            (0..attempts.len()).filter(|&it| !passes(example(it), &attempts[it])).collect();
        failing.sort_by_cached_key(|&case| (case > 0, example(case).input.len()));
        Ok(Some(failing))
    }

    /// `failing` are the cases that the unedited source fails, the one to fix first. The cheapest
    /// edits go first, and one more slice follows the first that passes every case, to find its rivals.
    /// Those not yet tried stay in `batch`.
    pub fn improvements(&mut self, batch: &mut Batch, failing: &[usize]) -> Result<Vec<Candidate>> {
        batch.variants.sort_by_key(|variant| variant.0.cost);
        let (mut improvements, mut count) = (Vec::<Candidate>::new(), FIRST_SLICE);
        let mut is_last = false;
        while !batch.variants.is_empty() && !is_last && self.cost < self.budget {
            is_last = improvements.iter().any(|it| it.failing.is_empty());
            improvements.extend(self.sift(batch.take(count), failing)?);
            count += count / 2;
        }
        Ok(improvements)
    }

    /// The candidates share one program.
    fn sift(&mut self, mut alive: Vec<Candidate>, failing: &[usize]) -> Result<Vec<Candidate>> {
        let order = self.order(failing);
        let mut rest = &order[..];
        while !rest.is_empty()
            && let Some(program) = alive.first().map(|it| Rc::clone(&it.program))
        {
            // Once few are left, each takes several cases at a time, so that no core is idle.
            let is_first = rest.len() == order.len();
            let count = if is_first { 1 } else { (LEAST_WAVE / alive.len()).clamp(1, rest.len()) };
            let wave = rest.split_off(..count).unwrap_or_default();
            let job = |(it, case): (&Candidate, usize)| match it.tally {
                Tally { fixed: 2.., broken: 0, .. } => {
                    self.pool.generous_job(case, it.selector.as_deref())
                }
                _ => self.pool.job(case, it.selector.as_deref()),
            };
            let runs = alive.iter().flat_map(|it| wave.iter().map(move |&case| (it, case)));
            let jobs: Vec<Job> = runs.map(job).collect();
            self.cost += alive.len() * wave.iter().map(|&it| self.pool.cost(it)).sum::<usize>();
            for (candidate, attempts) in
                alive.iter_mut().zip(self.harness.run(&*program, &jobs)?.chunks(count))
            {
                for (&index, attempt) in wave.iter().zip(attempts) {
                    let case = &mut self.pool.cases[index];
                    let passes = passes(&case.example, attempt);
                    case.refutations += usize::from(!passes && candidate.tally.broken == 0);
                    if is_first || candidate.is_worth_more_runs() {
                        candidate.note(index, failing.contains(&index), passes, &attempt.output);
                    }
                }
            }
            let dropped = alive.extract_if(.., |it| !it.is_worth_more_runs());
            self.tallies
                .extend(dropped.filter(|it| it.tally.fixed > 0).map(|it| (it.edit, it.tally)));
        }
        self.tallies.extend(alive.iter().map(|it| (it.edit.clone(), it.tally)));
        alive.retain(|it| it.tally.is_gain(0));
        Ok(alive)
    }

    /// Failing and passing cases in turn, which soonest shows whether an edit was only lucky.
    fn order(&self, failing: &[usize]) -> Vec<usize> {
        let mut passing: Vec<usize> =
            (0..self.pool.cases.len()).filter(|it| !failing.contains(it)).collect();
        passing.sort_by_key(|&case| usize::MAX - self.pool.cases[case].refutations);
        let turn = |index: usize| failing.get(index).into_iter().chain(passing.get(index));
        (0..self.pool.cases.len()).flat_map(turn).copied().collect()
    }
}
