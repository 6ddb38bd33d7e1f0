//! The ways in which a snake can die, and when that is in its turn list.

use gridwalk_engine::grid::{Heading, Leg, Rect};
use gridwalk_engine::snake::{Cause, Run};
use gridwalk_judge::Rng;
use strum::IntoStaticStr;

use super::case::SnakeCase;
use super::steering::random_side;

/// One death can be several of these at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Collision {
    Wall,
    /// Into the side of a leg.
    Crossing,
    /// Into a corner, from behind the leg that leaves it.
    Corner,
    /// Into a corner, against the leg that arrives there.
    HeadOn,
    StartCell,
    /// Into the apple snake's tail, which is about to move.
    Tail,
    /// With more of the body further on in the same line.
    SeveralAhead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Phase {
    DuringList,
    /// In the very second for which a turn is set.
    OnTurn,
    AfterList,
}

pub struct Death {
    pub heading: Heading,
    pub collisions: Vec<Collision>,
    pub phase: Phase,
}

impl Collision {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Phase {
    pub const ALL: [Self; 3] = [Self::AfterList, Self::DuringList, Self::OnTurn];
}

impl Death {
    pub fn of(case: &SnakeCase, run: &Run) -> Self {
        let outcome = run.outcome();
        let (cell, heading) = (outcome.cell(), outcome.heading());
        let phase = match case.turns.get(outcome.turns_taken()) {
            None => Phase::AfterList,
            Some(&(gap, _)) if gap == last_leg(run).steps() => Phase::OnTurn,
            Some(_) => Phase::DuringList,
        };
        let Cause::Body { entered } = outcome.cause() else {
            return Self { heading, collisions: vec![Collision::Wall], phase };
        };

        let body: Vec<Leg> = run.body_at(outcome.second()).collect();
        let lies_along = |heading: Heading| {
            body.iter().any(|leg| leg.heading() == heading && leg.bounds().contains(cell))
        };
        let beyond =
            Rect::spanning(cell.moved(heading, 1), cell.moved(heading, 2 * case.size as i64));
        let is_further_on = |leg: &Leg| {
            !leg.bounds().contains(cell)
                && leg.heading().is_horizontal() != heading.is_horizontal()
                && leg.bounds().overlap(beyond).is_some()
        };
        let collisions = [
            (
                Collision::Crossing,
                !lies_along(heading) && !lies_along(heading.reversed()) && body[0].start() != cell,
            ),
            (Collision::Corner, lies_along(heading) && body[0].start() != cell),
            (Collision::HeadOn, lies_along(heading.reversed())),
            (Collision::StartCell, entered == 0),
            (Collision::Tail, case.has_apples() && body[0].start() == cell),
            (Collision::SeveralAhead, body.iter().any(is_further_on)),
        ];
        Self {
            heading,
            collisions: collisions
                .into_iter()
                .filter_map(|(collision, holds)| holds.then_some(collision))
                .collect(),
            phase,
        }
    }
}

pub fn last_leg(run: &Run) -> Leg {
    run.legs().last().expect("a run has a leg")
}

impl SnakeCase {
    /// Moves the death to `phase` by rewriting the turns that are never taken. The case stays as it
    /// is if the contest's range leaves no room for that.
    pub fn in_phase(mut self, phase: Phase, rng: &mut Rng) -> Self {
        let (original, run) = (self.clone(), self.run());
        let steps = last_leg(&run).steps();
        self.turns.truncate(run.outcome().turns_taken());
        let longest = self.longest_next_gap();
        let gap = match phase {
            Phase::AfterList => None,
            Phase::OnTurn => Some(steps),
            Phase::DuringList if rng.one_in(8) => Some(longest),
            Phase::DuringList => {
                Some(steps + if rng.one_in(3) { 1 } else { rng.magnitude(2 * self.size) })
            }
        };
        if let Some(gap) = gap {
            self.turns.push((gap.min(longest), random_side(rng)));
            let spare = if gap + 10 < longest { rng.range(0..=2) } else { 0 };
            self.turns.extend((0..spare).map(|_| (rng.range(1..=3), random_side(rng))));
        }
        if self.is_legal() && self.run().outcome() == run.outcome() { self } else { original }
    }
}
