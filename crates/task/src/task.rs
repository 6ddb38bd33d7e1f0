//! What judging and locating need of a problem, with its cases as text.

use std::convert::Infallible;

use gridwalk_judge::{
    Error, Example, Executor, OtherProblem, Report, Rng, Rules, Settings, Tested, Usage, judge,
    shrink,
};

use crate::timeline::Timeline;

pub trait Task {
    fn info(&self) -> &Info;

    /// The cases of the default run.
    fn suite(&self, seed: u64) -> Vec<Example>;

    /// A case outside the suite, which is quick to run. `None` if the suite is all that there is.
    fn fresh(&self, rng: &mut Rng) -> Option<Example>;

    /// `input` with one small random change, if that leaves it legal.
    fn mutant(&self, input: &str, rng: &mut Rng) -> Option<Example>;

    /// Roughly the steps that a plain solution takes.
    fn effort(&self, input: &str) -> u128;

    /// The smallest input that fails as `input` does. `test` gives the index of the first that does.
    fn shrink(&self, input: &str, test: &mut dyn FnMut(&[String]) -> Tested<usize>) -> String;

    fn judge(&self, executor: &dyn Executor, settings: &Settings) -> Result<Report, Error>;
}

#[derive(Clone, Default)]
pub struct Info {
    /// Before any language's allowance.
    pub limits: Usage,
    /// The bytes of its longest answer, if that may be more than a program is usually allowed to print.
    pub longest_answer: u64,
    /// The upper limits of its numbers, and the letters of its inputs. Edits are made from them.
    pub bounds: Vec<i64>,
    pub letters: Vec<char>,
    /// Problems that a program for this one is easily mixed up with.
    pub lookalikes: Vec<OtherProblem>,
    /// Only a grid walk has one.
    pub walk: Option<Walk>,
}

/// The true run of each test in an input. `None` if it has more tests than the given number.
pub type Walk = fn(&str, usize) -> Option<Vec<Timeline>>;

/// Makes a task of any [`Rules`].
pub struct RulesTask<R> {
    pub rules: R,
    pub info: Info,
}

impl<R: Rules> Task for RulesTask<R> {
    fn info(&self) -> &Info {
        &self.info
    }

    fn suite(&self, seed: u64) -> Vec<Example> {
        self.rules.suite(seed, 0).iter().map(example::<R>).collect()
    }

    fn fresh(&self, rng: &mut Rng) -> Option<Example> {
        let mut case =
            || if rng.one_in(4) { self.rules.short(rng) } else { self.rules.random(rng) };
        (!R::IS_FINITE).then(|| example::<R>(&case()))
    }

    fn mutant(&self, input: &str, rng: &mut Rng) -> Option<Example> {
        R::mutate(&self.rules.parse(input)?, rng).as_ref().map(example::<R>)
    }

    fn effort(&self, input: &str) -> u128 {
        self.rules.parse(input).as_ref().map_or(0, R::effort)
    }

    fn shrink(&self, input: &str, test: &mut dyn FnMut(&[String]) -> Tested<usize>) -> String {
        let Some(case) = self.rules.parse(input).filter(|_| !R::IS_FINITE) else {
            return input.into();
        };
        let test = |cases: &[R::Case]| {
            Ok(match test(&cases.iter().map(ToString::to_string).collect::<Vec<_>>()) {
                Tested::Fails(index) => Tested::Fails(cases[index].clone()),
                Tested::NoneFails => Tested::NoneFails,
                Tested::OutOfBudget => Tested::OutOfBudget,
            })
        };
        let Ok(shrunk) = shrink::<R, Infallible>(&self.rules, case, 0, |_| true, test);
        shrunk.case.to_string()
    }

    fn judge(&self, executor: &dyn Executor, settings: &Settings) -> Result<Report, Error> {
        let other_problems = self.info.lookalikes.clone();
        judge(&self.rules, executor, &Settings { other_problems, ..settings.clone() })
    }
}

fn example<R: Rules>(case: &R::Case) -> Example {
    Example { input: case.to_string(), answer: R::answer(case) }
}
