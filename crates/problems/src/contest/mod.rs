//! What the contest itself allows: limits, ranges, samples and the exact layout.

mod check;
mod layout;
mod lines;
mod remarks;
mod terms;
mod values;

pub use check::{Checked, check};
pub use layout::{Untidiness, Untidy};
pub use terms::{Contest, Header, Range, Record};
pub use values::Violation;
