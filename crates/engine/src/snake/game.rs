//! A valid input of either snake.

use std::fmt;

use super::order::Order;
use crate::Problem;
use crate::grid::{Point, Rect, Side};
use crate::input::{Error, ErrorKind, Field, Note};

/// One line of a snake's turn list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    time: u64,
    side: Side,
}

impl Turn {
    /// A turn to `side` at `time`, which counts as in the problem's own format: from the turn
    /// before for the growing snake, and from the start for the apple snake.
    pub const fn new(time: u64, side: Side) -> Self {
        Self { time, side }
    }

    /// When it is taken; see [`Self::new`].
    pub const fn time(self) -> u64 {
        self.time
    }

    /// The way it goes.
    pub const fn side(self) -> Side {
        self.side
    }
}

/// A turn in 8 bytes: the seconds since the previous turn, with the side in the lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PackedTurn(u64);

impl PackedTurn {
    pub const fn new(gap: u64, side: Side) -> Self {
        Self(gap << 1 | side as u64)
    }

    pub const fn gap(self) -> u64 {
        self.0 >> 1
    }

    pub const fn side(self) -> Side {
        if self.0 & 1 == Side::Left as u64 { Side::Left } else { Side::Right }
    }
}

/// A board, its apples and a list of turns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    problem: Problem,
    size: u64,
    pub(crate) packed_turns: Vec<PackedTurn>,
    /// Distinct, in reading order, and none at the start.
    apples: Vec<Point>,
}

impl Game {
    /// The growing snake on the board from -`reach` to `reach`.
    ///
    /// # Errors
    /// If a turn's time is 0, or something is past [`MAX_VALUE`](crate::input::MAX_VALUE) or
    /// [`MAX_RECORDS`](crate::input::MAX_RECORDS).
    pub fn growing(reach: u64, turns: impl IntoIterator<Item = Turn>) -> Result<Self, Error> {
        let mut game = Self::bare(Problem::GrowingSnake, Field::Reach.check(reach)?);
        for (turn, count) in turns.into_iter().zip(1..) {
            Field::TurnCount.check(count)?;
            game.packed_turns.push(PackedTurn::new(Field::TurnGap.check(turn.time)?, turn.side));
        }
        Ok(game)
    }

    /// The apple snake on a board of `size` rows and columns. An apple given twice counts once,
    /// and one at the start does not count.
    ///
    /// # Errors
    /// If `size` is 0, an apple is off the board, the turns' times do not increase from 1, or
    /// something is past [`MAX_VALUE`](crate::input::MAX_VALUE) or
    /// [`MAX_RECORDS`](crate::input::MAX_RECORDS).
    pub fn with_apples(
        size: u64,
        apples: impl IntoIterator<Item = Point>,
        turns: impl IntoIterator<Item = Turn>,
    ) -> Result<Self, Error> {
        let mut game = Self::bare(Problem::AppleSnake, Field::BoardSize.check(size)?);
        let mut listed = Vec::new();
        for (cell, count) in apples.into_iter().zip(1..) {
            Field::AppleCount.check(count)?;
            listed.push(game.check_apple(cell)?);
        }
        game.set_apples(&listed);
        let mut previous = 0;
        for (turn, count) in turns.into_iter().zip(1..) {
            Field::TurnCount.check(count)?;
            let second = Field::TurnSecond.check(turn.time)?;
            game.packed_turns.push(PackedTurn::new(gap_between(previous, second)?, turn.side));
            previous = second;
        }
        Ok(game)
    }

    /// Which of the two snakes this is.
    pub const fn problem(&self) -> Problem {
        self.problem
    }

    /// The input's first number: the growing snake's `L`, or the apple snake's `N`.
    pub const fn size(&self) -> u64 {
        self.size
    }

    /// The cells within the walls.
    pub fn board(&self) -> Rect {
        let size = self.size as i64;
        let far = Point::from_row_column(size, size);
        Rect::spanning(if self.has_apples() { self.start() } else { Point::new(-size, size) }, far)
    }

    /// The cell in which the snake starts, heading east.
    pub const fn start(&self) -> Point {
        if self.has_apples() { Point::from_row_column(1, 1) } else { Point::ORIGIN }
    }

    /// The apples, row by row from the top.
    pub fn apples(&self) -> &[Point] {
        &self.apples
    }

    /// The turn list, with times as in [`Turn::new`].
    pub fn turns(&self) -> impl ExactSizeIterator<Item = Turn> + '_ {
        let mut time = 0;
        self.packed_turns.iter().map(move |turn| {
            time = turn.gap() + if self.has_apples() { time } else { 0 };
            Turn::new(time, turn.side())
        })
    }

    pub(crate) const fn has_apples(&self) -> bool {
        matches!(self.problem, Problem::AppleSnake)
    }

    pub(crate) const fn bare(problem: Problem, size: u64) -> Self {
        Self { problem, size, packed_turns: Vec::new(), apples: Vec::new() }
    }

    pub(crate) fn check_apple(&self, cell: Point) -> Result<Point, ErrorKind> {
        if self.board().contains(cell) {
            Ok(cell)
        } else {
            Err(ErrorKind::AppleOffBoard { cell, size: self.size })
        }
    }

    /// Stores the apples, which must be on the board. Repeats and an apple at the start are
    /// dropped, each with a note.
    pub(crate) fn set_apples(&mut self, listed: &[Point]) -> Vec<Note> {
        let columns = listed.iter().map(|cell| cell.column() as u128).max().unwrap_or(0);
        let mut order = Order::default();
        order.sort(listed.len(), |index| {
            listed[index].row() as u128 * columns + listed[index].column() as u128
        });
        self.apples = order.indices().map(|index| listed[index]).collect();

        let repeated = self.apples.windows(2).find(|pair| pair[0] == pair[1]);
        let mut notes = Vec::from_iter(repeated.map(|pair| Note::RepeatedApple { cell: pair[0] }));
        self.apples.dedup();
        if self.apples.first() == Some(&self.start()) {
            self.apples.remove(0);
            notes.push(Note::AppleAtStart);
        }
        notes
    }
}

/// Writes the game in the contest's format, which its reader takes back. Apples come row by row.
impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}", self.size)?;
        if self.has_apples() {
            writeln!(formatter, "{}", self.apples.len())?;
            for apple in &self.apples {
                writeln!(formatter, "{} {}", apple.row(), apple.column())?;
            }
        }
        writeln!(formatter, "{}", self.packed_turns.len())?;
        let right = if self.has_apples() { 'D' } else { 'R' };
        for turn in self.turns() {
            let letter = if turn.side == Side::Left { 'L' } else { right };
            writeln!(formatter, "{} {letter}", turn.time)?;
        }
        Ok(())
    }
}

/// The seconds between two turns of the apple snake.
pub(crate) fn gap_between(previous: u64, second: u64) -> Result<u64, ErrorKind> {
    if second > previous {
        Ok(second - previous)
    } else {
        Err(ErrorKind::TimeNotIncreasing { previous, second })
    }
}
