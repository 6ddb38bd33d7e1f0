//! The growing snake, leg by leg, with a place for each misread rule. O(turns²), on any board.

use gridwalk_engine::grid::{Heading, Leg, Point, Rect, Side};
use gridwalk_engine::snake::Cause;
use gridwalk_judge::Belief;

use super::mistakes::*;
use crate::snake::SnakeCase;
use crate::snake::played::{self, Played};
use gridwalk_task::timeline::End;

/// A snake that repeats its turns may wander on for 10^8 legs.
const MOST_LEGS: usize = 1200;

pub fn play(belief: &Belief, case: &SnakeCase) -> Option<Played> {
    let reach = case.size as i64 - i64::from(belief.has(&WALL_ONE_EARLY));
    let (mut head, mut heading, mut now) = (Point::ORIGIN, Heading::East, 0);
    // Each leg, and the cells that the program takes it to hold.
    let mut body: Vec<(Leg, Option<Rect>)> = Vec::new();
    if corner_owner(belief) == CornerOwner::EarlierAfterStart && !belief.has(&START_CELL_FREE) {
        body.push((Leg::new(head, head, heading, now), Some(Rect::spanning(head, head))));
    }
    let first_leg = body.len();
    for index in 0..MOST_LEGS {
        let turn = case.turns.get(if belief.has(&REPEATS_TURNS) {
            index % case.turns.len().max(1)
        } else {
            index
        });
        let steps = match turn {
            Some(&(gap, _)) => gap as i64,
            None if belief.has(&STOPS_AFTER_LAST_TURN) => 0,
            None if belief.has(&LAST_RUN_TOO_SHORT) => 2 * case.size as i64,
            None => i64::MAX,
        };
        let room = reach - (head.x * heading.step().0 + head.y * heading.step().1);
        let is_blind = (turn.is_none() && belief.has(&LAST_RUN_IGNORES_BODY))
            || (steps > room && belief.has(&WALL_BEFORE_BODY));
        let safe = Leg::new(head, head.moved(heading, steps.min(room)), heading, now);
        let bite = if is_blind { None } else { bite(belief, &body, safe) };
        let death = bite.or((steps > room).then(|| (head.moved(heading, room + 1), Cause::Wall)));

        let leg = Leg::new(head, death.map_or(safe.end(), |death| death.0), heading, now);
        body.push((leg, held_cells(belief, leg)));
        (head, now) = (leg.end(), leg.arrival());
        let Some(&(_, side)) = turn.filter(|_| death.is_none()) else {
            let legs = body[first_leg..].iter().map(|&(leg, _)| leg).collect();
            return Some(finish(
                belief,
                legs,
                End { second: now, death },
                index >= case.turns.len(),
            ));
        };
        heading = heading.turned(if belief.has(&ONE_WAY_TURNS) { Side::Left } else { side });
    }
    None
}

fn finish(belief: &Belief, legs: Vec<Leg>, end: End, outlives_turns: bool) -> Played {
    let fallback = belief.form(&STOPS_AFTER_LAST_TURN).or(belief.form(&LAST_RUN_TOO_SHORT));
    let mut printed = played::printed(end, fallback, belief.form(&ONE_SECOND_SHORT));
    if belief.has(&OVERFLOW_32) {
        printed = printed.map(|number| (number as i32).into());
    }
    let (apples, meals, is_one_short) = (Vec::new(), Vec::new(), belief.has(&ONE_SECOND_SHORT));
    Played { legs, board: None, apples, meals, end, outlives_turns, printed, is_one_short }
}

/// Only two mistakes make it matter who owns a corner.
fn corner_owner(belief: &Belief) -> CornerOwner {
    belief.form(&MISSES_SAME_LINE).or(belief.form(&OLDEST_HIT)).unwrap_or(CornerOwner::Earlier)
}

fn bite(belief: &Belief, body: &[(Leg, Option<Rect>)], leg: Leg) -> Option<(Point, Cause)> {
    let entered = (leg.steps() > 0)
        .then(|| Rect::spanning(leg.start().moved(leg.heading(), 1), leg.end()))?;
    let ignores_parallel = belief.has(&MISSES_SAME_LINE);
    let mut hits = body.iter().filter_map(|(old, cells)| {
        let cell = cells.as_ref()?.overlap(entered)?.nearest(leg.start());
        let is_ignored =
            ignores_parallel && old.heading().is_horizontal() == leg.heading().is_horizontal();
        (!is_ignored).then(|| (cell, Cause::Body { entered: old.second_in(cell) }))
    });
    if belief.has(&OLDEST_HIT) {
        hits.next()
    } else {
        hits.min_by_key(|hit| leg.start().distance(hit.0))
    }
}

fn held_cells(belief: &Belief, leg: Leg) -> Option<Rect> {
    let lacks_start = match corner_owner(belief) {
        CornerOwner::EarlierAfterStart => true,
        _ if leg.departure() == 0 => belief.has(&START_CELL_FREE),
        owner => owner == CornerOwner::Earlier,
    };
    let (first, last) = (
        i64::from(lacks_start),
        leg.steps() as i64 - i64::from(corner_owner(belief) == CornerOwner::Later),
    );
    (first <= last).then(|| {
        Rect::spanning(
            leg.start().moved(leg.heading(), first),
            leg.start().moved(leg.heading(), last),
        )
    })
}
