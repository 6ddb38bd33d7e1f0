//! The command-line tool.

mod check;
mod solve;
mod untidy_input;
mod usage;
mod words;
