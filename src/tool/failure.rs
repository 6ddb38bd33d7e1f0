//! Why a command could not do its work, and the words for it.

use std::io;
use std::path::{Path, PathBuf};

use super::console::input_error;
use super::console::style::{BAD, paint};
use super::console::text::printable_path;
use crate::input;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// Whoever read our output has gone, which is no error.
    ClosedPipe,
    /// Ctrl-C.
    Interrupted,
    Input {
        name: String,
        error: input::Error,
    },
    Read(PathBuf, io::Error),
    Write(PathBuf, io::Error),
    Output(io::Error),
    /// A request that cannot be met, already put into words.
    Refused(String),
}

impl Failure {
    pub fn output(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::ClosedPipe
        } else {
            Self::Output(error)
        }
    }

    pub fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Read(path.to_owned(), error)
    }

    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Write(path.to_owned(), error)
    }

    /// With the word "error" before it.
    pub fn describe(&self) -> String {
        format!("{}: {}", paint(BAD, say!("error")), self.reason())
    }

    pub fn reason(&self) -> String {
        match self {
            Self::ClosedPipe | Self::Interrupted => say!("interrupted"),
            Self::Input { name, error } => input_error::describe(name, error),
            Self::Read(path, error) => {
                say!("cannot-read", name = printable_path(path), cause = cause(error))
            }
            Self::Write(path, error) => {
                say!("cannot-write", name = printable_path(path), cause = cause(error))
            }
            Self::Output(error) => say!("cannot-print", cause = cause(error)),
            Self::Refused(message) => message.clone(),
        }
    }
}

/// The common causes in the user's language, and the rest in the system's words.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => say!("cause-not-found"),
        io::ErrorKind::PermissionDenied => say!("cause-permission"),
        io::ErrorKind::IsADirectory => say!("cause-folder"),
        io::ErrorKind::NotADirectory => say!("cause-not-folder"),
        io::ErrorKind::StorageFull => say!("cause-disk-full"),
        _ => error.to_string(),
    }
}
