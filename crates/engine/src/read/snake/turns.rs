//! The turn list, which ends both formats.

use crate::grid::Side;
use crate::input::{Count, Cursor, Error, Field, MAX_RECORDS, MAX_VALUE, Number, tidy};
use crate::snake::{PackedTurn, gap_between};

#[derive(Clone, Copy)]
pub(super) struct TurnFormat {
    time: Field,
    side: Field,
}

impl TurnFormat {
    pub const GROWING: Self = Self { time: Field::TurnGap, side: Field::GrowingSide };
    pub const APPLES: Self = Self { time: Field::TurnSecond, side: Field::AppleSide };

    /// What the next turn's time counts from, after a turn at `time`.
    fn origin(self, time: u64) -> u64 {
        if self.time == Field::TurnSecond { time } else { 0 }
    }

    /// The side that each ASCII letter means. A table avoids an unpredictable branch.
    fn sides(self) -> [Option<Side>; 256] {
        let mut sides = [None; 256];
        let right = if self.side == Field::AppleSide { &b"RrDd"[..] } else { b"Rr" };
        right.iter().for_each(|&letter| sides[usize::from(letter)] = Some(Side::Right));
        b"Ll".iter().for_each(|&letter| sides[usize::from(letter)] = Some(Side::Left));
        sides
    }
}

pub(super) fn read(
    cursor: &mut Cursor,
    count: &Count,
    format: TurnFormat,
    turns: &mut Vec<PackedTurn>,
) -> Result<(), Error> {
    let (mut origin, sides) = (0, format.sides());
    let declared = count.declared as usize;
    loop {
        cursor.skip_separators();
        cursor.take_tidy_lines(declared - turns.len(), |bytes| {
            let (time, [b' ', letter, rest @ ..]) = tidy::padded_number(bytes)? else {
                return None;
            };
            let (side, rest) = (sides[usize::from(*letter)]?, tidy::line_end(rest)?);
            (origin < time && time <= MAX_VALUE).then(|| {
                turns.push(PackedTurn::new(time - origin, side));
                origin = format.origin(time);
                rest
            })
        });
        cursor.skip_separators();
        if turns.len() == declared {
            return finish(cursor, count);
        } else if cursor.at_end_of_records() {
            return Err(count.mismatch(turns.len() as u64));
        }

        let Number { value: time, mark } = cursor.number(format.time)?;
        let gap = gap_between(origin, time).map_err(|kind| cursor.error_at(mark, kind))?;
        let letter = cursor.skip_separators().and_then(|letter| u8::try_from(letter).ok());
        let side = letter.and_then(|letter| sides[usize::from(letter)]);
        turns.push(PackedTurn::new(gap, side.ok_or_else(|| cursor.unexpected(format.side))?));
        cursor.bump();
        if cursor.peek().is_some_and(char::is_alphabetic) {
            return Err(cursor.unexpected(format.side));
        }
        origin = format.origin(time);
    }
}

/// After the last turn: further turns are an error, and other text gets a note.
fn finish(cursor: &mut Cursor, count: &Count) -> Result<(), Error> {
    cursor.note_text_after();
    let mut surplus = 0;
    while surplus <= MAX_RECORDS as u64 && skip_turn(cursor) {
        surplus += 1;
    }
    if surplus > 0 {
        return Err(count.mismatch(count.declared + surplus));
    }
    Ok(())
}

/// Passes a number and a lone letter, if they come next.
fn skip_turn(cursor: &mut Cursor) -> bool {
    let is_turn = cursor.number_before_comma(Field::Reach).is_ok()
        && cursor.skip_separators().is_some_and(|letter| matches!(letter, 'L' | 'R' | 'D'))
        && !cursor.peek_nth(1).is_some_and(char::is_alphabetic);
    cursor.bump();
    is_turn
}
