//! The turtle (8911): the area of the box around its path.

mod case;
mod cases;
pub mod mistakes;
mod profile;
mod range;
mod rules;
mod simplify;
mod simulator;
mod timeline;

pub use case::TurtleCase;
pub use rules::Turtle;
