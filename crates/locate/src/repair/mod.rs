//! Searches for a few small edits that make the program right, and verifies them.

mod batch;
mod clean_up;
mod edit;
mod operators;
mod schema;
mod screen;
mod search;
mod state;
mod verify;

pub use operators::{OPERATORS, Operator, Suspiciousness, edit_counts, mutants};
pub use schema::with_call_in_loops;
pub use screen::can_screen;
pub use search::{Outcome, search};
