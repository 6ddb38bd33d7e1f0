//! The turtle, letter by letter, with a place for each misread rule.

use super::Mistake::*;
use super::belief::{Belief, Detail};
use crate::grid::{Heading, Leg, Point, Rect, Side};
use crate::tool::scene::replay::Recording;
use crate::turtle::{Command, Program};

/// The turtle after a letter. Its box is `None` until the program has put a point in it.
#[derive(Clone, Copy)]
struct State {
    position: Point,
    heading: Heading,
    visited: Option<Rect>,
}

pub fn answers(belief: &Belief, programs: &[Program]) -> Option<Vec<i128>> {
    let mut carried = None;
    let answer = |program| {
        let end = states(belief, program, carried).last()?;
        let visited = seen(belief, end);
        carried = visited.filter(|_| belief.has(BoxCarriesOver));
        // What a program makes of a box with no point in it depends on its starting values.
        let [width, height] = sides(belief, end, visited?);
        Some(i128::from(width) * i128::from(height))
    };
    programs.iter().map(answer).collect()
}

/// The run of the program with this `index`.
pub fn record(belief: &Belief, programs: &[Program], index: usize) -> Recording {
    let carry = |carried, program| {
        states(belief, program, carried).last().and_then(|end| seen(belief, end))
    };
    let carried = programs[..index].iter().fold(None, carry).filter(|_| belief.has(BoxCarriesOver));
    let states: Vec<State> = states(belief, &programs[index], carried).collect();
    let mut recording = Recording::default();
    for (pair, second) in states.windows(2).zip(0..) {
        let (before, after) = (pair[0], pair[1]);
        let way =
            Heading::ALL.into_iter().find(|&way| before.position.moved(way, 1) == after.position);
        recording
            .legs
            .extend(way.map(|way| Leg::new(before.position, after.position, way, second)));
        recording
            .turns
            .extend((before.heading != after.heading).then_some((second + 1, after.heading)));
    }
    let measured = |state: &State| {
        let visited =
            seen(belief, *state).unwrap_or(Rect::spanning(state.position, state.position));
        let [width, height] = sides(belief, *state, visited);
        let low = if belief.has(MaximaOnly) || belief.detail(EndPointOnly) == Some(Detail::Signed) {
            Point::ORIGIN
        } else {
            visited.low()
        };
        Rect::spanning(low, Point::new(low.x + width, low.y + height))
    };
    recording.boxes = states.iter().map(measured).collect();
    recording
}

/// The turtle at the start and after each letter.
fn states(
    belief: &Belief,
    program: &Program,
    carried: Option<Rect>,
) -> impl Iterator<Item = State> {
    let (left_out, turns_around, is_watching) =
        (belief.detail(StartLeftOut), belief.has(BackTurnsAround), !belief.has(EndPointOnly));
    let start = State {
        position: Point::ORIGIN,
        heading: Heading::North,
        visited: if left_out.is_some() { carried } else { including(carried, Point::ORIGIN) },
    };
    let step = move |state: &mut State, command| {
        let pace = match command {
            Command::Forward => 1,
            Command::Back if !turns_around => -1,
            Command::Back => {
                state.heading = state.heading.reversed();
                1
            }
            Command::Left | Command::Right => {
                state.heading = state.heading.turned(if command == Command::Left {
                    Side::Left
                } else {
                    Side::Right
                });
                0
            }
        };
        state.position = state.position.moved(state.heading, pace);
        if is_watching && (pace != 0 || left_out == Some(Detail::AfterFirstLetter)) {
            state.visited = including(state.visited, state.position);
        }
        Some(*state)
    };
    std::iter::once(start).chain(program.commands().scan(start, step))
}

/// The points that count, if the program were to end here.
fn seen(belief: &Belief, state: State) -> Option<Rect> {
    if belief.has(EndPointOnly) { including(state.visited, state.position) } else { state.visited }
}

fn including(visited: Option<Rect>, cell: Point) -> Option<Rect> {
    Some(visited.unwrap_or(Rect::spanning(cell, cell)).including(cell))
}

/// The two numbers that the program multiplies.
fn sides(belief: &Belief, state: State, visited: Rect) -> [i64; 2] {
    let sides = match belief.detail(EndPointOnly) {
        Some(Detail::Signed) => [state.position.x, state.position.y],
        _ if belief.has(MaximaOnly) => [visited.high().x, visited.high().y],
        _ => [visited.width() as i64, visited.height() as i64],
    };
    sides.map(|side| side + i64::from(belief.has(CountsCells)))
}
