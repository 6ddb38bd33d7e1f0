//! An input of either snake, in a form that is easy to change.

use std::collections::HashSet;
use std::{fmt, iter};

use gridwalk_engine::grid::{Point, Side};
use gridwalk_engine::snake::{Game, Run, Turn};
use gridwalk_judge::Size;

use crate::contest::Range;
use gridwalk_task::timeline::{InputLine, Listing, Style};

/// How one snake's inputs are written and drawn, and what the contest allows in them.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Format {
    pub sizes: Range,
    /// `None` if the input has no list of apples.
    pub most_apples: Option<u64>,
    pub turn_counts: Range,
    /// The largest time that a turn may be given.
    pub most_time: u64,
    /// Whether times count from the start of the game, and not from the turn before.
    pub counts_from_start: bool,
    /// The letter of a turn to the right.
    pub right: char,
    pub style: Style,
}

/// Always valid, though not always within the contest's range.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SnakeCase {
    pub format: &'static Format,
    pub size: u64,
    /// In the order listed, which can matter to a wrong program.
    pub apples: Vec<Point>,
    /// Each turn's side and its gap: the seconds since the turn before, in either format.
    pub turns: Vec<(u64, Side)>,
}

impl SnakeCase {
    pub const fn new(format: &'static Format, size: u64, turns: Vec<(u64, Side)>) -> Self {
        Self { format, size, apples: Vec::new(), turns }
    }

    pub fn of(format: &'static Format, game: &Game, mut listed: Vec<Point>) -> Self {
        if listed.len() != game.apples().len() {
            let mut seen = HashSet::from([game.start()]);
            listed.retain(|&cell| seen.insert(cell));
        }
        let mut origin = 0;
        let gap = |turn: Turn| {
            let gap = turn.time() - origin;
            if format.counts_from_start {
                origin = turn.time();
            }
            (gap, turn.side())
        };
        Self { format, size: game.size(), apples: listed, turns: game.turns().map(gap).collect() }
    }

    pub const fn has_apples(&self) -> bool {
        self.format.most_apples.is_some()
    }

    /// The turns with their times as the input writes them.
    pub fn written_turns(&self) -> impl Iterator<Item = Turn> + '_ {
        self.turns.iter().scan(0, |time, &(gap, side)| {
            *time = gap + if self.format.counts_from_start { *time } else { 0 };
            Some(Turn::new(*time, side))
        })
    }

    /// The longest gap that one more turn could have.
    pub fn longest_next_gap(&self) -> u64 {
        let last = self.written_turns().last().filter(|_| self.format.counts_from_start);
        self.format.most_time.saturating_sub(last.map_or(0, Turn::time))
    }

    pub fn game(&self) -> Game {
        let game = if self.has_apples() {
            Game::with_apples(self.size, self.apples.iter().copied(), self.written_turns())
        } else {
            Game::growing(self.size, self.written_turns())
        };
        game.expect("a case is valid")
    }

    pub fn run(&self) -> Run {
        self.game().run()
    }

    pub fn is_legal(&self) -> bool {
        let format = self.format;
        let (on_board, mut seen) =
            (1..=self.size as i64, HashSet::from([Point::from_row_column(1, 1)]));
        let is_placed = |&cell: &Point| {
            on_board.contains(&cell.row()) && on_board.contains(&cell.column()) && seen.insert(cell)
        };
        format.sizes.contains(&self.size)
            && self.apples.len() as u64 <= format.most_apples.unwrap_or(0)
            && format.turn_counts.contains(&(self.turns.len() as u64))
            && self.turns.iter().all(|&(gap, _)| gap > 0)
            && self.written_turns().all(|turn| turn.time() <= format.most_time)
            && self.apples.iter().all(is_placed)
    }

    pub fn size(&self) -> Size {
        let places = self.apples.iter().map(|cell| (cell.row() + cell.column()) as u64);
        let numbers = self.turns.iter().map(|&(gap, _)| gap).chain(places);
        let lines = 2 + usize::from(self.has_apples()) + self.apples.len() + self.turns.len();
        Size { length: lines, weight: numbers.fold(self.size, u64::saturating_add) }
    }
}

impl Listing for SnakeCase {
    fn lines(&self) -> Box<dyn Iterator<Item = (usize, InputLine<'_>)> + '_> {
        let turn = |(turn, number): (Turn, usize)| InputLine::Turn {
            time: turn.time(),
            letter: if turn.side() == Side::Left { 'L' } else { self.format.right },
            is_last: number == self.turns.len(),
        };
        let lines = iter::once(InputLine::Number(self.size))
            .chain(self.has_apples().then_some(InputLine::Number(self.apples.len() as u64)))
            .chain(self.apples.iter().copied().map(InputLine::Apple))
            .chain([InputLine::Number(self.turns.len() as u64)])
            .chain(self.written_turns().zip(1..).map(turn));
        Box::new((1..).zip(lines))
    }
}

impl fmt::Display for SnakeCase {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().try_for_each(|(_, line)| writeln!(formatter, "{line}"))
    }
}
