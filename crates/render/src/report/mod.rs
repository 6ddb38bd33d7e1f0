//! A judge's report for people and for machines: terminal text, a page, and JSON.

pub mod class;
mod entry;
mod illustration;
pub mod json;
pub mod page;
pub mod terminal;
mod wording;

pub use entry::{Entry, Outcome, Retried};
