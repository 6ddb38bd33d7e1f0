//! What happens in a replay, in order: the start, apples, turns and the end.

use std::iter;

use super::replay::Replay;
use crate::grid::{Heading, Point, Side};
use crate::snake::Cause;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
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
    pub kind: Kind,
    pub cell: Point,
    /// The heading once it has happened.
    pub heading: Heading,
}

impl Kind {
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
pub fn of(replay: &Replay) -> impl Iterator<Item = Event> + '_ {
    let start =
        Event { second: 0, kind: Kind::Start, cell: replay.start, heading: replay.first_heading() };
    let (mut legs, mut leg) = (replay.legs().peekable(), None);
    let (mut meals, mut turns) =
        (replay.meals.iter().copied().peekable(), replay.turns().peekable());
    iter::successors(Some(start), move |&Event { kind, heading, .. }| {
        if matches!(kind, Kind::Death(_) | Kind::Stop) {
            return None;
        }
        let next_turn = turns.peek().map_or(u128::MAX, |turn| turn.0);
        let (second, kind, heading) = if let Some(meal) = meals.next_if(|&meal| meal <= next_turn) {
            (meal, Kind::Apple, heading)
        } else if let Some((second, turned)) = turns.next() {
            let side =
                [Side::Left, Side::Right].into_iter().find(|&side| heading.turned(side) == turned);
            (second, side.map_or(Kind::TurnAround, Kind::Turn), turned)
        } else {
            (
                replay.end.second,
                replay.end.death.map_or(Kind::Stop, |death| Kind::Death(death.1)),
                heading,
            )
        };
        leg = iter::from_fn(|| legs.next_if(|next| next.departure() <= second)).last().or(leg);
        Some(Event {
            second,
            kind,
            cell: leg.map_or(replay.start, |leg| leg.cell_at(second)),
            heading,
        })
    })
}
