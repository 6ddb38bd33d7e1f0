//! The warden: a small second process that starts programs and watches them.
//!
//! It exists for two reasons. A child's peak memory starts at its parent's, so the parent must be
//! small. And when its standard input closes, however the judge came to die, it kills what it runs
//! and removes the temporary folder.

mod environment;
mod folders;
mod serve;
mod streams;
mod supervise;
mod warm;

pub(crate) use folders::remove_tree;
pub use serve::serve;

pub use crate::protocol::ARGUMENT;
