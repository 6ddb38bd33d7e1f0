//! Axis-parallel rectangles.

use super::Point;

/// An axis-parallel rectangle of cells, its edges included. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    low: Point,
    high: Point,
}

impl Rect {
    /// The smallest rectangle that holds both cells.
    pub fn spanning(one: Point, other: Point) -> Self {
        Self {
            low: Point::new(one.x.min(other.x), one.y.min(other.y)),
            high: Point::new(one.x.max(other.x), one.y.max(other.y)),
        }
    }

    /// Its south-west corner.
    pub const fn low(self) -> Point {
        self.low
    }

    /// Its north-east corner.
    pub const fn high(self) -> Point {
        self.high
    }

    /// The distance from its west edge to its east edge: 0 for a single column.
    pub const fn width(self) -> u64 {
        self.high.x.abs_diff(self.low.x)
    }

    /// The distance from its south edge to its north edge: 0 for a single row.
    pub const fn height(self) -> u64 {
        self.high.y.abs_diff(self.low.y)
    }

    /// Width times height.
    pub const fn area(self) -> u128 {
        self.width() as u128 * self.height() as u128
    }

    /// Whether `cell` lies in it.
    pub fn contains(self, cell: Point) -> bool {
        (self.low.x..=self.high.x).contains(&cell.x) && (self.low.y..=self.high.y).contains(&cell.y)
    }

    /// The smallest rectangle that holds this one and `cell`.
    #[must_use]
    pub fn including(self, cell: Point) -> Self {
        Self {
            low: Point::new(self.low.x.min(cell.x), self.low.y.min(cell.y)),
            high: Point::new(self.high.x.max(cell.x), self.high.y.max(cell.y)),
        }
    }

    /// The cells that lie in both, if any do.
    #[doc(hidden)]
    pub fn overlap(self, other: Self) -> Option<Self> {
        let low = Point::new(self.low.x.max(other.low.x), self.low.y.max(other.low.y));
        let high = Point::new(self.high.x.min(other.high.x), self.high.y.min(other.high.y));
        (low.x <= high.x && low.y <= high.y).then_some(Self { low, high })
    }

    /// Its cell nearest to `cell`.
    #[doc(hidden)]
    pub fn nearest(self, cell: Point) -> Point {
        Point::new(cell.x.max(self.low.x).min(self.high.x), cell.y.max(self.low.y).min(self.high.y))
    }
}
