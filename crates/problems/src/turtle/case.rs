//! One input of the turtle.

use std::fmt;

use gridwalk_engine::turtle::Program;
use gridwalk_judge::Size;

use super::range::{MOST_LETTERS, MOST_PROGRAMS};

/// Always valid, though not always within the contest's range.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TurtleCase(pub Vec<Program>);

impl TurtleCase {
    pub fn is_legal(&self) -> bool {
        let is_legal = |it: &Program| (1..=MOST_LETTERS).contains(&(it.commands().len() as u64));
        (1..=MOST_PROGRAMS).contains(&(self.0.len() as u64)) && self.0.iter().all(is_legal)
    }

    pub fn size(&self) -> Size {
        let letters = self.0.iter().map(|program| program.commands().len() as u64).sum();
        Size { length: 1 + self.0.len(), weight: letters }
    }

    pub fn answers(&self) -> Vec<i128> {
        self.0.iter().map(|program| program.walk().area() as i128).collect()
    }
}

impl From<Program> for TurtleCase {
    fn from(program: Program) -> Self {
        Self(vec![program])
    }
}

impl fmt::Display for TurtleCase {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}", self.0.len())?;
        self.0.iter().try_for_each(|program| writeln!(formatter, "{program}"))
    }
}
