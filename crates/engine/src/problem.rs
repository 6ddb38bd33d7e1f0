//! The three problems, by name and number.

use std::fmt;
use std::str::FromStr;

/// One of the problems that gridwalk solves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Problem {
    /// The box around a turtle's path.
    Turtle,
    /// A snake whose tail never moves.
    GrowingSnake,
    /// A snake that grows when it eats an apple.
    AppleSnake,
}

impl Problem {
    /// Every problem.
    pub const ALL: &'static [Self] = &[Self::Turtle, Self::GrowingSnake, Self::AppleSnake];

    /// Its name on the command line and in JSON, such as `apple-snake`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Turtle => "turtle",
            Self::GrowingSnake => "growing-snake",
            Self::AppleSnake => "apple-snake",
        }
    }

    /// Its number on the judge that made it known.
    pub const fn number(self) -> u32 {
        match self {
            Self::Turtle => 8911,
            Self::GrowingSnake => 10875,
            Self::AppleSnake => 3190,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// The text is neither the name nor the number of a [`Problem`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the problems are turtle (8911), growing-snake (10875) and apple-snake (3190)")]
#[non_exhaustive]
pub struct ParseProblemError;

/// Takes a problem's number, or its name in either case and with `-` or `_`.
impl FromStr for Problem {
    type Err = ParseProblemError;

    fn from_str(text: &str) -> Result<Self, ParseProblemError> {
        let text = text.to_ascii_lowercase().replace('_', "-");
        let is_meant =
            |problem: &Self| text == problem.name() || text == problem.number().to_string();
        Self::ALL.iter().copied().find(is_meant).ok_or(ParseProblemError)
    }
}
