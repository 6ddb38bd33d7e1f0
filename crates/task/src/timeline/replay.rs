//! A timeline with the input that it came from.

use std::fmt;

use gridwalk_engine::grid::Point;
use gridwalk_engine::turtle::Program;

use super::walk::Timeline;

pub struct Replay {
    pub timeline: Timeline,
    pub listing: Box<dyn Listing>,
}

/// An input's lines, or those around the test that is shown.
pub trait Listing {
    /// Each line with its number, counted from 1.
    fn lines(&self) -> Box<dyn Iterator<Item = (usize, InputLine<'_>)> + '_>;
}

#[derive(Clone, Copy)]
pub enum InputLine<'a> {
    Number(u64),
    Apple(Point),
    Turn {
        time: u64,
        letter: char,
        is_last: bool,
    },
    /// The commands of the test that is shown.
    Commands(&'a Program),
    /// The start of another test's commands.
    OtherCommands(&'a Program),
}

impl fmt::Display for InputLine<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(formatter, "{number}"),
            Self::Apple(cell) => write!(formatter, "{} {}", cell.row(), cell.column()),
            Self::Turn { time, letter, .. } => write!(formatter, "{time} {letter}"),
            Self::Commands(program) | Self::OtherCommands(program) => program.fmt(formatter),
        }
    }
}
