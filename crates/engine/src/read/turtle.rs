//! The grammar of the turtle's input: `T`, and then `T` lines of letters.

use std::mem;
use std::str::FromStr;

use crate::input::{Count, Cursor, Error, Field, Note, tidy};
use crate::turtle::{Program, kernel};

pub(super) enum Progress {
    Fresh,
    Reading { count: Count, done: u64, is_begun: bool },
    Finished,
}

impl Progress {
    /// Reads one more program, and says whether there was one.
    pub fn advance(
        &mut self,
        cursor: &mut Cursor,
        mut take: impl FnMut(&[u8]) -> usize,
    ) -> Result<bool, Error> {
        if matches!(self, Self::Fresh) {
            cursor.skip_heading(Field::ProgramCount)?;
            *self = Self::Reading {
                count: cursor.count(Field::ProgramCount)?,
                done: 0,
                is_begun: false,
            };
            // Programs that share a line would silently run as one.
            if !cursor.ends_line() {
                return Err(cursor.unexpected(Field::LineEnd));
            }
        }
        let Self::Reading { count, done, is_begun } = self else { return Ok(false) };
        if *done < count.declared {
            // Reading a line character by character costs more than running it, so try bulk first.
            let (letters, is_over) = take_tidy(cursor, &mut take);
            *is_begun |= letters > 0;
            if is_over && mem::take(is_begun) {
                *done += 1;
                return Ok(true);
            }
        }
        if !mem::take(is_begun) {
            skip_blank_lines(cursor);
            if *done == count.declared {
                return finish(cursor, count).map(|()| false);
            } else if cursor.at_end_of_records() {
                return Err(count.mismatch(*done));
            }
        }
        read_line(cursor, take)?;
        *done += 1;
        Ok(true)
    }
}

/// Checks a whole input, and runs none of it. Returns the number of programs.
pub(super) fn validate(cursor: &mut Cursor) -> Result<usize, Error> {
    let (mut progress, mut programs) = (Progress::Fresh, 0);
    while progress.advance(cursor, kernel::fastest().count_letters)? {
        programs += 1;
    }
    Ok(programs)
}

/// Reads the rest of a line as a program. `take` consumes the commands at the start of the bytes
/// that it is given, and returns their number.
fn read_line(cursor: &mut Cursor, mut take: impl FnMut(&[u8]) -> usize) -> Result<(), Error> {
    loop {
        if let (_, true) = take_tidy(cursor, &mut take) {
            return Ok(());
        }
        match cursor.peek() {
            None | Some('\n') => return Ok(()),
            Some(' ') => cursor.bump(),
            Some(letter) if letter.is_ascii() && take(&[letter as u8]) == 1 => cursor.bump(),
            Some(_) if cursor.ends_line() => return Ok(()),
            Some(_) => return Err(cursor.unexpected(Field::Command)),
        }
    }
}

/// Takes the letters that are at hand, and a line end after them. Returns how many letters there
/// were, and whether the line is over.
fn take_tidy(cursor: &mut Cursor, take: impl FnOnce(&[u8]) -> usize) -> (usize, bool) {
    let mut taken = (0, false);
    cursor.take_bulk(|bytes| {
        let letters = take(bytes);
        let rest = tidy::line_end(&bytes[letters..]);
        taken = (letters, rest.is_some());
        rest.map_or((letters, 0), |rest| (bytes.len() - rest.len(), 1))
    });
    taken
}

/// After the last program: further programs are an error, and other text gets a note.
fn finish(cursor: &mut Cursor, count: &Count) -> Result<(), Error> {
    cursor.note_text_after();
    let mut surplus = 0;
    while skip_blank_lines(cursor) && read_line(cursor, kernel::fastest().count_letters).is_ok() {
        surplus += 1;
    }
    if surplus > 0 {
        cursor.notes.retain(|note| !matches!(note, Note::TextAfter { .. }));
        return Err(count.mismatch(count.declared + surplus));
    }
    Ok(())
}

/// Returns whether any text follows the blank lines.
fn skip_blank_lines(cursor: &mut Cursor) -> bool {
    cursor.skip_blanks(|character| matches!(character, ' ' | '\n')).is_some()
}

impl FromStr for Program {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        let (mut program, mut cursor) = (Self::default(), Cursor::new(line.trim().as_bytes()));
        read_line(&mut cursor, |bytes| program.take_letters(bytes, usize::MAX))?;
        match cursor.peek() {
            None => Ok(program),
            Some(_) => Err(cursor.unexpected(Field::Command)),
        }
    }
}
