//! The command-line tool. It is public for the binary only, and promised to no one.

mod aligned;
mod commands;
mod console;
mod export;
mod failure;
mod files;
mod input_source;
mod start;
mod status;
mod turtle_file;

pub use start::main;
