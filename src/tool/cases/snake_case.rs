//! An input of either snake, in a form that is easy to change.

use std::collections::HashSet;
use std::fmt;

use crate::Problem;
use crate::grid::{Point, Side};
use crate::snake::{Game, Run, Turn};
use crate::tool::contest;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SnakeCase {
    pub problem: Problem,
    pub size: u64,
    /// In the order listed, which can matter to a wrong program.
    pub apples: Vec<Point>,
    /// For both snakes, the seconds since the turn before.
    pub turns: Vec<(u64, Side)>,
}

/// One line of the input.
#[derive(Clone, Copy)]
pub enum Line {
    Number(u64),
    Apple(Point),
    Turn { index: usize, time: u64, letter: char },
}

impl SnakeCase {
    pub fn of(game: &Game, mut listed: Vec<Point>) -> Self {
        if listed.len() != game.apples().len() {
            let mut seen = HashSet::from([game.start()]);
            listed.retain(|&cell| seen.insert(cell));
        }
        let mut origin = 0;
        let gap = |turn: Turn| match game.problem() {
            Problem::AppleSnake => {
                (turn.time() - std::mem::replace(&mut origin, turn.time()), turn.side())
            }
            _ => (turn.time(), turn.side()),
        };
        Self {
            problem: game.problem(),
            size: game.size(),
            apples: listed,
            turns: game.turns().map(gap).collect(),
        }
    }

    pub fn has_apples(&self) -> bool {
        self.problem == Problem::AppleSnake
    }

    /// The turns with their times as the input writes them.
    fn written_turns(&self) -> impl Iterator<Item = Turn> + '_ {
        self.turns.iter().scan(0, |time, &(gap, side)| {
            *time = gap + if self.has_apples() { *time } else { 0 };
            Some(Turn::new(*time, side))
        })
    }

    pub fn game(&self) -> Game {
        let game = match self.problem {
            Problem::AppleSnake => {
                Game::with_apples(self.size, self.apples.iter().copied(), self.written_turns())
            }
            _ => Game::growing(self.size, self.written_turns()),
        };
        game.expect("a case is valid")
    }

    pub fn run(&self) -> Run {
        self.game().run()
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> + '_ {
        let right = if self.has_apples() { 'D' } else { 'R' };
        let turn = move |(index, turn): (usize, Turn)| Line::Turn {
            index,
            time: turn.time(),
            letter: if turn.side() == Side::Left { 'L' } else { right },
        };
        std::iter::once(Line::Number(self.size))
            .chain(self.has_apples().then_some(Line::Number(self.apples.len() as u64)))
            .chain(self.apples.iter().copied().map(Line::Apple))
            .chain([Line::Number(self.turns.len() as u64)])
            .chain(self.written_turns().enumerate().map(turn))
    }

    pub fn is_legal(&self) -> bool {
        let (turns, mut gaps) = (self.turns.len() as u64, self.turns.iter().map(|turn| turn.0));
        if !self.has_apples() {
            return contest::REACH.contains(&self.size)
                && contest::GROWING_TURNS.contains(&turns)
                && gaps.all(|gap| contest::TURN_GAP.contains(&gap));
        }
        let (on_board, mut seen) =
            (1..=self.size as i64, HashSet::from([Point::from_row_column(1, 1)]));
        let is_placed = |&cell: &Point| {
            on_board.contains(&cell.row()) && on_board.contains(&cell.column()) && seen.insert(cell)
        };
        contest::BOARD_SIZE.contains(&self.size)
            && contest::APPLES.contains(&(self.apples.len() as u64))
            && contest::APPLE_TURNS.contains(&turns)
            && gaps.clone().all(|gap| gap > 0)
            && contest::TURN_SECOND.contains(&gaps.sum())
            && self.apples.iter().all(is_placed)
    }

    pub fn size(&self) -> (usize, u64) {
        let places = self.apples.iter().map(|cell| (cell.row() + cell.column()) as u64);
        let numbers = self.turns.iter().map(|turn| turn.0).chain(places);
        let lines = 2 + usize::from(self.has_apples()) + self.apples.len() + self.turns.len();
        (lines, numbers.fold(self.size, u64::saturating_add))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(formatter, "{number}"),
            Self::Apple(cell) => write!(formatter, "{} {}", cell.row(), cell.column()),
            Self::Turn { time, letter, .. } => write!(formatter, "{time} {letter}"),
        }
    }
}
