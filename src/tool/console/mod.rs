//! Input and output. Results go to standard output, and all else to standard error.

pub mod aligned;
pub mod input_error;
pub mod source;
pub mod style;
pub mod text;

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::failure::{Failure, Result};

/// Prints a whole result. A closed pipe does not change the command's status.
pub fn print(text: &str) -> Result<()> {
    let mut output = anstream::stdout().lock();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()).map_err(Failure::output) {
        Err(Failure::ClosedPipe) => Ok(()),
        other => other,
    }
}

/// Lets `write` stream plain results. What it wrote before a failure stays written.
pub fn stream<T>(write: impl FnOnce(&mut Lines) -> Result<T>) -> Result<T> {
    let mut lines = Lines(BufWriter::with_capacity(1 << 16, io::stdout().lock()));
    let result = write(&mut lines);
    let flushed = lines.0.flush().map_err(Failure::output);
    result.and_then(|value| flushed.map(|()| value))
}

pub struct Lines(BufWriter<io::StdoutLock<'static>>);

impl Lines {
    pub fn line(&mut self, text: &str) -> Result<()> {
        self.0
            .write_all(text.as_bytes())
            .and_then(|()| self.0.write_all(b"\n"))
            .map_err(Failure::output)
    }
}

/// Says something that is no result. There is nowhere to report it if that fails.
pub fn tell(message: &str) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

pub fn note(message: &str) {
    tell(&format!("{}: {message}", style::paint(style::ACCENT, say!("note"))));
}

/// The columns that output may fill.
pub fn width() -> usize {
    let stated = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = || terminal_size::terminal_size().map(|(width, _)| width.0.into());
    stated.filter(|&columns| columns > 0).or_else(measured).unwrap_or(80).clamp(20, 400)
}

/// Replaces the file at `path` whole, or leaves it as it was.
pub fn write_file(path: &Path, contents: &str) -> Result<()> {
    let write = || {
        // Writing through a link keeps the link.
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        // Made as any new file is, since a temporary file would be readable by its owner alone.
        let mut file =
            tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        file.as_file_mut().write_all(contents.as_bytes())?;
        file.persist(&target).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(Failure::writing(path))
}
