//! One cell of the grid.

use super::Heading;

/// A cell. The apple snake's rows count downwards, so its row `r` is `y = -r`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// Grows eastwards.
    pub x: i64,
    /// Grows northwards.
    pub y: i64,
}

impl Point {
    /// The cell (0, 0).
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The cell (`x`, `y`).
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The cell in `row` and `column` of the apple snake's board.
    pub const fn from_row_column(row: i64, column: i64) -> Self {
        Self::new(column, row.saturating_neg())
    }

    /// Its row on the apple snake's board.
    pub const fn row(self) -> i64 {
        self.y.saturating_neg()
    }

    /// Its column on the apple snake's board.
    pub const fn column(self) -> i64 {
        self.x
    }

    /// The cell `steps` ahead. No board reaches far enough for this to overflow.
    #[doc(hidden)]
    pub const fn moved(self, heading: Heading, steps: i64) -> Self {
        let (east, north) = heading.step();
        Self::new(self.x + east * steps, self.y + north * steps)
    }

    /// The number of steps to `other`.
    #[doc(hidden)]
    pub const fn distance(self, other: Self) -> u64 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}
