//! Where an input comes from: a file, or standard input.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal};
use std::path::Path;
use std::sync::Arc;

use super::aligned;
use super::text::{printable_path, wrapped};
use crate::Problem;
use crate::input::{self, Note};
use crate::snake::Game;
use crate::tool::cases::Case;
use crate::tool::failure::{Failure, Result};

/// An input, and its name for messages about it.
pub struct Source {
    pub name: String,
    /// `None` for a terminal, which on Windows can only be read as standard input.
    pub file: Option<Arc<File>>,
}

impl Source {
    /// Opens `path`; without one, or for `-`, standard input.
    pub fn open(problem: Problem, path: Option<&Path>) -> Result<Self> {
        if let Some(path) = path.filter(|&path| path != "-") {
            let file = File::open(path).map_err(Failure::reading(path))?;
            return Ok(Self { name: printable_path(path), file: Some(file.into()) });
        }
        let is_terminal = io::stdin().is_terminal();
        if is_terminal {
            let end =
                if cfg!(windows) { say!("end-of-input-windows") } else { say!("end-of-input") };
            let advice = say!("type-input", format = say!(format!("{problem}-input")), end = end);
            super::tell(&wrapped(&advice, super::width()));
        }
        Ok(Self {
            name: "<stdin>".into(),
            file: standard_input().ok().filter(|_| !is_terminal).map(Arc::new),
        })
    }

    /// The bytes from wherever the input now stands.
    pub fn bytes(&self) -> impl BufRead + use<> {
        // A pipe of the usual 64 KB makes the writer and the reader take turns. This is refused for
        // anything but a pipe, which does no harm.
        #[cfg(target_os = "linux")]
        let _ = self.file.as_ref().map(|file| rustix::pipe::fcntl_setpipe_size(file, 1 << 20));
        aligned::Reader::new(match &self.file {
            Some(file) => Box::new(Arc::clone(file)),
            None => Box::new(io::stdin()),
        })
    }

    /// Reads a snake of either kind, and tells the user what was passed over.
    pub fn read_game(&self, problem: Problem) -> Result<Game> {
        let input = self.bytes();
        let parsed = match problem {
            Problem::AppleSnake => Game::read_with_apples(input),
            _ => Game::read_growing(input),
        };
        let parsed = parsed.map_err(|error| self.failure(error))?;
        self.tell_notes(&parsed.notes);
        Ok(parsed.value)
    }

    /// Reads a whole input of any problem as it was listed, and tells the user what was passed over.
    pub fn read_case(&self, problem: Problem) -> Result<Case> {
        let (case, notes) =
            Case::read(problem, self.bytes()).map_err(|error| self.failure(error))?;
        self.tell_notes(&notes);
        Ok(case)
    }

    pub fn failure(&self, error: input::Error) -> Failure {
        Failure::Input { name: self.name.clone(), error }
    }

    pub fn tell_notes(&self, notes: &[Note]) {
        for note in notes {
            let words = match *note {
                Note::TextBefore { line } => say!("note-text-before", line = line),
                Note::TextAfter { line } => say!("note-text-after", line = line),
                Note::RepeatedApple { cell } => {
                    say!("note-repeated-apple", row = cell.row(), column = cell.column())
                }
                Note::AppleAtStart => say!("note-apple-at-start"),
                _ => continue,
            };
            super::note(&format!("{}: {words}", self.name));
        }
    }
}

fn standard_input() -> io::Result<File> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().map(File::from);
    #[cfg(windows)]
    return std::os::windows::io::AsHandle::as_handle(&io::stdin())
        .try_clone_to_owned()
        .map(File::from);
}
