//! A lift starts on floor 0 and makes a list of moves. It stops at the basement, floor -3, if a
//! move would take it lower. The answer is the highest floor that it is ever on.

use std::fmt;
use std::time::Duration;

use gridwalk_judge::{
    Answer, Attempt, Belief, FnExecutor, Job, MEGABYTE, Misreading, Mistake, Profile, Property,
    Report, Rng, Rules, Settings, Size, Usage, judge, misreadings,
};

pub const LIMITS: Usage = Usage { time: Duration::from_secs(1), memory: 64 * MEGABYTE };
pub const BASEMENT: i128 = -3;

misreadings! {
    NO_BASEMENT = Misreading::new("no-basement", "-4/4");
    START_LEFT_OUT = Misreading::new("start-left-out", "-1");
}

pub struct Lift;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Moves(pub Vec<i128>);

impl fmt::Display for Moves {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|step| writeln!(formatter, "{step}"))
    }
}

impl Rules for Lift {
    type Case = Moves;

    const MISREADINGS: &'static [Mistake] = MISREADINGS;

    fn parse(&self, text: &str) -> Option<Moves> {
        text.lines().map(|line| line.parse().ok()).collect::<Option<_>>().map(Moves)
    }

    fn answer(case: &Moves) -> Answer {
        Answer::of_numbers(Self::predict(&Belief::default(), case).unwrap())
    }

    fn predict(belief: &Belief, case: &Moves) -> Option<Vec<i128>> {
        let lowest = if belief.has(&NO_BASEMENT) { i128::MIN } else { BASEMENT };
        let floors = case.0.iter().scan(0, |floor, step| {
            *floor = lowest.max(*floor + step);
            Some(*floor)
        });
        Some(vec![floors.chain((!belief.has(&START_LEFT_OUT)).then_some(0)).max()?])
    }

    fn samples(&self) -> Vec<Moves> {
        vec![Moves(vec![2, -1, 3])]
    }

    fn suite(&self, seed: u64, round: u64) -> Vec<Moves> {
        let rng = &mut Rng::new(seed, round);
        self.samples().into_iter().chain((0..150).map(|_| self.random(rng))).collect()
    }

    fn random(&self, rng: &mut Rng) -> Moves {
        Moves((0..rng.magnitude(12)).map(|_| i128::from(rng.range(0..=18)) - 9).collect())
    }

    fn simpler(case: &Moves) -> impl Iterator<Item = Moves> {
        let edits = (0..case.0.len()).flat_map(|index| {
            let (mut shorter, mut nearer) = (case.clone(), case.clone());
            shorter.0.remove(index);
            nearer.0[index] -= nearer.0[index].signum();
            [shorter, nearer]
        });
        edits.filter(|edit| !edit.0.is_empty() && Self::size(edit) < Self::size(case))
    }

    fn size(case: &Moves) -> Size {
        Size {
            length: case.0.len(),
            weight: case.0.iter().map(|step| step.unsigned_abs() as u64).sum(),
        }
    }

    fn effort(case: &Moves) -> u128 {
        case.0.len() as u128
    }

    fn profile(case: &Moves) -> Profile {
        let facts = [
            ("stands-still", case.0.contains(&0)),
            ("goes-down", case.0.iter().any(|&step| step < 0)),
        ];
        let properties = facts.into_iter().filter(|fact| fact.1).map(|(id, _)| Property::new(id));
        Profile { properties: properties.collect(), ..Profile::default() }
    }
}

/// Judges a function in place of a program.
pub fn judge_lift(settings: &Settings, program: impl Fn(&Moves, &Job) -> Attempt) -> Report {
    let attempt = |job: &Job| program(&Lift.parse(&job.input).unwrap(), job);
    judge(&Lift, &FnExecutor { limits: LIMITS, attempt }, settings).unwrap()
}

/// A program that is written apart from the simulator. It may forget the basement, and may end at
/// a move of 0.
pub fn highest_floor(moves: &Moves, has_basement: bool, ends_at_zero: bool) -> Attempt {
    let (mut floor, mut highest) = (0, 0);
    for &step in moves.0.iter().take_while(|&&step| step != 0 || !ends_at_zero) {
        floor += step;
        if has_basement && floor < BASEMENT {
            floor = BASEMENT;
        }
        highest = highest.max(floor);
    }
    Attempt::printing(highest.to_string())
}
