//! A turtle's program held in memory, for when its path matters and not only its box.

use std::fmt;

use super::{Command, Walk, kernel};
use crate::grid::{Heading, Leg, Point};

/// A list of commands. Collect one from [`Command`]s, or parse one from a line of letters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Program {
    /// Only `F`, `B`, `L` and `R`, as the kernels take them.
    letters: Vec<u8>,
}

impl Program {
    /// Its commands, in order.
    pub fn commands(&self) -> impl ExactSizeIterator<Item = Command> + Clone + '_ {
        self.letters.iter().map(|&letter| Command::from_byte(letter).unwrap_or(Command::Right))
    }

    /// Runs it, in O(length) time.
    pub fn walk(&self) -> Walk {
        let mut walk = Walk::default();
        (kernel::fastest().advance)(&mut walk, &self.letters);
        walk
    }

    /// Its path: one leg for each run of `F`, or of `B`. Every command takes one second, and a leg
    /// of `B` has the heading in which the turtle moves, not the one that it faces.
    pub fn legs(&self) -> impl Iterator<Item = Leg> + '_ {
        let (mut position, mut facing, mut second) = (Point::ORIGIN, Heading::North, 0);
        self.letters.chunk_by(|one, other| one == other).filter_map(move |run| {
            let (start, departure) = (position, second);
            let (turned, pace) = Command::from_byte(run[0])?.effect(Heading::North);
            facing = facing.clockwise(turned as usize * run.len());
            position = position.moved(facing, pace * run.len() as i64);
            second += run.len() as u128;
            let heading = if pace < 0 { facing.reversed() } else { facing };
            (pace != 0).then(|| Leg::new(start, position, heading, departure))
        })
    }

    /// Returns how many commands `bytes` starts with, and appends them until it holds `most`.
    pub(crate) fn take_letters(&mut self, bytes: &[u8], most: usize) -> usize {
        let count = (kernel::fastest().count_letters)(bytes);
        let kept = count.min(most - self.letters.len());
        self.letters.extend(bytes[..kept].iter().map(u8::to_ascii_uppercase));
        count
    }
}

impl FromIterator<Command> for Program {
    fn from_iter<I: IntoIterator<Item = Command>>(commands: I) -> Self {
        Self { letters: commands.into_iter().map(|command| command.letter() as u8).collect() }
    }
}

impl fmt::Display for Program {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&String::from_utf8_lossy(&self.letters))
    }
}
