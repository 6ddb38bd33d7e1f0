//! From the process's arguments to its exit status.

use std::path::Path;
use std::process::ExitCode;

use gridwalk_runner::{canary, warden};

use super::failure::Failure;
use super::status::Status;
use super::{commands, console};

/// Runs the `gridwalk` command.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let status = |result: std::io::Result<()>| ExitCode::from(u8::from(result.is_err()));
    match arguments.get(1).and_then(|role| role.to_str()) {
        Some(warden::ARGUMENT) => return status(warden::serve(arguments.get(2).map(Path::new))),
        Some(canary::ARGUMENT) => return status(canary::try_each_access(&arguments[2..])),
        _ => {}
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
