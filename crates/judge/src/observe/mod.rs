//! Says something true about a failure that has no name.
//!
//! One kind of observation reads the counterexample itself. The other generalises over all runs: it
//! guesses the simplest statement that fits them, tries to refute it on cases made for that purpose,
//! and guesses again if that succeeds.

mod challenge;
mod condition;
mod conjecture;
mod gather;
mod observation;
mod partial;
mod statement;
mod threshold;

pub use challenge::audit;
pub(crate) use gather::observe;
pub use observation::Observation;
pub use statement::Statement;
