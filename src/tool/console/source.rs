//! Where an input comes from: a file, or standard input.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal};
use std::path::Path;

use super::read_ahead::ReadAhead;
use super::text::printable_path;
use crate::Problem;
use crate::input::{self, Note};
use crate::snake::Game;
use crate::tool::failure::{Failure, Result};

/// An input's name, for messages about it.
pub struct Source {
    pub name: String,
}

impl Source {
    /// Opens `path`; without one, or for `-`, standard input.
    pub fn open(problem: Problem, path: Option<&Path>) -> Result<(Self, impl BufRead + use<>)> {
        if let Some(path) = path.filter(|&path| path != "-") {
            let file = File::open(path).map_err(Failure::reading(path))?;
            return Ok((Self { name: printable_path(path) }, ReadAhead::new(Box::new(file))));
        }
        if io::stdin().is_terminal() {
            let end =
                if cfg!(windows) { say!("end-of-input-windows") } else { say!("end-of-input") };
            let format = say!(format!("{problem}-input"));
            super::tell(&super::text::wrapped(
                &say!("type-input", format = format, end = end),
                super::width(),
            ));
        }
        Ok((Self { name: "<stdin>".into() }, ReadAhead::new(Box::new(io::stdin()))))
    }

    /// Reads a snake of either kind, and tells the user what was passed over.
    pub fn read_game(&self, problem: Problem, input: impl BufRead) -> Result<Game> {
        let parsed = match problem {
            Problem::AppleSnake => Game::read_with_apples(input),
            _ => Game::read_growing(input),
        };
        let parsed = parsed.map_err(|error| self.failure(error))?;
        self.tell_notes(&parsed.notes);
        Ok(parsed.value)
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
            };
            super::note(&format!("{}: {words}", self.name));
        }
    }
}
