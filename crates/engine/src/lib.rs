//! Exact answers to the three problems, and nothing else: no words, files or processes.
//!
//! Depend on the `gridwalk` crate instead of this one. It re-exports the part that is promised.

#![warn(missing_docs)]

pub mod grid;
pub mod input;
pub mod parallel;
mod problem;
pub mod read;
pub mod snake;
mod solve;
pub mod turtle;

pub use problem::{ParseProblemError, Problem};
pub use solve::solve;
