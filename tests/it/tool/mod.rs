//! The command-line tool.

mod check;
#[cfg(unix)]
mod docs;
mod export;
mod layering;
#[cfg(unix)]
mod output_files;
mod page;
mod show;
mod solve;
mod untidy_input;
mod usage;
mod words;

pub use show::assert_snapshot;
pub use solve::assert_answer;
