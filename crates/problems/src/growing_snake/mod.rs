//! The growing snake (10875): its tail never moves, and its board is huge.

mod cases;
pub mod mistakes;
mod range;
mod simulator;

use std::io::BufRead;

use gridwalk_engine::Problem;
use gridwalk_engine::input::{Error, Parsed};
use gridwalk_engine::read::{self, ListedGame};
use gridwalk_engine::snake::Game;
use gridwalk_judge::{Belief, Mistake, Rng};

use crate::contest::Contest;
use crate::snake::played::Played;
use crate::snake::{
    COST_GROWS_WITH_BOARD, Format, Generator, Plan, READS_PAST_TURNS, Snake, SnakeCase,
};

#[derive(Default)]
pub struct GrowingSnake;

impl Snake for GrowingSnake {
    const PROBLEM: Problem = Problem::GrowingSnake;
    const CONTEST: &'static Contest = &range::CONTEST;
    const FORMAT: &'static Format = &range::FORMAT;
    const MISREADINGS: &'static [Mistake] = mistakes::MISREADINGS;
    const SYMPTOMS: &'static [Mistake] = &[COST_GROWS_WITH_BOARD, READS_PAST_TURNS];
    const KINDS: &'static [(&'static str, Generator)] = cases::KINDS;
    const TINIEST: &'static [&'static str] = cases::TINIEST;
    /// Six collisions in four headings, but the start cannot be reached heading west.
    const POSSIBLE_DEATHS: usize = 23;

    fn read_game(input: &mut dyn BufRead) -> Result<Parsed<Game>, Error> {
        Game::read_growing(input)
    }

    fn read_listed(input: &mut dyn BufRead) -> Result<Parsed<ListedGame>, Error> {
        read::growing_snake(input)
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

    fn rescale(candidate: &SnakeCase, rng: &mut Rng) -> SnakeCase {
        if rng.one_in(4) { cases::on_huge_board(candidate, rng) } else { candidate.clone() }
    }
}
