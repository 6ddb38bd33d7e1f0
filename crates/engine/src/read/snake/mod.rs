//! The grammars of the two snakes' inputs.

mod apples;
mod turns;

use self::turns::TurnFormat;
use crate::Problem;
use crate::grid::Point;
use crate::input::{Cursor, Error, ErrorKind, Field};
use crate::snake::Game;

pub(super) fn growing(cursor: &mut Cursor) -> Result<Game, Error> {
    cursor.skip_heading(Field::Reach)?;
    let mut game = Game::bare(Problem::GrowingSnake, cursor.number(Field::Reach)?.value);
    let count = cursor.count(Field::TurnCount)?;
    turns::read(cursor, &count, TurnFormat::GROWING, &mut game.packed_turns)?;
    Ok(game)
}

/// Also returns the apples in the order listed.
pub(super) fn with_apples(cursor: &mut Cursor) -> Result<(Game, Vec<Point>), Error> {
    cursor.skip_heading(Field::BoardSize)?;
    let mut game = Game::bare(Problem::AppleSnake, cursor.number(Field::BoardSize)?.value);
    let apple_count = cursor.count(Field::AppleCount)?;
    let numbers_before = cursor.numbers_read;
    let apples = apples::read(cursor, &apple_count, &game).and_then(|apples| {
        let turn_count = cursor.count(Field::TurnCount)?;
        turns::read(cursor, &turn_count, TurnFormat::APPLES, &mut game.packed_turns)
            .map(|()| apples)
    });
    let apples = apples.map_err(|error| match error.kind() {
        // Once a turn has been read whole, the apples before it were counted rightly.
        _ if !game.packed_turns.is_empty() => error,
        ErrorKind::CountMismatch { declared: 0, .. } => error,
        _ => apples::recount(cursor, &apple_count, numbers_before, error),
    })?;
    cursor.notes.extend(game.set_apples(&apples));
    Ok((game, apples))
}
