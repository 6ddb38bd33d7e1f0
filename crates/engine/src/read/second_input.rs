//! Notices two inputs that were pasted together.

use super::{snake, turtle};
use crate::Problem;
use crate::input::{Cursor, Note, fold, labels};

/// Answers and labels may lie between two inputs, but not more lines of them than this.
const MOST_LINES: usize = 64;

/// The note for an input of `problem` that starts in `text`, on line `from` or soon after.
pub(super) fn find(problem: Problem, text: &[u8], from: u64) -> Option<Note> {
    let lines = text.split_inclusive(|&byte| byte == b'\n').scan(0, |end, line| {
        *end += line.len();
        Some((line, &text[*end - line.len()..]))
    });
    let mut later = lines.zip(1..).skip_while(|&(_, number)| number < from).take(MOST_LINES);
    let (_, line) = later.find(|&((line, rest), _)| {
        let folded: String = String::from_utf8_lossy(line).trim_end().chars().map(fold).collect();
        labels::start_of_input(&folded).is_some() && starts_with_input(problem, rest)
    })?;
    Some(Note::SecondInput { line })
}

/// It must have a letter, since a few answers in a row can read as an input that has none.
fn starts_with_input(problem: Problem, text: &[u8]) -> bool {
    let cursor = &mut Cursor::new(text);
    let lettered_lines = match problem {
        Problem::Turtle => turtle::validate(cursor),
        Problem::GrowingSnake => snake::growing(cursor).map(|game| game.packed_turns.len()),
        Problem::AppleSnake => snake::with_apples(cursor).map(|(game, _)| game.packed_turns.len()),
    };
    lettered_lines.is_ok_and(|count| count > 0)
}
