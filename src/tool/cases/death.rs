//! The ways in which a snake can die, and when that is in its turn list.

use super::{Dice, SnakeCase};
use crate::grid::{Heading, Leg, Rect};
use crate::snake::{Cause, Run};
use crate::tool::contest;

/// One death can be several of these at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Ending {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Phase {
    DuringList,
    /// In the very second for which a turn is set.
    OnTurn,
    AfterList,
}

pub struct Death {
    pub heading: Heading,
    pub endings: Vec<Ending>,
    pub phase: Phase,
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
            return Self { heading, endings: vec![Ending::Wall], phase };
        };

        let body: Vec<Leg> = run.body_at(outcome.second()).collect();
        let lies_along = |way: Heading| {
            body.iter().any(|leg| leg.heading() == way && leg.bounds().contains(cell))
        };
        let beyond =
            Rect::spanning(cell.moved(heading, 1), cell.moved(heading, 2 * case.size as i64));
        let is_further_on = |leg: &Leg| {
            !leg.bounds().contains(cell)
                && leg.heading().is_horizontal() != heading.is_horizontal()
                && leg.bounds().overlap(beyond).is_some()
        };
        let endings = [
            (
                Ending::Crossing,
                !lies_along(heading) && !lies_along(heading.reversed()) && body[0].start() != cell,
            ),
            (Ending::Corner, lies_along(heading) && body[0].start() != cell),
            (Ending::HeadOn, lies_along(heading.reversed())),
            (Ending::StartCell, entered == 0),
            (Ending::Tail, case.has_apples() && body[0].start() == cell),
            (Ending::SeveralAhead, body.iter().any(is_further_on)),
        ];
        Self {
            heading,
            endings: endings
                .into_iter()
                .filter_map(|(ending, holds)| holds.then_some(ending))
                .collect(),
            phase,
        }
    }
}

pub fn last_leg(run: &Run) -> Leg {
    run.legs().last().expect("a run has a leg")
}

impl SnakeCase {
    /// The same death in `phase`, by rewriting the turns that are never taken. Where the contest's
    /// range leaves no room for that, the result is the nearest thing.
    pub fn in_phase(mut self, phase: Phase, dice: &mut Dice) -> Self {
        let (original, run) = (self.clone(), self.run());
        let steps = last_leg(&run).steps();
        self.turns.truncate(run.outcome().turns_taken());
        let longest = if self.has_apples() {
            contest::TURN_SECOND.end() - self.turns.iter().map(|turn| turn.0).sum::<u64>()
        } else {
            *contest::TURN_GAP.end()
        };
        let gap = match phase {
            Phase::AfterList => None,
            Phase::OnTurn => Some(steps),
            Phase::DuringList if dice.one_in(8) => Some(longest),
            Phase::DuringList => {
                Some(steps + if dice.one_in(3) { 1 } else { dice.magnitude(2 * self.size) })
            }
        };
        if let Some(gap) = gap {
            self.turns.push((gap.min(longest), dice.side()));
            let spare = if gap + 10 < longest { dice.roll(0..=2) } else { 0 };
            self.turns.extend((0..spare).map(|_| (dice.roll(1..=3), dice.side())));
        }
        if self.is_legal() && self.run().outcome() == run.outcome() { self } else { original }
    }
}
