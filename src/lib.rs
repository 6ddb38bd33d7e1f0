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

pub mod grid;
pub mod input;
mod parallel;
mod problem;
pub mod snake;
pub mod turtle;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod tool;

pub use problem::Problem;
