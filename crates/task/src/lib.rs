//! A problem as a run-time value. Everything after the choice of a problem knows only a [`Task`].

mod task;
pub mod timeline;

pub use task::{Info, RulesTask, Task, Test, Walk};
