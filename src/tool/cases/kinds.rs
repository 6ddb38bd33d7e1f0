//! The kinds of case, by the names that `gridwalk gen` takes.

use super::sights::{self, Passing, Sight};
use super::steering::Plan;
use super::{Case, Death, Dice, Ending, Phase, SnakeCase, extremes, turtle};
use crate::Problem;
use crate::tool::contest;
use crate::turtle::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Sample,
    Tiny,
    Random,
    Ending(Ending),
    NearMiss,
    LongestGame,
    MostTurns,
    LongestBody,
    LongestLeg,
    Past32Bits,
    LargestArea,
    Spinning,
    ManyPrograms,
}

impl Kind {
    pub fn all(problem: Problem) -> Vec<Self> {
        use Ending::*;
        let endings = [Wall, Crossing, Corner, HeadOn, StartCell, SeveralAhead].map(Self::Ending);
        let snake = [&endings[..], &[Self::NearMiss, Self::LongestGame, Self::MostTurns]].concat();
        let own = match problem {
            Problem::Turtle => {
                vec![Self::LongestLeg, Self::LargestArea, Self::Spinning, Self::ManyPrograms]
            }
            Problem::GrowingSnake => [snake, vec![Self::LongestLeg, Self::Past32Bits]].concat(),
            _ => [snake, vec![Self::Ending(Tail), Self::LongestBody]].concat(),
        };
        [vec![Self::Sample, Self::Tiny, Self::Random], own].concat()
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Sample => "sample",
            Self::Tiny => "tiny",
            Self::Random => "random",
            Self::Ending(Ending::Wall) => "wall",
            Self::Ending(Ending::Crossing) => "crossing",
            Self::Ending(Ending::Corner) => "corner",
            Self::Ending(Ending::HeadOn) => "head-on",
            Self::Ending(Ending::StartCell) => "start-cell",
            Self::Ending(Ending::Tail) => "tail",
            Self::Ending(Ending::SeveralAhead) => "several-ahead",
            Self::NearMiss => "near-miss",
            Self::LongestGame => "longest-game",
            Self::MostTurns => "most-turns",
            Self::LongestBody => "longest-body",
            Self::LongestLeg => "longest-leg",
            Self::Past32Bits => "past-32-bits",
            Self::LargestArea => "largest-area",
            Self::Spinning => "spinning",
            Self::ManyPrograms => "many-programs",
        }
    }

    /// A legal case of this kind, which must be one of the problem's.
    pub fn make(self, problem: Problem, dice: &mut Dice) -> Case {
        match (self, problem) {
            (Self::Sample, _) => Case::literal(problem, dice.pick(contest::samples(problem))),
            (_, Problem::Turtle) => self.make_turtle(dice),
            _ => Case::Snake(self.make_snake(problem, dice)),
        }
    }

    fn make_turtle(self, dice: &mut Dice) -> Case {
        let program = match self {
            Self::Tiny => turtle::random(dice.roll(1..=6), dice),
            Self::LongestLeg => turtle::elbow(dice.roll(0..=31), turtle::LONGEST - 2),
            Self::LargestArea => turtle::elbow(dice.roll(0..=31), turtle::LONGEST / 2),
            Self::Spinning => {
                let make = dice.pick(&turtle::SPINNERS);
                make(dice.pick(&[Command::Left, Command::Right]), dice)
            }
            Self::ManyPrograms => {
                return turtle::many(turtle::MOST_PROGRAMS, turtle::LONGEST, dice);
            }
            _ => {
                return turtle::many(
                    dice.roll(1..=8),
                    20 + dice.magnitude(turtle::LONGEST - 20),
                    dice,
                );
            }
        };
        Case::Turtle(vec![program])
    }

    fn make_snake(self, problem: Problem, dice: &mut Dice) -> SnakeCase {
        let (side, phase, has_apples) =
            (dice.side(), dice.pick(&Phase::ALL), problem == Problem::AppleSnake);
        let small = |dice: &mut Dice| Plan::small(problem, dice).steer(dice);
        let is_near_miss = |sight: &Sight| {
            matches!(sight, Sight::Passing(_, Passing::FollowsTail | Passing::TurnsAtBody(_), _))
        };
        let case = match self {
            Self::Tiny => {
                let size = dice.roll(1..=2) + u64::from(has_apples);
                Plan { size, turns: dice.roll(1..=5), ..Plan::small(problem, dice) }.steer(dice)
            }
            Self::Ending(ending) => {
                dice.until(small, |case| Death::of(case, &case.run()).endings.contains(&ending))
            }
            Self::NearMiss => dice.until(small, |case| sights::of(case).iter().any(is_near_miss)),
            Self::LongestGame if has_apples => {
                extremes::laps(*contest::APPLE_TURNS.end(), side, dice)
            }
            Self::LongestGame => extremes::spiral(extremes::MOST_TURNS, side, false, dice),
            Self::MostTurns if has_apples => extremes::most_apple_turns(dice),
            Self::MostTurns => extremes::zigzag(extremes::MOST_TURNS, side, dice),
            Self::LongestBody => extremes::longest_body(dice),
            Self::LongestLeg => extremes::border(dice.roll(2..=4), side),
            Self::Past32Bits => extremes::spiral(dice.roll(14..=30), side, dice.one_in(2), dice),
            _ if has_apples || dice.one_in(2) => Plan::large(problem, dice).steer(dice),
            _ => enlarge(&Plan::large(problem, dice).steer(dice), dice),
        };
        case.in_phase(phase, dice)
    }
}

/// A growing snake on a larger board, which is often the largest.
pub(super) fn enlarge(case: &SnakeCase, dice: &mut Dice) -> SnakeCase {
    let largest = *contest::REACH.end();
    case.stretched(
        if dice.one_in(2) { largest } else { dice.magnitude(largest).max(case.size) },
        dice,
    )
}
