//! Makes programs from altered copies of a source.

use crate::executor::{Error, Executor};

pub trait Builder {
    /// Builds each text as if it were the source, perhaps in parallel.
    fn build(&self, texts: &[(Flavour, &str)]) -> Result<Vec<Build>, Error>;
}

/// A program, or what the compiler said in refusing it.
pub type Build = Result<Box<dyn Executor>, String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    /// As the contest would build it.
    Plain,
    /// As quickly as it can be built. All of its errors are kept, at build time and at run time.
    Instrumented,
    /// With whatever run-time checks the compiler has, and uninitialised memory set to a pattern.
    Checked,
}

/// A compile error.
#[derive(Clone, Debug, Default)]
pub struct Rejection {
    /// What the compiler said.
    pub output: String,
    /// Whether it was stopped for taking too much time, memory or output.
    pub was_stopped: bool,
}
