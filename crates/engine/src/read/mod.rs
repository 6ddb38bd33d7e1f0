//! The three input formats.
//!
//! Each format has a grammar over a cursor. The public readers wrap the grammars, because an input
//! that fails as one problem is tried as the other two.

mod game;
mod other_problem;
mod second_input;
mod snake;
mod turtle;
mod turtle_reader;

pub use game::{ListedGame, apple_snake, growing_snake};
pub use turtle_reader::{Bookmark, Reader};
