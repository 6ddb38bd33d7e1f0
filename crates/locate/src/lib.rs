//! From a wrong program and its report to the faulty line, and to a small edit that mends it.
//!
//! The evidence is gathered from the cheapest: a crash, a checked build, suspect code, the program's
//! own variables, a slice, switched tests, and edits. All of it comes from copies of the source,
//! which a [`Builder`](gridwalk_judge::Builder) builds. It has no clock, thread or words.

mod anomaly;
mod capabilities;
mod checked;
mod clues;
mod crash;
mod evidence;
mod explore;
pub mod habits;
mod harness;
pub mod languages;
mod locate;
mod profile;
mod ranking;
mod repair;
mod slice;
mod source;
mod suspect;
mod suspiciousness;
mod switching;
mod syntax;
mod trace;

pub use capabilities::capabilities;
pub use explore::explore;
pub use harness::Subject;
pub use locate::{Depth, build_ahead, crashes, followed_variables, locate};
pub use repair::{OPERATORS, Operator, edit_counts, mutants, with_call_in_loops};
