//! A report as messages on lines of the source, which is what an editor can show.

use gridwalk_judge::{Confidence, Evidence, Location, Repair};
use serde::Serialize;

use super::entry::Entry;
use super::locations::{self, Place};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    /// Both are counted from 1.
    pub line: usize,
    pub column: usize,
    pub text: String,
}

impl Diagnostic {
    pub fn on_line(line: usize, text: impl Into<String>) -> Self {
        Self { line, column: 1, text: text.into() }
    }

    pub(super) fn of_location(entry: &Entry, location: &Location) -> Self {
        let notes = locations::told_notes(location);
        let mut sentences = Vec::from_iter(notes.iter().map(|it| entry.words(&it.fact)));
        sentences.dedup();
        // A mark in an editor is read without the report, so it carries the report's doubts.
        sentences.extend(match location.confidence {
            Confidence::Verified if locations::may_be_chance(entry, location) => {
                Some(say!("mark-by-chance"))
            }
            Confidence::Verified
                if matches!(
                    entry.localisation.repair,
                    Repair::Verified { fails_later: true, .. }
                ) =>
            {
                Some(say!("mark-fails-later"))
            }
            _ if locations::is_symptom(location) => Some(say!("mark-symptom")),
            Confidence::Possible => Some(say!("mark-possible")),
            _ => None,
        });
        let column = locations::column(&entry.localisation.source, &location.notes[0]);
        Self { line: location.line, column, text: sentences.join("; ") }
    }

    /// For an editor that marks whole lines, it quotes the part that "this test" means.
    fn quoting(entry: &Entry, location: &Location) -> Self {
        let plain = Self::of_location(entry, location);
        let is_about_part = locations::told_notes(location).iter().any(|note| {
            note.evidence == Evidence::Switch || note.fact.values.iter().any(|it| it.0 == "test")
        });
        match Place::of(entry, location).code {
            [_, part, _] if is_about_part => {
                Self { text: format!("`{part}`: {}", plain.text), ..plain }
            }
            _ => plain,
        }
    }
}

/// The places, the compiler's errors and then the habits.
pub fn all(entry: &Entry) -> Vec<Diagnostic> {
    let places = entry
        .localisation
        .locations
        .iter()
        .chain(&entry.localisation.clutter)
        .map(|it| Diagnostic::quoting(entry, it));
    places.chain(of_compiler(entry)).chain(of_habits(entry)).collect()
}

pub(super) fn of_habits(entry: &Entry) -> impl Iterator<Item = Diagnostic> {
    (entry.habits.iter()).map(|it| Diagnostic {
        line: it.line,
        column: it.column,
        text: entry.words(&it.fact),
    })
}

/// The errors that name a line of the source. Where the line says no more, the last one does.
pub(super) fn of_compiler(entry: &Entry) -> Vec<Diagnostic> {
    let (source, output) = (&entry.source, entry.compiler_errors().unwrap_or_default());
    let name = source.rsplit(['/', '\\']).next().unwrap_or(source);
    let summary = output
        .lines()
        .rfind(|line| line.contains("Error:"))
        .or(output.lines().find(|line| line.starts_with("error")));
    let convert = |line: &str| {
        let (_, place) = line
            .split_once(&format!("{name}:"))
            .or_else(|| line.split_once(&format!("{name}\", line ")))?;
        let mut numbers = place.split(':').map_while(|it| it.trim().parse().ok());
        let text = place
            .split_once("error")
            .and_then(|it| it.1.split_once(": "))
            .map(|it| it.1)
            .or(summary)
            .or_else(|| Some(place.split_once(": ")?.1).filter(|_| !output.contains("error")))?;
        let (line, column) = (numbers.next()?, numbers.next().unwrap_or(1));
        Some(Diagnostic { line, column, text: text.into() })
    };
    output.lines().filter_map(convert).collect()
}
