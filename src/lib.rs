//! Exact answers to three grid-walking contest problems, at any scale.
//!
//! | problem | question | module |
//! |---|---|---|
//! | turtle (8911) | How large is the box around its path? | [`turtle`] |
//! | growing snake (10875) | When does a snake whose tail never moves die? | [`snake`] |
//! | apple snake (3190) | When does a snake that grows by eating die? | [`snake`] |
//!
//! A path is kept as straight [legs](grid::Leg), so cost follows the size of the input, never the
//! size of the board or the length of the game.
//!
//! ```
//! use gridwalk::grid::{Point, Side};
//! use gridwalk::snake::{Cause, Game, Turn};
//! use gridwalk::turtle::Program;
//!
//! // Just the answers.
//! assert_eq!(gridwalk::solve("8911".parse()?, "2\nFFLF\nFFRRFF\n")?, [2, 0]);
//!
//! // From text, in the contest's format.
//! let game = Game::read_growing("3\n4\n2 L\n2 L\n1 L\n5 R\n".as_bytes())?.value;
//! let run = game.run();
//! assert_eq!(run.outcome().second(), 7);
//! assert_eq!(run.outcome().cause(), Cause::Body { entered: 1 });
//! assert_eq!(run.head_at(4), Point::new(2, 2));
//!
//! // From values: a 6×6 board, one apple, and a right turn at second 3.
//! let apples = [Point::from_row_column(3, 4)];
//! let run = Game::with_apples(6, apples, [Turn::new(3, Side::Right)])?.run();
//! assert_eq!(run.outcome().second(), 9);
//! assert_eq!(run.body_at(6).map(|leg| leg.steps()).sum::<u64>(), 1);
//!
//! assert_eq!("FFLF".parse::<Program>()?.walk().area(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `cli` builds the command-line tool. Turn it off to use the library alone.

#![warn(missing_docs)]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod tool;

#[doc(inline)]
pub use gridwalk_engine::{ParseProblemError, Problem, solve};

/// Cells, headings, straight legs and rectangles. `x` grows eastwards and `y` northwards.
pub mod grid {
    #[doc(inline)]
    pub use gridwalk_engine::grid::{Heading, Leg, Point, Rect, Side};
}

/// What can go wrong, or deserves a remark, when a problem is read from text.
///
/// The readers take input as people really bring it: any line ends, UTF-8 or UTF-16 with a
/// byte-order mark, odd spaces, full-width or lower-case letters, and a heading or a remark around
/// the input. They stream, and a declared count never sizes an allocation.
pub mod input {
    #[doc(inline)]
    pub use gridwalk_engine::input::{
        Error, ErrorKind, Field, Location, MAX_RECORDS, MAX_VALUE, Note, Parsed,
    };
}

/// The two snakes. The growing snake is the apple snake that grows every second.
///
/// A [`Game`](snake::Game) is an input, built from values or read from text. Playing it gives a
/// [`Run`](snake::Run), which knows the [`Outcome`](snake::Outcome) and the body at every second.
pub mod snake {
    #[doc(inline)]
    pub use gridwalk_engine::snake::{Cause, Game, Outcome, Run, Turn};
}

/// The turtle: the smallest box around a path given as `F`, `B`, `L` and `R`.
///
/// ```
/// use gridwalk::turtle::Reader;
///
/// let mut areas = Vec::new();
/// for walk in Reader::new("2\nFFLF\nFFRRFF\n".as_bytes()) {
///     areas.push(walk?.area());
/// }
/// assert_eq!(areas, [2, 0]);
/// # Ok::<(), gridwalk::input::Error>(())
/// ```
pub mod turtle {
    #[doc(inline)]
    pub use gridwalk_engine::read::Reader;
    #[doc(inline)]
    pub use gridwalk_engine::turtle::{Command, Program, Walk};
}
