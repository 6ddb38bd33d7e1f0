//! Collections of problems that the user has on this machine, each problem in a folder named by its number.

mod contents;
mod index;

pub use contents::{Collection, TESTLIB};
pub use index::{Index, Listing};
