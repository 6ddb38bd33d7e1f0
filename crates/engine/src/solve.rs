//! From an input's text to its answers, in one call.

use crate::Problem;
use crate::input::{Error, Parsed};
use crate::read::Reader;
use crate::snake::Game;

/// The answers to `text`, one for each line of the contest's output.
///
/// Untidy input is forgiven, and the [notes](crate::input::Note) about it are dropped.
///
/// # Errors
/// If the text is malformed, is past a limit or is another problem's.
pub fn solve(problem: Problem, text: impl AsRef<[u8]>) -> Result<Vec<u128>, Error> {
    let text = text.as_ref();
    let fatal_second = |game: Parsed<Game>| vec![game.value.run().outcome().second()];
    match problem {
        Problem::Turtle => Reader::new(text).map(|walk| Ok(walk?.area())).collect(),
        Problem::GrowingSnake => Game::read_growing(text).map(fatal_second),
        Problem::AppleSnake => Game::read_with_apples(text).map(fatal_second),
    }
}
