//! Inputs as values that can be made, changed and written out.

mod case;
mod snake_case;

pub use case::Case;
pub use snake_case::{Line, SnakeCase};
