//! Values that several commands take. An error here is a sentence for the user.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::Args;

use crate::Problem;
use crate::tool::console::{self, text::printable_path};
use crate::tool::failure::{self, Failure};
use crate::tool::runner::MEGABYTE;
use crate::tool::scene::terminal::Canvas;
use crate::tool::words::Locale;

pub fn problem(text: &str) -> Result<Problem, String> {
    let name = text.to_ascii_lowercase().replace('_', "-");
    let is_meant =
        |problem: &&Problem| name == problem.name() || name == problem.number().to_string();
    match Problem::ALL.iter().find(is_meant) {
        Some(&problem) => Ok(problem),
        None if name == "거북이" => Ok(Problem::Turtle),
        None if matches!(name.as_str(), "snake" | "뱀") => Err(say!("which-snake")),
        None => Err(say!("unknown-problem")),
    }
}

pub fn stated_locale(arguments: &[OsString]) -> Option<Locale> {
    let mut ours = arguments.iter().filter_map(|it| it.to_str()).take_while(|&it| it != "--");
    let mut stated = None;
    while let Some(argument) = ours.next() {
        let tag =
            if argument == "--locale" { ours.next() } else { argument.strip_prefix("--locale=") };
        stated = tag.and_then(Locale::from_tag).or(stated);
    }
    stated
}

pub fn whole<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| say!("usage-whole-number"))
}

pub fn positive(text: &str) -> Result<NonZeroUsize, String> {
    text.parse().map_err(|_| say!("usage-positive-number"))
}

/// Seconds, or a time with its unit such as `500ms` or `2m`; from a millisecond to a day.
pub fn duration(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let duration = seconds.or_else(|| humantime::parse_duration(text).ok());
    let allowed = Duration::from_millis(1)..=Duration::from_secs(24 * 60 * 60);
    duration.filter(|duration| allowed.contains(duration)).ok_or_else(|| say!("usage-duration"))
}

/// Megabytes, or a size with its unit such as `256MB` or `1G`; up to a terabyte. Returns bytes.
pub fn memory(text: &str) -> Result<u64, String> {
    let (digits, unit) =
        text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len()));
    let factor = match unit.trim().to_ascii_lowercase().as_str() {
        "" | "m" | "mb" | "mib" => Some(1),
        "g" | "gb" | "gib" => Some(1024),
        _ => None,
    };
    let megabytes =
        digits.parse::<u64>().ok().zip(factor).map(|(count, factor)| count.saturating_mul(factor));
    megabytes
        .filter(|it| (1..=1 << 20).contains(it))
        .map(|it| it * MEGABYTE)
        .ok_or_else(|| say!("usage-memory"))
}

#[derive(Args)]
pub struct Drawing {
    #[arg(long)]
    ascii: bool,
}

impl Drawing {
    pub fn canvas(&self, most_rows: usize) -> Canvas {
        Canvas { width: console::width(), most_rows, is_ascii: self.ascii }
    }
}

#[derive(Clone, Copy)]
pub enum Format {
    Svg,
    Html,
}

#[derive(Args)]
pub struct Saving {
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, requires = "output")]
    open: bool,
}

impl Saving {
    /// The format that the file's name asks for. Checked before any work is done.
    pub fn format(&self, known: &[Format]) -> failure::Result<Option<Format>> {
        let Some(path) = &self.output else { return Ok(None) };
        let extension = |format: &Format| [".svg", ".html"][*format as usize];
        let given =
            format!(".{}", path.extension().unwrap_or_default().to_string_lossy().to_lowercase());
        let Some(&format) = known.iter().find(|it| extension(it) == given) else {
            let known = known.iter().map(extension).collect::<Vec<_>>().join(", ");
            return Err(Failure::Refused(say!(
                "unknown-extension",
                name = printable_path(path),
                known = known
            )));
        };
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        folder.map(std::fs::metadata).transpose().map_err(Failure::writing(path))?;
        Ok(Some(format))
    }

    /// Writes the file, if one was asked for, and opens it, if that was.
    pub fn save(&self, contents: &str) -> failure::Result<()> {
        let Some(path) = &self.output else { return Ok(()) };
        console::write_file(path, contents)?;
        let name = printable_path(path);
        console::tell(&say!("saved", name = name));
        // Absolute, so that no opener takes the name for an option or an address.
        if self.open && std::path::absolute(path).and_then(open::that_detached).is_err() {
            console::note(&say!("cannot-open", name = name));
        }
        Ok(())
    }
}
