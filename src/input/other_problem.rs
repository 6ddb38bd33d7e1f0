//! Notices an input that was meant for another of the three problems.

use super::{Cursor, Error, ErrorKind};
use crate::{Problem, snake, turtle};

/// Only inputs of fewer bytes than this are kept, to be read again as another problem.
pub(super) const SMALL_INPUT: usize = 64 * 1024;

/// The last word on an input that was read as `problem`: a failed read, or the news that it is
/// another problem's, comes before `result`.
pub(crate) fn settle<T>(
    problem: Problem,
    cursor: &mut Cursor,
    result: Result<T, Error>,
) -> Result<T, Error> {
    cursor.check_reads()?;
    let doubt = match &result {
        // Past a limit the refusal must not wait for the rest of the input.
        Err(error) if matches!(error.kind(), ErrorKind::TooLarge { .. }) => None,
        Err(error) => error.location().cloned(),
        Ok(_) => cursor.suspect.take(),
    };
    if doubt.is_some()
        && let Some(text) = whole_text(cursor)
        && let Some(&other) =
            Problem::ALL.iter().find(|&&other| other != problem && is_wholly_valid(other, &text))
    {
        return Err(Error::new(ErrorKind::OtherProblem(other), doubt));
    }
    result
}

fn whole_text(cursor: &mut Cursor) -> Option<Vec<u8>> {
    while cursor.transcript.is_some() && cursor.peek().is_some() {
        cursor.bump();
    }
    cursor.transcript.take()
}

fn is_wholly_valid(problem: Problem, text: &[u8]) -> bool {
    let mut cursor = Cursor::new(text);
    let is_valid = match problem {
        Problem::Turtle => turtle::skim(&mut cursor).is_ok(),
        Problem::GrowingSnake => snake::read::growing(&mut cursor).is_ok(),
        Problem::AppleSnake => snake::read::with_apples(&mut cursor).is_ok(),
    };
    is_valid && cursor.suspect.is_none()
}
