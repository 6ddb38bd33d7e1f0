//! What the contest allows.

use std::time::Duration;

use gridwalk_engine::input::Field;

use crate::contest::{Contest, Header, Record};
use crate::snake::Format;
use gridwalk_task::timeline::{Axes, Body, Style};

pub const MOST_REACH: u64 = 100_000_000;
pub const MOST_TURNS: u64 = 1000;
pub const MOST_GAP: u64 = 200_000_000;

pub const FORMAT: Format = Format {
    sizes: 1..=MOST_REACH,
    most_apples: None,
    turn_counts: 0..=MOST_TURNS,
    most_time: MOST_GAP,
    counts_from_start: false,
    right: 'R',
    style: Style { axes: Axes::Cartesian, body: Body::Anchored },
};

const TURN: Record = Record::Turn {
    time: Field::TurnGap,
    range: 1..=MOST_GAP,
    must_increase: FORMAT.counts_from_start,
    side: Field::GrowingSide,
    right: FORMAT.right,
};

pub const CONTEST: Contest = Contest {
    time_limit: Duration::from_secs(1),
    memory_megabytes: 256,
    samples: &["3\n4\n2 L\n2 L\n1 L\n5 R\n", "3\n3\n2 L\n4 L\n4 R\n"],
    layout: &[
        Header { field: Field::Reach, range: FORMAT.sizes, record: None },
        Header { field: Field::TurnCount, range: FORMAT.turn_counts, record: Some(TURN) },
    ],
    most_tests: None,
    validator: include_str!("validator.ctd"),
    solution: include_str!("solution.cpp"),
};
