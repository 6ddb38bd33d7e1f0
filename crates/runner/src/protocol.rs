//! What the judge and a warden say to each other, as one line of JSON each.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use gridwalk_judge::{Exit, MEGABYTE, OUTPUT_LIMIT, Usage};
use serde::{Deserialize, Serialize};

use crate::confinement::Policy;

/// The first argument that makes the binary a warden. The second, if any, is the program's folder.
pub const ARGUMENT: &str = "--internal-warden";

/// Debugging on standard error is no fault, so it is stopped only before it fills a disk.
pub const ERRORS_LIMIT: u64 = 256 * MEGABYTE;
/// For all the files in a run's folder together.
pub const FILES_LIMIT: u64 = 64 * MEGABYTE;

/// A warden's first message: the folders that it made or was given.
#[derive(Serialize, Deserialize)]
pub struct Greeting {
    /// Holds what was built, and the scratch folder of each of a program's wardens.
    pub shared: OsString,
    /// Where this warden's runs take place. It is emptied after each.
    pub scratch: OsString,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Request {
    pub role: Role,
    pub command: Vec<OsString>,
    /// `None` leaves it unconfined.
    pub policy: Option<Policy>,
    /// A worker that runs the same program without starting afresh. It is tried first.
    pub worker: Option<Vec<OsString>>,
    pub input: String,
    /// Whether standard input is a pipe that stays open, and not a file.
    pub leaves_input_open: bool,
    /// To be put in the run's folder, by their relative paths.
    pub files: Vec<(PathBuf, String)>,
    /// More variables for the child's environment.
    pub environment: Vec<(OsString, OsString)>,
    /// Whether megabytes of standard error are sent back, and not an excerpt.
    pub keeps_all_errors: bool,
    pub time: Duration,
    /// How much longer than usual it may be idle.
    pub grace: Duration,
    pub memory: u64,
    pub stack: u64,
    pub output_limit: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// A compiler. It runs in the user's folder, where version managers find the user's version.
    Tool,
    /// A compiler that would read the files around the user's folder. It runs in ours.
    SecludedTool,
    /// The user's command. It runs in the user's folder, where its relative paths lead.
    Command,
    /// A program that we built. It runs in our folder, and sees little of the environment.
    Built,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub exit: Exit,
    pub output: String,
    /// Of a long text, only the start and the end.
    pub errors: String,
    pub time: Duration,
    pub memory: u64,
    pub warmth: Warmth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Warmth {
    Cold,
    Warm,
    /// It was run cold, because the worker could not vouch for its own run.
    FellBack,
}

/// A warden's own failure, which the judge must not take for the program's.
#[derive(Debug, Serialize, Deserialize)]
pub struct Fault {
    code: Option<i32>,
    message: String,
}

impl Role {
    pub fn is_tool(self) -> bool {
        matches!(self, Self::Tool | Self::SecludedTool)
    }
}

impl Request {
    pub fn new(role: Role, command: Vec<OsString>, limits: Usage) -> Self {
        Self {
            role,
            command,
            policy: None,
            worker: None,
            input: String::new(),
            leaves_input_open: false,
            files: Vec::new(),
            environment: Vec::new(),
            keeps_all_errors: false,
            time: limits.time,
            grace: Duration::ZERO,
            memory: limits.memory,
            stack: limits.memory,
            output_limit: OUTPUT_LIMIT,
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self { code: error.raw_os_error(), message: error.to_string() }
    }
}

impl From<Fault> for io::Error {
    fn from(fault: Fault) -> Self {
        fault.code.map_or_else(|| Self::other(fault.message), Self::from_raw_os_error)
    }
}
