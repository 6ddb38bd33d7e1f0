//! A game from start to end, whoever played it: the engine, or a program with a mistake.

use crate::Problem;
use crate::grid::{Heading, Leg, Point, Rect};
use crate::snake::{Cause, Run};
use crate::tool::cases::{Case, SnakeCase};
use crate::turtle::{Program, Walk};

pub struct Replay {
    pub problem: Problem,
    pub start: Point,
    /// `None` for the turtle.
    pub walls: Option<Rect>,
    /// Each with the second in which it disappears.
    pub apples: Vec<(Point, Option<u128>)>,
    /// The seconds in which the snake eats.
    pub meals: Vec<u128>,
    pub end: End,
    pub course: Course,
}

pub enum Course {
    Snake(Run),
    Turtle(Program),
    /// A mistaken run, as it was recorded.
    Imagined(Recording),
}

#[derive(Clone, Default)]
pub struct Recording {
    pub legs: Vec<Leg>,
    /// Each new heading, with the second at whose end it is taken.
    pub turns: Vec<(u128, Heading)>,
    /// A turtle's box at each second from 0.
    pub boxes: Vec<Rect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub second: u128,
    /// The fatal cell and what is there; `None` if the walker just stops.
    pub death: Option<(Point, Cause)>,
}

/// The walker at the end of a second in which it is alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub second: u128,
    pub head: Point,
    pub heading: Heading,
    /// When the head was where the tail now is.
    pub tail_entered: u128,
}

impl End {
    pub fn fatal_cell(self) -> Option<Point> {
        self.death.map(|(cell, _)| cell)
    }

    pub fn last_alive(self) -> u128 {
        self.second - u128::from(self.death.is_some())
    }
}

impl Pose {
    pub const fn length(self) -> u128 {
        self.second - self.tail_entered + 1
    }
}

impl Replay {
    /// The right run of `case`; for the turtle, of the program with this index.
    pub fn of(case: &Case, program: usize) -> Self {
        match case {
            Case::Turtle(programs) => Self::of_program(programs[program].clone()),
            Case::Snake(snake) => Self::of_snake(snake),
        }
    }

    pub fn of_program(program: Program) -> Self {
        let end = End { second: program.commands().len() as u128, death: None };
        Self {
            problem: Problem::Turtle,
            start: Point::ORIGIN,
            walls: None,
            apples: Vec::new(),
            meals: Vec::new(),
            end,
            course: Course::Turtle(program),
        }
    }

    pub fn of_snake(case: &SnakeCase) -> Self {
        let game = case.game();
        let run = game.run();
        let outcome = run.outcome();
        let mut apples: Vec<_> = game.apples().iter().map(|&cell| (cell, None)).collect();
        for second in run.meals() {
            let key = |cell: &Point| (cell.row(), cell.column());
            if let Ok(index) = game.apples().binary_search_by_key(&key(&run.head_at(second)), key) {
                apples[index].1 = Some(second);
            }
        }
        Self {
            problem: case.problem,
            start: game.start(),
            walls: Some(game.board()),
            apples,
            meals: run.meals().collect(),
            end: End { second: outcome.second(), death: Some((outcome.cell(), outcome.cause())) },
            course: Course::Snake(run),
        }
    }

    pub fn legs(&self) -> Box<dyn Iterator<Item = Leg> + '_> {
        match &self.course {
            Course::Snake(run) => Box::new(run.legs()),
            Course::Turtle(program) => Box::new(program.legs()),
            Course::Imagined(recording) => Box::new(recording.legs.iter().copied()),
        }
    }

    pub fn first_heading(&self) -> Heading {
        if self.problem == Problem::Turtle { Heading::North } else { Heading::East }
    }

    /// Each new heading, with the second at whose end it is taken.
    pub fn turns(&self) -> Box<dyn Iterator<Item = (u128, Heading)> + '_> {
        match &self.course {
            Course::Snake(run) => {
                Box::new(run.legs().skip(1).map(|leg| (leg.departure(), leg.heading())))
            }
            Course::Turtle(program) => {
                let mut last = Heading::North;
                let headings = (0..).zip(walks(program).map(|walk| walk.heading()));
                Box::new(
                    headings.filter(move |&(_, heading)| {
                        std::mem::replace(&mut last, heading) != heading
                    }),
                )
            }
            Course::Imagined(recording) => Box::new(recording.turns.iter().copied()),
        }
    }

    /// The pose at `second`, or the last one.
    pub fn pose(&self, second: u128) -> Pose {
        let second = second.min(self.end.last_alive());
        let (head, heading) = if let Course::Snake(run) = &self.course {
            (run.head_at(second), run.heading_at(second))
        } else {
            let leg = self.legs().take_while(|leg| leg.departure() <= second).last();
            let turn = self.turns().take_while(|turn| turn.0 <= second).last();
            (
                leg.map_or(self.start, |leg| leg.cell_at(second)),
                turn.map_or(self.first_heading(), |turn| turn.1),
            )
        };
        let eaten = self.meals.partition_point(|&meal| meal <= second) as u128;
        let tail_entered = if self.problem == Problem::AppleSnake { second - eaten } else { 0 };
        Pose { second, head, heading, tail_entered }
    }

    /// A turtle's box at each second from 0.
    pub fn boxes(&self) -> Box<dyn Iterator<Item = Rect> + '_> {
        match &self.course {
            Course::Snake(_) => Box::new(std::iter::empty()),
            Course::Turtle(program) => Box::new(walks(program).map(|walk| walk.bounds())),
            Course::Imagined(recording) => Box::new(recording.boxes.iter().copied()),
        }
    }

    /// The board, or the turtle's box, at a `second` that is not past the end.
    pub fn frame_at(&self, second: u128) -> Rect {
        self.walls.or_else(|| self.boxes().nth(second as usize)).unwrap_or(Walk::default().bounds())
    }
}

/// The turtle at each second from 0.
pub fn walks(program: &Program) -> impl Iterator<Item = Walk> + '_ {
    let steps = program.commands().scan(Walk::default(), |walk, command| {
        walk.step(command);
        Some(*walk)
    });
    std::iter::once(Walk::default()).chain(steps)
}
