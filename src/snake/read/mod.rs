//! The two snakes' input formats.

mod apples;
mod turns;

use std::io::BufRead;

use self::turns::Format;
use super::Game;
use crate::Problem;
use crate::grid::Point;
use crate::input::{self, Cursor, Error, ErrorKind, Field, Parsed};

impl Game {
    /// Reads a growing snake: `L`, `N`, then `N` lines `t side`. O(input).
    ///
    /// # Errors
    /// If the text cannot be read, is malformed, is past a limit or is another problem's.
    pub fn read_growing(input: impl BufRead) -> Result<Parsed<Self>, Error> {
        read(Problem::GrowingSnake, input, growing)
    }

    /// Reads an apple snake: `N`, `K`, `K` lines `row column`, `L`, then `L` lines `X side`.
    /// O(input), and O(K log K) at worst to sort the apples.
    ///
    /// # Errors
    /// If the text cannot be read, is malformed, is past a limit or is another problem's.
    pub fn read_with_apples(input: impl BufRead) -> Result<Parsed<Self>, Error> {
        read(Problem::AppleSnake, input, |cursor| Ok(with_apples(cursor)?.0))
    }
}

/// Either snake, with its apples as they were listed.
#[cfg(feature = "cli")]
pub(crate) fn listed(
    problem: Problem,
    input: impl BufRead,
) -> Result<Parsed<(Game, Vec<Point>)>, Error> {
    match problem {
        Problem::AppleSnake => read(problem, input, with_apples),
        _ => read(problem, input, |cursor| Ok((growing(cursor)?, Vec::new()))),
    }
}

fn read<T>(
    problem: Problem,
    input: impl BufRead,
    format: fn(&mut Cursor) -> Result<T, Error>,
) -> Result<Parsed<T>, Error> {
    let mut cursor = Cursor::new(input);
    let game = format(&mut cursor);
    Ok(Parsed { value: input::settle(problem, &mut cursor, game)?, notes: cursor.notes })
}

pub(crate) fn growing(cursor: &mut Cursor) -> Result<Game, Error> {
    cursor.skip_heading(Field::Reach)?;
    let mut game = Game::bare(Problem::GrowingSnake, cursor.number(Field::Reach)?.value);
    let count = cursor.count(Field::TurnCount)?;
    turns::read(cursor, &count, Format::GROWING, &mut game.bends)?;
    Ok(game)
}

pub(crate) fn with_apples(cursor: &mut Cursor) -> Result<(Game, Vec<Point>), Error> {
    cursor.skip_heading(Field::BoardSize)?;
    let mut game = Game::bare(Problem::AppleSnake, cursor.number(Field::BoardSize)?.value);
    let apple_count = cursor.count(Field::AppleCount)?;
    let numbers_before = cursor.numbers_read;
    let apples = apples::read(cursor, &apple_count, &game).and_then(|apples| {
        let turn_count = cursor.count(Field::TurnCount)?;
        turns::read(cursor, &turn_count, Format::APPLES, &mut game.bends).map(|()| apples)
    });
    let apples = apples.map_err(|error| match error.kind() {
        // Once a turn has been read whole, the apples before it were counted rightly.
        _ if !game.bends.is_empty() => error,
        ErrorKind::CountMismatch { declared: 0, .. } => error,
        _ => apples::recount(cursor, &apple_count, numbers_before, error),
    })?;
    cursor.notes.extend(game.set_apples(&apples));
    Ok((game, apples))
}
