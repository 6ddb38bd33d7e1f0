//! Why a program could not be built. None of these is a verdict on the program.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {}: {source}", path.display())]
    Read { path: PathBuf, source: io::Error },
    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },
    #[error("{} is not a regular file", .0.display())]
    NotAFile(PathBuf),
    #[error("{} is larger than {megabytes} MB", path.display())]
    SourceTooLarge { path: PathBuf, megabytes: u64 },
    #[error("{} is no Jupyter notebook", .0.display())]
    NotANotebook(PathBuf),
    #[error("the language of {} is unknown", .0.display())]
    UnknownLanguage(PathBuf),
    #[error("there is no program called {}", .0.display())]
    CommandNotFound(OsString),
    #[error("there is no working {} for {language}", name.display())]
    ToolNotFound { name: OsString, language: &'static str },
    /// The tool fails on a trivial program too, or says that the machine refused it something.
    #[error("{} does not work: {output}", tool.display())]
    ToolFails { tool: PathBuf, language: &'static str, output: String },
    /// The tool builds a trivial program only when it is not confined.
    #[error("{} does not work when confined: {output}", tool.display())]
    ToolNeedsMore { tool: PathBuf, output: String },
    #[error(transparent)]
    Run(#[from] gridwalk_judge::Error),
}

impl Error {
    /// As the judge knows errors: `tool` could not be run.
    pub fn of_running(self, tool: &Path) -> gridwalk_judge::Error {
        match self {
            Self::Run(error) => error,
            other => gridwalk_judge::Error::CannotRun {
                program: tool.to_string_lossy().into(),
                source: io::Error::other(other),
            },
        }
    }
}
