//! All that the judge knows of a program: it takes inputs, and each run ends in some way.

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use crate::defect::Defect;
use crate::fact::Fact;

pub const MEGABYTE: u64 = 1 << 20;
pub const ATTACHMENT: &str = "gridwalk-attachment";

/// Runs the program that is being judged.
pub trait Executor {
    /// The time and memory that the program may use on one input.
    fn limits(&self) -> Usage;

    /// Runs `jobs`, and passes their attempts to `deliver` in the same order until it breaks.
    ///
    /// Jobs may run ahead and in parallel. Attempts after a break are thrown away.
    fn run(
        &self,
        jobs: &[Job],
        deliver: &mut dyn FnMut(Attempt) -> ControlFlow<()>,
    ) -> Result<(), Error>;

    /// How long a job may go on past the limit, to tell a slow program from an endless one.
    fn overtime(&self) -> Duration {
        Duration::ZERO
    }

    /// Whether jobs may ask for `probe`.
    fn supports(&self, _probe: Probe) -> bool {
        false
    }
}

/// Runs each job by calling a function, one at a time.
pub struct FnExecutor<F> {
    pub limits: Usage,
    pub attempt: F,
}

impl<F: Fn(&Job) -> Attempt> Executor for FnExecutor<F> {
    fn limits(&self) -> Usage {
        self.limits
    }

    fn run(
        &self,
        jobs: &[Job],
        deliver: &mut dyn FnMut(Attempt) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let _ = jobs.iter().map(&self.attempt).try_for_each(deliver);
        Ok(())
    }
}

/// Why there is no verdict. It is never the program's fault.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("judging was cancelled")]
    Cancelled,
    #[error("cannot run {program}: {source}")]
    CannotRun { program: String, source: io::Error },
    /// The program fails on most cases, and the problem's own answers to those are in doubt.
    #[error("{} cannot be trusted", .0.file)]
    Untrusted(Box<Defect>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub input: String,
    /// At most the program's real limit and its overtime.
    pub time_limit: Duration,
    pub fidelity: Fidelity,
    pub probe: Option<Probe>,
    /// For an instrumented program to read from the file [`ATTACHMENT`], in its working folder.
    pub attachment: Option<String>,
    /// For a problem's own programs: their arguments, and the files in their working folder.
    pub arguments: Vec<String>,
    pub files: Vec<(&'static str, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fidelity {
    /// A quicker way to run it will do, such as a warm interpreter. Nothing is reported on the
    /// strength of such a run alone.
    Screening,
    /// As the contest would run it.
    Exact,
}

/// A change to the program's surroundings, which tests one explanation of a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Probe {
    /// The input is also in each file that the program seems to open.
    InputInFile,
    /// Standard input does not end after the input, so a read past it blocks.
    InputLeftOpen,
    /// The stack is small, so that endless recursion overflows it before memory runs out.
    SmallStack,
}

/// One run of the program.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub ending: Ending,
    /// All of standard output.
    pub output: String,
    /// Standard error, or an excerpt of it.
    pub errors: String,
    pub usage: Usage,
    /// How it was really run, which may be more exact than was asked.
    pub fidelity: Fidelity,
    /// Whether it was ended by a limit that is not the contest's, such as a browser's stack. On a
    /// large case, that says nothing about the program.
    pub hit_foreign_limit: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed(Crash),
    /// Stopped at the job's time limit. An idle program was blocked or asleep, and not computing.
    OutOfTime {
        is_idle: bool,
    },
    OutOfMemory,
    TooMuchOutput(Sink),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    pub kind: CrashKind,
    /// Crashes with the same signature count as one failure. It may be an exception's name.
    pub signature: String,
    /// What the system said, for the report.
    pub description: Fact,
    /// `None` if a signal ended it.
    pub status: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrashKind {
    /// Nothing is known but that its exit status was not 0.
    ExitStatus,
    StackOverflow,
    /// A segmentation fault, which is also how a compiled program overflows its stack.
    BadAccess,
    MissingFile,
    /// It was refused something outside its own folder.
    Denied,
    /// It tried to read after the end of its input.
    EndOfInput,
    Other,
}

/// Where a program wrote too much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sink {
    Output { limit: u64 },
    ErrorsAndFiles { limit: u64 },
}

/// CPU time, and peak resident bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub time: Duration,
    pub memory: u64,
}

impl Job {
    pub fn new(input: impl ToString, time_limit: Duration, fidelity: Fidelity) -> Self {
        Self {
            input: input.to_string(),
            time_limit,
            fidelity,
            probe: None,
            attachment: None,
            arguments: Vec::new(),
            files: Vec::new(),
        }
    }
}

impl Attempt {
    /// An exact run that ended so, and printed and used nothing.
    pub fn ending(ending: Ending) -> Self {
        let (output, errors) = (String::new(), String::new());
        let (usage, fidelity) = (Usage::default(), Fidelity::Exact);
        Self { ending, output, errors, usage, fidelity, hit_foreign_limit: false }
    }

    /// An exact run that printed `output` and finished at once.
    pub fn printing(output: impl Into<String>) -> Self {
        Self { output: output.into(), ..Self::ending(Ending::Finished) }
    }

    /// `None` unless it exited by itself.
    pub fn status(&self) -> Option<i32> {
        match &self.ending {
            Ending::Finished => Some(0),
            Ending::Crashed(crash) => crash.status,
            _ => None,
        }
    }
}

impl Ending {
    pub fn crash_kind(&self) -> Option<CrashKind> {
        match self {
            Self::Crashed(crash) => Some(crash.kind),
            _ => None,
        }
    }
}

impl Usage {
    /// The greater time and the greater memory.
    #[must_use]
    pub fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}
