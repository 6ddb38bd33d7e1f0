//! How a program is built and limited.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use gridwalk_judge::{OUTPUT_LIMIT, Usage};

use crate::cancel::Cancellation;
use crate::confinement::Confinement;
use crate::platform;

#[derive(Clone)]
pub struct Setup {
    /// A binary that calls [`warden::serve`](crate::warden::serve) when it is asked to.
    pub warden: PathBuf,
    pub compiler: Option<OsString>,
    pub flags: Vec<String>,
    /// The problem's limits, to which each language's allowance is added.
    pub base: Usage,
    /// Limits that are final.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    /// The most bytes that a program may print.
    pub output_limit: u64,
    /// How many runs may go on at once.
    pub jobs: usize,
    /// Whether a warm interpreter may screen cases.
    pub allows_warm: bool,
    /// How long the system may hold up a new program's first start.
    pub first_start: Duration,
    /// Without it, compilers and programs have the user's rights.
    pub confinement: Option<Confinement>,
    pub cancellation: Cancellation,
    /// Whether the source is a problem's own program, and no submission. It may use its language's
    /// latest version.
    pub is_helper: bool,
    /// The folder in which builds are kept for later.
    pub cache: Option<PathBuf>,
}

impl Setup {
    /// The defaults, for a problem with the limits `base`.
    pub fn new(warden: PathBuf, base: Usage) -> Self {
        Self {
            warden,
            compiler: None,
            flags: Vec::new(),
            base,
            time_limit: None,
            memory_limit: None,
            output_limit: OUTPUT_LIMIT,
            jobs: std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8)),
            allows_warm: true,
            first_start: platform::FIRST_START,
            confinement: Some(Confinement::default()),
            cancellation: Cancellation::default(),
            is_helper: false,
            cache: None,
        }
    }

    /// `allowed`, but for the limits that were stated.
    pub(crate) fn limits(&self, allowed: Usage) -> Usage {
        Usage {
            time: self.time_limit.unwrap_or(allowed.time),
            memory: self.memory_limit.unwrap_or(allowed.memory),
        }
    }
}
