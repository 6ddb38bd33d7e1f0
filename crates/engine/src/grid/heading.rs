//! The four headings and the two ways to turn.

/// The way a walker faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Heading {
    /// Up: towards larger `y` and smaller rows.
    North,
    /// Right: towards larger `x` and larger columns.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

/// A quarter turn, as the walker sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// Anticlockwise.
    Left,
    /// Clockwise.
    Right,
}

impl Heading {
    /// The headings clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The heading after a turn to `side`.
    #[must_use]
    pub const fn turned(self, side: Side) -> Self {
        self.clockwise(match side {
            Side::Left => 3,
            Side::Right => 1,
        })
    }

    /// The opposite heading.
    #[must_use]
    pub const fn reversed(self) -> Self {
        self.clockwise(2)
    }

    /// What one step adds to `x` and to `y`.
    pub const fn step(self) -> (i64, i64) {
        const STEPS: [(i64, i64); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
        STEPS[self as usize]
    }

    /// Whether this is east or west.
    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::East | Self::West)
    }

    pub(crate) const fn clockwise(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }
}

impl Side {
    /// The other side.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
