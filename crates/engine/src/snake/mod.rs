//! The two snakes. The growing snake is the apple snake that grows every second.
//!
//! A [`Game`] is an input, built from values or read from text. [`Game::run`] plays it and gives a
//! [`Run`], which knows the [`Outcome`] and the body at every second.

mod bite;
mod game;
mod growth;
mod meals;
mod order;
mod outcome;
mod path;
mod run;

pub use game::{Game, Turn};
pub(crate) use game::{PackedTurn, gap_between};
pub use outcome::{Cause, Outcome};
pub use run::Run;
