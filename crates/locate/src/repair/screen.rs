//! Tries edits on a pool of small cases. Nearly all are refuted by their first or second run.

use std::rc::Rc;

use gridwalk_judge::{Attempt, Ending, Example, Executor, Flavour, Job};

use super::edit::{Edit, LEAST_USUAL_COST};
use super::schema::{self, Schema};
use crate::harness::{Harness, Result, passes};
use crate::languages::Variants;
use crate::source::Source;
use crate::syntax::{Change, Kind, Tree, spliced, words};

/// A build may fail for some of its variants, and only then show the errors of others.
const MOST_BUILDS: usize = 5;
/// If an edit fixes none of this many further failures, it passed the first one by luck.
const PATIENCE: usize = 8;
const FIRST_SLICE: usize = 100;
const LEAST_WAVE: usize = 12;
/// Every case gets the fuel of this many steps, for reading its input and clearing its arrays.
const BASE_STEPS: u64 = 400;
const MOST_STEPS: u64 = 20_000;
const FUEL_RAISE: u64 = 8;
const MOST_FUEL_RAISES: usize = 4;
/// The fuel for a step on which most programs finish. Their variants get four times as much.
const LEAN_FUEL: u64 = 8;

pub struct Screen<'a> {
    harness: &'a Harness<'a>,
    pub cases: Vec<Case>,
    /// The work done so far, in runs.
    pub cost: usize,
    loader: Option<Rc<dyn Executor>>,
    fuel_per_step: u64,
}

pub struct Case {
    pub example: Example,
    steps: u64,
    /// How many edits it has refuted. The cases that refute the most are tried first.
    refutations: usize,
}

/// An edit, with what selects it unless the program was built for it alone.
type Variant = (Edit, Option<String>);

/// Edits that one program can run.
pub struct Batch {
    program: Rc<dyn Executor>,
    variants: Vec<Variant>,
    /// What selects the source as it is.
    control: Option<String>,
}

/// An edit that fixes the first failure and breaks no pass.
pub struct Improvement {
    pub edit: Edit,
    /// The indexes of the cases that still fail.
    pub failing: Vec<usize>,
}

/// Whether the source still passes `example` once it is built to run variants.
pub fn can_screen(harness: &Harness, source: &Source, example: &Example) -> bool {
    let mut screen = Screen::new(harness);
    screen.add(example.clone());
    matches!(screen.failures(source), Ok(Some(failing)) if failing.is_empty())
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
}

impl<'a> Screen<'a> {
    pub fn new(harness: &'a Harness<'a>) -> Self {
        Self {
            harness,
            cases: Vec::new(),
            cost: 0,
            loader: None,
            fuel_per_step: harness.language.fuel_per_step,
        }
    }

    /// Returns its index.
    pub fn add(&mut self, example: Example) -> usize {
        self.cases.iter().position(|case| case.example == example).unwrap_or_else(|| {
            let steps = self.harness.task.effort(&example.input).min(MOST_STEPS.into()) as u64;
            // Until cases have refuted some edits, the longer ones are tried first.
            let refutations = usize::from((15..200).contains(&steps));
            self.cases.push(Case { example, steps, refutations });
            self.cases.len() - 1
        })
    }

    /// One program for all of `edits`, less those that do not compile.
    pub fn together(&mut self, source: &Source, mut edits: Vec<Edit>) -> Result<Option<Batch>> {
        let Source { language, tree, .. } = *source;
        if let Variants::Loaded(loader) = language.variants {
            if self.loader.is_none() {
                self.loader = self
                    .harness
                    .build(Flavour::Instrumented, &language.with_runtime(&loader(tree)))?
                    .ok()
                    .map(Rc::from);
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
        let attempts = if self.harness.task.info().walk.is_none() {
            self.calibrate_each(&batch)?
        } else {
            self.calibrate(&batch)?
        };
        self.cost += attempts.len();
        let mut failing: Vec<usize> = (0..attempts.len())
            .filter(|&it| !passes(&self.cases[it].example, &attempts[it]))
            .collect();
        failing.sort_by_cached_key(|&case| (case > 0, self.cases[case].example.input.len()));
        Ok(Some(failing))
    }

    /// Runs the source as it is on every case, and sets the fuel by what it needs. Variants that
    /// never end would otherwise take most of a search's time.
    fn calibrate(&mut self, batch: &Batch) -> Result<Vec<Attempt>> {
        let (usual, last) = (self.harness.language.fuel_per_step, self.cases.len() - 1);
        let mut run = |fuel_per_step: u64, first_case: usize| {
            self.fuel_per_step = fuel_per_step;
            let cases = self.cases[first_case..].iter();
            let jobs: Vec<Job> =
                cases.map(|case| self.job(case, batch.control.as_deref())).collect();
            self.harness.run(&*batch.program, &jobs)
        };
        let finished =
            |all: &[Attempt]| all.iter().filter(|it| it.ending == Ending::Finished).count();
        let lean = run(LEAN_FUEL, 0)?;
        let lean_count = finished(&lean);
        let attempts = if lean_count == lean.len() { lean } else { run(usual, 0)? };
        let (fuel_per_step, attempts) = match finished(&attempts) {
            // A program that clears a huge array before it starts needs far more.
            0 if finished(&run(100 * usual, last)?) > 0 => (100 * usual, run(100 * usual, 0)?),
            count if count > 0 && count == lean_count => (usual.min(4 * LEAN_FUEL), attempts),
            _ => (usual, attempts),
        };
        self.fuel_per_step = fuel_per_step;
        Ok(attempts)
    }

    /// Where the task's effort is only a guess, each case gets as much fuel as the source needs on it.
    /// One on which it never ends keeps the first guess.
    fn calibrate_each(&mut self, batch: &Batch) -> Result<Vec<Attempt>> {
        let mut attempts = Vec::new();
        for index in 0..self.cases.len() {
            let plain = self.harness.job(&self.cases[index].example.input);
            let ends =
                self.harness.run(self.harness.program, &[plain])?[0].ending == Ending::Finished;
            let mut raises = if ends { MOST_FUEL_RAISES } else { 0 };
            attempts.push(loop {
                let job = self.job(&self.cases[index], batch.control.as_deref());
                let attempt = self.harness.run(&*batch.program, &[job])?.remove(0);
                if raises == 0 || !matches!(attempt.ending, Ending::Crashed(_)) {
                    break attempt;
                }
                self.cases[index].steps = (self.cases[index].steps + BASE_STEPS) * FUEL_RAISE;
                raises -= 1;
            });
            // A right variant may take longer than the source, which perhaps stops too early.
            self.cases[index].steps *= if raises < MOST_FUEL_RAISES && ends { 2 } else { 1 };
        }
        Ok(attempts)
    }

    /// `failing` are the cases that the unedited source fails, the one to fix first. The cheapest
    /// edits go first, and one more slice follows the first that passes every case, to find its rivals.
    /// Those not yet tried stay in `batch`.
    pub fn improvements(
        &mut self,
        batch: &mut Batch,
        failing: &[usize],
    ) -> Result<Vec<Improvement>> {
        batch.variants.sort_by_key(|variant| variant.0.cost);
        let (mut improvements, mut count) = (Vec::<Improvement>::new(), FIRST_SLICE);
        let mut is_last = false;
        while !batch.variants.is_empty() && !is_last {
            is_last = improvements.iter().any(|it| it.failing.is_empty());
            let slice: Vec<Variant> =
                batch.variants.drain(..count.min(batch.variants.len())).collect();
            improvements.extend(self.sift(&*batch.program, slice, failing)?);
            count += count / 2;
        }
        Ok(improvements)
    }

    fn sift(
        &mut self,
        program: &dyn Executor,
        variants: Vec<Variant>,
        failing: &[usize],
    ) -> Result<Vec<Improvement>> {
        let mut passing: Vec<usize> =
            (0..self.cases.len()).filter(|it| !failing.contains(it)).collect();
        passing.sort_by_cached_key(|&case| usize::MAX - self.cases[case].refutations);
        let required = 1 + passing.len();
        let order = [&failing[..1], &passing, &failing[1..]].concat();
        let mut alive: Vec<(Variant, Vec<usize>)> =
            variants.into_iter().map(|it| (it, Vec::new())).collect();
        let mut tried = 0;
        while tried < order.len() && !alive.is_empty() {
            // Once few are left, each takes several cases at a time, so that no core is idle.
            let count = if tried == 0 {
                1
            } else {
                (LEAST_WAVE / alive.len()).clamp(1, order.len() - tried)
            };
            let wave = &order[tried..tried + count];
            let runs =
                alive.iter().flat_map(|(variant, _)| wave.iter().map(move |&case| (variant, case)));
            let jobs: Vec<Job> = runs
                .map(|(variant, case)| self.job(&self.cases[case], variant.1.as_deref()))
                .collect();
            self.cost += alive.len()
                * wave
                    .iter()
                    .map(|&case| 1 + self.cases[case].steps as usize / 4000)
                    .sum::<usize>();
            for ((_, failed), attempts) in
                alive.iter_mut().zip(self.harness.run(program, &jobs)?.chunks(count))
            {
                failed.extend(
                    wave.iter()
                        .zip(attempts)
                        .filter(|(case, attempt)| !passes(&self.cases[**case].example, attempt))
                        .map(|it| it.0),
                );
            }
            tried += count;
            alive.retain(|(_, failed)| {
                match failed.iter().find(|case| order[..required].contains(case)) {
                    Some(&case) => {
                        self.cases[case].refutations += 1;
                        false
                    }
                    None => tried < required + PATIENCE || failed.len() < tried - required,
                }
            });
        }
        Ok(alive.into_iter().map(|((edit, _), failing)| Improvement { edit, failing }).collect())
    }

    fn job(&self, case: &Case, selector: Option<&str>) -> Job {
        let fuel = (BASE_STEPS + case.steps) * self.fuel_per_step;
        Job {
            attachment: selector.map(|it| format!("{fuel}\n{it}\n")),
            ..self.harness.job(&case.example.input)
        }
    }
}
