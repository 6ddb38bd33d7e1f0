//! Why a command could not do its work, and the words for it.

use std::io;
use std::path::{Path, PathBuf};

use gridwalk_render::input_error::{self, cause};
use gridwalk_render::style::{BAD, paint};
use gridwalk_render::text::{printable, printable_path};
use gridwalk_render::{report, say};
use gridwalk_runner::{Error as BuildError, Language};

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
    /// A program could not be built or run, through no fault of its own.
    Judging(BuildError),
    /// The command line asks for something that cannot be done. It holds the whole message.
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
            Self::Judging(error) => judging(error),
            Self::Refused(message) => message.clone(),
        }
    }
}

impl From<BuildError> for Failure {
    fn from(error: BuildError) -> Self {
        match error {
            BuildError::Run(gridwalk_judge::Error::Cancelled) => Self::Interrupted,
            other => Self::Judging(other),
        }
    }
}

impl From<gridwalk_judge::Error> for Failure {
    fn from(error: gridwalk_judge::Error) -> Self {
        BuildError::Run(error).into()
    }
}

fn judging(error: &BuildError) -> String {
    let name = |path: &dyn AsRef<Path>| printable_path(path.as_ref());
    match error {
        BuildError::Read { path, source } => {
            say!("cannot-read", name = name(path), cause = cause(source))
        }
        BuildError::Write { path, source } => {
            say!("cannot-write", name = name(path), cause = cause(source))
        }
        BuildError::NotAFile(path) => {
            say!("cannot-read", name = name(path), cause = say!("cause-not-file"))
        }
        BuildError::SourceTooLarge { path, megabytes } => {
            say!("source-too-large", name = name(path), megabytes = megabytes)
        }
        BuildError::NotANotebook(path) => say!("not-a-notebook", name = name(path)),
        BuildError::UnknownLanguage(path) => {
            let known =
                Language::all().iter().flat_map(|it| it.extensions).map(|it| format!(".{it}"));
            say!("unknown-language", name = name(path), known = known.collect::<Vec<_>>().join(" "))
        }
        BuildError::CommandNotFound(command) => say!("command-not-found", name = name(command)),
        BuildError::ToolNotFound { name: tool, language } => {
            say!(
                "compiler-not-found",
                name = name(tool),
                advice = say!(format!("install-{language}"))
            )
        }
        BuildError::ToolFails { tool, language, output } => {
            let advice = say!(
                "compiler-advice",
                language = language,
                advice = say!(format!("install-{language}"))
            );
            format!("{}\n{}{advice}", say!("compiler-fails", name = name(tool)), quoted(output))
        }
        BuildError::ToolNeedsMore { tool, output } => {
            let complaint = say!("compiler-needs-more", name = name(tool));
            format!("{complaint}\n{}{}", quoted(output), say!("compiler-needs-more-advice"))
        }
        BuildError::Run(gridwalk_judge::Error::Cancelled) => say!("interrupted"),
        BuildError::Run(gridwalk_judge::Error::Untrusted(defect)) => {
            let complaint = say!("helper-untrusted", fault = report::fault(defect));
            format!("{complaint}\n{}", quoted(&defect.message)).trim_end().into()
        }
        BuildError::Run(gridwalk_judge::Error::CannotRun { program, source }) => {
            say!("cannot-run", name = name(program), cause = cause(source))
        }
    }
}

/// The start of what a tool said, indented.
pub fn quoted(output: &str) -> String {
    output.lines().take(10).map(|line| format!("  {}\n", printable(line))).collect()
}
