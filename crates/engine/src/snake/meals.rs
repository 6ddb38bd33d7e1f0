//! When each apple is first reached. O((legs + apples) log apples).
//!
//! With the apples sorted by row, and again by column, those on a leg stand together. Each leg
//! finds its first by binary search, and jumps over all that a parallel leg has already passed.

use std::mem;
use std::ops::Range;

use super::order::{Order, unsigned};
use super::path::Path;
use crate::grid::{Leg, Point};

/// Finds the meals along a path. It keeps its work when the path is extended.
pub(super) struct AppleIndex<'a> {
    /// In reading order.
    cells: &'a [Point],
    /// By row and by column. They may leave out apples that the path has not come near.
    sorted: [SortedApples<'a>; 2],
    is_eaten: Vec<bool>,
    legs_passed: usize,
}

impl<'a> AppleIndex<'a> {
    pub fn new(cells: &'a [Point]) -> Self {
        Self::indexing(cells, Vec::new())
    }

    fn indexing(cells: &'a [Point], by_row: Vec<u32>) -> Self {
        let by_column = {
            let mut order = Order::default();
            order.sort(by_row.len(), |index| unsigned(cells[by_row[index] as usize].column()));
            order.indices().map(|index| by_row[index]).collect()
        };
        let sorted =
            [SortedApples::new(by_row, cells, true), SortedApples::new(by_column, cells, false)];
        Self { cells, sorted, is_eaten: vec![false; cells.len()], legs_passed: 0 }
    }

    /// Extends `meals` to the end of `path`, which must extend the path of the previous call.
    pub fn find_meals(&mut self, path: &Path, meals: &mut Vec<u64>) {
        if let Some(wanted) = self.apples_to_index(path) {
            *self = Self::indexing(self.cells, wanted);
            meals.clear();
        }
        for leg in path.legs_from(self.legs_passed) {
            let earlier = meals.len();
            if earlier == self.indexed_count() {
                break;
            }
            self.sorted[usize::from(!leg.heading().is_horizontal())].pass(leg, |apple| {
                if !mem::replace(&mut self.is_eaten[apple], true) {
                    meals.push(leg.second_in(self.cells[apple]) as u64);
                }
            });
            // They come in sorted order, which is the leg's or its reverse.
            if meals.get(earlier) > meals.last() {
                meals[earlier..].reverse();
            }
        }
        self.legs_passed = path.leg_count();
    }

    fn indexed_count(&self) -> usize {
        self.sorted[0].apples.len()
    }

    /// The apples to index anew, if `path` reaches any that are left out. Once that is over a
    /// quarter of them, all are indexed, so that a long list is not sorted again and again.
    fn apples_to_index(&self, path: &Path) -> Option<Vec<u32>> {
        if self.indexed_count() == self.cells.len() {
            return None;
        }
        let (all, bounds) = (0..self.cells.len() as u32, path.bounds());
        let near: Vec<u32> =
            all.clone().filter(|&apple| bounds.contains(self.cells[apple as usize])).collect();
        (near.len() > self.indexed_count())
            .then(|| if near.len() > all.len() / 4 { all.collect() } else { near })
    }
}

/// Apples sorted by their line, which is a row or a column, and then by their place along it.
struct SortedApples<'a> {
    cells: &'a [Point],
    is_by_row: bool,
    apples: Vec<u32>,
    /// Each line that holds an apple, and where its apples start in `apples`.
    lines: Vec<i64>,
    starts: Vec<u32>,
    /// Where each line was last searched. A path tends to come back near there.
    latest: Vec<u32>,
    /// A union-find forest: from a place, how far on to look for an apple not yet passed.
    skips: Vec<u32>,
}

impl<'a> SortedApples<'a> {
    fn new(apples: Vec<u32>, cells: &'a [Point], is_by_row: bool) -> Self {
        let (mut lines, mut starts) = (Vec::new(), Vec::new());
        for (place, &apple) in (0..).zip(&apples) {
            let (line, _) = line_and_place(cells[apple as usize], is_by_row);
            if lines.last() != Some(&line) {
                lines.push(line);
                starts.push(place);
            }
        }
        starts.push(apples.len() as u32);
        let (latest, skips) = (starts.clone(), vec![0; apples.len() + 1]);
        Self { cells, is_by_row, apples, lines, starts, latest, skips }
    }

    /// Visits the apples on `leg` that no earlier call visited.
    fn pass(&mut self, leg: Leg, mut visit: impl FnMut(usize)) {
        let [(line, from), (_, to)] =
            [leg.start(), leg.end()].map(|end| line_and_place(end, self.is_by_row));
        let Ok(line) = self.lines.binary_search(&line) else { return };
        let (start, end) = (self.starts[line] as usize, self.starts[line + 1] as usize);
        let guess = self.latest[line] as usize;
        let first =
            gallop(start..end, guess, |place| self.along(self.apples[place]) < from.min(to));
        self.latest[line] = first as u32;
        let mut place = self.next_unvisited(first);
        while place < end && self.along(self.apples[place]) <= from.max(to) {
            visit(self.apples[place] as usize);
            self.skips[place] = 1;
            place = self.next_unvisited(place + 1);
        }
    }

    fn along(&self, apple: u32) -> i64 {
        line_and_place(self.cells[apple as usize], self.is_by_row).1
    }

    fn next_unvisited(&mut self, mut place: usize) -> usize {
        while self.skips[place] > 0 {
            // Halving the path keeps the search O(log n) on average.
            self.skips[place] += self.skips[place + self.skips[place] as usize];
            place += self.skips[place] as usize;
        }
        place
    }
}

fn line_and_place(cell: Point, is_by_row: bool) -> (i64, i64) {
    if is_by_row { (cell.row(), cell.column()) } else { (cell.column(), cell.row()) }
}

/// The partition point of `early` in `places`, by a galloping search from `guess`.
fn gallop(places: Range<usize>, guess: usize, early: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut high, mut stride) = (guess, guess, 1);
    while low > places.start && !early(low - 1) {
        (low, high, stride) = (low.saturating_sub(stride).max(places.start), low - 1, 2 * stride);
    }
    while high < places.end && early(high) {
        (low, high, stride) = (high + 1, places.end.min(high + stride), 2 * stride);
    }
    while low < high {
        let middle = low.midpoint(high);
        (low, high) = if early(middle) { (middle + 1, high) } else { (low, middle) };
    }
    low
}
