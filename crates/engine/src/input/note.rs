//! Remarks about an input that was read all the same.

use crate::grid::Point;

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
    /// The input starts after a label on the same line, as in `Input: 6`.
    Label {
        /// That line.
        line: u64,
    },
    /// There are comments among the values, as in `6 # size`.
    Comment {
        /// The line of the first.
        line: u64,
    },
    /// The text after the input holds another input of the same problem.
    SecondInput {
        /// The line on which that input starts.
        line: u64,
    },
}
