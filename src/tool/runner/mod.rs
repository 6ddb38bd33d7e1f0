//! Source → program → one bounded run. Nothing here knows about grids.
//!
//! This is no sandbox: it bounds time, memory and output, and the program keeps the user's rights.

mod build;
mod java;
mod language;
#[allow(unsafe_code)]
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod pool;
mod source_text;
pub mod warden;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::language::Language;
use self::pool::Pool;
pub use self::pool::stop_on_interrupt;
use self::warden::Request;
use super::console::text::printable_path;
use super::failure::{Failure, Result};

pub const MEGABYTE: u64 = 1 << 20;

/// CPU time, and peak resident bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    pub time: Duration,
    pub memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    /// Stopped at the time limit of this run, which may be shorter than the problem's.
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

/// One run. Of a long output, only the start and the end are kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
    pub usage: Usage,
}

/// Something that answers an input: a program, or in tests a function.
pub trait Subject: Sync {
    fn attempt(&self, input: &str, time_limit: Duration) -> Result<Attempt>;

    /// The same with a copy of the input in `input.txt`, if there is a folder of ours to put it in.
    fn attempt_with_file(&self, _input: &str, _time_limit: Duration) -> Result<Option<Attempt>> {
        Ok(None)
    }
}

impl<F: Fn(&str, Duration) -> Attempt + Sync> Subject for F {
    fn attempt(&self, input: &str, time_limit: Duration) -> Result<Attempt> {
        Ok(self(input, time_limit))
    }
}

/// What is to be judged.
#[derive(Clone, Debug)]
pub enum Submission {
    Source(PathBuf),
    Command(Vec<OsString>),
}

/// How it is built and limited.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The `gridwalk` binary, which is started again as each run's warden.
    pub warden: PathBuf,
    pub compiler: Option<OsString>,
    pub flags: Vec<String>,
    /// The problem's limits, to which each language's allowance is added.
    pub base: Usage,
    /// Limits that are final.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
}

/// A program that is ready to run. Dropping it removes its processes and files.
pub struct Program {
    pool: Pool,
    command: Vec<OsString>,
    /// A command runs in the user's folder, where its relative paths lead; a source runs in ours.
    is_source: bool,
    pub limits: Usage,
}

pub enum Built {
    Program(Program),
    /// What the compiler said.
    Rejected(String),
}

impl Usage {
    #[must_use]
    pub fn highest(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

impl Submission {
    pub fn name(&self) -> String {
        match self {
            Self::Source(path) => path.to_string_lossy().into_owned(),
            Self::Command(words) => {
                shell_words::join(words.iter().map(|word| word.to_string_lossy()))
            }
        }
    }

    pub fn build(&self, setup: &Setup) -> Result<Built> {
        let pool = Pool::new(&setup.warden)?;
        match self {
            Self::Source(path) => build::source(path, setup, pool),
            Self::Command(words) => {
                let missing = |_| {
                    Failure::Refused(say!(
                        "command-not-found",
                        name = printable_path(Path::new(&words[0]))
                    ))
                };
                let mut command = words.clone();
                command[0] = which::which(&words[0]).map_err(missing)?.into();
                Ok(Built::Program(Program {
                    pool,
                    command,
                    is_source: false,
                    limits: language::limits(None, false, setup),
                }))
            }
        }
    }
}

impl Program {
    fn run(&self, input: &str, time: Duration, also_as_file: bool) -> Result<Attempt> {
        let limits = Usage { time, ..self.limits };
        let request = Request {
            command: self.command.clone(),
            input: input.into(),
            limits,
            in_own_folder: self.is_source,
            also_as_file,
        };
        let mut attempt = self.pool.run(&request)?;
        if attempt.ending != Ending::Exited(0) && language::ran_out_of_memory(&attempt.errors) {
            attempt.ending = Ending::OutOfMemory;
        }
        Ok(attempt)
    }
}

impl Subject for Program {
    fn attempt(&self, input: &str, time_limit: Duration) -> Result<Attempt> {
        self.run(input, time_limit, false)
    }

    fn attempt_with_file(&self, input: &str, time_limit: Duration) -> Result<Option<Attempt>> {
        self.is_source.then(|| self.run(input, time_limit, true)).transpose()
    }
}
