//! The turtle: the smallest box around a path given as `F`, `B`, `L` and `R`.

mod command;
pub mod kernel;
mod program;
mod walk;

pub use command::Command;
pub use program::Program;
pub use walk::Walk;
