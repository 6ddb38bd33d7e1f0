//! The command-line tool. It is public for tests and benchmarks only, and promised to no one.

#[macro_use]
pub mod words;

pub mod cases;
pub mod commands;
pub mod console;
pub mod contest;
pub mod export;
pub mod failure;
pub mod json;
pub mod judge;
pub mod mistakes;
pub mod report;
pub mod runner;
pub mod scene;
mod turtle_file;

use std::process::ExitCode;

use self::failure::Failure;
use crate::turtle;

/// How a command that could do its work ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success,
    /// An illegal input, or a program that is not accepted.
    Negative,
}

impl Status {
    pub fn success_if(is_positive: bool) -> Self {
        if is_positive { Self::Success } else { Self::Negative }
    }
}

pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    if let [_, role, folder] = &arguments[..]
        && role == runner::warden::ARGUMENT
    {
        return ExitCode::from(u8::from(runner::warden::serve(folder.as_ref()).is_err()));
    }
    ExitCode::from(match commands::run(arguments) {
        Ok(Status::Success) | Err(Failure::ClosedPipe) => 0,
        Ok(Status::Negative) => 1,
        Err(Failure::Interrupted) => 130,
        Err(failure) => {
            console::tell(&failure.describe());
            2
        }
    })
}

/// A reader that keeps to the portable kernel, so that the benchmark can measure it anywhere.
pub fn portable_turtle_reader(input: &[u8]) -> turtle::Reader<'_> {
    turtle::Reader::with_kernel(input, gridwalk_engine::turtle::kernel::PORTABLE)
}
