//! What happens in a timeline, in order: the start, apples, turns and the end.

use std::iter;

use gridwalk_engine::grid::{Heading, Point, Side};
use gridwalk_engine::snake::Cause;

use super::walk::Timeline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Start,
    Apple,
    Turn(Side),
    /// Only a mistaken turtle turns round at once.
    TurnAround,
    Death(Cause),
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub second: u128,
    pub kind: EventKind,
    pub cell: Point,
    /// The heading once it has happened.
    pub heading: Heading,
}

impl EventKind {
    /// Its name in traces and JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Apple => "apple",
            Self::Turn(Side::Left) => "left",
            Self::Turn(Side::Right) => "right",
            Self::TurnAround => "around",
            Self::Death(Cause::Wall) => "wall",
            Self::Death(Cause::Body { .. }) => "body",
            Self::Stop => "end",
        }
    }
}

/// Streams in O(1) an event. In one second, the apple comes before the turn.
pub fn of(timeline: &Timeline) -> impl Iterator<Item = Event> + '_ {
    let (cell, heading) = (timeline.start, timeline.first_heading);
    let start = Event { second: 0, kind: EventKind::Start, cell, heading };
    let mut follow = timeline.follow();
    let (mut meals, mut turns) =
        (timeline.meals.iter().copied().peekable(), timeline.path.turns().peekable());
    iter::successors(Some(start), move |&Event { kind, heading, .. }| {
        if matches!(kind, EventKind::Death(_) | EventKind::Stop) {
            return None;
        }
        let next_turn = turns.peek().map_or(u128::MAX, |turn| turn.0);
        let (second, kind, heading) = if let Some(meal) = meals.next_if(|&meal| meal <= next_turn) {
            (meal, EventKind::Apple, heading)
        } else if let Some((second, turned)) = turns.next() {
            let side =
                [Side::Left, Side::Right].into_iter().find(|&side| heading.turned(side) == turned);
            (second, side.map_or(EventKind::TurnAround, EventKind::Turn), turned)
        } else {
            (
                timeline.end.second,
                timeline.end.death.map_or(EventKind::Stop, |death| EventKind::Death(death.1)),
                heading,
            )
        };
        Some(Event { second, kind, cell: follow(second).0, heading })
    })
}
