//! A compiler or an interpreter, and how it is run.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::iter;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridwalk_judge::{Flavour, MEGABYTE, Usage};

use crate::confinement::installation_of;
use crate::error::Error;
use crate::pool::Pool;
use crate::protocol::{Request, Role, Run};

const TOOL_LIMITS: Usage = Usage { time: Duration::from_secs(60), memory: 4096 * MEGABYTE };

#[derive(Clone, Debug, Default)]
pub struct Tool {
    pub path: PathBuf,
    /// What it printed for its language's question, if there is one.
    pub(crate) answer: String,
    /// The variables that it needs, as do the programs that it builds.
    pub(crate) environment: Vec<(OsString, OsString)>,
    /// Where its own files are, beyond the system's folders.
    pub(crate) homes: Vec<PathBuf>,
    /// A folder that the compiler must write to, besides ours.
    pub(crate) cache: Option<PathBuf>,
    /// If a build may need longer than usual.
    pub(crate) time_limit: Option<Duration>,
}

impl Tool {
    /// Uses `real` in place of a launcher, if it is there.
    pub(crate) fn replace_by(&mut self, real: PathBuf) {
        let candidates = [real.with_added_extension(EXE_EXTENSION), real];
        if let Some(real) = candidates.into_iter().find(|it| it.is_absolute() && it.is_file()) {
            self.path = real;
        }
    }

    /// For an answer whose first line is the real tool, and whose others may be its folders.
    pub(crate) fn take_named_paths(&mut self) {
        let mut paths = self.answer.lines().map(PathBuf::from);
        let real = paths.next().unwrap_or_default();
        self.homes.extend(paths.filter(|it| it.is_absolute()));
        self.replace_by(real);
    }

    /// Lets it start a program, which is given by its path or by its name.
    pub(crate) fn add_program(&mut self, program: &Path) {
        self.homes.extend(which::which(program).iter().flat_map(|it| installation_of(it)));
    }

    /// Whether it takes the options of Visual Studio's compiler.
    pub(crate) fn is_like_cl(&self) -> bool {
        let is_named = |name| self.path.file_stem().is_some_and(|it| it.eq_ignore_ascii_case(name));
        is_named("cl") || is_named("clang-cl")
    }

    /// It runs unconfined, so the arguments must hold nothing of a submission.
    pub(crate) fn ask(&self, pool: &Pool, arguments: &[&str]) -> Result<Run, Error> {
        let command =
            iter::once(self.path.clone().into()).chain(arguments.iter().map(OsString::from));
        Ok(pool.run(&self.request(command.collect(), Flavour::Plain))?)
    }

    pub(crate) fn request(&self, command: Vec<OsString>, flavour: Flavour) -> Request {
        Request {
            environment: self.environment.clone(),
            keeps_all_errors: flavour != Flavour::Plain,
            time: self.time_limit.unwrap_or(TOOL_LIMITS.time),
            ..Request::new(Role::Tool, command, TOOL_LIMITS)
        }
    }
}
