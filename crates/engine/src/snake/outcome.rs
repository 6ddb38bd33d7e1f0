//! How a game ends.

use crate::grid::{Heading, Point};

/// What the head runs into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    /// It leaves the board.
    Wall,
    /// It enters a cell of the body.
    Body {
        /// The second at which the head last entered that cell; 0 for the start.
        entered: u128,
    },
}

/// The answer to a game, and how it came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub(super) second: u128,
    pub(super) cause: Cause,
    pub(super) cell: Point,
    pub(super) heading: Heading,
    pub(super) length: u128,
    pub(super) apples_eaten: usize,
    pub(super) turns_taken: usize,
}

impl Outcome {
    /// The problem's answer: the second in which the snake dies.
    pub const fn second(&self) -> u128 {
        self.second
    }

    /// What it runs into.
    pub const fn cause(&self) -> Cause {
        self.cause
    }

    /// The cell that the head enters in that second. For a wall, it is just off the board.
    pub const fn cell(&self) -> Point {
        self.cell
    }

    /// The way that the head is going.
    pub const fn heading(&self) -> Heading {
        self.heading
    }

    /// The number of cells in the body before the fatal step.
    pub const fn length(&self) -> u128 {
        self.length
    }

    /// How many apples it ate.
    pub const fn apples_eaten(&self) -> usize {
        self.apples_eaten
    }

    /// How many turns it took. One that is set for the fatal second is not taken.
    pub const fn turns_taken(&self) -> usize {
        self.turns_taken
    }
}
