//! The turtle's input, one program at a time.

use std::io::BufRead;
use std::iter::FusedIterator;
use std::{fmt, mem};

use super::other_problem;
use super::turtle::Progress;
use crate::Problem;
use crate::input::{Count, Cursor, Error, Field, Note};
use crate::turtle::kernel::{self, Kernel};
use crate::turtle::{Program, Walk};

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

/// Where a [`Reader`] takes over an input whose first lines were tidy and are already answered.
#[derive(Clone, Copy)]
pub struct Bookmark {
    /// The number on the first line.
    pub declared: u64,
    /// How many programs have been answered.
    pub done: u64,
    /// The walk of the next program's letters so far.
    pub walk: Walk,
    /// The number of those letters.
    pub letters: u64,
}

impl<'a> Reader<'a> {
    /// A reader of `input`. A buffer of 64 KB or more gives the best speed.
    pub fn new(input: impl BufRead + 'a) -> Self {
        Self::with_kernel(input, kernel::fastest())
    }

    /// A reader that uses `kernel` even if the processor has a faster one.
    #[doc(hidden)]
    pub fn with_kernel(input: impl BufRead + 'a, kernel: Kernel) -> Self {
        Self {
            cursor: Cursor::new(input),
            kernel,
            progress: Progress::Fresh,
            walked: Walk::default(),
        }
    }

    /// A reader of `rest`, which is what follows `bookmark`.
    #[doc(hidden)]
    pub fn resume(rest: impl BufRead + 'a, bookmark: Bookmark) -> Self {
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
        self.next_prefix(usize::MAX)
    }

    /// Like [`Self::next_program`], but keeps only the first `most` commands.
    #[doc(hidden)]
    pub fn next_prefix(&mut self, most: usize) -> Option<Result<Program, Error>> {
        let mut program = Program::default();
        let step = self.step(|bytes| program.take_letters(bytes, most))?;
        Some(step.map(|()| program))
    }

    /// What has been passed over so far; complete once the reader has yielded `None`.
    pub fn notes(&self) -> &[Note] {
        &self.cursor.notes
    }

    /// Feeds the next program to `take`, which returns how many of the bytes are commands.
    fn step(&mut self, take: impl FnMut(&[u8]) -> usize) -> Option<Result<(), Error>> {
        if matches!(self.progress, Progress::Finished) {
            return None;
        }
        let result = match self.progress.advance(&mut self.cursor, take) {
            Ok(true) => self.cursor.check_reads().map(|()| true),
            last => other_problem::check(Problem::Turtle, &mut self.cursor, last),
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
