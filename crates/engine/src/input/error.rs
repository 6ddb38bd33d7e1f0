//! Errors as data: what is wrong, and where.

use std::{fmt, io};

use crate::Problem;
use crate::grid::Point;

/// Why an input, given as text or as values, was refused.
#[derive(Debug)]
pub struct Error(Box<(ErrorKind, Option<Location>)>);

/// What is wrong with an input.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input could not be read.
    #[error("cannot read the input: {0}")]
    Io(io::Error),
    /// No line starts with a number.
    #[error("the input is empty, or no line of it starts with a number")]
    Empty,
    /// Something else stands where a field should.
    #[error("expected {expected}, found {}", found.map_or("the end".into(), |c| format!("{c:?}")))]
    #[non_exhaustive]
    Unexpected {
        /// The field that was due.
        expected: Field,
        /// What stands there, or `None` at the end of the input.
        found: Option<char>,
    },
    /// A number is less than its field allows.
    #[error("{field} must be at least {least}")]
    #[non_exhaustive]
    TooSmall {
        /// The field.
        field: Field,
        /// Its least value.
        least: u64,
    },
    /// A number is past one of the library's limits.
    #[error("{field} must be at most {most}")]
    #[non_exhaustive]
    TooLarge {
        /// The field.
        field: Field,
        /// The limit.
        most: u64,
    },
    /// A number is written like `100,000`.
    #[error("write numbers without separators")]
    DigitSeparator,
    /// There are more or fewer records than their count says.
    #[error("{field} is {declared}, but the input holds {found}")]
    #[non_exhaustive]
    CountMismatch {
        /// Which count.
        field: Field,
        /// What it says.
        declared: u64,
        /// How many records there are.
        found: u64,
    },
    /// A turn of the apple snake is no later than the one before.
    #[error("times count from the start of the game, so {second} cannot follow {previous}")]
    #[non_exhaustive]
    TimeNotIncreasing {
        /// The second of the turn before.
        previous: u64,
        /// The second of this turn.
        second: u64,
    },
    /// An apple is not on the board.
    #[error("the apple at ({}, {}) is off the {size}×{size} board", cell.row(), cell.column())]
    #[non_exhaustive]
    AppleOffBoard {
        /// The apple.
        cell: Point,
        /// The board's number of rows and of columns.
        size: u64,
    },
    /// The input belongs to another problem.
    #[error("this is an input of {0}")]
    OtherProblem(Problem),
}

/// One part of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Field {
    /// The turtle's `T`.
    ProgramCount,
    /// A letter of a turtle's program.
    Command,
    /// The growing snake's `L`.
    Reach,
    /// The apple snake's `N`.
    BoardSize,
    /// The apple snake's `K`.
    AppleCount,
    /// An apple's row.
    AppleRow,
    /// An apple's column.
    AppleColumn,
    /// The number of turns.
    TurnCount,
    /// The growing snake's `t`: seconds since the turn before.
    TurnGap,
    /// The apple snake's `X`: seconds since the start.
    TurnSecond,
    /// The growing snake's `L` or `R`.
    GrowingSide,
    /// The apple snake's `L` or `D`.
    AppleSide,
    /// The line break after the turtle's `T`.
    LineEnd,
}

/// A place in a text, with enough of its line to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The line, counted from 1.
    pub line: u64,
    /// The character in that line, counted from 1.
    pub column: u64,
    /// The end of what the line holds before that character, unescaped.
    pub before: String,
    /// The start of what it holds from that character on, unescaped.
    pub after: String,
}

impl Error {
    /// What is wrong.
    pub fn kind(&self) -> &ErrorKind {
        &self.0.0
    }

    /// Where, if the input was text.
    pub fn location(&self) -> Option<&Location> {
        self.0.1.as_ref()
    }

    pub(crate) fn new(kind: ErrorKind, location: Option<Location>) -> Self {
        Self(Box::new((kind, location)))
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self::new(kind, None)
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Location { line, column, .. }) = self.location() {
            write!(formatter, "line {line}, column {column}: ")?;
        }
        self.kind().fmt(formatter)
    }
}

impl Field {
    /// `value`, if this field may hold it.
    pub(crate) fn check(self, value: u64) -> Result<u64, ErrorKind> {
        let least = match self {
            Self::BoardSize | Self::TurnGap | Self::TurnSecond => 1,
            _ => 0,
        };
        let most = match self {
            Self::AppleCount | Self::TurnCount => super::MAX_RECORDS as u64,
            _ => super::MAX_VALUE,
        };
        match value {
            _ if value < least => Err(ErrorKind::TooSmall { field: self, least }),
            _ if value > most => Err(ErrorKind::TooLarge { field: self, most }),
            _ => Ok(value),
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::ProgramCount => "the number of programs",
            Self::Command => "F, B, L or R",
            Self::Reach => "the board's reach",
            Self::BoardSize => "the board's size",
            Self::AppleCount => "the number of apples",
            Self::AppleRow => "an apple's row",
            Self::AppleColumn => "an apple's column",
            Self::TurnCount => "the number of turns",
            Self::TurnGap => "the time before a turn",
            Self::TurnSecond => "the second of a turn",
            Self::GrowingSide => "L or R",
            Self::AppleSide => "L or D",
            Self::LineEnd => "a line break",
        })
    }
}
