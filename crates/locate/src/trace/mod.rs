//! Follows the program's own variables through a game, and finds where they leave the truth.
//!
//! A copy of the source logs the value of every expression. Over a set of games, the expressions
//! that move as the real head does are its head. The other quantities are read at each of its
//! moves.

mod blame;
mod decision;
mod departure;
mod ending;
mod follow;
mod head;
mod instrument;
mod log;
mod own_run;
mod sample;
mod stream;
mod truth;

pub use blame::Explanation;
pub use instrument::{Instrumented, Role};
pub use log::{Event, MOST_EVENTS_PER_SITE, Pauses, Trace, Value};
pub use sample::{Model, TraceSample};
