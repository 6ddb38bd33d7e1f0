//! The input as it is shown beside a replay, with the seconds at which each line is the current one.

use std::collections::HashMap;

use gridwalk_engine::grid::Point;
use gridwalk_task::timeline::{InputLine, Listing, Timeline};

use super::track::Excerpt;
use crate::text::shortened;

/// How many turns are listed of those that are never taken.
const MOST_IDLE_TURNS: usize = 1000;

pub struct Row {
    pub number: usize,
    pub text: String,
    /// The first and the last second.
    pub current: Option<(u128, u128)>,
    /// Whether each letter of the text takes one of those seconds after the first.
    pub is_program: bool,
}

pub fn rows(listing: &dyn Listing, timeline: &Timeline, excerpt: &Excerpt) -> Vec<Row> {
    let apples: HashMap<Point, Option<u128>> = excerpt.apples.iter().copied().collect();
    let (mut legs, mut idle_turns) = (timeline.legs(), 0);
    let row = |(number, line): (usize, InputLine)| {
        let plain =
            |current| Some(Row { number, text: line.to_string(), current, is_program: false });
        match line {
            InputLine::Number(_) => plain(None),
            InputLine::OtherCommands(_) => {
                plain(None).map(|row| Row { text: shortened(&row.text, 40), ..row })
            }
            InputLine::Commands(program) => {
                let text =
                    program.commands().skip(excerpt.first as usize).map(|it| it.letter()).collect();
                Some(Row {
                    number,
                    text,
                    current: Some((excerpt.first, timeline.end.second)),
                    is_program: true,
                })
            }
            InputLine::Apple(cell) => plain(apples.get(&cell)?.map(|second| (second, second))),
            // A turn's line is current while the snake heads for it, and the last one stays so.
            InputLine::Turn { is_last, .. } => match legs.next() {
                Some(leg) if leg.arrival() < excerpt.first => None,
                Some(leg) => {
                    let from = leg.departure() + u128::from(leg.departure() > 0);
                    plain(Some((from, if is_last { timeline.end.second } else { leg.arrival() })))
                }
                None if idle_turns == MOST_IDLE_TURNS => None,
                None => {
                    idle_turns += 1;
                    plain(None)
                }
            },
        }
    };
    listing.lines().filter_map(row).collect()
}
