//! An input error in words, with its line shown.

use super::style::{ACCENT, BAD, paint};
use super::text::{columns, printable, shortened};
use crate::input::{Error, ErrorKind, Field, Location};
use crate::tool::failure::cause;

/// The most columns shown on each side of the place.
const CONTEXT: usize = 34;

pub fn describe(name: &str, error: &Error) -> String {
    let message = message(name, error.kind());
    let Some(Location { line, column, before, after, .. }) = error.location() else {
        return message;
    };
    let is_cut = (before.chars().count() as u64) < column - 1;
    let (before, after) =
        (last_columns(&printable(before), is_cut), shortened(&printable(after), CONTEXT));
    let (gutter, bar) = (" ".repeat(line.to_string().len()), paint(ACCENT, "|"));
    let caret = format!("{}{}", " ".repeat(columns(&before)), paint(BAD, "^"));
    let arrow = paint(ACCENT, "-->");
    format!(
        "{message}\n{gutter}{arrow} {name}:{line}:{column}\n{line} {bar} {before}{after}\n{gutter} {bar} {caret}"
    )
}

fn last_columns(text: &str, is_cut: bool) -> String {
    let reversed: String =
        if is_cut { "..." } else { "" }.chars().chain(text.chars()).rev().collect();
    shortened(&reversed, CONTEXT).chars().rev().collect()
}

fn message(name: &str, kind: &ErrorKind) -> String {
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
