//! The real run beside a mistaken one, and the second at which they part.

use std::collections::BTreeSet;

use super::{Belief, Mistake, turtle};
use crate::tool::cases::Case;
use crate::tool::scene::events;
use crate::tool::scene::replay::{Course, End, Recording, Replay};

pub struct Contrast {
    /// Which of the turtle's programs is shown.
    pub program: usize,
    pub real: Replay,
    pub imagined: Replay,
    /// The first second in which they differ; `None` if only the printed number does.
    pub parting: Option<u128>,
}

impl Contrast {
    pub fn of(belief: &Belief, case: &Case) -> Option<Self> {
        let (answers, right) = (belief.predict(case)?.answers, case.answers());
        let program = answers.iter().zip(&right).position(|(one, other)| one != other).unwrap_or(0);
        let (real, mut imagined) = (Replay::of(case, program), Replay::of(case, program));
        if let Case::Turtle(programs) = case {
            imagined.course = Course::Imagined(turtle::record(belief, programs, program));
        } else {
            let played = belief.play(case)?;
            // To such a program the game is over in the last second that the snake lives.
            let is_early = belief.has(Mistake::OneSecondShort);
            let end = if is_early {
                End { second: played.end.last_alive(), death: None }
            } else {
                played.end
            };
            let turns =
                played.legs[1..].iter().map(|leg| (leg.departure(), leg.heading())).collect();
            let course =
                Course::Imagined(Recording { legs: played.legs, turns, boxes: Vec::new() });
            imagined =
                Replay { apples: played.apples, meals: played.meals, end, course, ..imagined };
        }

        // Between events a snake only goes straight on, so they can first differ only at one.
        let mut seconds: BTreeSet<u128> =
            [&real, &imagined].into_iter().flat_map(events::of).map(|it| it.second).collect();
        seconds.extend((0..).zip(real.boxes()).map(|pair| pair.0));
        let state = |replay: &Replay, second: u128| {
            (replay.pose(second), replay.frame_at(second), second >= replay.end.second)
        };
        let parting =
            seconds.into_iter().find(|&second| state(&real, second) != state(&imagined, second));
        Some(Self { program, real, imagined, parting })
    }

    /// The second to show.
    pub fn second(&self) -> u128 {
        self.parting.unwrap_or(self.real.end.second)
    }
}
