//! The apple list.

use crate::grid::Point;
use crate::input::{Count, Cursor, Error, ErrorKind, Field, MAX_RECORDS, Number, tidy};
use crate::snake::Game;

pub(super) fn read(cursor: &mut Cursor, count: &Count, game: &Game) -> Result<Vec<Point>, Error> {
    let (mut apples, declared) = (Vec::new(), count.declared as usize);
    let on_board = 1..=game.size();
    loop {
        cursor.skip_separators();
        let lines = cursor.take_tidy_lines(declared - apples.len(), |bytes| {
            let (row, [b' ', rest @ ..]) = tidy::padded_number(bytes)? else { return None };
            let (column, rest) = tidy::padded_number(rest)?;
            let rest = tidy::line_end(rest)?;
            (on_board.contains(&row) && on_board.contains(&column)).then(|| {
                apples.push(Point::from_row_column(row as i64, column as i64));
                rest
            })
        });
        cursor.numbers_read += 2 * lines;
        if apples.len() == declared {
            return Ok(apples);
        }
        apples.push(read_one(cursor, game)?);
    }
}

fn read_one(cursor: &mut Cursor, game: &Game) -> Result<Point, Error> {
    cursor.skip_separators();
    let starts_line = cursor.at_line_start();
    let Number { value: row, mark } = cursor.number_before_comma(Field::AppleRow)?;
    let (comma, is_grouped) = (cursor.mark(), cursor.at_digit_group(','));
    let line = cursor.line();
    let column = cursor.number(Field::AppleColumn)?;
    // The column may be on a later line, and then an error points at the column.
    let is_split = cursor.line() != line;
    // `5,100` is an apple if it is the whole line, and else part of a number with separators.
    if is_grouped && !(starts_line && cursor.ends_line()) {
        return Err(cursor.error_at(comma, ErrorKind::DigitSeparator));
    }
    let cell = Point::from_row_column(row as i64, column.value as i64);
    game.check_apple(cell)
        .map_err(|kind| cursor.error_at(if is_split { column.mark } else { mark }, kind))
}

/// Replaces `error` with a count mismatch if the real cause is a wrong `K`, which misaligns all
/// that follows. The true count comes from the numbers before the first letter: two for each apple,
/// then `L`, then the first turn's `X`.
pub(super) fn recount(cursor: &mut Cursor, count: &Count, before: u64, error: Error) -> Error {
    if matches!(error.kind(), ErrorKind::TooLarge { .. } | ErrorKind::DigitSeparator) {
        return error;
    }
    while cursor.numbers_read - before <= 2 * MAX_RECORDS as u64 + 2
        && cursor.number_before_comma(Field::Reach).is_ok()
    {}
    let numbers = cursor.numbers_read - before;
    let found = match (cursor.peek(), numbers % 2) {
        (Some('L' | 'R' | 'D'), 0) if numbers >= 2 => numbers / 2 - 1,
        // With no turn, the input ends in `L` = 0, or is cut short among the apples.
        (_, odd) if cursor.at_end_of_records() && (odd == 1 || numbers < 2 * count.declared) => {
            numbers / 2
        }
        _ => count.declared,
    };
    if found == count.declared { error } else { count.mismatch(found) }
}
