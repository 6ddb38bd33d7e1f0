//! What went wrong with an input, or was passed over in it, in words.

use std::io;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use gridwalk_engine::input::{Error, ErrorKind, Field, Location, Note};

use crate::text::{printable, shortened};

/// The most columns shown on each side of the place.
const CONTEXT: usize = 32;

/// The message, and under it the line with a caret.
pub fn describe(name: &str, error: &Error) -> String {
    let message = message(name, error.kind());
    let Some(Location { line, column, before, after, .. }) = error.location() else {
        return message;
    };
    let is_cut = (before.chars().count() as u64) < column - 1;
    let before = last_columns(&printable(before), is_cut);
    let shown = format!("{before}{}", shortened(&printable(after), CONTEXT));
    let caret = AnnotationKind::Primary.span(before.len()..before.len());
    // The excerpt may be cut or escaped, so the column is given apart from it.
    let origin = format!(" --> {name}:{line}:{column}");
    let snippet = Snippet::source(shown).line_start(*line as usize).annotation(caret);
    let group = Group::with_level(Level::ERROR).element(snippet);
    format!("{message}\n{origin}\n{}", Renderer::styled().render(&[group]))
}

/// The common causes in the user's language, and the rest in the system's words.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => say!("cause-not-found"),
        io::ErrorKind::PermissionDenied => say!("cause-permission"),
        io::ErrorKind::IsADirectory => say!("cause-folder"),
        io::ErrorKind::NotADirectory => say!("cause-not-folder"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => say!("cause-disk-full"),
        io::ErrorKind::FileTooLarge => say!("cause-file-size"),
        // This is what `EAGAIN` means when a process or a thread is started.
        io::ErrorKind::WouldBlock => say!("cause-processes"),
        _ => error.to_string(),
    }
}

pub fn note(note: Note) -> String {
    match note {
        Note::TextBefore { line } => say!("note-text-before", line = line),
        Note::TextAfter { line } => say!("note-text-after", line = line),
        Note::RepeatedApple { cell } => {
            say!("note-repeated-apple", row = cell.row(), column = cell.column())
        }
        Note::AppleAtStart => say!("note-apple-at-start"),
        Note::Label { line } => say!("note-label", line = line),
        Note::Comment { line } => say!("note-comment", line = line),
        Note::SecondInput { line } => say!("note-second-input", line = line),
        _ => format!("{note:?}"),
    }
}

fn last_columns(text: &str, is_cut: bool) -> String {
    let reversed: String =
        if is_cut { "..." } else { "" }.chars().chain(text.chars()).rev().collect();
    shortened(&reversed, CONTEXT).chars().rev().collect()
}

pub fn message(name: &str, kind: &ErrorKind) -> String {
    match *kind {
        ErrorKind::Io(ref error) => say!("cannot-read", name = name, cause = cause(error)),
        ErrorKind::Empty => say!("input-empty"),
        ErrorKind::Unexpected { expected, found, .. } => {
            let expected = field_name(expected);
            match found {
                None => say!("input-ends-early", expected = expected),
                Some(found) => {
                    say!(
                        "input-unexpected",
                        expected = expected,
                        found = printable(&found.to_string())
                    )
                }
            }
        }
        ErrorKind::TooSmall { field, least, .. } => {
            say!("input-too-small", field = field_name(field), least = least)
        }
        ErrorKind::TooLarge { field, most, .. } => {
            say!("input-too-large", field = field_name(field), most = most)
        }
        ErrorKind::DigitSeparator => say!("input-digit-separator"),
        ErrorKind::CountMismatch { field, declared, found, .. } => {
            say!(
                "input-count-mismatch",
                field = field_name(field),
                declared = declared,
                found = found
            )
        }
        ErrorKind::TimeNotIncreasing { previous, second, .. } => {
            say!("input-time-not-increasing", previous = previous, second = second)
        }
        ErrorKind::AppleOffBoard { cell, size, .. } => {
            say!("input-apple-off-board", row = cell.row(), column = cell.column(), size = size)
        }
        ErrorKind::OtherProblem(other) => {
            say!("input-other-problem", other = other, number = other.number())
        }
        _ => kind.to_string(),
    }
}

pub fn field_name(field: Field) -> String {
    match field {
        Field::ProgramCount => say!("field-program-count"),
        Field::Command => say!("field-command"),
        Field::Reach => say!("field-reach"),
        Field::BoardSize => say!("field-board-size"),
        Field::AppleCount => say!("field-apple-count"),
        Field::AppleRow => say!("field-apple-row"),
        Field::AppleColumn => say!("field-apple-column"),
        Field::TurnCount => say!("field-turn-count"),
        Field::TurnGap => say!("field-turn-gap"),
        Field::TurnSecond => say!("field-turn-second"),
        Field::GrowingSide => say!("field-growing-side"),
        Field::AppleSide => say!("field-apple-side"),
        Field::LineEnd => say!("field-line-end"),
        _ => field.to_string(),
    }
}
