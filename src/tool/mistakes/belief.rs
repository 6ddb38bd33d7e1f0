//! The rules that a program plays by: the real ones, but for a few mistakes.

use super::{Mistake, apple_snake, growing_snake, turtle};
use crate::Problem;
use crate::grid::{Leg, Point, Side};
use crate::tool::cases::Case;
use crate::tool::scene::replay::End;

/// Programs with the same mistake differ in its details. Each mistake's first is the commonest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Detail {
    Plain,
    /// What it prints when it stops with the snake alive: the clock plus this.
    PrintsClock(i8),
    PrintsNumber(i8),
    PrintsNothing,
    /// The side that every turn goes to.
    Always(Side),
    /// The second short applies to a game that merely stops, too.
    EveryAnswer,
    /// The tail's cell is free even when an apple keeps the tail there.
    EvenWhenEating,
    /// The tail clears its cell after the head has marked its own, which may be the same.
    TailClearsLast,
    /// The last run takes in the step that follows an early turn.
    FromLastTurn,
    /// A turn counts as a move that begins the box.
    AfterFirstLetter,
    /// The end point's coordinates are multiplied with their signs.
    Signed,
}

/// Which leg a corner cell belongs to, in a program that compares legs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Corners {
    #[default]
    Earlier,
    Later,
    Both,
    /// The earlier, with the start cell kept as a leg of its own before the first.
    EarlierAfterStart,
}

/// The default is the truth.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Belief {
    models: Vec<(Mistake, Detail)>,
    pub(super) corners: Corners,
}

/// What a program with some belief does on a case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prediction {
    pub answers: Vec<i128>,
    /// If its snake is still alive after the last turn, the seconds from then to the end.
    pub last_run: Option<u128>,
}

/// A snake's game, as one of the simulators played it.
pub(super) struct Played {
    pub legs: Vec<Leg>,
    pub apples: Vec<(Point, Option<u128>)>,
    pub meals: Vec<u128>,
    pub end: End,
    pub outlives_turns: bool,
}

impl Belief {
    /// Every belief of one to `most` mistakes that can go together, the fewest first.
    pub fn all(problem: Problem, most: usize) -> Vec<Self> {
        let rules: Vec<Mistake> =
            Mistake::all(problem).into_iter().filter(|it| !it.is_symptom()).collect();
        let (mut all, mut latest) = (Vec::new(), vec![Self::default()]);
        for _ in 0..most {
            let extensions = |belief: &Self| {
                let fitting = rules.iter().filter(|&&rule| {
                    belief.mistakes().all(|held| held < rule && can_go_together(held, rule))
                });
                let models = fitting.flat_map(|&rule| {
                    details(problem, rule).iter().map(move |&detail| (rule, detail))
                });
                models
                    .map(|model| Self {
                        models: [&belief.models[..], &[model]].concat(),
                        ..*belief
                    })
                    .collect::<Vec<_>>()
            };
            latest = latest.iter().flat_map(extensions).collect();
            for belief in &latest {
                let minds_corners =
                    belief.has(Mistake::MissesSameLine) || belief.has(Mistake::OldestHit);
                let ways =
                    [Corners::Earlier, Corners::Later, Corners::Both, Corners::EarlierAfterStart]
                        .into_iter()
                        .take(if minds_corners { 4 } else { 1 });
                all.extend(ways.map(|corners| Self { corners, ..belief.clone() }));
            }
        }
        all
    }

    /// One misread rule, in its commonest form.
    pub fn only(problem: Problem, rule: Mistake) -> Self {
        Self { models: vec![(rule, details(problem, rule)[0])], ..Self::default() }
    }

    pub fn mistakes(&self) -> impl ExactSizeIterator<Item = Mistake> + '_ {
        self.models.iter().map(|model| model.0)
    }

    pub fn keeping(&self, is_kept: impl Fn(Mistake) -> bool) -> Self {
        Self {
            models: self.models.iter().copied().filter(|model| is_kept(model.0)).collect(),
            ..*self
        }
    }

    /// Whether it ever prints nothing, so that silence is evidence for or against it.
    pub fn may_be_silent(&self) -> bool {
        self.models.iter().any(|model| model.1 == Detail::PrintsNothing)
    }

    /// `None` where the work would be too much, or where such programs differ.
    pub fn predict(&self, case: &Case) -> Option<Prediction> {
        match case {
            Case::Turtle(programs) => {
                Some(Prediction { answers: turtle::answers(self, programs)?, last_run: None })
            }
            Case::Snake(_) => {
                let played = self.play(case)?;
                let last_run = played
                    .legs
                    .last()
                    .filter(|_| played.outlives_turns)
                    .map(|leg| leg.steps().into());
                Some(Prediction {
                    answers: self.printed(played.end).into_iter().collect(),
                    last_run,
                })
            }
        }
    }

    pub(super) fn play(&self, case: &Case) -> Option<Played> {
        match case {
            Case::Snake(snake) if snake.has_apples() => apple_snake::play(self, snake),
            Case::Snake(snake) => growing_snake::play(self, snake),
            Case::Turtle(_) => None,
        }
    }

    fn printed(&self, end: End) -> Option<i128> {
        let short = self
            .detail(Mistake::OneSecondShort)
            .is_some_and(|it| end.death.is_some() || it == Detail::EveryAnswer);
        let clock = end.second as i128 - i128::from(short);
        let stop =
            self.detail(Mistake::StopsAfterLastTurn).or(self.detail(Mistake::LastRunTooShort));
        let number = match stop.filter(|_| end.death.is_none()) {
            Some(Detail::PrintsNothing) => return None,
            Some(Detail::PrintsNumber(number)) => number.into(),
            Some(Detail::PrintsClock(more)) => clock + i128::from(more),
            _ => clock,
        };
        Some(if self.has(Mistake::Overflow32) { (number as i32).into() } else { number })
    }

    pub(super) fn has(&self, rule: Mistake) -> bool {
        self.detail(rule).is_some()
    }

    pub(super) fn detail(&self, rule: Mistake) -> Option<Detail> {
        self.models.iter().find(|model| model.0 == rule).map(|model| model.1)
    }

    /// The way that it turns when the input says `side`.
    pub(super) fn side(&self, side: Side) -> Side {
        match self.detail(Mistake::OneWayTurns) {
            Some(Detail::Always(side)) => side,
            _ if self.has(Mistake::LeftRightSwapped) => side.opposite(),
            _ => side,
        }
    }
}

fn details(problem: Problem, rule: Mistake) -> &'static [Detail] {
    use Detail::*;
    match (rule, problem) {
        (Mistake::StopsAfterLastTurn, _) => {
            &[PrintsClock(0), PrintsNothing, PrintsNumber(0), PrintsClock(1), PrintsNumber(-1)]
        }
        (Mistake::LastRunTooShort, _) => {
            &[PrintsClock(0), PrintsNothing, PrintsNumber(0), PrintsNumber(-1)]
        }
        // The growing snake's board is its own mirror image, so either side gives the same answers.
        (Mistake::OneWayTurns, Problem::GrowingSnake) => &[Always(Side::Left)],
        (Mistake::OneWayTurns, _) => &[Always(Side::Right), Always(Side::Left)],
        (Mistake::OneSecondShort, _) => &[Plain, EveryAnswer],
        (Mistake::TailLeavesFirst, _) => &[Plain, EvenWhenEating],
        (Mistake::StartCellFree, Problem::AppleSnake) => &[Plain, TailClearsLast],
        (Mistake::LastRunIgnoresBody, Problem::AppleSnake) => &[Plain, FromLastTurn],
        (Mistake::StartLeftOut, _) => &[Plain, AfterFirstLetter],
        (Mistake::EndPointOnly, _) => &[Plain, Signed],
        _ => &[Plain],
    }
}

/// `earlier` comes before `later` in the catalogue.
fn can_go_together(earlier: Mistake, later: Mistake) -> bool {
    use Mistake::*;
    !matches!(
        (earlier, later),
        // With no last run, nothing can be wrong with it.
        (StopsAfterLastTurn | RepeatsTurns, RepeatsTurns | LastRunIgnoresBody | LastRunTooShort)
            | (OneWayTurns, LeftRightSwapped)
            // This pair would explain any program that always prints 0.
            | (StartLeftOut, EndPointOnly)
    )
}
