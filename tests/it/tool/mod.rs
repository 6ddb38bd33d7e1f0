//! The command-line tool.

mod check;
mod page;
mod show;
mod solve;
mod untidy_input;
mod usage;
mod words;
