//! All that the tool knows of a problem, beyond the [`Rules`] that the judge needs.

use std::io::BufRead;

use gridwalk_engine::Problem;
use gridwalk_engine::input::{Error, Note, Parsed};
use gridwalk_engine::snake::Game;
use gridwalk_judge::{Belief, Mistake, Rng, Rules};

use crate::contest::Contest;
use crate::snake::Sketch;
use gridwalk_task::timeline::{Axes, Replay, Timeline};

pub trait Definition: Rules + Default + 'static {
    const PROBLEM: Problem;
    const CONTEST: &'static Contest;
    const SOLVER: Solver;
    /// The symptoms that only this problem has.
    const SYMPTOMS: &'static [Mistake] = &[];

    /// Reads an input of any size, whether or not the contest allows it.
    fn read(input: &mut dyn BufRead) -> Result<(Self::Case, Vec<Note>), Error>;

    /// Whether other people's programs may be given it.
    fn is_legal(case: &Self::Case) -> bool;

    /// The kinds of case that `gridwalk gen` makes, apart from the samples.
    fn kinds() -> Vec<&'static str>;

    fn generate(kind: &str, rng: &mut Rng) -> Option<Self::Case>;

    /// The cases that follow the samples in a suite, each with its kind.
    fn generate_suite(rng: &mut Rng) -> Vec<(&'static str, Self::Case)>;

    /// Reads an input, and keeps only what is needed to draw the test with this index.
    fn open(input: &mut dyn BufRead, test: usize) -> Result<Opened, Error>;

    /// One test of the case as a program with this belief plays it.
    fn believed(belief: &Belief, case: &Self::Case, test: usize) -> Option<Timeline>;

    /// `input` as a sketch that has been steered up to `second`, if the problem has sketches.
    fn sketch(_input: &str, _second: u64) -> Option<Sketch> {
        None
    }

    /// One of the tool's own inputs, in which `/` may stand for a line break.
    fn literal(text: &str) -> Self::Case {
        Self::read(&mut text.replace('/', "\n").as_bytes()).expect("our own inputs are valid").0
    }

    /// The samples and then the generated cases, without repeats. It is the same on every machine.
    fn labelled_suite(&self, seed: u64, round: u64) -> Vec<(&'static str, Self::Case)> {
        let mut cases: Vec<_> = self.samples().into_iter().map(|case| (SAMPLE, case)).collect();
        cases.extend(Self::generate_suite(&mut Rng::new(seed, round)));
        let mut seen = std::collections::HashSet::new();
        cases.retain(|(_, case)| seen.insert(case.clone()));
        cases
    }
}

/// The kind of the official samples.
pub const SAMPLE: &str = "sample";

/// Which of the engine's solvers answers the problem.
#[derive(Clone, Copy)]
pub enum Solver {
    /// The turtle's reader, which streams its answers.
    Walks,
    Game {
        read: fn(&mut dyn BufRead) -> Result<Parsed<Game>, Error>,
        axes: Axes,
    },
}

/// An input that was read to be drawn.
pub struct Opened {
    /// `None` if the input has no test with the index that was asked for.
    pub replay: Option<Replay>,
    pub test_count: usize,
    pub notes: Vec<Note>,
}
