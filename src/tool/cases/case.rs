//! One input of any problem.

use std::fmt;
use std::io::BufRead;
use std::iter;

use super::SnakeCase;
use crate::Problem;
use crate::input::{Error, Note};
use crate::tool::contest;
use crate::turtle::{self, Program};
use gridwalk_engine::read;

/// Always valid, though not always within the contest's range. It displays as the contest writes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Case {
    Turtle(Vec<Program>),
    Snake(SnakeCase),
}

impl Case {
    pub fn read(problem: Problem, mut input: impl BufRead) -> Result<(Self, Vec<Note>), Error> {
        if problem == Problem::Turtle {
            let mut reader = turtle::Reader::new(input);
            let programs = iter::from_fn(|| reader.next_program()).collect::<Result<_, _>>()?;
            return Ok((Self::Turtle(programs), reader.notes().to_vec()));
        }
        let read =
            if problem == Problem::AppleSnake { read::apple_snake } else { read::growing_snake };
        let parsed = read(&mut input)?;
        Ok((Self::Snake(SnakeCase::of(&parsed.value.0, parsed.value.1)), parsed.notes))
    }

    /// One of the tool's own inputs, in which `/` may stand for a line break.
    pub fn literal(problem: Problem, text: &str) -> Self {
        Self::read(problem, text.replace('/', "\n").as_bytes()).expect("our own inputs are valid").0
    }

    pub fn samples(problem: Problem) -> impl Iterator<Item = Self> {
        contest::samples(problem).iter().map(move |text| Self::literal(problem, text))
    }

    pub fn problem(&self) -> Problem {
        match self {
            Self::Turtle(_) => Problem::Turtle,
            Self::Snake(snake) => snake.problem,
        }
    }

    /// The right answers, one for each line of output.
    pub fn answers(&self) -> Vec<i128> {
        match self {
            Self::Turtle(programs) => programs.iter().map(|it| it.walk().area() as i128).collect(),
            Self::Snake(snake) => vec![snake.run().outcome().second() as i128],
        }
    }

    /// The right output.
    pub fn expected(&self) -> String {
        self.answers().iter().map(|answer| format!("{answer}\n")).collect()
    }

    /// Whether other people's programs may be given it.
    pub fn is_legal(&self) -> bool {
        match self {
            Self::Turtle(programs) => {
                let is_legal =
                    |it: &Program| contest::PROGRAM_LETTERS.contains(&(it.commands().len() as u64));
                contest::JUDGED_PROGRAMS.contains(&(programs.len() as u64))
                    && programs.iter().all(is_legal)
            }
            Self::Snake(snake) => snake.is_legal(),
        }
    }

    /// Orders cases by how hard they are to follow by hand: lines first, then letters or numbers.
    pub fn size(&self) -> (usize, u64) {
        match self {
            Self::Turtle(programs) => {
                (1 + programs.len(), programs.iter().map(|it| it.commands().len() as u64).sum())
            }
            Self::Snake(snake) => snake.size(),
        }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turtle(programs) => {
                writeln!(formatter, "{}", programs.len())?;
                programs.iter().try_for_each(|program| writeln!(formatter, "{program}"))
            }
            Self::Snake(snake) => snake.lines().try_for_each(|line| writeln!(formatter, "{line}")),
        }
    }
}
