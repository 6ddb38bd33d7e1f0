//! What the contest itself allows: ranges, limits, samples and the exact layout.

pub mod check;
mod lines;

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::Problem;

pub type Range = RangeInclusive<u64>;

pub const PROGRAM_LETTERS: Range = 1..=500;
/// The statement gives no bound. We give other people's programs no more than this.
pub const JUDGED_PROGRAMS: Range = 1..=1000;

pub const REACH: Range = 1..=100_000_000;
pub const GROWING_TURNS: Range = 0..=1000;
pub const TURN_GAP: Range = 1..=200_000_000;

pub const BOARD_SIZE: Range = 2..=100;
pub const APPLES: Range = 0..=100;
pub const APPLE_TURNS: Range = 1..=100;
pub const TURN_SECOND: Range = 1..=10_000;

pub const TIME_LIMIT: Duration = Duration::from_secs(1);

pub const fn memory_megabytes(problem: Problem) -> u64 {
    match problem {
        Problem::GrowingSnake => 256,
        _ => 128,
    }
}

/// The official sample inputs.
pub const fn samples(problem: Problem) -> &'static [&'static str] {
    match problem {
        Problem::Turtle => &["3\nFFLF\nFFRRFF\nFFFBBBRFFFBBB\n"],
        Problem::GrowingSnake => &["3\n4\n2 L\n2 L\n1 L\n5 R\n", "3\n3\n2 L\n4 L\n4 R\n"],
        _ => &[
            "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n",
            "10\n4\n1 2\n1 3\n1 4\n1 5\n4\n8 D\n10 D\n11 D\n13 L\n",
            "10\n5\n1 5\n1 3\n1 2\n1 6\n1 7\n4\n8 D\n10 D\n11 D\n13 L\n",
        ],
    }
}
