//! From the process's arguments to its exit status.

use std::path::Path;
use std::process::ExitCode;

use gridwalk_runner::warden;

use super::failure::Failure;
use super::status::Status;
use super::{commands, console};

/// Runs the `gridwalk` command.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    if arguments.get(1).is_some_and(|role| role == warden::ARGUMENT) {
        return ExitCode::from(u8::from(warden::serve(arguments.get(2).map(Path::new)).is_err()));
    }
    ExitCode::from(match commands::run(&arguments) {
        Ok(Status::Success) | Err(Failure::ClosedPipe) => 0,
        Ok(Status::Negative) => 1,
        Err(Failure::Interrupted) => 130,
        Err(failure) => {
            console::tell(&failure.describe());
            2
        }
    })
}
