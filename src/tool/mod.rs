//! The command-line tool. It is public for the binary only, and promised to no one.

mod aligned;
mod archive_entries;
mod collection;
mod commands;
mod console;
mod export;
mod failure;
mod files;
mod folders;
mod input_source;
mod new_folder;
mod start;
mod status;
mod turtle_file;

pub use start::main;
