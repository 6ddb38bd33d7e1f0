//! When each apple is first reached. O((legs + apples) log apples).
//!
//! With the apples sorted by row, and again by column, those on a leg stand together. Each leg
//! finds its first by binary search, and jumps over all that a parallel leg has already passed.

use std::ops::Range;

use super::order::{Order, unsigned};
use super::path::Path;
use crate::grid::{Leg, Point, Rect};

/// The seconds at which `path` eats, in order. `apples` must be in reading order.
pub(super) fn meals(path: &Path, apples: &[Point]) -> Vec<u64> {
    let start = path.leg(0).start();
    let bounds =
        path.legs_from(0).map(Leg::end).fold(Rect::spanning(start, start), Rect::including);
    let near: Vec<u32> =
        (0..).zip(apples).filter(|(_, cell)| bounds.contains(**cell)).map(|pair| pair.0).collect();
    let by_column = {
        let mut order = Order::default();
        order.sort(near.len(), |index| unsigned(apples[near[index] as usize].column()));
        order.indices().map(|index| near[index]).collect()
    };
    let total = near.len();
    let (mut rows, mut columns) =
        (Shelf::new(near, apples, row_first), Shelf::new(by_column, apples, column_first));

    let mut is_eaten = vec![false; apples.len()];
    let mut meals = Vec::with_capacity(total);
    for leg in path.legs_from(0) {
        let earlier = meals.len();
        if earlier == total {
            break;
        }
        let eat = |apple: usize| {
            if !std::mem::replace(&mut is_eaten[apple], true) {
                meals.push(leg.second_in(apples[apple]) as u64);
            }
        };
        if leg.heading().is_horizontal() {
            rows.pass(leg, eat);
        } else {
            columns.pass(leg, eat);
        }
        // They come in the shelf's order, which is the leg's or its reverse.
        if meals.get(earlier) > meals.last() {
            meals[earlier..].reverse();
        }
    }
    meals
}

fn row_first(cell: Point) -> (i64, i64) {
    (cell.row(), cell.column())
}

fn column_first(cell: Point) -> (i64, i64) {
    (cell.column(), cell.row())
}

/// The apples sorted by `key`: a cell's line, and then its place along that line.
struct Shelf<'a, K> {
    cells: &'a [Point],
    key: K,
    apples: Vec<u32>,
    /// Each line that holds an apple, and where on the shelf its apples start.
    lines: Vec<i64>,
    starts: Vec<u32>,
    /// Where each line was last searched. A path tends to come back near there.
    latest: Vec<u32>,
    /// A union-find forest: from a place, how far on to look for an apple not yet passed.
    skips: Vec<u32>,
}

impl<'a, K: Fn(Point) -> (i64, i64)> Shelf<'a, K> {
    fn new(apples: Vec<u32>, cells: &'a [Point], key: K) -> Self {
        let (mut lines, mut starts) = (Vec::new(), Vec::new());
        for (place, &apple) in (0..).zip(&apples) {
            let (line, _) = key(cells[apple as usize]);
            if lines.last() != Some(&line) {
                lines.push(line);
                starts.push(place);
            }
        }
        starts.push(apples.len() as u32);
        Self {
            cells,
            key,
            lines,
            latest: starts.clone(),
            starts,
            skips: vec![0; apples.len() + 1],
            apples,
        }
    }

    /// Visits the apples on `leg` that no earlier call visited.
    fn pass(&mut self, leg: Leg, mut visit: impl FnMut(usize)) {
        let ((line, from), (_, to)) = ((self.key)(leg.start()), (self.key)(leg.end()));
        let Ok(line) = self.lines.binary_search(&line) else { return };
        let (start, end) = (self.starts[line] as usize, self.starts[line + 1] as usize);
        let guess = self.latest[line] as usize;
        let first =
            first_not(start..end, guess, |place| self.along(self.apples[place]) < from.min(to));
        self.latest[line] = first as u32;
        let mut place = self.next_unvisited(first);
        while place < end && self.along(self.apples[place]) <= from.max(to) {
            visit(self.apples[place] as usize);
            self.skips[place] = 1;
            place = self.next_unvisited(place + 1);
        }
    }

    fn along(&self, apple: u32) -> i64 {
        (self.key)(self.cells[apple as usize]).1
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

/// The first of `places` that is not `early`, or their end. O(log distance) from `guess`.
fn first_not(places: Range<usize>, guess: usize, early: impl Fn(usize) -> bool) -> usize {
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
