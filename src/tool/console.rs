//! The standard streams. Results go to standard output, and all else to standard error.

use std::io::{self, BufWriter, Write};

use gridwalk_render::{say, style};

use super::failure::{Failure, Result};

/// Prints a whole result. A closed pipe does not change the command's status.
pub fn print(text: &str) -> Result<()> {
    write_whole(anstream::stdout().lock(), text.as_bytes())
}

/// The same, for bytes that must come out as they are.
pub fn print_bytes(bytes: &[u8]) -> Result<()> {
    write_whole(io::stdout().lock(), bytes)
}

fn write_whole(mut output: impl Write, bytes: &[u8]) -> Result<()> {
    match output.write_all(bytes).and_then(|()| output.flush()).map_err(Failure::output) {
        Err(Failure::ClosedPipe) => Ok(()),
        other => other,
    }
}

/// Lets `write` stream plain results. What it wrote before a failure stays written.
pub fn stream<T>(write: impl FnOnce(&mut LineWriter) -> Result<T>) -> Result<T> {
    let mut lines = LineWriter(BufWriter::with_capacity(1 << 16, io::stdout().lock()));
    let result = write(&mut lines);
    let flushed = lines.0.flush().map_err(Failure::output);
    result.and_then(|value| flushed.map(|()| value))
}

pub struct LineWriter(BufWriter<io::StdoutLock<'static>>);

impl LineWriter {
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

/// `text` with its colours only if standard error shows them, for a writer other than [`tell`].
pub fn coloured_for_errors(text: &str) -> String {
    match anstream::AutoStream::choice(&io::stderr()) {
        anstream::ColorChoice::Never => anstream::adapter::strip_str(text).to_string(),
        _ => text.to_owned(),
    }
}
