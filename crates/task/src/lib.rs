//! A problem as a run-time value. Everything after the choice of a problem knows only a [`Task`].

mod grid_walk;
mod task;
pub mod timeline;

pub use grid_walk::{GridWalk, heading_name};
pub use task::{Info, RulesTask, Task, Test};
