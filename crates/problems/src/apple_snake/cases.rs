//! The apple snake's own cases. Each extreme has an answer that depends on its last turn or apple.

use std::collections::BTreeSet;
use std::iter;

use gridwalk_engine::grid::Side::{self, Left, Right};
use gridwalk_judge::Rng;

use super::range::{FORMAT, MOST_APPLES, MOST_SIZE, MOST_TURNS};
use crate::snake::coverage::{self, Feature};
use crate::snake::{Collision, Death, Generator, Phase, Plan, SnakeCase, kinds};

const LONGEST_BODY: &str = "longest-body";

pub const KINDS: &[(&str, Generator)] = &[
    (kinds::LONGEST_GAME, |side, rng| laps(MOST_TURNS, side, rng)),
    (kinds::MOST_TURNS, |_, rng| most_turns(rng)),
    ("tail", |_, rng| kinds::ending_in(Collision::Tail, small_plan, rng)),
    (LONGEST_BODY, |_, rng| longest_body(rng)),
];

pub const TINIEST: &[&str] = &[
    "2/0/1/1 D",
    "2/0/1/1 L",
    "2/0/1/2 D",
    "2/0/1/3 L",
    "2/0/2/1 D/2 D",
    "2/0/2/1 D/2 L",
    "2/1/1 2/1/1 D",
];

pub fn small_plan(rng: &mut Rng) -> Plan {
    Plan {
        format: &FORMAT,
        size: rng.range(3..=8),
        clearance: rng.range(4..=16),
        turns: rng.range(1..=13),
        stride: rng.range(2..=4),
        curls: rng.one_in(3),
    }
}

pub fn large(rng: &mut Rng) -> SnakeCase {
    let size = if rng.one_in(2) { MOST_SIZE } else { rng.range(9..=MOST_SIZE - 1) };
    let plan = Plan {
        format: &FORMAT,
        size,
        clearance: rng.range(4..=MOST_APPLES + 2),
        turns: rng.range(8..=60),
        stride: rng.range(2..=size),
        curls: !rng.one_in(3),
    };
    plan.steer(rng)
}

pub fn extremes(rng: &mut Rng) -> Vec<(&'static str, SnakeCase)> {
    let mut cases = Vec::new();
    for (kind, make) in
        [(LONGEST_BODY, longest_body as fn(&mut Rng) -> _), (kinds::MOST_TURNS, most_turns)]
    {
        // One case for each heading and collision that turns up.
        let mut deaths = BTreeSet::new();
        let is_new = |case: &SnakeCase| {
            let death = Death::of(case, &case.run());
            deaths.insert((death.heading, death.collisions.last().copied()))
        };
        cases.extend((0..24).map(|_| make(rng)).filter(is_new).take(8).map(|case| (kind, case)));
    }
    for (turns, side) in [(97, Right), (98, Left), (99, Right), (100, Left), (100, Right)] {
        cases.push((kinds::LONGEST_GAME, laps(turns, side, rng)));
    }
    let mut last_second = laps(99, Right, rng);
    last_second.turns.push((last_second.longest_next_gap(), Left));
    cases.push((kinds::LONGEST_GAME, last_second));
    cases
}

/// Laps of the largest board. With all 100 turns, clockwise, it is the longest game there is.
fn laps(turns: u64, side: Side, rng: &mut Rng) -> SnakeCase {
    let opening = match side {
        Left => vec![(1, Right), (MOST_SIZE - 1, Left), (MOST_SIZE - 2, Left)],
        Right => Vec::new(),
    };
    let turns = opening.into_iter().chain(iter::repeat((MOST_SIZE - 1, side))).take(turns as usize);
    let mut case = SnakeCase::new(&FORMAT, MOST_SIZE, turns.collect());
    let run = case.run();
    case.apples = (1..4 * MOST_SIZE - 8).map(|second| run.head_at(second.into())).collect();
    rng.shuffle(&mut case.apples);
    case.apples.truncate(MOST_APPLES as usize);
    case
}

/// Takes every turn that the contest allows, on a board of any size.
fn most_turns(rng: &mut Rng) -> SnakeCase {
    let make = |rng: &mut Rng| {
        let size = rng.pick(&[6, 20, MOST_SIZE, MOST_SIZE]);
        let clearance = rng.range(4..=size / 2 + 2);
        let plan =
            Plan { format: &FORMAT, size, turns: MOST_TURNS, clearance, stride: size, curls: true };
        plan.steer(rng)
    };
    rng.until(make, |case| case.run().outcome().turns_taken() as u64 == MOST_TURNS)
}

/// Eats 99 or 100 apples, and then closes a loop that only just fits or only just does not.
fn longest_body(rng: &mut Rng) -> SnakeCase {
    let make = |rng: &mut Rng| {
        let (clearance, turns) = (rng.pick(&[100, 102]), rng.range(4..=12));
        let plan =
            Plan { format: &FORMAT, size: MOST_SIZE, turns, clearance, stride: 60, curls: true };
        plan.steer(rng)
    };
    let is_tight = |case: &SnakeCase| {
        coverage::features(case).iter().any(|it| matches!(it, Feature::Meal(..)))
    };
    let is_long = |case: &SnakeCase| case.run().outcome().apples_eaten() >= 99 && is_tight(case);
    let phase = rng.pick(&Phase::ALL);
    rng.until(make, is_long).in_phase(phase, rng)
}
