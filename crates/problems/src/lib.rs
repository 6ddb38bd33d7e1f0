//! One folder for each problem: its range, samples, cases, mistakes and timeline.
//!
//! Each implements [`Definition`], and the rest of the tool reaches it through [`registry::get`].

pub mod apple_snake;
mod chunks;
pub mod contest;
mod definition;
pub mod export;
pub mod growing_snake;
pub mod registry;
pub mod snake;
pub mod turtle;
pub mod vocabulary;

pub use definition::{Definition, Opened, SAMPLE, Solver};
