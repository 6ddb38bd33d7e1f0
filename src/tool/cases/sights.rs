//! The situations that a game puts a program through. The suite prefers games that show new ones.

use std::collections::BTreeSet;

use super::death::last_leg;
use super::{Death, Ending, Phase, SnakeCase};
use crate::grid::{Heading, Leg, Point, Rect, Side};
use crate::snake::{Cause, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sight {
    Death(Heading, Ending, Detail),
    /// Something that the snake survives, and whether it does so after its last turn.
    Passing(Heading, Passing, bool),
    /// An apple in a game whose answer depends on the body's exact length.
    Meal(Meal, Margin),
}

/// Something about a death that code may treat apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// Whether the fatal step is the first of its leg, and whether it is after the last turn.
    AtOnce(bool, bool),
    Huge(bool, bool),
    /// The bitten leg's heading, and whether the bite is one cell from its start, and its end.
    Bitten(Heading, bool, bool),
    /// Whether the bitten leg is the latest that can be bitten.
    Latest(bool, bool),
    /// Whether the leg would have gone on through a wall.
    Overshoots(bool),
    /// Whether a leg further on is older than the bitten one.
    OlderBeyond(bool, Phase),
    OnBorder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Passing {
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
    Heading(Heading, bool),
    OnTurn(Side),
    AfterTurn,
    OnEdge(Heading),
    Revisited,
    LastMoment,
    Listed(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Margin {
    /// One cell less, and it would live.
    BitesTail,
    /// One cell more, and it would die.
    JustMisses,
}

/// O(legs² + seconds × apples), so for small games only.
pub fn of(case: &SnakeCase) -> BTreeSet<Sight> {
    let (run, board) = (case.run(), case.game().board());
    let (death, legs) = (Death::of(case, &run), run.legs().collect::<Vec<_>>());
    let mut sights = BTreeSet::new();
    for detail in details(case, &run, &legs, death.phase) {
        sights.extend(
            death.endings.iter().map(|&ending| Sight::Death(death.heading, ending, detail)),
        );
    }
    for (index, &leg) in legs.iter().enumerate() {
        let (turn, is_last) =
            (legs.get(index + 1).and(case.turns.get(index)), index == case.turns.len());
        let mut passings = if case.has_apples() {
            returns(&run, leg, &legs[..index])
        } else {
            near_misses(leg, &legs[..index.max(1) - 1])
        };
        passings.extend(
            turn.filter(|_| !board.contains(leg.end().moved(leg.heading(), 1)))
                .map(|turn| Passing::TurnsAtWall(turn.1)),
        );
        sights.extend(
            passings.into_iter().map(|passing| Sight::Passing(leg.heading(), passing, is_last)),
        );
    }
    let just_misses =
        sights.iter().any(|sight| matches!(sight, Sight::Passing(_, Passing::FollowsTail, _)));
    let margins = [
        (Margin::BitesTail, death.endings.contains(&Ending::Tail)),
        (Margin::JustMisses, just_misses),
    ];
    for (margin, _) in margins.into_iter().filter(|margin| margin.1) {
        sights.extend(meals(case, &run, &legs).into_iter().map(|meal| Sight::Meal(meal, margin)));
    }
    sights
}

fn details(case: &SnakeCase, run: &Run, legs: &[Leg], phase: Phase) -> Vec<Detail> {
    let (last, board, is_after) = (last_leg(run), case.game().board(), phase == Phase::AfterList);
    let mut details =
        vec![Detail::AtOnce(last.steps() == 1, is_after), Detail::Huge(case.size >= 50, is_after)];
    let Cause::Body { entered } = run.outcome().cause() else { return details };
    let index = legs.partition_point(|leg| leg.arrival() < entered);
    let (bitten, cell) = (legs[index], last.end());
    details.push(Detail::Bitten(
        bitten.heading(),
        bitten.start().distance(cell) == 1,
        bitten.end().distance(cell) == 1,
    ));
    details.push(Detail::Latest(index + 4 == legs.len(), is_after));
    let planned = case
        .turns
        .get(legs.len() - 1)
        .map(|turn| last.start().moved(last.heading(), turn.0 as i64));
    details.extend(planned.map(|end| Detail::Overshoots(!board.contains(end))));
    let beyond = Rect::spanning(
        cell.moved(last.heading(), 1),
        planned.unwrap_or(cell.moved(last.heading(), 2 * case.size as i64)),
    );
    let further = legs[..legs.len() - 1]
        .iter()
        .filter(|leg| !leg.bounds().contains(cell) && leg.bounds().overlap(beyond).is_some());
    details.extend(further.map(|leg| Detail::OlderBeyond(leg.departure() < entered, phase)));
    details.extend(
        Heading::ALL
            .iter()
            .any(|&way| !board.contains(cell.moved(way, 1)))
            .then_some(Detail::OnBorder),
    );
    details
}

fn near_misses(leg: Leg, older: &[Leg]) -> Vec<Passing> {
    const FAR: i64 = 1 << 32;
    let (heading, mut passings) = (leg.heading(), Vec::new());
    let meets = |old: &Leg, from: Point, to: Point| {
        old.bounds().overlap(Rect::spanning(from, to)).is_some()
    };
    for old in older.iter().filter(|old| !meets(old, leg.start(), leg.end())) {
        let is_parallel = old.heading().is_horizontal() == heading.is_horizontal();
        for side in [Side::Left, Side::Right] {
            let beside = |cell: Point| cell.moved(heading.turned(side), 1);
            let passing = if is_parallel {
                Passing::Alongside(side)
            } else {
                Passing::Tip(old.heading(), side)
            };
            passings.extend(meets(old, beside(leg.start()), beside(leg.end())).then_some(passing));
        }
        let facts = [
            (
                Passing::TurnsAtBody(old.heading()),
                meets(old, leg.end(), leg.end().moved(heading, 1)),
            ),
            (
                Passing::InLineAhead(old.heading()),
                meets(old, leg.end(), leg.end().moved(heading, FAR)),
            ),
            (
                Passing::InLineBehind(old.heading()),
                meets(old, leg.start(), leg.start().moved(heading, -FAR)),
            ),
        ];
        passings.extend(facts.into_iter().filter_map(|(passing, holds)| holds.then_some(passing)));
    }
    passings
}

/// How an apple snake comes back, alive, to where it has been.
fn returns(run: &Run, leg: Leg, older: &[Leg]) -> Vec<Passing> {
    let mut passings = Vec::new();
    for old in older {
        let Some(shared) = old.bounds().overlap(leg.bounds()) else { continue };
        let cell = shared.nearest(leg.start().moved(leg.heading(), 1));
        let (second, entered) = (leg.second_in(cell), old.second_in(cell));
        if second > leg.departure() && second < run.outcome().second() {
            passings.push(if entered == 0 { Passing::CrossesStart } else { Passing::CrossesTrail });
            passings.extend(
                (second - entered == run.length_at(second) + 1).then_some(Passing::FollowsTail),
            );
        }
    }
    passings
}

fn meals(case: &SnakeCase, run: &Run, legs: &[Leg]) -> Vec<Meal> {
    let (board, mut meals) = (case.game().board(), Vec::new());
    for second in run.meals() {
        let index = legs.partition_point(|leg| leg.arrival() < second);
        let (leg, cell) = (legs[index], run.head_at(second));
        meals.push(Meal::Heading(leg.heading(), index == case.turns.len()));
        meals.extend(
            case.turns
                .get(index)
                .filter(|_| second == leg.arrival())
                .map(|turn| Meal::OnTurn(turn.1)),
        );
        meals.extend(
            Heading::ALL
                .into_iter()
                .filter(|&way| !board.contains(cell.moved(way, 1)))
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
            (Meal::Listed(true), case.apples.first() == Some(&cell)),
            (Meal::Listed(false), case.apples.last() == Some(&cell)),
        ];
        meals.extend(facts.into_iter().filter_map(|(meal, holds)| holds.then_some(meal)));
    }
    meals
}
