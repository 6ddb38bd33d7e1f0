//! The small cases that edits are screened on, and the fuel that each allows.
//!
//! Variants that never end would otherwise take most of a search's time.

use std::time::Duration;

use gridwalk_judge::{Attempt, Ending, Example, Executor, Job};

use crate::harness::{Harness, Result};

/// Every case gets the fuel of this many steps, for reading its input and clearing its arrays.
const BASE_STEPS: u64 = 400;
const MOST_STEPS: u64 = 20_000;
/// A run that is given so much fuel costs as much again as starting one does.
const FUEL_PER_COST: u64 = 1_000_000;
const FUEL_RAISE: u64 = 8;
const GENEROSITY: u64 = 32;
const MOST_FUEL_RAISES: usize = 4;
/// The fuel for a step on which most programs finish. Their variants get four times as much.
const LEAN_FUEL: u64 = 8;
/// Some loops take no fuel. So if there is a deadline, a variant may take only so many times as long as
/// the source, and a little more.
const SLOWDOWN: u32 = 10;

/// For a run that only its time limit should end.
pub const ENDLESS_FUEL: u64 = 1 << 40;

pub struct Pool<'a> {
    harness: &'a Harness<'a>,
    pub cases: Vec<Case>,
    fuel_per_step: u64,
    /// The upper quartile of the source's own times.
    usual_time: Option<Duration>,
}

pub struct Case {
    pub example: Example,
    steps: u64,
    /// How many edits it has refuted. The cases that refute the most are tried first.
    pub refutations: usize,
}

/// A program, and what selects one of its variants unless it was built for that one alone.
#[derive(Clone, Copy)]
pub struct Variant<'a> {
    pub program: &'a dyn Executor,
    pub selector: Option<&'a str>,
}

pub fn job(harness: &Harness, input: &str, fuel: u64, selector: Option<&str>) -> Job {
    Job { attachment: selector.map(|it| format!("{fuel}\n{it}\n")), ..harness.job(input) }
}

impl<'a> Pool<'a> {
    pub fn new(harness: &'a Harness<'a>) -> Self {
        Self {
            harness,
            cases: Vec::new(),
            fuel_per_step: harness.language.fuel_per_step,
            usual_time: None,
        }
    }

    /// Returns its index.
    pub fn add(&mut self, example: Example) -> usize {
        self.cases.iter().position(|case| case.example == example).unwrap_or_else(|| {
            let guess = self.harness.task.effort(&example.input).min(MOST_STEPS.into()) as u64;
            // One that comes after the calibration may need as much as any that was raised in it.
            let raised = self.cases.iter().map(|it| it.steps).filter(|&it| it > MOST_STEPS).max();
            // Until cases have refuted some edits, the longer ones are tried first.
            let refutations = usize::from((15..200).contains(&guess));
            self.cases.push(Case { example, steps: raised.unwrap_or(guess), refutations });
            self.cases.len() - 1
        })
    }

    pub fn examples(&self) -> impl Iterator<Item = &Example> + Clone {
        self.cases.iter().map(|it| &it.example)
    }

    /// That of a run on the case, where a short run costs 1.
    pub fn cost(&self, case: usize) -> usize {
        1 + (self.fuel(case) / FUEL_PER_COST) as usize
    }

    fn fuel(&self, case: usize) -> u64 {
        (BASE_STEPS + self.cases[case].steps) * self.fuel_per_step
    }

    pub fn job(&self, case: usize, selector: Option<&str>) -> Job {
        let job = job(self.harness, &self.cases[case].example.input, self.fuel(case), selector);
        let enough = self
            .usual_time
            .map_or(Duration::MAX, |it| SLOWDOWN * it + self.harness.language.jitter);
        Job { time_limit: job.time_limit.min(enough), ..job }
    }

    /// A right variant may take far longer than the source, which perhaps stops too early.
    pub fn generous_job(&self, case: usize, selector: Option<&str>) -> Job {
        job(self.harness, &self.cases[case].example.input, GENEROSITY * self.fuel(case), selector)
    }

    /// Runs the source as it is on every case, and sets the fuel by what it needs.
    pub fn calibrate(&mut self, control: Variant) -> Result<Vec<Attempt>> {
        let attempts = match self.harness.task.info().walk {
            Some(_) => self.calibrate_step(control)?,
            None => self.calibrate_cases(control)?,
        };
        // The very slowest may include a worker's warming up.
        let mut times: Vec<_> = attempts
            .iter()
            .filter(|it| it.ending == Ending::Finished)
            .map(|it| it.usage.time)
            .collect();
        times.sort();
        self.usual_time =
            self.harness.timer.time_left().and(times.get(times.len() * 3 / 4).copied());
        Ok(attempts)
    }

    fn run(&self, variant: Variant, cases: impl Iterator<Item = usize>) -> Result<Vec<Attempt>> {
        self.harness
            .run(variant.program, &Vec::from_iter(cases.map(|it| self.job(it, variant.selector))))
    }

    /// Lowers the price of a step if the source finishes as often on far less.
    fn calibrate_lean(&mut self, control: Variant) -> Result<Vec<Attempt>> {
        let usual = std::mem::replace(&mut self.fuel_per_step, LEAN_FUEL);
        let lean = self.run(control, 0..self.cases.len())?;
        let lean_count = finished(&lean);
        self.fuel_per_step = usual;
        let attempts =
            if lean_count == lean.len() { lean } else { self.run(control, 0..lean.len())? };
        if lean_count > 0 && finished(&attempts) == lean_count {
            self.fuel_per_step = usual.min(4 * LEAN_FUEL);
        }
        Ok(attempts)
    }

    /// A walk's steps are known, so only the price of one is sought.
    fn calibrate_step(&mut self, control: Variant) -> Result<Vec<Attempt>> {
        let attempts = self.calibrate_lean(control)?;
        if finished(&attempts) > 0 {
            return Ok(attempts);
        }
        // A program that clears a huge array before it starts needs far more.
        let (usual, count) = (self.fuel_per_step, self.cases.len());
        self.fuel_per_step = 100 * usual;
        if finished(&self.run(control, count - 1..count)?) > 0 {
            return self.run(control, 0..count);
        }
        self.fuel_per_step = usual;
        Ok(attempts)
    }

    /// Each case gets as much fuel as the source needs on it. One on which it never ends keeps the
    /// first guess.
    fn calibrate_cases(&mut self, control: Variant) -> Result<Vec<Attempt>> {
        let mut attempts = self.calibrate_lean(control)?;
        let has_crashed = |attempt: &Attempt| matches!(attempt.ending, Ending::Crashed(_));
        let crashed: Vec<usize> =
            (0..attempts.len()).filter(|&it| has_crashed(&attempts[it])).collect();
        let jobs: Vec<Job> =
            crashed.iter().map(|&it| self.harness.job(&self.cases[it].example.input)).collect();
        let plain = crashed.into_iter().zip(self.harness.run(self.harness.program, &jobs)?);
        let mut short: Vec<usize> =
            plain.filter(|it| it.1.ending == Ending::Finished).map(|it| it.0).collect();
        let raised = short.clone();
        for _ in 0..MOST_FUEL_RAISES {
            short.iter().for_each(|&it| {
                self.cases[it].steps = (self.cases[it].steps + BASE_STEPS) * FUEL_RAISE
            });
            for (&case, attempt) in short.iter().zip(self.run(control, short.iter().copied())?) {
                attempts[case] = attempt;
            }
            short.retain(|&it| has_crashed(&attempts[it]));
        }
        raised.into_iter().for_each(|it| self.cases[it].steps *= 2);
        Ok(attempts)
    }
}

fn finished(attempts: &[Attempt]) -> usize {
    attempts.iter().filter(|it| it.ending == Ending::Finished).count()
}
