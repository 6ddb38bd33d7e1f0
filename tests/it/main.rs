//! The integration tests: one binary, with a module for each subject.

mod library;
#[cfg(feature = "cli")]
mod tool;

mod support;
