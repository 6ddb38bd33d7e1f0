//! What a drawing validator is told, and what it says back. `testlib.h` holds the other side of both.

use std::collections::BTreeMap;
use std::fmt;

use gridwalk_judge::Rng;

pub const PLAN_FILE: &str = "gridwalk-plan";
const SITE_MARK: &str = "@site ";

/// A place in the validator's source that reads. For a text, its letters and its length are two sites.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    pub id: u32,
    pub kind: Kind,
    /// The widest bounds that it was seen to have.
    pub low: i64,
    pub high: i64,
    pub reads: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Letter,
    Length,
    /// The number of tests in one input. A statement often gives it no bound, and then a validator's
    /// is made up.
    Tests,
}

/// How a site's values are drawn. The origin is the allowed value that is nearest to 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// At most this far from the origin.
    Within(u64),
    /// This far above the origin, or as near that as is allowed.
    At(u64),
    Lowest,
    Uniform,
    /// Every number of digits is equally likely.
    Magnitude,
    /// At or next to either bound.
    Ends,
    /// Counting up from this far above the origin.
    Rising(u64),
    /// Counting down from the upper bound.
    Falling,
    /// All over the range, without repeats.
    Scattered,
    /// Like `At`, but now and then uniform.
    Mostly(u64),
    /// The last value of another site.
    Echo(u32),
    /// Counting from a bound, with every second line backwards. In a grid that is the longest path.
    Winding {
        is_rising: bool,
    },
}

pub const HIGHEST: Style = Style::At(u64::MAX);

#[derive(Clone, Default)]
pub struct Plan {
    pub seed: u64,
    /// The drawing stops once it has printed this many tokens.
    pub most_tokens: usize,
    /// A site that has no style is drawn near its origin.
    pub styles: BTreeMap<u32, Style>,
}

impl Site {
    /// In the order in which they were first reached.
    pub fn all_in(errors: &str) -> Vec<Self> {
        let site = |line: &str| {
            let mut words = line.split_once(SITE_MARK)?.1.split(' ');
            let kinds = [Kind::Number, Kind::Letter, Kind::Length, Kind::Tests];
            Some(Self {
                id: words.next()?.parse().ok()?,
                kind: *kinds.get(words.next()?.parse::<usize>().ok()?)?,
                low: words.next()?.parse().ok()?,
                high: words.next()?.parse().ok()?,
                reads: words.next()?.parse().ok()?,
            })
        };
        errors.lines().filter_map(site).collect()
    }
}

impl Style {
    /// One that keeps a number small, in case it counts something.
    pub fn modest(rng: &mut Rng) -> Self {
        match rng.index(8) {
            0 | 1 => Self::Rising(rng.range(0..=1)),
            2 => Self::At(rng.range(0..=4)),
            _ => Self::Within(rng.pick(&[1, 2, 3, 5, 9])),
        }
    }

    pub fn any(rng: &mut Rng) -> Self {
        let (modest, mostly) = (Self::modest(rng), Self::Mostly(rng.pick(&[0, 1, 2, u64::MAX])));
        let within = Self::Within(rng.pick(&[12, 30, 120]));
        let spread = [Self::Uniform, Self::Uniform, Self::Magnitude, Self::Scattered, within];
        let extreme = [HIGHEST, Self::Lowest, Self::Ends, Self::Falling, mostly];
        let choices = [modest, rng.pick(&spread), rng.pick(&extreme)];
        rng.pick(&choices)
    }

    /// Its number in a plan, and its parameter.
    fn code(self) -> (u8, u64) {
        match self {
            Self::Within(distance) => (0, distance),
            Self::At(distance) => (1, distance),
            Self::Lowest => (2, 0),
            Self::Uniform => (3, 0),
            Self::Magnitude => (4, 0),
            Self::Ends => (5, 0),
            Self::Rising(distance) => (6, distance),
            Self::Falling => (7, 0),
            Self::Scattered => (8, 0),
            Self::Mostly(distance) => (9, distance),
            Self::Echo(site) => (10, site.into()),
            Self::Winding { is_rising } => (11, is_rising.into()),
        }
    }
}

impl Plan {
    #[must_use]
    pub fn with(mut self, site: &Site, style: Style) -> Self {
        self.styles.insert(site.id, style);
        self
    }

    pub fn echoes(&self, site: &Site) -> bool {
        matches!(self.styles.get(&site.id), Some(Style::Echo(_)))
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{} {}", self.seed, self.most_tokens)?;
        self.styles.iter().try_for_each(|(site, style)| {
            let (code, parameter) = style.code();
            writeln!(formatter, "{site} {code} {parameter}")
        })
    }
}
