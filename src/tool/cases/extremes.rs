//! Snakes at the edges of the contest's range, each with an answer that depends on its last item.

use super::sights::{self, Sight};
use super::steering::Plan;
use super::{Dice, Phase, SnakeCase};
use crate::Problem;
use crate::grid::Side::{self, Left, Right};
use crate::tool::contest;

const REACH: u64 = *contest::REACH.end();
pub const MOST_TURNS: u64 = *contest::GROWING_TURNS.end();
const SIZE: u64 = *contest::BOARD_SIZE.end();

/// Mirrored if its first turn is to go to the right.
fn growing(turns: impl IntoIterator<Item = (u64, Side)>, first: Side) -> SnakeCase {
    let turns = turns
        .into_iter()
        .map(|(gap, side)| (gap, if first == Left { side } else { side.opposite() }));
    SnakeCase {
        problem: Problem::GrowingSnake,
        size: REACH,
        apples: Vec::new(),
        turns: turns.collect(),
    }
}

/// Along the walls of the largest board: the longest legs, and the longest last run.
pub fn border(turns: u64, side: Side) -> SnakeCase {
    growing((0..turns).map(|index| (if index < 2 { REACH } else { 2 * REACH }, Left)), side)
}

/// Outwards, with every leg nearly as long as the board is wide. It ends at a wall, or by turning
/// early into all its earlier laps.
pub fn spiral(turns: u64, side: Side, bites: bool, dice: &mut Dice) -> SnakeCase {
    let radius = REACH - turns / 4 - dice.roll(1..=1000);
    let mut gaps: Vec<u64> = (0..turns)
        .map(|index| if index < 2 { radius } else { 2 * radius + (index - 2) / 2 })
        .collect();
    if let Some(last) = gaps.last_mut().filter(|_| bites) {
        *last = dice.roll(MOST_TURNS..=radius);
    }
    growing(gaps.into_iter().map(|gap| (gap, Left)), side)
}

/// Back and forth, then down a lane beside it all and into the very first leg. It takes `turns`
/// turns, which must be a multiple of four.
pub fn zigzag(turns: u64, side: Side, dice: &mut Dice) -> SnakeCase {
    let (half, teeth) = (dice.roll(REACH / 2..=REACH - 2), turns / 2 - 2);
    let mut list = vec![(half, Left), (1, Left)];
    for tooth in 0..teeth {
        let side = if tooth % 2 == 0 { Right } else { Left };
        list.extend([(2 * half, side), (1, side)]);
    }
    // The last tooth leads west, so the lane is on that side, and meets the first leg's line.
    list.extend([(2 * half + 1, Left), (teeth + 1, Left)]);
    growing(list, side)
}

/// Laps of the largest apple board. With all 100 turns, clockwise, it is the longest game there is.
pub fn laps(turns: u64, side: Side, dice: &mut Dice) -> SnakeCase {
    let opening = if side == Left {
        vec![(1, Right), (SIZE - 1, Left), (SIZE - 2, Left)]
    } else {
        Vec::new()
    };
    let turns = opening
        .into_iter()
        .chain(std::iter::repeat((SIZE - 1, side)))
        .take(turns as usize)
        .collect();
    let mut case =
        SnakeCase { problem: Problem::AppleSnake, size: SIZE, apples: Vec::new(), turns };
    let run = case.run();
    case.apples = (1..4 * SIZE - 8).map(|second| run.head_at(second.into())).collect();
    dice.shuffle(&mut case.apples);
    case.apples.truncate(*contest::APPLES.end() as usize);
    case
}

/// An apple snake that takes every turn the contest allows, on a board of any size.
pub fn most_apple_turns(dice: &mut Dice) -> SnakeCase {
    let turns = *contest::APPLE_TURNS.end();
    let make = |dice: &mut Dice| {
        let size = dice.pick(&[6, 20, SIZE, SIZE]);
        Plan {
            problem: Problem::AppleSnake,
            size,
            turns,
            memory: dice.roll(4..=size / 2 + 2),
            stride: size,
            curls: true,
        }
        .steer(dice)
    };
    dice.until(make, |case| case.run().outcome().turns_taken() as u64 == turns)
}

/// Eats 99 or 100 apples, and then closes a loop that only just fits or only just does not.
pub fn longest_body(dice: &mut Dice) -> SnakeCase {
    let make = |dice: &mut Dice| {
        let memory = dice.pick(&[100, 102]);
        Plan {
            problem: Problem::AppleSnake,
            size: SIZE,
            turns: dice.roll(4..=12),
            memory,
            stride: 60,
            curls: true,
        }
        .steer(dice)
    };
    let is_tight =
        |case: &SnakeCase| sights::of(case).iter().any(|it| matches!(it, Sight::Meal(..)));
    let is_long = |case: &SnakeCase| case.run().outcome().apples_eaten() >= 99 && is_tight(case);
    let phase = dice.pick(&Phase::ALL);
    dice.until(make, is_long).in_phase(phase, dice)
}
