//! Whether an input is legal in the contest: first its values, and apart from those its layout.

use std::io::{self, BufRead};

use gridwalk_engine::input::{self, ErrorKind, Note};

use super::layout::{self, Untidiness, Untidy};
use super::terms::Contest;
use super::values::{self, Violation};
use super::{lines, remarks};

/// Lines are counted from 1.
#[derive(Debug, Default)]
pub struct Checked {
    pub values: Vec<(usize, Violation)>,
    /// Each cause once.
    pub layout: Vec<Untidy>,
}

impl Checked {
    pub fn is_legal(&self) -> bool {
        self.values.is_empty() && self.layout.is_empty()
    }
}

/// `read` is the problem's own reader, so that text is taken just as `solve` takes it.
pub fn check(
    contest: &Contest,
    input: impl BufRead,
    read: impl FnOnce(&[u8]) -> Result<Vec<Note>, input::Error>,
) -> io::Result<Checked> {
    let mut text = lines::read(input)?;
    let only =
        |line, violation| Ok(Checked { values: vec![(line, violation)], layout: Vec::new() });
    if text.is_cut {
        return only(text.lines.len() + 1, Violation::LineTooLong);
    }
    // After these errors nothing is known about the rest, so further violations would be invented.
    let is_fatal = |error: &input::Error| {
        use ErrorKind::*;
        matches!(error.kind(), Empty | Unexpected { .. } | DigitSeparator | OtherProblem(_))
    };
    let whole: String = text.lines.iter().flat_map(|line| [line, "\n"]).collect();
    let notes = match read(whole.as_bytes()) {
        Err(error) if is_fatal(&error) => {
            let line = error.location().map_or(1, |location| location.line as usize);
            return only(line, Violation::Unreadable(error));
        }
        result => result.unwrap_or_default(),
    };
    drop(whole);

    let mut folded: Vec<String> = text.lines.iter().map(|line| lines::folded(line)).collect();
    let remarks = remarks::remove(&mut text.lines, &mut folded);
    let reading = values::read(contest, &folded, remarks.first_line);
    let mut layout = layout::check(&text, &folded, &reading, &remarks);
    layout.extend(notes.iter().find_map(|note| match *note {
        Note::SecondInput { line } => {
            Some(Untidy { cause: Untidiness::SecondInput, line: line as usize, later_lines: 0 })
        }
        _ => None,
    }));
    layout.sort_by_cached_key(|untidy| (untidy.line, untidy.cause == Untidiness::NoLineEnd));
    Ok(Checked { values: reading.violations, layout })
}
