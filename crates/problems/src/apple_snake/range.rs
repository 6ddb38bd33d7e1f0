//! What the contest allows.

use std::time::Duration;

use gridwalk_engine::input::Field;

use crate::contest::{Contest, Header, Record};
use crate::snake::Format;
use gridwalk_task::timeline::{Axes, Body, Style};

pub const MOST_SIZE: u64 = 100;
pub const MOST_APPLES: u64 = 100;
pub const MOST_TURNS: u64 = 100;
const MOST_SECONDS: u64 = 10_000;

pub const FORMAT: Format = Format {
    sizes: 2..=MOST_SIZE,
    most_apples: Some(MOST_APPLES),
    turn_counts: 1..=MOST_TURNS,
    most_time: MOST_SECONDS,
    counts_from_start: true,
    right: 'D',
    style: Style { axes: Axes::RowColumn, body: Body::Trailing },
};

const TURN: Record = Record::Turn {
    time: Field::TurnSecond,
    range: 1..=MOST_SECONDS,
    must_increase: FORMAT.counts_from_start,
    side: Field::AppleSide,
    right: FORMAT.right,
};

pub const CONTEST: Contest = Contest {
    time_limit: Duration::from_secs(1),
    memory_megabytes: 128,
    samples: &[
        "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n",
        "10\n4\n1 2\n1 3\n1 4\n1 5\n4\n8 D\n10 D\n11 D\n13 L\n",
        "10\n5\n1 5\n1 3\n1 2\n1 6\n1 7\n4\n8 D\n10 D\n11 D\n13 L\n",
    ],
    layout: &[
        Header { field: Field::BoardSize, range: FORMAT.sizes, record: None },
        Header { field: Field::AppleCount, range: 0..=MOST_APPLES, record: Some(Record::Apple) },
        Header { field: Field::TurnCount, range: FORMAT.turn_counts, record: Some(TURN) },
    ],
    most_tests: None,
    validator: include_str!("validator.ctd"),
    solution: include_str!("solution.cpp"),
};
