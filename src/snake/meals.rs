//! When each apple is first reached. O((legs + apples) log apples).
//!
//! With the apples sorted by row, and again by column, those on a leg stand together. Each leg
//! finds its first by binary search, and jumps over all that a parallel leg has already passed.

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
    let (mut rows, mut columns) = (Shelf::new(near), Shelf::new(by_column));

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
            rows.pass(leg, apples, |cell| (cell.row(), cell.column()), eat);
        } else {
            columns.pass(leg, apples, |cell| (cell.column(), cell.row()), eat);
        }
        // They come in the shelf's order, which is the leg's or its reverse.
        if meals.get(earlier) > meals.last() {
            meals[earlier..].reverse();
        }
    }
    meals
}

/// The apples sorted along one axis.
struct Shelf {
    apples: Vec<u32>,
    /// A union-find forest: from a place, how far on to look for an apple not yet passed.
    skips: Vec<u32>,
}

impl Shelf {
    fn new(apples: Vec<u32>) -> Self {
        Self { skips: vec![0; apples.len() + 1], apples }
    }

    /// Visits the apples on `leg` that no earlier call visited. The shelf is sorted by `key`.
    fn pass(
        &mut self,
        leg: Leg,
        cells: &[Point],
        key: impl Fn(Point) -> (i64, i64),
        mut visit: impl FnMut(usize),
    ) {
        let (one, other) = (key(leg.start()), key(leg.end()));
        let (first, last) = (one.min(other), one.max(other));
        let mut place = self.apples.partition_point(|&apple| key(cells[apple as usize]) < first);
        loop {
            place = self.next_unvisited(place);
            match self.apples.get(place).map(|&apple| apple as usize) {
                Some(apple) if key(cells[apple]) <= last => visit(apple),
                _ => return,
            }
            self.skips[place] = 1;
        }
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
