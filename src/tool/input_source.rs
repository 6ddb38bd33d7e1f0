//! Where an input comes from: a file, or standard input.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal};
use std::path::Path;
use std::sync::Arc;

use gridwalk_render::text::{printable_path, wrapped};
use gridwalk_render::{input_error, say};

use super::failure::{Failure, Result};
use super::{aligned, console};
use crate::Problem;
use crate::input::{self, Note};

/// An input, and its name for messages about it.
pub struct InputSource {
    pub name: String,
    /// `None` for a terminal, which on Windows can only be read as standard input.
    pub file: Option<Arc<File>>,
}

impl InputSource {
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
            console::tell(&wrapped(&advice, console::width()));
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

    /// Reads the whole input with `read`, and words its error.
    pub fn read<T>(
        &self,
        read: impl FnOnce(&mut dyn BufRead) -> std::result::Result<T, input::Error>,
    ) -> Result<T> {
        read(&mut self.bytes()).map_err(|error| self.failure(error))
    }

    pub fn failure(&self, error: input::Error) -> Failure {
        Failure::Input { name: self.name.clone(), error }
    }

    pub fn tell_notes(&self, notes: &[Note]) {
        for note in notes {
            console::note(&format!("{}: {}", self.name, input_error::note(*note)));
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
