//! The four letters of a program.

use crate::grid::{Heading, Side};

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

    /// The heading after this command, and the steps taken along it.
    pub(super) const fn effect(self, heading: Heading) -> (Heading, i64) {
        match self {
            Self::Forward => (heading, 1),
            Self::Back => (heading, -1),
            Self::Left => (heading.turned(Side::Left), 0),
            Self::Right => (heading.turned(Side::Right), 0),
        }
    }
}
