//! A replay for machines: one plain line a second, or one JSON object an event.

use std::iter;
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::events::{self, Event};
use super::narration::coordinates;
use super::replay::{Course, Replay, walks};
use crate::tool::json;

/// `second cell cell heading length event`, where the turtle has its area for a length.
pub fn lines(replay: &Replay, seconds: RangeInclusive<u128>) -> impl Iterator<Item = String> + '_ {
    let (first, last) = (*seconds.start(), replay.end.second.min(*seconds.end()));
    let mut events = events::of(replay).skip_while(move |event| event.second < first).peekable();
    let mut turtle = match &replay.course {
        Course::Turtle(program) => Some(walks(program).skip(first.min(last) as usize)),
        _ => None,
    };
    (first..=last).map(move |second| {
        let (head, heading, measure) = match turtle.as_mut().and_then(Iterator::next) {
            Some(walk) => (walk.position(), walk.heading(), walk.area()),
            None => {
                let pose = replay.pose(second);
                let fatal = replay.end.fatal_cell().filter(|_| second == replay.end.second);
                (fatal.unwrap_or(pose.head), pose.heading, pose.length())
            }
        };
        let now = iter::from_fn(|| events.next_if(|event| event.second == second));
        let happened = now.map(|event| event.kind.id()).collect::<Vec<_>>().join("+");
        let ([one, other], heading) = (coordinates(replay.problem, head), json::heading(heading));
        format!(
            "{second} {one} {other} {heading} {measure} {}",
            if happened.is_empty() { "-" } else { &happened }
        )
    })
}

pub fn objects(replay: &Replay, seconds: RangeInclusive<u128>) -> impl Iterator<Item = Value> + '_ {
    let (first, last) = seconds.into_inner();
    let object = move |Event { second, kind, cell, heading }| {
        (second >= first).then(|| {
            let mut fields = json!({
                "second": second.to_string(),
                "event": kind.id(),
                "cell": json::cell(replay.problem, cell),
                "heading": json::heading(heading),
            });
            if replay.walls.is_some() {
                fields["length"] = replay.pose(second).length().to_string().into();
            }
            json::record(replay.problem, fields)
        })
    };
    events::of(replay).take_while(move |event| event.second <= last).filter_map(object)
}
