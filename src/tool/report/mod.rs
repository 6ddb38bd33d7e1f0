//! A judge's report for people and for machines: terminal text, a page, and JSON.

pub mod class;
pub mod json;
pub mod page;
mod printed;
pub mod terminal;
mod wording;

use super::judge::{Report, Verdict};

/// One submission's result.
pub struct Entry {
    /// The path or command, as it was given.
    pub source: String,
    /// The report, or why there is none.
    pub outcome: Result<Report, String>,
}

impl Entry {
    pub fn is_accepted(&self) -> bool {
        self.outcome.as_ref().is_ok_and(|report| report.verdict() == Verdict::Accepted)
    }
}
