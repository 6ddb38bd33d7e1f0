//! From a [`Problem`] to its definition. Nothing else in the tool asks which problem it has.

use std::convert::Infallible;
use std::io::{self, BufRead};

use gridwalk_engine::Problem;
use gridwalk_engine::input::{self, Note};
use gridwalk_judge::{
    Belief, Example, Executor, Mistake, OtherProblem, Report, Rng, Settings, Tested, symptom,
};

use crate::apple_snake::AppleSnake;
use crate::contest::{self, Checked, Contest};
use crate::definition::{Definition, Opened, SAMPLE, Solver};
use crate::growing_snake::GrowingSnake;
use crate::snake::{Sketch, SnakeRules};
use crate::timeline::{Contrast, Timeline};
use crate::turtle::Turtle;

/// Its length makes a new [`Problem`] a compile error until it has an entry here.
pub static ALL: [&dyn Entry; Problem::ALL.len()] =
    [&Turtle, &SnakeRules(GrowingSnake), &SnakeRules(AppleSnake)];

pub fn get(problem: Problem) -> &'static dyn Entry {
    *ALL.iter().find(|entry| entry.problem() == problem).expect("every problem has an entry")
}

/// An input as the contest would write it.
pub struct Tidied {
    pub text: String,
    pub is_legal: bool,
    pub notes: Vec<Note>,
}

/// A [`Definition`] with its type of case erased: cases come and go as text.
pub trait Entry: Sync {
    fn problem(&self) -> Problem;
    fn contest(&self) -> &'static Contest;
    fn solver(&self) -> Solver;
    /// Its misread rules, and then its symptoms.
    fn mistakes(&self) -> Vec<Mistake>;
    fn kinds(&self) -> Vec<&'static str>;
    fn generate(&self, kind: &str, rng: &mut Rng) -> Option<String>;
    fn samples(&self) -> Vec<Example>;
    /// Each case with its kind.
    fn suite(&self, seed: u64) -> Vec<(&'static str, Example)>;
    /// A case outside the suite, which is quick to run.
    fn fresh(&self, rng: &mut Rng) -> Example;
    /// `input` with one small random change, if that leaves it legal.
    fn mutant(&self, input: &str, rng: &mut Rng) -> Option<Example>;
    /// Roughly the steps that a plain simulation takes.
    fn effort(&self, input: &str) -> u128;
    /// The smallest input that fails as `input` does. `test` gives the index of the first that
    /// does.
    fn shrink(&self, input: &str, test: &mut dyn FnMut(&[String]) -> Tested<usize>) -> String;
    fn tidy(&self, input: &mut dyn BufRead) -> Result<Tidied, input::Error>;
    fn check(&self, input: &mut dyn BufRead) -> io::Result<Checked>;
    fn open(&self, input: &mut dyn BufRead, test: usize) -> Result<Opened, input::Error>;
    fn sketch(&self, input: &str, second: u64) -> Option<Sketch>;
    fn predict(&self, belief: &Belief, input: &str) -> Option<Vec<i128>>;
    /// The real run of the first test that `belief` gets wrong, beside the believed one.
    fn contrast(&self, belief: &Belief, input: &str) -> Option<Contrast>;
    fn judge(
        &self,
        executor: &dyn Executor,
        settings: &Settings,
    ) -> Result<Report, gridwalk_judge::Error>;
}

impl<P: Definition + Sync> Entry for P {
    fn problem(&self) -> Problem {
        P::PROBLEM
    }

    fn contest(&self) -> &'static Contest {
        P::CONTEST
    }

    fn solver(&self) -> Solver {
        P::SOLVER
    }

    fn mistakes(&self) -> Vec<Mistake> {
        [P::MISREADINGS, P::SYMPTOMS, symptom::ALL].concat()
    }

    fn kinds(&self) -> Vec<&'static str> {
        [vec![SAMPLE], P::kinds()].concat()
    }

    fn generate(&self, kind: &str, rng: &mut Rng) -> Option<String> {
        if kind == SAMPLE {
            Some(rng.pick(P::CONTEST.samples).to_owned())
        } else {
            P::generate(kind, rng).map(|case| case.to_string())
        }
    }

    fn samples(&self) -> Vec<Example> {
        P::samples().iter().map(example::<P>).collect()
    }

    fn suite(&self, seed: u64) -> Vec<(&'static str, Example)> {
        P::labelled_suite(seed, 0).iter().map(|(kind, case)| (*kind, example::<P>(case))).collect()
    }

    fn fresh(&self, rng: &mut Rng) -> Example {
        example::<P>(&if rng.one_in(4) { P::short(rng) } else { P::random(rng) })
    }

    fn mutant(&self, input: &str, rng: &mut Rng) -> Option<Example> {
        P::mutate(&P::parse(input)?, rng).as_ref().map(example::<P>)
    }

    fn effort(&self, input: &str) -> u128 {
        P::parse(input).as_ref().map_or(0, P::effort)
    }

    fn shrink(&self, input: &str, test: &mut dyn FnMut(&[String]) -> Tested<usize>) -> String {
        let Some(case) = P::parse(input) else { return input.into() };
        let test = |cases: &[P::Case]| {
            Ok(match test(&cases.iter().map(ToString::to_string).collect::<Vec<_>>()) {
                Tested::Fails(index) => Tested::Fails(cases[index].clone()),
                Tested::NoneFails => Tested::NoneFails,
                Tested::OutOfBudget => Tested::OutOfBudget,
            })
        };
        let Ok(shrunk) = gridwalk_judge::shrink::<P, Infallible>(case, 0, |_| true, test);
        shrunk.case.to_string()
    }

    fn tidy(&self, input: &mut dyn BufRead) -> Result<Tidied, input::Error> {
        let (case, notes) = P::read(input)?;
        Ok(Tidied { text: case.to_string(), is_legal: P::is_legal(&case), notes })
    }

    fn check(&self, input: &mut dyn BufRead) -> io::Result<Checked> {
        contest::check(P::CONTEST, input, |mut text| P::read(&mut text).err())
    }

    fn open(&self, input: &mut dyn BufRead, test: usize) -> Result<Opened, input::Error> {
        P::open(input, test)
    }

    fn sketch(&self, input: &str, second: u64) -> Option<Sketch> {
        P::sketch(input, second)
    }

    fn predict(&self, belief: &Belief, input: &str) -> Option<Vec<i128>> {
        P::predict(belief, &P::parse(input)?)
    }

    fn contrast(&self, belief: &Belief, input: &str) -> Option<Contrast> {
        let case = P::parse(input)?;
        let (predicted, right) = (P::predict(belief, &case)?, P::answers(&case));
        let test = predicted.iter().zip(&right).position(|(one, other)| one != other).unwrap_or(0);
        let believed: Timeline = P::believed(belief, &case, test)?;
        Some(Contrast::new(test, P::open(&mut input.as_bytes(), test).ok()?.replay?, believed))
    }

    fn judge(
        &self,
        executor: &dyn Executor,
        settings: &Settings,
    ) -> Result<Report, gridwalk_judge::Error> {
        let others = ALL.iter().filter(|other| other.problem() != P::PROBLEM);
        let other_problems = others
            .map(|other| OtherProblem { name: other.problem().name(), samples: other.samples() })
            .collect();
        gridwalk_judge::judge::<P>(executor, &Settings { other_problems, ..settings.clone() })
    }
}

fn example<P: Definition>(case: &P::Case) -> Example {
    Example { input: case.to_string(), answers: P::answers(case) }
}
