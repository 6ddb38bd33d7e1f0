//! A game played to its end, which can be asked about any second.

use std::iter;

use super::bite::{self, Bite};
use super::growth::Growth;
use super::meals::AppleIndex;
use super::path::Path;
use super::{Cause, Game, Outcome};
use crate::grid::{Heading, Leg, Point};

/// A long game is first played on prefixes, each this many times shorter than the next, so that an
/// early death is found cheaply. A game that lasts costs a fifteenth more.
const PREFIX_RATIO: usize = 16;
const SHORTEST_PREFIX: usize = 256;

/// Everything that happens in a [`Game`].
///
/// "At second `s`" means at the end of that second, and 0 is the start. The snake is last alive one
/// second before its [`Outcome::second`], and any later second is taken to be that one.
#[derive(Clone, Debug)]
pub struct Run {
    path: Path,
    growth: Growth,
    outcome: Outcome,
}

impl Game {
    /// Plays the game, in O(n log n) time and O(n) memory for n turns and apples, whatever the
    /// board's size, the game's length or the path's shape. A large game uses a few threads.
    pub fn run(&self) -> Run {
        let all = self.packed_turns.len() + 1;
        let shorter = |&legs: &usize| Some(legs / PREFIX_RATIO).filter(|&l| l >= SHORTEST_PREFIX);
        let prefixes: Vec<usize> = iter::successors(Some(all), shorter).collect();
        let mut apples = AppleIndex::new(self.apples());
        let mut growth =
            if self.has_apples() { Growth::Meals(Vec::new()) } else { Growth::EverySecond };
        for legs in prefixes.into_iter().rev() {
            let path = Path::trace(self, legs);
            if let Growth::Meals(meals) = &mut growth {
                apples.find_meals(&path, meals);
            }
            if legs == all {
                // Free the index before the largest sweep needs the memory.
                apples = AppleIndex::new(&[]);
            }
            let last = path.leg(path.leg_count() - 1);
            if let Some(Bite { leg, second, entered }) = bite::first(&path, &growth) {
                return Run::cut_at_death(path, growth, leg, second, Cause::Body { entered });
            } else if !self.board().contains(last.end()) {
                let leg = path.leg_count() - 1;
                return Run::cut_at_death(path, growth, leg, last.arrival(), Cause::Wall);
            }
        }
        unreachable!("the leg after the last turn reaches a wall")
    }
}

impl Run {
    /// Cuts `path` and `growth` short at a death on leg `index`.
    fn cut_at_death(
        mut path: Path,
        mut growth: Growth,
        index: usize,
        second: u128,
        cause: Cause,
    ) -> Self {
        path.cut(index, second);
        growth.forget_from(second);
        let (last, apples_eaten) = (path.leg(index), growth.meals().len());
        let outcome = Outcome {
            second,
            cause,
            cell: last.end(),
            heading: last.heading(),
            length: second - growth.tail_entered(second - 1, apples_eaten),
            apples_eaten,
            turns_taken: index,
        };
        Self { path, growth, outcome }
    }

    /// How the game ends.
    pub const fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The head's path from the start to the fatal cell: one leg, and one more for each turn taken.
    pub fn legs(&self) -> impl ExactSizeIterator<Item = Leg> + '_ {
        self.path.legs_from(0)
    }

    /// The seconds at which an apple is eaten, in order.
    pub fn meals(&self) -> impl ExactSizeIterator<Item = u128> + '_ {
        self.growth.meals().iter().map(|&second| second.into())
    }

    /// The head's cell at `second`. O(log n).
    pub fn head_at(&self, second: u128) -> Point {
        self.leg_at(second).cell_at(self.alive(second))
    }

    /// The heading at `second`, after any turn in that second. O(log n).
    pub fn heading_at(&self, second: u128) -> Heading {
        self.leg_at(second).heading()
    }

    /// The number of cells in the body at `second`. O(log n).
    pub fn length_at(&self, second: u128) -> u128 {
        let second = self.alive(second);
        second - self.tail_entered(second) + 1
    }

    /// The body at `second`, from the tail to the head, in O(log n) time and then O(1) a leg. A
    /// body of one cell is one leg of no steps.
    pub fn body_at(&self, second: u128) -> impl Iterator<Item = Leg> + '_ {
        let last = self.alive(second);
        let first = self.tail_entered(last);
        let legs = self.path.legs_from(self.path.index_at(first));
        legs.take_while(move |leg| leg.departure() < last || leg.departure() <= first)
            .map(move |leg| leg.between(first, last))
    }

    fn alive(&self, second: u128) -> u128 {
        second.min(self.outcome.second - 1)
    }

    fn leg_at(&self, second: u128) -> Leg {
        self.path.leg(self.path.index_at(self.alive(second)))
    }

    fn tail_entered(&self, second: u128) -> u128 {
        self.growth.tail_entered(second, self.growth.eaten_by(second))
    }
}
