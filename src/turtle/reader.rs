//! The turtle's input, one program at a time.

use std::io::BufRead;
use std::iter::FusedIterator;
use std::{fmt, mem};

use super::kernel::{self, Kernel};
use super::{Program, Walk};
use crate::Problem;
use crate::input::{self, Count, Cursor, Error, Field, Note};

/// Reads `T` and then `T` programs, and yields each one's [`Walk`].
///
/// It takes O(length) time and constant memory, however long a program is. After an error it
/// yields nothing more. Surplus programs are an error that comes after the last walk.
pub struct Reader<'a> {
    cursor: Cursor<'a>,
    kernel: Kernel,
    progress: Progress,
    /// What has been walked of the next program.
    walked: Walk,
}

/// How far an input that starts with a tidy count has been dealt with by other means.
#[cfg(feature = "cli")]
#[derive(Clone, Copy)]
pub(crate) struct Bookmark {
    pub declared: u64,
    /// The programs, each on the next line, that have been answered.
    pub done: u64,
    /// The start of the next program, and its length.
    pub walk: Walk,
    pub letters: u64,
}

enum Progress {
    Fresh,
    Reading { count: Count, done: u64, is_begun: bool },
    Finished,
}

impl<'a> Reader<'a> {
    /// A reader of `input`. A buffer of 64 KB or more gives the best speed.
    pub fn new(input: impl BufRead + 'a) -> Self {
        Self::with_kernel(input, kernel::fastest())
    }

    pub(crate) fn with_kernel(input: impl BufRead + 'a, kernel: Kernel) -> Self {
        Self {
            cursor: Cursor::new(input),
            kernel,
            progress: Progress::Fresh,
            walked: Walk::default(),
        }
    }

    /// A reader of `rest`, which is what follows `bookmark`.
    #[cfg(feature = "cli")]
    pub(crate) fn resume(rest: impl BufRead + 'a, bookmark: Bookmark) -> Self {
        let Bookmark { declared, done, walk, letters } = bookmark;
        let count = Count::on_first_line(Field::ProgramCount, declared);
        Self {
            cursor: Cursor::resume(rest, done + 2, letters),
            kernel: kernel::fastest(),
            progress: Progress::Reading { count, done, is_begun: letters > 0 },
            walked: walk,
        }
    }

    /// Like [`Iterator::next`], but keeps the program's commands, at one byte each.
    pub fn next_program(&mut self) -> Option<Result<Program, Error>> {
        let mut program = Program::default();
        let step = self.step(|bytes| program.take_letters(bytes))?;
        Some(step.map(|()| program))
    }

    /// What has been passed over so far; complete once the reader has yielded `None`.
    pub fn notes(&self) -> &[Note] {
        &self.cursor.notes
    }

    /// Feeds the next program to `take`, as [`read_line`] does.
    fn step(&mut self, take: impl FnMut(&[u8]) -> usize) -> Option<Result<(), Error>> {
        if matches!(self.progress, Progress::Finished) {
            return None;
        }
        let result = match self.progress.advance(&mut self.cursor, take) {
            Ok(true) => self.cursor.check_reads().map(|()| true),
            last => input::settle(Problem::Turtle, &mut self.cursor, last),
        };
        if !matches!(result, Ok(true)) {
            self.progress = Progress::Finished;
        }
        result.map(|more| more.then_some(())).transpose()
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Walk, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let (mut walk, kernel) = (mem::take(&mut self.walked), self.kernel);
        let step = self.step(|bytes| kernel.take_letters(&mut walk, bytes))?;
        Some(step.map(|()| walk))
    }
}

impl FusedIterator for Reader<'_> {}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Reader").field("line", &self.cursor.line()).finish_non_exhaustive()
    }
}

impl Progress {
    /// Reads one more program, and says whether there was one.
    fn advance(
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
            if cursor.skip_while(|it| it == ' ').is_some_and(|next| next != '\n') {
                return Err(cursor.unexpected(Field::LineEnd));
            }
        }
        let Self::Reading { count, done, is_begun } = self else { return Ok(false) };
        if *done < count.declared {
            // A tidy line needs no look at single characters, which would cost more than running it.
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

/// Checks a whole input, and runs none of it.
pub(crate) fn skim(cursor: &mut Cursor) -> Result<(), Error> {
    let mut progress = Progress::Fresh;
    while progress.advance(cursor, kernel::fastest().count_letters)? {}
    Ok(())
}

/// Reads the rest of a line as a program. `take` is offered bytes, and returns how many at their
/// start are commands, which it has then dealt with.
pub(super) fn read_line(
    cursor: &mut Cursor,
    mut take: impl FnMut(&[u8]) -> usize,
) -> Result<(), Error> {
    loop {
        if let (_, true) = take_tidy(cursor, &mut take) {
            return Ok(());
        }
        match cursor.peek() {
            None | Some('\n') => return Ok(()),
            Some(' ') => cursor.bump(),
            Some(letter) if letter.is_ascii() && take(&[letter as u8]) == 1 => cursor.bump(),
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
        let rest = input::line_end(&bytes[letters..]);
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
        cursor.notes.pop();
        return Err(count.mismatch(count.declared + surplus));
    }
    Ok(())
}

/// Says whether anything follows them.
fn skip_blank_lines(cursor: &mut Cursor) -> bool {
    cursor.skip_while(|character| matches!(character, ' ' | '\n')).is_some()
}
