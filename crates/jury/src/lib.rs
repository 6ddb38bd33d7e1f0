//! Any problem, known only by what its jury wrote: cases, a reference, generators, a validator and a
//! checker. Each of those programs is an executor, so nothing here starts a process.

mod case;
mod checker;
mod defects;
mod draw;
mod helpers;
mod inspection;
mod jury;
pub mod layout;
mod oracle;
mod suite;
mod text;

pub use case::GivenCase;
pub use draw::{REAL_TESTLIB, TESTLIB_STAND_IN};
pub use helpers::{Convention, Helper, Helpers, Reference, Validator};
pub use inspection::Refusal;
pub use jury::{Jury, Terms};
