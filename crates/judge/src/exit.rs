//! Reads a run's exit status and standard error as an [`Ending`], in the same way for every
//! executor.

use serde::{Deserialize, Serialize};

use crate::access::DENIAL_PHRASES;
use crate::executor::{Crash, CrashKind, Ending, MEGABYTE, Sink};
use crate::fact::Fact;

pub const OUTPUT_LIMIT: u64 = MEGABYTE;

const SEGMENTATION_FAULT: i32 = 11;
const WINDOWS_ACCESS_VIOLATION: i32 = 0xC000_0005_u32 as i32;
const WINDOWS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32 as i32;

/// What the runtimes say in each case.
const OUT_OF_MEMORY: &[&str] = &[
    "MemoryError",
    "std::bad_alloc",
    "memory allocation of",
    "heap out of memory",
    "allocation failed",
    "OutOfMemoryException",
    "runtime: out of memory",
];
const STACK_OVERFLOW: &[&str] = &[
    "StackOverflowError",
    "RecursionError",
    "Maximum call stack",
    "overflowed its stack",
    "Stack overflow.",
    "goroutine stack exceeds",
];
const MISSING_FILE: &[&str] = &["FileNotFound", "NoSuchFile", "ENOENT", "No such file"];
const END_OF_INPUT: &[&str] =
    &["EOFError", "Scanner.throwFor", "No line found", "ReadAfterEOFException"];

/// How a run ended, as whoever watched it saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    Status(i32),
    Signal(i32),
    OutOfTime { is_idle: bool },
    OutOfMemory,
    TooMuchOutput { limit: u64 },
    TooMuchWritten { limit: u64 },
}

impl Ending {
    pub fn of(exit: Exit, errors: &str) -> Self {
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| errors.contains(phrase));
        let (code, description) = match exit {
            Exit::Status(0) => return Self::Finished,
            _ if says(OUT_OF_MEMORY) => return Self::OutOfMemory,
            Exit::OutOfMemory => return Self::OutOfMemory,
            Exit::OutOfTime { is_idle } => return Self::OutOfTime { is_idle },
            Exit::TooMuchOutput { limit } => return Self::TooMuchOutput(Sink::Output { limit }),
            Exit::TooMuchWritten { limit } => {
                return Self::TooMuchOutput(Sink::ErrorsAndFiles { limit });
            }
            Exit::Signal(signal) => (signal, describe_signal(signal)),
            Exit::Status(status) => (status, describe_status(status)),
        };
        let exception = exception(errors);
        // A `main` that returns nothing leaves any status at all, and all of those are one failure.
        let is_plain_status = matches!(exit, Exit::Status(1..=255)) && exception.is_none();
        let kind = match exit {
            Exit::Status(WINDOWS_STACK_OVERFLOW) => CrashKind::StackOverflow,
            _ if says(STACK_OVERFLOW) => CrashKind::StackOverflow,
            _ if says(DENIAL_PHRASES) => CrashKind::Denied,
            _ if says(MISSING_FILE) => CrashKind::MissingFile,
            _ if says(END_OF_INPUT) && !says(&["InputMismatchException"]) => CrashKind::EndOfInput,
            Exit::Signal(SEGMENTATION_FAULT) | Exit::Status(WINDOWS_ACCESS_VIOLATION) => {
                CrashKind::BadAccess
            }
            _ if is_plain_status => CrashKind::ExitStatus,
            _ => CrashKind::Other,
        };
        let signature = match exception {
            Some(name) => name.to_owned(),
            None if is_plain_status => String::new(),
            None => code.to_string(),
        };
        let status = matches!(exit, Exit::Status(_)).then_some(code);
        Self::Crashed(Crash { kind, signature, description, status })
    }
}

/// These four signals have the same numbers on Linux and macOS.
fn describe_signal(signal: i32) -> Fact {
    match signal {
        4 => Fact::new("illegal-instruction"),
        6 => Fact::new("aborted"),
        8 => Fact::new("arithmetic-fault"),
        SEGMENTATION_FAULT => Fact::new("segmentation-fault"),
        _ => Fact::new("signal").with("signal", i128::from(signal)),
    }
}

/// Windows reports a crash as a status that is known by its hexadecimal form.
fn describe_status(status: i32) -> Fact {
    let text = if status < -255 { format!("{status:#X}") } else { status.to_string() };
    Fact::new("exit-status").with("status", text)
}

/// The first word such as `IndexError` or `NullPointerException`.
fn exception(errors: &str) -> Option<&str> {
    let is_name = |word: &&str| {
        ["Error", "Exception"].iter().any(|end| word.len() > end.len() && word.ends_with(end))
    };
    errors.split(|it: char| !it.is_ascii_alphanumeric()).find(is_name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_plain_exit_status_is_one_failure_and_each_exception_or_signal_is_another() {
        let signature = |exit, errors| match Ending::of(exit, errors) {
            Ending::Crashed(crash) => crash.signature,
            other => panic!("{other:?}"),
        };
        assert_eq!(signature(Exit::Status(3), ""), signature(Exit::Status(200), "debug"));
        assert_eq!(signature(Exit::Status(1), "Traceback\nIndexError: list"), "IndexError");
        assert_ne!(signature(Exit::Signal(6), ""), signature(Exit::Signal(11), ""));
    }
}
