//! Reads a wrong answer as a moment of the real game.

use gridwalk_engine::grid::{Heading, Leg, Point};
use gridwalk_engine::snake::{Cause, Run};
use gridwalk_judge::Fact;
use gridwalk_task::heading_name;

use super::case::SnakeCase;
use super::profile::{self, EATS, ENTERS_VACATED, LAST_TURN, REACHES_EDGE};

/// An answer this much too late is no moment of any game, but an overflow or the like.
const MOST_SECONDS_LATE: u128 = 1_000_000_000_000;

pub fn interpret(case: &SnakeCase, printed: i128) -> Vec<Fact> {
    let run = case.run();
    let death = run.outcome().second();
    match u128::try_from(printed) {
        Ok(second) if (1..death).contains(&second) => too_early(case, &run, second),
        Ok(second) if second > death && second - death <= MOST_SECONDS_LATE => {
            too_late(case, &run, second)
        }
        _ => vec![Fact::new("no-such-second").with("second", printed)],
    }
}

/// Where the snake is at the program's second, and what is special about that.
fn too_early(case: &SnakeCase, run: &Run, second: u128) -> Vec<Fact> {
    let cell = case.format.style.axes.fact(run.head_at(second));
    let mut facts =
        vec![Fact::new("stops-early").with("second", second as i128).with("cell", cell)];
    let events = profile::events_at(case, second);
    if events.contains(&ENTERS_VACATED) {
        let tail_at = |second: u128| run.head_at(second + 1 - run.length_at(second));
        let left =
            (0..second).rfind(|&it| tail_at(it) == run.head_at(second)).map_or(0, |it| it + 1);
        facts.push(Fact::new("there-vacated").with("second", left as i128));
    }
    if events.contains(&REACHES_EDGE) {
        facts.push(Fact::new("there-edge").with("edge", heading_name(run.heading_at(second - 1))));
    }
    if events.contains(&EATS) {
        facts.push(Fact::new("there-apple"));
    }
    if events.contains(&LAST_TURN) {
        facts.push(Fact::new("there-last-turn"));
    } else if run.heading_at(second) != run.heading_at(second - 1) {
        facts.push(Fact::new("there-turn"));
    }
    // A program that misses a turn, or takes it wrongly, often dies where that leads.
    let legs: Vec<Leg> = run.legs().take_while(|leg| leg.departure() < second).collect();
    let board = case.game().board();
    let astray = legs.windows(2).rev().find_map(|pair| {
        let (corner, steps) = (pair[1].start(), (second - pair[1].departure()) as i64);
        let wrong =
            [("missed-turn", pair[0].heading()), ("opposite-turn", pair[1].heading().reversed())];
        let exits = |heading| {
            board.contains(corner.moved(heading, steps - 1))
                && !board.contains(corner.moved(heading, steps))
        };
        let (id, _) = wrong.into_iter().find(|&(_, heading)| exits(heading))?;
        Some(Fact::new(id).with("second", pair[1].departure() as i128))
    });
    facts.extend(astray);
    facts
}

/// The death that the program passed through, and what it would meet at its own second.
fn too_late(case: &SnakeCase, run: &Run, second: u128) -> Vec<Fact> {
    let (outcome, axes) = (run.outcome(), case.format.style.axes);
    let id = if outcome.cause() == Cause::Wall { "passes-wall" } else { "passes-through-body" };
    let passed = Fact::new(id).with("second", outcome.second() as i128);

    let legs = undying_path(case, second);
    let (head, board) = (legs[legs.len() - 1].end(), case.game().board());
    let id = if !board.contains(head) {
        "then-off-board"
    } else if is_body(case, &legs, second) {
        "then-in-body"
    } else {
        "then-safe"
    };
    let then = Fact::new(id).with("second", second as i128).with("cell", axes.fact(head));
    vec![passed.with("cell", axes.fact(outcome.cell())), then]
}

/// The path up to `second` of a snake that nothing kills.
fn undying_path(case: &SnakeCase, second: u128) -> Vec<Leg> {
    let (mut legs, mut turns) = (Vec::new(), case.turns.iter());
    let (mut head, mut heading, mut now) = (case.game().start(), Heading::East, 0);
    while now < second {
        let turn = turns.next();
        let steps = turn.map_or(second - now, |&(gap, _)| (second - now).min(gap.into()));
        legs.push(Leg::new(head, head.moved(heading, steps as i64), heading, now));
        (head, now) = (head.moved(heading, steps as i64), now + steps);
        heading = turn.map_or(heading, |&(_, side)| heading.turned(side));
    }
    legs
}

/// Whether the last cell of `legs`, which is entered at `second`, is part of the body.
fn is_body(case: &SnakeCase, legs: &[Leg], second: u128) -> bool {
    let Some((last, older)) = legs.split_last() else { return false };
    let tail_entered = if case.has_apples() {
        let is_eaten = |apple: &&Point| legs.iter().any(|leg| leg.bounds().contains(**apple));
        (second - 1).saturating_sub(case.apples.iter().filter(is_eaten).count() as u128)
    } else {
        0
    };
    let head = last.end();
    older.iter().any(|leg| leg.bounds().contains(head) && leg.second_in(head) >= tail_entered)
}
