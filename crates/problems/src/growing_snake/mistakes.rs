//! The ways in which people misread the growing snake's rules.

use gridwalk_judge::{Misreading, misreadings};

use crate::snake::played::{Fallback, Shortfall};

const SQUARE: &str = "1/3/1 L/1 L/1 L";
const PAST_32_BITS: &str = "100000000/21/100000000 L\
    /1 L/200000000 R/1 R/200000000 L/1 L/200000000 R/1 R/200000000 L\
    /1 L/200000000 R/1 R/200000000 L/1 L/200000000 R/1 R/200000000 L\
    /1 L/200000000 R/1 R/200000000 L";

/// A program without a last run can have nothing wrong with it.
const LAST_RUN: &[&str] = &["repeats-turns", "last-run-ignores-body", "last-run-too-short"];

misreadings! {
    STOPS_AFTER_LAST_TURN: Fallback =
        Misreading::new("stops-after-last-turn", "1/0").forms(Fallback::ALL).excluding(LAST_RUN);
    REPEATS_TURNS = Misreading::new("repeats-turns", "1/1/1 L").excluding(LAST_RUN);
    LAST_RUN_IGNORES_BODY = Misreading::new("last-run-ignores-body", SQUARE);
    LAST_RUN_TOO_SHORT: Fallback = Misreading::new("last-run-too-short", "1/2/1 L/1 L")
        .forms(&[Fallback::Clock(0), Fallback::Nothing, Fallback::Number(0), Fallback::Number(-1)]);
    WALL_ONE_EARLY = Misreading::new("wall-one-early", "1/1/1 L");
    WALL_BEFORE_BODY = Misreading::new("wall-before-body", SQUARE);
    START_CELL_FREE = Misreading::new("start-cell-free", SQUARE);
    MISSES_SAME_LINE: CornerOwner =
        Misreading::new("misses-same-line", "1/4/1 L/1 L/2 L/1 L").forms(CornerOwner::ALL);
    OLDEST_HIT: CornerOwner =
        Misreading::new("oldest-hit", "2/5/1 L/1 L/1 R/1 R/1 R").forms(CornerOwner::ALL);
    /// The board is its own mirror image, so either side gives the same answers.
    ONE_WAY_TURNS = Misreading::new("one-way-turns", "1/2/1 L/1 R");
    OVERFLOW_32 = Misreading::new("overflow-32", PAST_32_BITS);
    ONE_SECOND_SHORT: Shortfall = Misreading::new("one-second-short", "1/0").forms(Shortfall::ALL);
}

/// Which leg a corner cell belongs to, in a program that compares legs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CornerOwner {
    Earlier,
    Later,
    Both,
    /// The earlier, with the start cell kept as a leg of its own before the first.
    EarlierAfterStart,
}

impl CornerOwner {
    const ALL: &[Self] = &[Self::Earlier, Self::Later, Self::Both, Self::EarlierAfterStart];
}
