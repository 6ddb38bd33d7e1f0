//! Smaller cases that mean nearly the same, for the shrinker to try.

use std::collections::HashSet;
use std::iter;

use gridwalk_engine::grid::{Point, Side};

use super::case::SnakeCase;
use crate::chunks::{chunks, without};

type Turns = Vec<(u64, Side)>;

impl SnakeCase {
    /// The same game with `factor` times the seconds, or as near that as the contest allows.
    pub(super) fn enlarged(&self, factor: u64) -> Option<Self> {
        iter::successors(Some(factor), |factor| Some(factor * 3 / 4))
            .take_while(|&factor| factor > 1)
            .map(|factor| self.scaled(|number| number * factor))
            .find(Self::is_legal)
    }

    /// The boldest changes first. Some results are illegal, or no smaller.
    pub(super) fn simpler(&self) -> impl Iterator<Item = Self> + '_ {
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

    /// A few of the last turns with short legs, or the tightest coil, on one of the smallest boards.
    fn miniatures(&self) -> impl Iterator<Item = Self> + '_ {
        let last = &self.turns[self.turns.len().saturating_sub(8)..];
        let shapes = (2..=5).flat_map(|count| last.windows(count));
        let coils = [Side::Right, Side::Left].into_iter().flat_map(|side| {
            (3..=5).map(move |count| {
                iter::once((2, side)).chain(iter::repeat((1, side))).take(count).collect()
            })
        });
        shapes
            .map(Turns::from)
            .chain(coils)
            .flat_map(move |turns: Turns| {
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

    /// Shortens one leg, or a leg and the parallel ones after it, which keeps a loop closed.
    fn shorter_legs(&self) -> impl Iterator<Item = Turns> + '_ {
        self.turns.iter().enumerate().flat_map(move |(index, &(gap, _))| {
            // Taking one step at a time off a long leg would use up the budget.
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

    /// Returns this case, and three copies with new apples on the first cells of the path: `count`
    /// apples, just enough to make its first loop fatal, and one fewer than that.
    fn with_apples_on_path(self, count: usize) -> Vec<Self> {
        if count == 0 || !self.is_legal() {
            return vec![self];
        }
        let run = Self { apples: Vec::new(), ..self.clone() }.run();
        let path = (0..run.outcome().second().min(200)).map(|second| run.head_at(second));
        let (cells, lap) = until_first_loop(path);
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

    pub(super) fn on_board(&self, size: u64) -> Self {
        let apples = self
            .apples
            .iter()
            .copied()
            .filter(|cell| cell.row().max(cell.column()) as u64 <= size)
            .collect();
        let turns = self.turns.iter().map(|&(gap, side)| (gap.min(2 * size + 2), side)).collect();
        Self { format: self.format, size, apples, turns }
    }
}

/// The cells of `path` before it first enters one twice, and the length of the loop that it closes.
pub(super) fn until_first_loop(path: impl Iterator<Item = Point>) -> (Vec<Point>, Option<usize>) {
    let mut cells = Vec::new();
    for cell in path {
        if let Some(back) = cells.iter().rev().position(|&earlier| earlier == cell) {
            return (cells, Some(back + 1));
        }
        cells.push(cell);
    }
    (cells, None)
}
