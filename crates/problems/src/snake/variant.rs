//! What each snake must provide.

use std::io::BufRead;

use gridwalk_engine::Problem;
use gridwalk_engine::grid::{Point, Side};
use gridwalk_engine::input::{Error, Parsed};
use gridwalk_engine::read::ListedGame;
use gridwalk_engine::snake::Game;
use gridwalk_judge::{Belief, Mistake, Rng};

use super::case::{Format, SnakeCase};
use super::played::Played;
use super::steering::Plan;
use crate::contest::Contest;

/// Makes a case whose first turn is to the given side, where the kind leaves that free.
pub type Generator = fn(Side, &mut Rng) -> SnakeCase;

pub trait Snake: Default + 'static {
    const PROBLEM: Problem;
    const CONTEST: &'static Contest;
    const FORMAT: &'static Format;
    const MISREADINGS: &'static [Mistake];
    /// The symptoms that it has, besides those of every problem.
    const SYMPTOMS: &'static [Mistake];
    /// The kinds of case that it has, besides those of every snake.
    const KINDS: &'static [(&'static str, Generator)];
    /// Every suite starts with these. A `/` stands for a line break.
    const TINIEST: &'static [&'static str];
    /// How many pairs of a collision and a heading can happen.
    const POSSIBLE_DEATHS: usize;

    fn read_game(input: &mut dyn BufRead) -> Result<Parsed<Game>, Error>;

    fn read_listed(input: &mut dyn BufRead) -> Result<Parsed<ListedGame>, Error>;

    /// A game that a person can follow.
    fn small_plan(rng: &mut Rng) -> Plan;

    /// A long game on a large board.
    fn large(rng: &mut Rng) -> SnakeCase;

    /// The game with this index among the thousands that compete for a place in the suite.
    fn candidate(_index: usize, rng: &mut Rng) -> SnakeCase {
        Self::small_plan(rng).steer(rng)
    }

    /// The candidate, or now and then the same game on a far larger board.
    fn rescale(candidate: &SnakeCase, _rng: &mut Rng) -> SnakeCase {
        candidate.clone()
    }

    /// Cases at the edges of the contest's range, each with its kind.
    fn extremes(rng: &mut Rng) -> Vec<(&'static str, SnakeCase)>;

    /// `None` if the game is too long to simulate.
    fn play(belief: &Belief, case: &SnakeCase) -> Option<Played>;

    /// How an apple must be written for a program with this belief to put it in `cell`.
    fn written_apple(_belief: &Belief, cell: Point) -> Point {
        cell
    }
}
