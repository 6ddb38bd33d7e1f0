//! The turtle, letter by letter, with a place for each misread rule.

use std::iter;

use gridwalk_engine::grid::{Heading, Leg, Point, Rect, Side};
use gridwalk_engine::turtle::{Command, Program};
use gridwalk_judge::Belief;

use super::mistakes::*;
use gridwalk_task::timeline::Recording;

/// The turtle after a letter. Its box is `None` until the program has put a point in it.
#[derive(Clone, Copy)]
pub struct State {
    pub position: Point,
    pub heading: Heading,
    visited: Option<Rect>,
}

const FRESH: State = State { position: Point::ORIGIN, heading: Heading::North, visited: None };

pub fn answers(belief: &Belief, programs: &[Program]) -> Option<Vec<i128>> {
    let area = |end: State| {
        // What a program makes of a box with no point in it depends on its starting values.
        let [width, height] = sides(belief, end, end.visited?);
        Some(i128::from(width) * i128::from(height))
    };
    ends(belief, programs).map(area).collect()
}

/// The first state and the path of the program with this `index`.
pub fn record(belief: &Belief, programs: &[Program], index: usize) -> (State, Recording) {
    let previous = ends(belief, &programs[..index]).last().unwrap_or(FRESH);
    let states: Vec<State> = states(belief, &programs[index], previous).collect();
    let mut recording = Recording::default();
    for (pair, second) in states.windows(2).zip(0..) {
        let (before, after) = (pair[0], pair[1]);
        let leads_there = |&heading: &Heading| before.position.moved(heading, 1) == after.position;
        if let Some(heading) = Heading::ALL.into_iter().find(leads_there) {
            recording.legs.push(Leg::new(before.position, after.position, heading, second));
        }
        if before.heading != after.heading {
            recording.turns.push((second + 1, after.heading));
        }
    }
    let measured = |&state: &State| {
        let here = Rect::spanning(state.position, state.position);
        let visited = finished(belief, state).visited.unwrap_or(here);
        let [width, height] = sides(belief, state, visited);
        let is_from_origin =
            belief.has(&MAXIMA_ONLY) || belief.form(&END_POINT_ONLY) == Some(Product::Signed);
        let low = if is_from_origin { Point::ORIGIN } else { visited.low() };
        Rect::spanning(low, Point::new(low.x + width, low.y + height))
    };
    recording.boxes = states.iter().map(measured).collect();
    (states[0], recording)
}

/// The turtle at the end of each program.
fn ends(belief: &Belief, programs: &[Program]) -> impl Iterator<Item = State> {
    programs.iter().scan(FRESH, |state, program| {
        *state = finished(belief, states(belief, program, *state).last()?);
        Some(*state)
    })
}

/// The turtle at the start and after each letter, given how the previous program ended.
fn states(belief: &Belief, program: &Program, previous: State) -> impl Iterator<Item = State> {
    let (box_start, carried) = (belief.form(&START_LEFT_OUT), belief.form(&POSITION_CARRIES_OVER));
    let mut start = FRESH;
    if belief.has(&BOX_CARRIES_OVER) {
        start.visited = previous.visited;
    }
    if box_start.is_none() {
        start.visited = including(start.visited, Point::ORIGIN);
    }
    if let Some(carried) = carried {
        start.position = previous.position;
        if carried == Carried::PositionAndHeading {
            start.heading = previous.heading;
        } else if carried == Carried::PositionAsStart && box_start.is_none() {
            start.visited = including(start.visited, start.position);
        }
    }

    let (turns_around, sees_path) = (belief.has(&BACK_TURNS_AROUND), !belief.has(&END_POINT_ONLY));
    let sees_turns = match box_start {
        Some(box_start) => box_start == BoxStart::AfterFirstLetter,
        None => carried != Some(Carried::PositionSeenOnMoving),
    };
    let step = move |state: &mut State, command| {
        let (heading, pace) = match command {
            Command::Forward => (state.heading, 1),
            Command::Back if turns_around => (state.heading.reversed(), 1),
            Command::Back => (state.heading, -1),
            Command::Left => (state.heading.turned(Side::Left), 0),
            Command::Right => (state.heading.turned(Side::Right), 0),
        };
        (state.heading, state.position) = (heading, state.position.moved(heading, pace));
        if sees_path && (pace != 0 || sees_turns) {
            state.visited = including(state.visited, state.position);
        }
        Some(*state)
    };
    iter::once(start).chain(program.commands().scan(start, step))
}

/// The state if the program were to end here.
fn finished(belief: &Belief, mut state: State) -> State {
    if belief.has(&END_POINT_ONLY) {
        state.visited = including(state.visited, state.position);
    }
    state
}

fn including(visited: Option<Rect>, cell: Point) -> Option<Rect> {
    Some(visited.unwrap_or(Rect::spanning(cell, cell)).including(cell))
}

/// The two numbers that the program multiplies.
fn sides(belief: &Belief, state: State, visited: Rect) -> [i64; 2] {
    let sides = match belief.form(&END_POINT_ONLY) {
        Some(Product::Signed) => [state.position.x, state.position.y],
        _ if belief.has(&MAXIMA_ONLY) => [visited.high().x, visited.high().y],
        _ => [visited.width() as i64, visited.height() as i64],
    };
    sides.map(|side| side + i64::from(belief.has(&COUNTS_CELLS)))
}
