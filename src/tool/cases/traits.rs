//! What can be said of a case in a few words, so that failures can be told from passes.

use super::{Case, Death, Ending, Phase};
use crate::grid::Heading;
use crate::turtle::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trait {
    DiesHeading(Heading),
    Heads(Heading),
    Ends(Ending),
    BitesBody,
    Phase(Phase),
    NoTurns,
    Eats,
    Uses(Command),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Turns,
    Apples,
    Length,
    Board,
    Answer,
    Programs,
    Letters,
}

#[derive(Clone, Debug)]
pub struct Profile {
    pub traits: Vec<Trait>,
    pub measures: Vec<(Measure, u128)>,
    /// Roughly the steps that a plain simulation takes.
    pub effort: u128,
}

impl Profile {
    pub fn of(case: &Case) -> Self {
        let mut profile = match case {
            Case::Turtle(programs) => {
                let letters = programs.iter().flat_map(|program| program.commands());
                let mut traits: Vec<Trait> = Command::ALL
                    .into_iter()
                    .filter(|&it| letters.clone().any(|letter| letter == it))
                    .map(Trait::Uses)
                    .collect();
                let goes = |&way: &Heading| {
                    programs.iter().flat_map(|it| it.legs()).any(|leg| leg.heading() == way)
                };
                traits.extend(Heading::ALL.into_iter().filter(goes).map(Trait::Heads));
                let longest = programs.iter().map(|it| it.commands().len()).max().unwrap_or(0);
                let largest = case.answers().into_iter().max().unwrap_or(0) as u128;
                let measures = vec![
                    (Measure::Programs, programs.len() as u128),
                    (Measure::Letters, longest as u128),
                    (Measure::Answer, largest),
                ];
                Self { traits, measures, effort: case.size().1.into() }
            }
            Case::Snake(snake) => {
                let run = snake.run();
                let (death, outcome) = (Death::of(snake, &run), run.outcome());
                let mut traits = vec![Trait::DiesHeading(death.heading), Trait::Phase(death.phase)];
                traits.extend(run.legs().map(|leg| Trait::Heads(leg.heading())));
                traits.extend(death.endings.iter().copied().map(Trait::Ends));
                traits.extend((death.endings != [Ending::Wall]).then_some(Trait::BitesBody));
                traits.extend(snake.turns.is_empty().then_some(Trait::NoTurns));
                traits.extend((outcome.apples_eaten() > 0).then_some(Trait::Eats));
                let mut measures = vec![
                    (Measure::Turns, snake.turns.len() as u128),
                    (Measure::Board, snake.size.into()),
                    (Measure::Answer, outcome.second()),
                ];
                if snake.has_apples() {
                    measures.extend([
                        (Measure::Apples, snake.apples.len() as u128),
                        (Measure::Length, outcome.length()),
                    ]);
                }
                Self { traits, measures, effort: outcome.second().max(snake.size.into()) }
            }
        };
        profile.traits.sort_unstable();
        profile.traits.dedup();
        profile
    }

    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    /// 0 for a measure that this problem lacks.
    pub fn measure(&self, wanted: Measure) -> u128 {
        self.measures.iter().find(|measure| measure.0 == wanted).map_or(0, |measure| measure.1)
    }
}
