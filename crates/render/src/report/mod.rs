//! A judge's report for people and for machines: terminal text, a page, and JSON.

pub mod brief;
pub mod class;
pub mod diagnostics;
mod entry;
mod flaw;
pub mod gcc;
mod illustration;
pub mod json;
mod locations;
pub mod page;
mod patch;
pub mod snippets;
mod story;
pub mod terminal;
mod wording;

pub use entry::{Clue, Entry, ForeignProblem, Outcome, Retried};
pub use flaw::{failed_run, flaw, last_words};
pub use locations::has_only_guesses;
pub use patch::Patch;
pub use wording::{activity, exposure, fault};
