//! The apple snake (3190): it grows only when it eats.

mod cases;
pub mod mistakes;
mod range;
mod simulator;

use std::io::BufRead;

use gridwalk_engine::Problem;
use gridwalk_engine::grid::Point;
use gridwalk_engine::input::{Error, Parsed};
use gridwalk_engine::read::{self, ListedGame};
use gridwalk_engine::snake::Game;
use gridwalk_judge::{Belief, Mistake, Rng};

use crate::contest::Contest;
use crate::snake::played::Played;
use crate::snake::{Format, Generator, Plan, READS_PAST_TURNS, Snake, SnakeCase};

#[derive(Default)]
pub struct AppleSnake;

impl Snake for AppleSnake {
    const PROBLEM: Problem = Problem::AppleSnake;
    const CONTEST: &'static Contest = &range::CONTEST;
    const FORMAT: &'static Format = &range::FORMAT;
    const MISREADINGS: &'static [Mistake] = mistakes::MISREADINGS;
    const SYMPTOMS: &'static [Mistake] = &[READS_PAST_TURNS];
    const KINDS: &'static [(&'static str, Generator)] = cases::KINDS;
    const TINIEST: &'static [&'static str] = cases::TINIEST;
    /// Seven collisions in four headings, but the start can be reached only heading north.
    const POSSIBLE_DEATHS: usize = 25;

    fn read_game(input: &mut dyn BufRead) -> Result<Parsed<Game>, Error> {
        Game::read_with_apples(input)
    }

    fn read_listed(input: &mut dyn BufRead) -> Result<Parsed<ListedGame>, Error> {
        read::apple_snake(input)
    }

    fn small_plan(rng: &mut Rng) -> Plan {
        cases::small_plan(rng)
    }

    fn large(rng: &mut Rng) -> SnakeCase {
        cases::large(rng)
    }

    fn extremes(rng: &mut Rng) -> Vec<(&'static str, SnakeCase)> {
        cases::extremes(rng)
    }

    fn play(belief: &Belief, case: &SnakeCase) -> Option<Played> {
        simulator::play(belief, case)
    }

    fn candidate(index: usize, rng: &mut Rng) -> SnakeCase {
        if index.is_multiple_of(4) { cases::large(rng) } else { cases::small_plan(rng).steer(rng) }
    }

    fn written_apple(belief: &Belief, cell: Point) -> Point {
        simulator::written_apple(belief, cell)
    }
}
