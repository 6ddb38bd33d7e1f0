//! A game as a simulator played it, and the forms that both snakes' mistakes share.

use gridwalk_engine::grid::{Leg, Point, Rect};

use gridwalk_task::timeline::End;

pub struct Played {
    pub legs: Vec<Leg>,
    /// The board that the program believes in, if it is not the real one.
    pub board: Option<Rect>,
    /// Each with the second in which it disappears.
    pub apples: Vec<(Point, Option<u128>)>,
    /// The seconds in which the snake grows.
    pub meals: Vec<u128>,
    pub end: End,
    pub outlives_turns: bool,
    /// What the program prints, if anything.
    pub printed: Option<i128>,
    /// Whether the program takes the last second alive for the end.
    pub is_one_short: bool,
}

/// What a program prints when it stops with the snake alive.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fallback {
    /// Its clock, plus this.
    Clock(i8),
    Number(i8),
    Nothing,
}

/// Which answers are one second short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shortfall {
    Deaths,
    /// Those of a game that merely stops, too.
    EveryAnswer,
}

impl Fallback {
    pub const ALL: &[Self] =
        &[Self::Clock(0), Self::Nothing, Self::Number(0), Self::Clock(1), Self::Number(-1)];
}

impl Shortfall {
    pub const ALL: &[Self] = &[Self::Deaths, Self::EveryAnswer];
}

/// What a program with these mistakes prints for a game that ends so.
pub fn printed(end: End, fallback: Option<Fallback>, shortfall: Option<Shortfall>) -> Option<i128> {
    let is_short = shortfall.is_some_and(|it| end.death.is_some() || it == Shortfall::EveryAnswer);
    let clock = end.second as i128 - i128::from(is_short);
    match fallback.filter(|_| end.death.is_none()) {
        None => Some(clock),
        Some(Fallback::Clock(more)) => Some(clock + i128::from(more)),
        Some(Fallback::Number(number)) => Some(number.into()),
        Some(Fallback::Nothing) => None,
    }
}
