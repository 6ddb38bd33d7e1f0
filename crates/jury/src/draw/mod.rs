//! Makes inputs from a testlib validator, which states every bound as it reads.
//!
//! The validator is built with a header of ours. Given a plan, each of its reads then draws a value
//! within its bounds and prints it. The validator's other checks still apply, so plans are searched
//! for that meet them, and those are then varied and scaled up.

mod drawer;
mod plan;

pub use drawer::{Drawer, Scale};

/// To be built as `testlib.h`, with the real one beside it as [`REAL_TESTLIB`].
pub const TESTLIB_STAND_IN: &str = include_str!("testlib.h");
pub const REAL_TESTLIB: &str = "real-testlib.h";
