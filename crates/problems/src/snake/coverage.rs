//! Coverage features: the situations that a game puts a program through.

use std::collections::BTreeSet;

use gridwalk_engine::grid::{Heading, Leg, Point, Rect, Side};
use gridwalk_engine::snake::{Cause, Run};

use super::case::SnakeCase;
use super::death::{Collision, Death, Phase, last_leg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    Death(Heading, Collision, DeathDetail),
    Survival {
        heading: Heading,
        what: Survival,
        is_last_run: bool,
    },
    /// An apple in a game whose answer depends on the body's exact length.
    Meal(Meal, Margin),
}

/// Something about a death that code may treat as a special case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DeathDetail {
    Step { is_first_of_leg: bool, is_last_run: bool },
    Board { is_large: bool, is_last_run: bool },
    BittenLeg { heading: Heading, is_by_start: bool, is_by_end: bool },
    BittenAge { is_latest_possible: bool, is_last_run: bool },
    PlannedLeg { passes_wall: bool },
    LegBeyond { is_older: bool, phase: Phase },
    OnBorder,
}

/// Something that a snake comes close to dying of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Survival {
    TurnsAtWall(Side),
    TurnsAtBody(Heading),
    /// Passes one cell beyond the end of a leg that has this heading and lies on this side.
    Tip(Heading, Side),
    InLineAhead(Heading),
    InLineBehind(Heading),
    Alongside(Side),
    CrossesTrail,
    CrossesStart,
    FollowsTail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meal {
    Heading { heading: Heading, is_last_run: bool },
    OnTurn(Side),
    AfterTurn,
    OnEdge(Heading),
    Revisited,
    LastMoment,
    FirstListed,
    LastListed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Margin {
    /// One cell less, and it would live.
    BitesTail,
    /// One cell more, and it would die.
    JustMisses,
}

/// O(legs² + legs × apples).
pub fn features(case: &SnakeCase) -> BTreeSet<Feature> {
    let (run, board) = (case.run(), case.game().board());
    let (death, legs) = (Death::of(case, &run), run.legs().collect::<Vec<_>>());
    let mut features = BTreeSet::new();
    for detail in death_details(case, &run, &legs, death.phase) {
        let feature = |&collision| Feature::Death(death.heading, collision, detail);
        features.extend(death.collisions.iter().map(feature));
    }
    let mut follows_tail = false;
    for (index, &leg) in legs.iter().enumerate() {
        let mut survivals = if case.has_apples() {
            returns(&run, leg, &legs[..index])
        } else {
            near_misses(leg, &legs[..index.saturating_sub(1)])
        };
        if index + 1 < legs.len() && !board.contains(leg.end().moved(leg.heading(), 1)) {
            survivals.push(Survival::TurnsAtWall(case.turns[index].1));
        }
        follows_tail |= survivals.contains(&Survival::FollowsTail);
        let (heading, is_last_run) = (leg.heading(), index == case.turns.len());
        features.extend(survivals.into_iter().map(|what| Feature::Survival {
            heading,
            what,
            is_last_run,
        }));
    }
    let bites_tail = death.collisions.contains(&Collision::Tail);
    for (margin, holds) in [(Margin::BitesTail, bites_tail), (Margin::JustMisses, follows_tail)] {
        if holds {
            features
                .extend(meals(case, &run, &legs).into_iter().map(|it| Feature::Meal(it, margin)));
        }
    }
    features
}

fn death_details(case: &SnakeCase, run: &Run, legs: &[Leg], phase: Phase) -> Vec<DeathDetail> {
    let (last, board) = (last_leg(run), case.game().board());
    let is_last_run = phase == Phase::AfterList;
    let mut details = vec![
        DeathDetail::Step { is_first_of_leg: last.steps() == 1, is_last_run },
        DeathDetail::Board { is_large: case.size >= 50, is_last_run },
    ];
    let Cause::Body { entered } = run.outcome().cause() else { return details };
    let index = legs.partition_point(|leg| leg.arrival() < entered);
    let (bitten, cell, heading) = (legs[index], last.end(), last.heading());
    details.push(DeathDetail::BittenLeg {
        heading: bitten.heading(),
        is_by_start: bitten.start().distance(cell) == 1,
        is_by_end: bitten.end().distance(cell) == 1,
    });
    details
        .push(DeathDetail::BittenAge { is_latest_possible: index + 4 == legs.len(), is_last_run });
    let planned_end =
        case.turns.get(legs.len() - 1).map(|&(gap, _)| last.start().moved(heading, gap as i64));
    if let Some(end) = planned_end {
        details.push(DeathDetail::PlannedLeg { passes_wall: !board.contains(end) });
    }
    let far_end = planned_end.unwrap_or(cell.moved(heading, 2 * case.size as i64));
    let beyond = Rect::spanning(cell.moved(heading, 1), far_end);
    for leg in &legs[..legs.len() - 1] {
        if !leg.bounds().contains(cell) && leg.bounds().overlap(beyond).is_some() {
            details.push(DeathDetail::LegBeyond { is_older: leg.departure() < entered, phase });
        }
    }
    if Heading::ALL.iter().any(|&heading| !board.contains(cell.moved(heading, 1))) {
        details.push(DeathDetail::OnBorder);
    }
    details
}

/// How `leg` comes near the `older` legs without touching them.
pub(super) fn near_misses(leg: Leg, older: &[Leg]) -> Vec<Survival> {
    const FAR: i64 = 1 << 32;
    let (heading, mut survivals) = (leg.heading(), Vec::new());
    let meets = |old: &Leg, from: Point, to: Point| {
        old.bounds().overlap(Rect::spanning(from, to)).is_some()
    };
    for old in older.iter().filter(|old| !meets(old, leg.start(), leg.end())) {
        let is_parallel = old.heading().is_horizontal() == heading.is_horizontal();
        for side in [Side::Left, Side::Right] {
            let beside = |cell: Point| cell.moved(heading.turned(side), 1);
            let survival = if is_parallel {
                Survival::Alongside(side)
            } else {
                Survival::Tip(old.heading(), side)
            };
            if meets(old, beside(leg.start()), beside(leg.end())) {
                survivals.push(survival);
            }
        }
        let facts = [
            (
                Survival::TurnsAtBody(old.heading()),
                meets(old, leg.end(), leg.end().moved(heading, 1)),
            ),
            (
                Survival::InLineAhead(old.heading()),
                meets(old, leg.end(), leg.end().moved(heading, FAR)),
            ),
            (
                Survival::InLineBehind(old.heading()),
                meets(old, leg.start(), leg.start().moved(heading, -FAR)),
            ),
        ];
        survivals
            .extend(facts.into_iter().filter_map(|(survival, holds)| holds.then_some(survival)));
    }
    survivals
}

/// How an apple snake comes back, alive, to where it has been.
fn returns(run: &Run, leg: Leg, older: &[Leg]) -> Vec<Survival> {
    let mut survivals = Vec::new();
    for old in older {
        let Some(shared) = old.bounds().overlap(leg.bounds()) else { continue };
        let cell = shared.nearest(leg.start().moved(leg.heading(), 1));
        let (second, entered) = (leg.second_in(cell), old.second_in(cell));
        if second > leg.departure() && second < run.outcome().second() {
            survivals.push(if entered == 0 {
                Survival::CrossesStart
            } else {
                Survival::CrossesTrail
            });
            if second - entered == run.length_at(second) + 1 {
                survivals.push(Survival::FollowsTail);
            }
        }
    }
    survivals
}

fn meals(case: &SnakeCase, run: &Run, legs: &[Leg]) -> Vec<Meal> {
    let (board, mut meals) = (case.game().board(), Vec::new());
    for second in run.meals() {
        let index = legs.partition_point(|leg| leg.arrival() < second);
        let (leg, cell) = (legs[index], run.head_at(second));
        meals
            .push(Meal::Heading { heading: leg.heading(), is_last_run: index == case.turns.len() });
        meals.extend(
            case.turns
                .get(index)
                .filter(|_| second == leg.arrival())
                .map(|turn| Meal::OnTurn(turn.1)),
        );
        meals.extend(
            Heading::ALL
                .into_iter()
                .filter(|&heading| !board.contains(cell.moved(heading, 1)))
                .map(Meal::OnEdge),
        );
        let is_revisited = |later: &Leg| {
            later.bounds().contains(cell)
                && (second + 1..run.outcome().second()).contains(&later.second_in(cell))
        };
        let facts = [
            (Meal::AfterTurn, second == leg.departure() + 1),
            (Meal::Revisited, legs[index + 1..].iter().any(is_revisited)),
            (Meal::LastMoment, second + 1 == run.outcome().second()),
            (Meal::FirstListed, case.apples.first() == Some(&cell)),
            (Meal::LastListed, case.apples.last() == Some(&cell)),
        ];
        meals.extend(facts.into_iter().filter_map(|(meal, holds)| holds.then_some(meal)));
    }
    meals
}
