//! From a [`Problem`] to its definition. Nothing else in the tool asks which problem it has.

use std::io::{self, BufRead};
use std::rc::Rc;

use gridwalk_engine::Problem;
use gridwalk_engine::input::{self, Note};
use gridwalk_judge::{Belief, Example, Mistake, OtherProblem, Rng, Rules, symptom};
use gridwalk_task::timeline::{Contrast, Replay, Timeline};
use gridwalk_task::{GridWalk, Info, RulesTask, Task};

use crate::apple_snake::AppleSnake;
use crate::contest::{self, Checked, Contest};
use crate::definition::{Definition, Opened, SAMPLE, Solver};
use crate::growing_snake::GrowingSnake;
use crate::snake::{Sketch, SnakeRules};
use crate::turtle::Turtle;

/// Its length makes a new [`Problem`] a compile error until it has an entry here.
pub static ALL: [&dyn BuiltIn; Problem::ALL.len()] =
    [&Turtle, &SnakeRules(GrowingSnake), &SnakeRules(AppleSnake)];

pub fn get(problem: Problem) -> &'static dyn BuiltIn {
    *ALL.iter().find(|entry| entry.problem() == problem).expect("every problem has an entry")
}

/// The problem as judging and locating know it.
pub fn task(problem: Problem) -> Rc<dyn Task> {
    get(problem).task()
}

pub fn walk(problem: Problem) -> GridWalk {
    get(problem).walk()
}

/// An input as the contest would write it.
pub struct Tidied {
    pub text: String,
    pub is_legal: bool,
    pub notes: Vec<Note>,
}

/// A [`Definition`] with its type of case erased: cases come and go as text.
pub trait BuiltIn: Sync {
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
    fn tidy(&self, input: &mut dyn BufRead) -> Result<Tidied, input::Error>;
    fn check(&self, input: &mut dyn BufRead) -> io::Result<Checked>;
    fn open(&self, input: &mut dyn BufRead, test: usize) -> Result<Opened, input::Error>;
    fn sketch(&self, input: &str, second: u64) -> Option<Sketch>;
    fn predict(&self, belief: &Belief, input: &str) -> Option<Vec<i128>>;
    fn walk(&self) -> GridWalk;
    fn task(&self) -> Rc<dyn Task>;
}

impl<P: Definition + Sync> BuiltIn for P {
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
        Rules::samples(self).iter().map(example::<P>).collect()
    }

    fn suite(&self, seed: u64) -> Vec<(&'static str, Example)> {
        self.labelled_suite(seed, 0)
            .iter()
            .map(|(kind, case)| (*kind, example::<P>(case)))
            .collect()
    }

    fn tidy(&self, input: &mut dyn BufRead) -> Result<Tidied, input::Error> {
        let (case, notes) = P::read(input)?;
        Ok(Tidied { text: case.to_string(), is_legal: P::is_legal(&case), notes })
    }

    fn check(&self, input: &mut dyn BufRead) -> io::Result<Checked> {
        contest::check(P::CONTEST, input, |mut text| Ok(P::read(&mut text)?.1))
    }

    fn open(&self, input: &mut dyn BufRead, test: usize) -> Result<Opened, input::Error> {
        P::open(input, test)
    }

    fn sketch(&self, input: &str, second: u64) -> Option<Sketch> {
        P::sketch(input, second)
    }

    fn predict(&self, belief: &Belief, input: &str) -> Option<Vec<i128>> {
        P::predict(belief, &self.parse(input)?)
    }

    fn walk(&self) -> GridWalk {
        GridWalk {
            problem: P::PROBLEM,
            timelines: timelines::<P>,
            replay: replay::<P>,
            contrast: contrast::<P>,
        }
    }

    fn task(&self) -> Rc<dyn Task> {
        let others = ALL.iter().filter(|other| other.problem() != P::PROBLEM);
        let lookalikes = others
            .map(|it| OtherProblem { name: it.problem().name(), samples: it.samples() })
            .collect();
        let info = Info { lookalikes, walk: Some(self.walk()), ..P::CONTEST.info() };
        Rc::new(RulesTask { rules: P::default(), info })
    }
}

fn example<P: Definition>(case: &P::Case) -> Example {
    Example { input: case.to_string(), answer: P::answer(case) }
}

fn timelines<P: Definition>(input: &str, most_tests: usize) -> Option<Vec<Timeline>> {
    let count = P::open(&mut input.as_bytes(), 0).ok()?.test_count;
    let timeline = |test| Some(replay::<P>(input, test)?.timeline);
    (count <= most_tests).then(|| (0..count).map(timeline).collect())?
}

fn replay<P: Definition>(input: &str, test: usize) -> Option<Replay> {
    P::open(&mut input.as_bytes(), test).ok()?.replay
}

fn contrast<P: Definition>(input: &str, belief: &Belief) -> Option<Contrast> {
    let case = P::default().parse(input)?;
    let (predicted, right) = (P::predict(belief, &case)?, P::answers(&case));
    let test = predicted.iter().zip(&right).position(|(one, other)| one != other).unwrap_or(0);
    Some(Contrast::new(test, replay::<P>(input, test)?, P::believed(belief, &case, test)?))
}
