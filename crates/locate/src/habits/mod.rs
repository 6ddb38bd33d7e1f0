//! Habits that work on a learner's own machine and not on the contest's judge, and copies of a
//! source without them. A copy keeps every line's number.

mod common;
mod invisible;
mod survey;
#[cfg(test)]
mod tests;
mod tidied;
mod versions;

pub use survey::{Course, Machine, Survey};
pub use tidied::Tidied;
pub use versions::{Version, Versions};
