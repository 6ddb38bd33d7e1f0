//! Makes programs from altered copies of a source.

use std::path::Path;
use std::time::Duration;

use crate::executor::{Error, Executor};

pub trait Builder {
    /// Builds each text as if it were the source, perhaps in parallel. A build may be stopped once
    /// the `time_left` has passed, and then counts as refused.
    fn build(
        &self,
        texts: &[(Flavour, &str)],
        time_left: Option<Duration>,
    ) -> Result<Vec<Build>, Error>;

    /// Says that these will soon be asked for, in this order. A builder with a core to spare may begin them.
    fn build_ahead(&self, _texts: Vec<(Flavour, String)>, _time_left: Option<Duration>) {}

    /// The other files that go into each build, each with the source's line that brings it in.
    fn other_files(&self) -> Vec<(usize, &Path)> {
        Vec::new()
    }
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
    /// Whether the compiler was stopped for taking too much time, memory or output.
    pub was_stopped: bool,
}
