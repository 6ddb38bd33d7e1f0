//! A snake's input, read whole.

use std::io::BufRead;

use super::{other_problem, snake};
use crate::Problem;
use crate::grid::Point;
use crate::input::{Cursor, Error, Parsed};
use crate::snake::Game;

/// A game, and its apples in the order and number in which the input lists them.
pub type ListedGame = (Game, Vec<Point>);

impl Game {
    /// Reads a growing snake: `L`, `N`, then `N` lines `t side`. O(input).
    ///
    /// # Errors
    /// If the text cannot be read, is malformed, is past a limit or is another problem's.
    pub fn read_growing(input: impl BufRead) -> Result<Parsed<Self>, Error> {
        read(Problem::GrowingSnake, input, snake::growing)
    }

    /// Reads an apple snake: `N`, `K`, `K` lines `row column`, `L`, then `L` lines `X side`.
    /// O(input), and O(K log K) at worst to sort the apples.
    ///
    /// # Errors
    /// If the text cannot be read, is malformed, is past a limit or is another problem's.
    pub fn read_with_apples(input: impl BufRead) -> Result<Parsed<Self>, Error> {
        read(Problem::AppleSnake, input, |cursor| Ok(snake::with_apples(cursor)?.0))
    }
}

/// Like [`Game::read_growing`], in the shape that [`apple_snake`] has.
pub fn growing_snake(input: &mut dyn BufRead) -> Result<Parsed<ListedGame>, Error> {
    read(Problem::GrowingSnake, input, |cursor| Ok((snake::growing(cursor)?, Vec::new())))
}

/// Like [`Game::read_with_apples`], but also returns the apples as they were listed.
pub fn apple_snake(input: &mut dyn BufRead) -> Result<Parsed<ListedGame>, Error> {
    read(Problem::AppleSnake, input, snake::with_apples)
}

fn read<T>(
    problem: Problem,
    input: impl BufRead,
    grammar: fn(&mut Cursor) -> Result<T, Error>,
) -> Result<Parsed<T>, Error> {
    let mut cursor = Cursor::new(input);
    let result = grammar(&mut cursor);
    Ok(Parsed { value: other_problem::check(problem, &mut cursor, result)?, notes: cursor.notes })
}
