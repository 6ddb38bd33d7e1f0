//! What can go wrong, or deserves a remark, when a problem is read from text.
//!
//! The readers take input as people really bring it: any line ends, UTF-8 or UTF-16 with a
//! byte-order mark, odd spaces, full-width or lower-case letters, and a heading or a remark around
//! the input. They stream, and a declared count never sizes an allocation.

mod cursor;
mod error;
mod lookahead;
mod other_problem;
mod tidy;
mod tokens;
mod utf16;

pub(crate) use cursor::Cursor;
pub use error::{Error, ErrorKind, Field, Location};
pub(crate) use other_problem::settle;
pub(crate) use tidy::{line_end, padded_number};
pub(crate) use tokens::{Count, Number};

use crate::grid::Point;

/// The largest board, and the longest time before a turn: 10<sup>18</sup>.
pub const MAX_VALUE: u64 = 1_000_000_000_000_000_000;

/// The most turns, and the most apples, in one game.
pub const MAX_RECORDS: usize = 20_000_000;

/// Something read from text, with what was passed over on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// What was read.
    pub value: T,
    /// What its author may want to know.
    pub notes: Vec<Note>,
}

/// Something in an input that was passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// There is text before the input.
    TextBefore {
        /// The line on which the input starts.
        line: u64,
    },
    /// There is text after the input.
    TextAfter {
        /// The line on which that text starts.
        line: u64,
    },
    /// An apple is listed more than once, and counts once.
    RepeatedApple {
        /// One such apple.
        cell: Point,
    },
    /// An apple lies under the snake at the start, and does not count.
    AppleAtStart,
}
