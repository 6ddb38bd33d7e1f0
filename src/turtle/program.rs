//! A turtle's program held in memory, for when its path matters and not only its box.

use std::fmt;
use std::str::FromStr;

use super::{Walk, kernel, reader};
use crate::grid::{Heading, Leg, Point};
use crate::input::{Cursor, Error, Field};

/// One letter of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Command {
    /// `F`: one step forwards.
    Forward,
    /// `B`: one step backwards, keeping the heading.
    Back,
    /// `L`: a quarter turn to the left, on the spot.
    Left,
    /// `R`: a quarter turn to the right, on the spot.
    Right,
}

impl Command {
    /// The four commands.
    pub const ALL: [Self; 4] = [Self::Forward, Self::Back, Self::Left, Self::Right];

    /// Its capital letter.
    pub const fn letter(self) -> char {
        b"FBLR"[self as usize] as char
    }

    /// The command that an ASCII letter of either case stands for.
    pub(crate) const fn from_byte(byte: u8) -> Option<Self> {
        match byte.to_ascii_uppercase() {
            b'F' => Some(Self::Forward),
            b'B' => Some(Self::Back),
            b'L' => Some(Self::Left),
            b'R' => Some(Self::Right),
            _ => None,
        }
    }
}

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

    /// Takes the commands that `bytes` starts with, and returns how many there are.
    pub(super) fn take_letters(&mut self, bytes: &[u8]) -> usize {
        let count = (kernel::fastest().count_letters)(bytes);
        self.letters.extend(bytes[..count].iter().map(u8::to_ascii_uppercase));
        count
    }
}

impl FromIterator<Command> for Program {
    fn from_iter<I: IntoIterator<Item = Command>>(commands: I) -> Self {
        Self { letters: commands.into_iter().map(|command| command.letter() as u8).collect() }
    }
}

impl FromStr for Program {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        let (mut program, mut cursor) = (Self::default(), Cursor::new(line.trim().as_bytes()));
        reader::read_line(&mut cursor, |bytes| program.take_letters(bytes))?;
        match cursor.peek() {
            None => Ok(program),
            Some(_) => Err(cursor.unexpected(Field::Command)),
        }
    }
}

impl fmt::Display for Program {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&String::from_utf8_lossy(&self.letters))
    }
}
