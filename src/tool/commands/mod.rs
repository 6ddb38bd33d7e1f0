//! The command line: one file or folder for each command.

mod arguments;
mod check;
mod collection;
mod completions;
mod dispatch;
mod doctor;
mod export;
mod generate;
mod grammar;
mod help;
mod init;
mod judge;
mod mistakes;
mod problems;
mod saving;
mod show;
mod solve;

pub use dispatch::run;
