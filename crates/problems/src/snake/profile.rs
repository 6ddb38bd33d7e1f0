//! What can be said of a snake's game in a few words, so that failures can be told from passes.

use std::collections::{HashMap, HashSet};

use gridwalk_engine::grid::{Heading, Leg, Point};
use gridwalk_engine::snake::{Cause, Run, Turn};
use gridwalk_judge::{Profile, Property};
use gridwalk_task::heading_name;

use super::case::SnakeCase;
use super::coverage::{Survival, near_misses};
use super::death::{Collision, Death, last_leg};
use crate::vocabulary::{headed, side_name, turning};

pub const ENTERS_VACATED: Property = Property::new("enters-vacated");
pub const REACHES_EDGE: Property = Property::new("reaches-any-edge");
pub const EATS: Property = Property::new("eats");
pub const LAST_TURN: Property = Property::new("takes-last-turn");
const NO_TURNS: Property = Property::new("no-turns");

pub fn profile(case: &SnakeCase) -> Profile {
    let run = case.run();
    let (outcome, legs) = (run.outcome(), run.legs().collect::<Vec<_>>());
    let mut profile = Profile::default();
    for_each_event(case, &run, |second, event| {
        let first = profile.first_times.entry(event).or_insert(second as i128);
        *first = (*first).min(second as i128);
    });
    profile.properties.extend(profile.first_times.keys());
    profile.properties.extend(legs.iter().map(|leg| headed("heads", leg.heading())));
    profile.properties.extend(of_death(case, &run, &legs));
    profile.properties.extend(of_turn_list(case));
    if !case.has_apples() {
        profile.properties.extend(of_near_misses(&legs));
    }

    profile.dimensions = vec![
        ("turns", case.turns.len() as u128),
        ("board", case.size.into()),
        ("answer", outcome.second()),
    ];
    profile.measures = vec![
        ("turn-time", case.written_turns().map(Turn::time).max().unwrap_or(0).into()),
        ("turns-taken", outcome.turns_taken() as u128),
        ("leg", legs.iter().map(|leg| leg.steps()).max().unwrap_or(0).into()),
        ("last-leg", last_leg(&run).steps().into()),
    ];
    if case.has_apples() {
        let furthest = case.apples.iter().map(|cell| cell.row().max(cell.column())).max();
        profile
            .dimensions
            .extend([("apples", case.apples.len() as u128), ("length", outcome.length())]);
        profile.measures.push(("apple-place", furthest.unwrap_or(0) as u128));
    }
    profile
}

/// What happens in one second of the game, if the snake survives it.
pub fn events_at(case: &SnakeCase, second: u128) -> Vec<Property> {
    let (run, mut events) = (case.run(), Vec::new());
    if !(1..run.outcome().second()).contains(&second) {
        return events;
    }
    for_each_event(case, &run, |time, event| {
        if time == second {
            events.push(event);
        }
    });
    let (head, heading) = (run.head_at(second), run.heading_at(second - 1));
    events.push(headed("heads", heading));
    let is_level = |leg: &Leg| match heading.is_horizontal() {
        true => !leg.heading().is_horizontal() && leg.start().x == head.x,
        false => leg.heading().is_horizontal() && leg.start().y == head.y,
    };
    if !case.has_apples() && run.body_at(second - 1).any(|leg| is_level(&leg)) {
        events.push(Property::new("crosses-line-of-leg"));
    }
    events
}

/// Calls `visit` with each event that the snake survives and its second, in no particular order.
fn for_each_event(case: &SnakeCase, run: &Run, mut visit: impl FnMut(u128, Property)) {
    let (board, death) = (case.game().board(), run.outcome().second());
    let meals: HashSet<u128> = run.meals().collect();
    for (index, leg) in run.legs().enumerate() {
        let (heading, last) = (leg.heading(), leg.arrival().min(death - 1));
        if last > leg.departure() {
            visit(leg.departure() + 1, headed("sets-out", heading));
            if !board.contains(leg.cell_at(last).moved(heading, 1)) {
                visit(last, REACHES_EDGE);
                visit(last, Property::new("reaches-edge").with("edge", heading_name(heading)));
            }
        }
        if leg.arrival() < death {
            for event in turning(case.turns[index].1, heading) {
                visit(last, event);
            }
            if meals.contains(&last) {
                visit(last, Property::new("eats-and-turns"));
            }
            if index + 1 == case.turns.len() {
                visit(last, LAST_TURN);
            }
        }
    }
    if case.has_apples() {
        run.meals().for_each(|second| visit(second, EATS));
        for_each_return(run, &meals, visit);
    }
}

/// The events of entering a cell again. O(seconds).
fn for_each_return(run: &Run, meals: &HashSet<u128>, mut visit: impl FnMut(u128, Property)) {
    // For each cell, when it was first entered and when last.
    let mut visits: HashMap<Point, (u128, u128)> = HashMap::from([(run.head_at(0), (0, 0))]);
    for leg in run.legs() {
        for second in leg.departure() + 1..=leg.arrival().min(run.outcome().second() - 1) {
            let (first, latest) = visits.entry(leg.cell_at(second)).or_insert((second, second));
            if *first < second {
                visit(second, ENTERS_VACATED);
                if *first == 0 {
                    visit(second, Property::new("returns-to-start"));
                }
                if meals.contains(first) {
                    visit(second, Property::new("returns-to-apple"));
                }
                if second - *latest == run.length_at(second) + 1 {
                    visit(second, Property::new("follows-tail"));
                }
            }
            *latest = second;
        }
    }
}

fn of_death(case: &SnakeCase, run: &Run, legs: &[Leg]) -> Vec<Property> {
    let death = Death::of(case, run);
    let mut properties = vec![
        headed("dies-heading", death.heading),
        Property::new("dies-when").with("phase", death.phase.into()),
    ];
    for collision in death.collisions {
        properties.push(match collision {
            Collision::Wall => Property::new("hits-any-wall"),
            _ => Property::new("collides").with("collision", collision.name()),
        });
    }
    match run.outcome().cause() {
        Cause::Wall => properties.push(headed("hits-wall", death.heading)),
        Cause::Body { entered } => {
            let bitten = legs[legs.partition_point(|leg| leg.arrival() < entered)];
            properties.extend([Property::new("hits-body"), headed("hits-leg", bitten.heading())]);
            if case.apples.contains(&run.outcome().cell()) {
                properties.push(Property::new("hits-apple-cell"));
            }
        }
    }
    if legs.len() > 1 && last_leg(run).steps() == 1 {
        properties.push(Property::new("dies-after-turning"));
    }
    properties
}

/// These hold whether or not the snake lives to take the turns, as a wrong program's snake may.
fn of_turn_list(case: &SnakeCase) -> Vec<Property> {
    let Some(&(_, first)) = case.turns.first() else { return vec![NO_TURNS] };
    let mut properties = vec![Property::new("first-turn").with("side", side_name(first))];
    let mut heading = Heading::East;
    for &(_, side) in &case.turns {
        properties.push(headed("lists-turn", heading).with("side", side_name(side)));
        heading = heading.turned(side);
    }
    properties
}

fn of_near_misses(legs: &[Leg]) -> HashSet<Property> {
    let mut properties = HashSet::new();
    for (index, &leg) in legs.iter().enumerate() {
        for survival in near_misses(leg, &legs[..index.saturating_sub(1)]) {
            let (any, id) = match survival {
                Survival::InLineAhead(_) => ("body-ahead", "body-ahead-heading"),
                Survival::InLineBehind(_) => ("body-behind", "body-behind-heading"),
                _ => ("passes-body", "passes-body-heading"),
            };
            properties.extend([Property::new(any), headed(id, leg.heading())]);
        }
    }
    properties
}
