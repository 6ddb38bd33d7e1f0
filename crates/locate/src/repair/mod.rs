//! Searches for a few small edits that make the program right, and verifies them.

mod baseline;
mod batch;
mod candidate;
mod clean_up;
mod contest;
mod edit;
mod mismatch;
mod operators;
mod pool;
mod schema;
mod screen;
mod search;
mod state;
mod tally;
mod verify;

pub use baseline::Baseline;
pub use mismatch::Mismatch;
pub use operators::{OPERATORS, Operator, Suspiciousness, edit_counts, mutants};
pub use schema::with_call_in_loops;
pub use screen::{can_screen, control};
pub use search::{Brief, Outcome, search};
pub use tally::Tally;
