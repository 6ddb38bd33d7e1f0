//! One straight stretch of a path.

use super::{Heading, Point, Rect};

/// A straight stretch of a path, walked at one step a second.
///
/// Both ends belong to it, so each leg of a path starts in the cell where the one before ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leg {
    start: Point,
    end: Point,
    heading: Heading,
    departure: u128,
}

impl Leg {
    /// `end` must be `start` or lie straight ahead of it.
    #[doc(hidden)]
    pub const fn new(start: Point, end: Point, heading: Heading, departure: u128) -> Self {
        Self { start, end, heading, departure }
    }

    /// Its first cell.
    pub const fn start(self) -> Point {
        self.start
    }

    /// Its last cell.
    pub const fn end(self) -> Point {
        self.end
    }

    /// The way it leads.
    pub const fn heading(self) -> Heading {
        self.heading
    }

    /// The number of steps along it, which is one less than its number of cells.
    pub const fn steps(self) -> u64 {
        self.start.distance(self.end)
    }

    /// The second at which the walker is in its first cell.
    pub const fn departure(self) -> u128 {
        self.departure
    }

    /// The second at which the walker is in its last cell.
    pub const fn arrival(self) -> u128 {
        self.departure + self.steps() as u128
    }

    /// Its cells.
    pub fn bounds(self) -> Rect {
        Rect::spanning(self.start, self.end)
    }

    /// Where on this leg the walker is at `second`; the nearer end if it is not on it then.
    pub fn cell_at(self, second: u128) -> Point {
        let steps = second.clamp(self.departure, self.arrival()) - self.departure;
        self.start.moved(self.heading, steps as i64)
    }

    /// The second at which the walker is in `cell`, which must be on this leg.
    #[doc(hidden)]
    pub const fn second_in(self, cell: Point) -> u128 {
        self.departure + self.start.distance(cell) as u128
    }

    /// The part walked from second `first` to second `last`.
    #[doc(hidden)]
    pub fn between(self, first: u128, last: u128) -> Self {
        let start = self.cell_at(first);
        Self::new(start, self.cell_at(last), self.heading, self.second_in(start))
    }
}
