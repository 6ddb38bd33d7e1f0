//! The input as it is shown beside a replay, with the seconds at which each line is the current one.

use std::collections::HashMap;

use super::track::Span;
use crate::grid::Point;
use crate::tool::cases::{Case, Line, SnakeCase};
use crate::tool::console::text::shortened;
use crate::tool::scene::replay::Replay;
use crate::turtle::Program;

/// How many lines are listed of those that play no part.
const MOST_IDLE_LINES: usize = 1000;

pub struct Row {
    pub number: usize,
    pub text: String,
    /// The first and the last second.
    pub current: Option<(u128, u128)>,
    /// Whether each letter of the text takes one of those seconds after the first.
    pub is_program: bool,
}

pub fn rows(case: &Case, program: usize, replay: &Replay, span: &Span) -> Vec<Row> {
    match case {
        Case::Turtle(programs) => turtle_rows(programs, program, span.first),
        Case::Snake(snake) => snake_rows(snake, replay, span),
    }
}

fn turtle_rows(programs: &[Program], chosen: usize, first: u128) -> Vec<Row> {
    let idle = |number, text| Row { number, text, current: None, is_program: false };
    let near = programs.iter().enumerate().filter(|(index, _)| index.abs_diff(chosen) <= 20);
    let rows = near.map(|(index, program)| {
        let letters = program.commands().map(|command| command.letter());
        if index != chosen {
            return idle(index + 2, shortened(&letters.take(60).collect::<String>(), 40));
        }
        let current = Some((first, letters.len() as u128));
        Row {
            number: index + 2,
            text: letters.skip(first as usize).collect(),
            current,
            is_program: true,
        }
    });
    [idle(1, programs.len().to_string())].into_iter().chain(rows).collect()
}

fn snake_rows(case: &SnakeCase, replay: &Replay, span: &Span) -> Vec<Row> {
    let apples: HashMap<Point, Option<u128>> = span.apples.iter().copied().collect();
    let (mut legs, mut idle_turns) = (replay.legs(), 0);
    let row = |(line, number): (Line, usize)| {
        let current = match line {
            Line::Number(_) => None,
            Line::Apple(cell) => apples.get(&cell)?.map(|second| (second, second)),
            // A turn's line is current while the snake heads for it; the last stays so.
            Line::Turn { index, .. } => match legs.next() {
                Some(leg) if leg.arrival() < span.first => return None,
                Some(leg) => {
                    let until = if index + 1 == case.turns.len() {
                        replay.end.second
                    } else {
                        leg.arrival()
                    };
                    Some((leg.departure() + u128::from(index > 0), until))
                }
                None if idle_turns == MOST_IDLE_LINES => return None,
                None => {
                    idle_turns += 1;
                    None
                }
            },
        };
        Some(Row { number, text: line.to_string(), current, is_program: false })
    };
    case.lines().zip(1..).filter_map(row).collect()
}
