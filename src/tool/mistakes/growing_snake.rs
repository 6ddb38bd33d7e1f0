//! The growing snake, leg by leg, with a place for each misread rule. O(turns²), on any board.

use super::Mistake::*;
use super::belief::{Belief, Corners, Played};
use crate::grid::{Heading, Leg, Point, Rect};
use crate::snake::Cause;
use crate::tool::cases::SnakeCase;
use crate::tool::scene::replay::End;

/// A snake that repeats its turns may wander on for 10^8 legs.
const MOST_LEGS: usize = 1200;

pub fn play(belief: &Belief, case: &SnakeCase) -> Option<Played> {
    let reach = case.size as i64 - i64::from(belief.has(WallOneEarly));
    let (mut head, mut heading, mut now) = (Point::ORIGIN, Heading::East, 0);
    // Each leg, and the cells that the program takes it to hold.
    let mut body: Vec<(Leg, Option<Rect>)> = Vec::new();
    if belief.corners == Corners::EarlierAfterStart && !belief.has(StartCellFree) {
        body.push((Leg::new(head, head, heading, now), Some(Rect::spanning(head, head))));
    }
    let first_leg = body.len();
    for index in 0..MOST_LEGS {
        let turn = case.turns.get(if belief.has(RepeatsTurns) {
            index % case.turns.len().max(1)
        } else {
            index
        });
        let steps = match turn {
            Some(&(gap, _)) => gap as i64,
            None if belief.has(StopsAfterLastTurn) => 0,
            None if belief.has(LastRunTooShort) => 2 * case.size as i64,
            None => i64::MAX,
        };
        let room = reach - (head.x * heading.step().0 + head.y * heading.step().1);
        let is_blind = (turn.is_none() && belief.has(LastRunIgnoresBody))
            || (steps > room && belief.has(WallBeforeBody));
        let safe = Leg::new(head, head.moved(heading, steps.min(room)), heading, now);
        let bite = if is_blind { None } else { bite(belief, &body, safe) };
        let death = bite.or((steps > room).then(|| (head.moved(heading, room + 1), Cause::Wall)));

        let leg = Leg::new(head, death.map_or(safe.end(), |death| death.0), heading, now);
        body.push((leg, held_cells(belief, leg)));
        (head, now) = (leg.end(), leg.arrival());
        match turn {
            Some(&(_, side)) if death.is_none() => heading = heading.turned(belief.side(side)),
            _ => {
                let (legs, end) = (
                    body[first_leg..].iter().map(|pair| pair.0).collect(),
                    End { second: now, death },
                );
                return Some(Played {
                    legs,
                    apples: Vec::new(),
                    meals: Vec::new(),
                    end,
                    outlives_turns: index >= case.turns.len(),
                });
            }
        }
    }
    None
}

fn bite(belief: &Belief, body: &[(Leg, Option<Rect>)], leg: Leg) -> Option<(Point, Cause)> {
    let entered = (leg.steps() > 0)
        .then(|| Rect::spanning(leg.start().moved(leg.heading(), 1), leg.end()))?;
    let ignores_parallel = belief.has(MissesSameLine);
    let mut hits = body.iter().filter_map(|(old, cells)| {
        let cell = cells.as_ref()?.overlap(entered)?.nearest(leg.start());
        let is_ignored =
            ignores_parallel && old.heading().is_horizontal() == leg.heading().is_horizontal();
        (!is_ignored).then(|| (cell, Cause::Body { entered: old.second_in(cell) }))
    });
    if belief.has(OldestHit) {
        hits.next()
    } else {
        hits.min_by_key(|hit| leg.start().distance(hit.0))
    }
}

fn held_cells(belief: &Belief, leg: Leg) -> Option<Rect> {
    let lacks_start = match belief.corners {
        Corners::EarlierAfterStart => true,
        _ if leg.departure() == 0 => belief.has(StartCellFree),
        corners => corners == Corners::Earlier,
    };
    let (first, last) =
        (i64::from(lacks_start), leg.steps() as i64 - i64::from(belief.corners == Corners::Later));
    (first <= last).then(|| {
        Rect::spanning(
            leg.start().moved(leg.heading(), first),
            leg.start().moved(leg.heading(), last),
        )
    })
}
