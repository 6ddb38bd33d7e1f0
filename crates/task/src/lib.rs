//! A problem as a run-time value. Everything after the choice of a problem knows only a [`Task`].

mod folder;
mod task;
pub mod timeline;

pub use folder::{CaseFolder, NamedExample};
pub use task::{Info, RulesTask, Task, Walk};
