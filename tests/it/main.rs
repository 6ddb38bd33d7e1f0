//! The integration tests: one binary, with a module for each subject.

#[cfg(feature = "cli")]
mod judging;
mod library;
#[cfg(feature = "cli")]
mod tool;

mod support;
