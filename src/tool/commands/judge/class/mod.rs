//! A whole class: who handed in what, and one row for each.

mod archive;
mod course_export;
mod draft;
mod gradebook;
mod journal;
mod listing;
mod marker;
mod roster;
mod tree;

pub use gradebook::run;
