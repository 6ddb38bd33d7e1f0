//! Smaller cases that mean nearly the same, for the shrinker to try.

use std::collections::HashSet;
use std::iter;
use std::ops::Range;

use super::{Case, SnakeCase, turtle};
use crate::grid::{Point, Side};

type Turns = Vec<(u64, Side)>;

impl Case {
    /// Legal cases of smaller [`Self::size`], the boldest changes first.
    pub fn simpler(&self) -> impl Iterator<Item = Self> + '_ {
        let candidates: Box<dyn Iterator<Item = Self>> = match self {
            Self::Turtle(programs) => Box::new(turtle::simpler(programs).map(Self::Turtle)),
            Self::Snake(snake) => Box::new(snake.simpler().map(Self::Snake)),
        };
        let size = self.size();
        candidates.filter(move |case| case.size() < size && case.is_legal())
    }

    /// The same case with `factor` times the work in it, or as near that as the contest allows.
    pub fn enlarged(&self, factor: u64) -> Option<Self> {
        let times = |factor: u64| match self {
            Self::Turtle(programs) => Self::Turtle(
                programs.iter().cycle().take(programs.len() * factor as usize).cloned().collect(),
            ),
            Self::Snake(snake) => Self::Snake(snake.scaled(|number| number * factor)),
        };
        iter::successors(Some(factor), |factor| Some(factor * 3 / 4))
            .take_while(|&it| it > 1)
            .map(times)
            .find(Self::is_legal)
    }
}

/// Ranges that tile `0..count`: halves, then quarters, and so on down to single items.
pub(super) fn chunks(count: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = iter::successors(Some(count.div_ceil(2).max(1)), |&width| {
        (width > 1).then(|| width.div_ceil(2))
    });
    widths.flat_map(move |width| {
        (0..count).step_by(width).map(move |start| start..count.min(start + width))
    })
}

pub(super) fn without<T: Clone>(items: &[T], range: Range<usize>) -> Vec<T> {
    [&items[..range.start], &items[range.end..]].concat()
}

impl SnakeCase {
    fn simpler(&self) -> impl Iterator<Item = Self> + '_ {
        let run = self.run();
        let eaten: HashSet<Point> = run.meals().map(|second| run.head_at(second)).collect();
        let taken = run.outcome().turns_taken();
        let apples = self.apples.iter().copied().filter(|cell| eaten.contains(cell)).collect();
        let trimmed = [0, 1, taken, taken + 1]
            .map(|kept| self.with_turns(self.turns.iter().copied().take(kept).collect()));
        let tidied = trimmed.into_iter().chain([
            Self { apples, ..self.clone() },
            self.squeezed(1),
            self.squeezed(2),
        ]);

        // Dividing by 2^16, 2^8 … and then taking less and less off finds a threshold in few tries.
        let fractions = [(1, 65536), (1, 256), (1, 16), (1, 4), (1, 2), (3, 4)];
        let scaled = fractions
            .into_iter()
            .map(|(times, over)| self.scaled(|number| (number * times / over).max(1)));
        let ends = run.legs().map(|leg| leg.end());
        let farthest = ends.map(|end| end.x.abs().max(end.y.abs()) as u64).max().unwrap_or(0);
        let boards = [1, 2, 3, farthest + 1, self.size / 2, self.size - 1]
            .into_iter()
            .filter(|&size| size + 1 != self.size || size < 100)
            .map(|size| self.on_board(size));
        let fewer_apples = chunks(self.apples.len())
            .map(|range| Self { apples: without(&self.apples, range), ..self.clone() });
        let paths = self
            .fewer_turns()
            .chain(self.shorter_legs())
            .flat_map(|turns| self.with_turns(turns).with_apples_on_path(self.apples.len()));
        tidied.chain(scaled).chain(boards).chain(fewer_apples).chain(paths).chain(self.miniatures())
    }

    /// A few of the last turns in a row, with short legs, on one of the smallest boards. It is a
    /// leap for when every small step spoils the failure.
    fn miniatures(&self) -> impl Iterator<Item = Self> + '_ {
        let last = &self.turns[self.turns.len().saturating_sub(8)..];
        let shapes = (2..=5).flat_map(|count| last.windows(count));
        shapes
            .flat_map(move |turns| {
                [(1, 1), (2, 1), (2, 2), (3, 2)].map(|(size, longest)| {
                    let turns = turns.iter().map(|&(gap, side)| (gap.min(longest), side)).collect();
                    Self { turns, size, apples: Vec::new(), ..*self }
                        .with_apples_on_path(self.apples.len())
                })
            })
            .flatten()
    }

    fn fewer_turns(&self) -> impl Iterator<Item = Turns> + '_ {
        let count = self.turns.len();
        // Dropping a pair or a whole lap keeps the later headings, wherever it starts.
        let laps = [4, 3, 2].into_iter().flat_map(move |width| {
            (0..count.min(32).saturating_sub(width - 1)).map(move |start| start..start + width)
        });
        let openings = (1..count.min(32)).rev().map(|end| 0..end);
        chunks(count).chain(openings).chain(laps).flat_map(|range| {
            let dropped = without(&self.turns, range.clone());
            let mut merged = dropped.clone();
            if let Some(next) = merged.get_mut(range.start) {
                next.0 += self.turns[range.clone()].iter().map(|turn| turn.0).sum::<u64>();
            }
            let mut mirrored = dropped.clone();
            mirrored[range.start..].iter_mut().for_each(|turn| turn.1 = turn.1.opposite());
            [dropped, merged, mirrored]
        })
    }

    /// One leg, or a leg and the next one opposite, which keeps a loop closed.
    fn shorter_legs(&self) -> impl Iterator<Item = Turns> + '_ {
        self.turns.iter().enumerate().flat_map(move |(index, &(gap, _))| {
            // Single steps off a long leg would never end, and tell a person nothing.
            let cuts = [gap - 1, gap / 2, u64::from(gap < 16)].into_iter().filter(|&cut| cut > 0);
            cuts.flat_map(move |cut| {
                [&[index][..], &[index, index + 2], &[index, index + 2, index + 4]].map(|legs| {
                    let cut = |(place, &(gap, side)): (usize, &(u64, Side))| {
                        (if legs.contains(&place) { gap.saturating_sub(cut) } else { gap }, side)
                    };
                    self.turns.iter().enumerate().map(cut).collect()
                })
            })
        })
    }

    /// Itself, and then with apples on the first cells of its path: `count` of them, and as many
    /// as make its first loop just fatal, or just safe.
    fn with_apples_on_path(self, count: usize) -> Vec<Self> {
        if count == 0 || !self.is_legal() {
            return vec![self];
        }
        let run = Self { apples: Vec::new(), ..self.clone() }.run();
        let mut cells = Vec::new();
        let lap = (0..run.outcome().second().min(200)).find_map(|second| {
            let cell = run.head_at(second);
            let lap = cells.iter().rev().position(|&earlier| earlier == cell).map(|back| back + 1);
            cells.extend(lap.is_none().then_some(cell));
            lap
        });
        let counts =
            [Some(count), lap.map(|lap| lap - 1), lap.map(|lap| lap - 2)].into_iter().flatten();
        let relaid: Vec<Self> = counts
            .map(|count| Self {
                apples: cells.iter().copied().skip(1).take(count).collect(),
                ..self.clone()
            })
            .collect();
        iter::once(self).chain(relaid).collect()
    }

    fn with_turns(&self, turns: Turns) -> Self {
        Self { turns, apples: self.apples.clone(), ..*self }
    }

    fn scaled(&self, scale: impl Fn(u64) -> u64) -> Self {
        self.with_turns(self.turns.iter().map(|&(gap, side)| (scale(gap), side)).collect())
            .on_board(scale(self.size))
    }

    fn on_board(&self, size: u64) -> Self {
        let apples = self
            .apples
            .iter()
            .copied()
            .filter(|cell| cell.row().max(cell.column()) as u64 <= size)
            .collect();
        let turns = self.turns.iter().map(|&(gap, side)| (gap.min(2 * size + 2), side)).collect();
        Self { problem: self.problem, size, apples, turns }
    }
}
