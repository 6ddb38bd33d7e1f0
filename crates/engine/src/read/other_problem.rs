//! Notices an input that was meant for another of the three problems.

use super::{second_input, snake, turtle};
use crate::Problem;
use crate::input::{Cursor, Error, ErrorKind, Note};

/// Returns `result`, which came from reading the input as `problem`, unless there is a better
/// explanation: the read itself failed, or the input is valid as another problem. A second
/// input after a good one gets a note.
pub(super) fn check<T>(
    problem: Problem,
    cursor: &mut Cursor,
    result: Result<T, Error>,
) -> Result<T, Error> {
    cursor.check_reads()?;
    let doubt = match &result {
        // Past a limit the refusal must not wait for the rest of the input.
        Err(error) if matches!(error.kind(), ErrorKind::TooLarge { .. }) => None,
        Err(error) => error.location().cloned(),
        Ok(_) => cursor.trailing_text.take(),
    };
    let text_after = cursor.notes.iter().find_map(|note| match *note {
        Note::TextAfter { line } if result.is_ok() => Some(line),
        _ => None,
    });
    if doubt.is_none() && text_after.is_none() {
        return result;
    }
    let Some(text) = cursor.whole_text() else { return result };
    if doubt.is_some()
        && let Some(&other) =
            Problem::ALL.iter().find(|&&other| other != problem && is_wholly_valid(other, &text))
    {
        return Err(Error::new(ErrorKind::OtherProblem(other), doubt));
    }
    cursor.notes.extend(text_after.and_then(|line| second_input::find(problem, &text, line)));
    result
}

fn is_wholly_valid(problem: Problem, text: &[u8]) -> bool {
    let mut cursor = Cursor::new(text);
    let is_valid = match problem {
        Problem::Turtle => turtle::validate(&mut cursor).is_ok(),
        Problem::GrowingSnake => snake::growing(&mut cursor).is_ok(),
        Problem::AppleSnake => snake::with_apples(&mut cursor).is_ok(),
    };
    is_valid && cursor.trailing_text.is_none()
}
