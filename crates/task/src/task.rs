//! What judging and locating need of a problem, with its cases as text.

use gridwalk_judge::{
    Error, Example, Executor, OtherProblem, Report, Rng, Rules, Settings, Supply, Tested, Usage,
    default_run, judge, shrink,
};

use crate::GridWalk;

pub trait Task {
    fn info(&self) -> &Info;

    fn supply(&self) -> Supply;

    /// The cases that the default run begins with.
    fn suite(&self, seed: u64) -> Vec<Example>;

    /// Whether the default run has more than so many rounds.
    fn outlasts(&self, rounds: u64) -> bool;

    /// How many cases the whole default run has.
    fn case_count(&self, seed: u64) -> Result<usize, Error>;

    /// At most `count` cases outside the suite, which are quick to run.
    fn fresh(&self, rng: &mut Rng, count: usize) -> Result<Vec<Example>, Error>;

    /// Each of `inputs` with one small random change, where that leaves it legal.
    fn mutants(&self, inputs: &[&str], rng: &mut Rng) -> Result<Vec<Example>, Error>;

    /// Roughly the steps that a plain solution takes.
    fn effort(&self, input: &str) -> u128;

    /// The smallest input that fails as `input` does.
    fn shrink(&self, input: &str, test: Test) -> Result<String, Error>;

    fn judge(&self, executor: &dyn Executor, settings: &Settings) -> Result<Report, Error>;
}

/// Gives the index of the first input that fails.
pub type Test<'a> = &'a mut dyn FnMut(&[String]) -> Tested<usize>;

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
    pub walk: Option<GridWalk>,
}

/// Makes a task of any [`Rules`].
pub struct RulesTask<R> {
    pub rules: R,
    pub info: Info,
}

impl<R: Rules> RulesTask<R> {
    fn admitted<'a>(&self, cases: &'a [R::Case]) -> Result<Vec<&'a R::Case>, Error> {
        let admissions = self.rules.admit(&cases.iter().collect::<Vec<_>>())?;
        Ok(cases.iter().zip(admissions).filter(|it| it.1).map(|it| it.0).collect())
    }
}

impl<R: Rules> Task for RulesTask<R> {
    fn info(&self) -> &Info {
        &self.info
    }

    fn supply(&self) -> Supply {
        self.rules.supply()
    }

    fn suite(&self, seed: u64) -> Vec<Example> {
        self.rules.suite(seed, 0).iter().map(example::<R>).collect()
    }

    fn outlasts(&self, rounds: u64) -> bool {
        rounds < R::ROUNDS && self.supply() != Supply::Fixed
    }

    fn case_count(&self, seed: u64) -> Result<usize, Error> {
        default_run(&self.rules, seed).map(|cases| cases.len())
    }

    fn fresh(&self, rng: &mut Rng, count: usize) -> Result<Vec<Example>, Error> {
        Ok(self.rules.fresh(rng, count)?.iter().map(example::<R>).collect())
    }

    fn mutants(&self, inputs: &[&str], rng: &mut Rng) -> Result<Vec<Example>, Error> {
        let mutant = |input: &&str| R::mutate(&self.rules.parse(input)?, rng);
        let mutants: Vec<R::Case> = inputs.iter().filter_map(mutant).collect();
        Ok(self.admitted(&mutants)?.into_iter().map(example::<R>).collect())
    }

    fn effort(&self, input: &str) -> u128 {
        self.rules.parse(input).as_ref().map_or(0, R::effort)
    }

    fn shrink(&self, input: &str, test: Test) -> Result<String, Error> {
        let Some(case) = self.rules.parse(input).filter(|_| self.supply() == Supply::Free) else {
            return Ok(input.into());
        };
        let test = |cases: &[R::Case]| {
            let cases = self.admitted(cases)?;
            Ok(match test(&cases.iter().map(ToString::to_string).collect::<Vec<_>>()) {
                Tested::Fails(index) => Tested::Fails(cases[index].clone()),
                Tested::NoneFails => Tested::NoneFails,
                Tested::OutOfBudget => Tested::OutOfBudget,
            })
        };
        shrink(&self.rules, case, 0, |_| true, test).map(|shrunk| shrunk.case.to_string())
    }

    fn judge(&self, executor: &dyn Executor, settings: &Settings) -> Result<Report, Error> {
        let other_problems = self.info.lookalikes.clone();
        judge(&self.rules, executor, &Settings { other_problems, ..settings.clone() })
    }
}

fn example<R: Rules>(case: &R::Case) -> Example {
    Example { input: case.to_string(), answer: R::answer(case) }
}
