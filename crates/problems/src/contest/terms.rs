//! A problem's terms, as data.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use gridwalk_engine::input::Field;
use gridwalk_judge::{MEGABYTE, Usage};
use gridwalk_task::Info;

pub type Range = RangeInclusive<u64>;

pub struct Contest {
    pub time_limit: Duration,
    pub memory_megabytes: u64,
    /// The official sample inputs.
    pub samples: &'static [&'static str],
    /// The input's parts, in order.
    pub layout: &'static [Header],
    /// Where one input holds many tests, the most that a judged program is given at once.
    pub most_tests: Option<u64>,
    /// For an exported package: a checktestdata grammar, and a solution in C++.
    pub validator: &'static str,
    pub solution: &'static str,
}

/// A line that holds one number, and the records that it counts, if it is a count.
pub struct Header {
    pub field: Field,
    pub range: Range,
    pub record: Option<Record>,
}

/// One line of a list.
#[derive(Clone)]
pub enum Record {
    /// Letters, of a number within this range.
    Commands(Range),
    /// A row and a column, each from 1 to the input's first number.
    Apple,
    /// A time within `range` and a side, which is `L` or the letter `right`.
    Turn { time: Field, range: Range, must_increase: bool, side: Field, right: char },
}

impl Contest {
    /// What its limits and its layout say of the problem.
    pub(crate) fn info(&self) -> Info {
        let (mut bounds, mut letters) = (BTreeSet::new(), Vec::new());
        for header in self.layout {
            bounds.insert(*header.range.end() as i64);
            match &header.record {
                Some(Record::Commands(range)) => _ = bounds.insert(*range.end() as i64),
                Some(Record::Turn { range, right, .. }) => {
                    bounds.insert(*range.end() as i64);
                    letters.extend(['L', *right]);
                }
                _ => {}
            }
        }
        let limits = Usage { time: self.time_limit, memory: self.memory_megabytes * MEGABYTE };
        Info { limits, bounds: bounds.into_iter().collect(), letters, ..Info::default() }
    }
}
