//! What the contest allows.

use std::time::Duration;

use gridwalk_engine::input::Field;

use crate::contest::{Contest, Header, Record};

pub const MOST_LETTERS: u64 = 500;
/// The statement gives no bound. Other people's programs are given no more than this.
pub const MOST_PROGRAMS: u64 = 1000;

pub const CONTEST: Contest = Contest {
    time_limit: Duration::from_secs(1),
    memory_megabytes: 128,
    samples: &["3\nFFLF\nFFRRFF\nFFFBBBRFFFBBB\n"],
    layout: &[Header {
        field: Field::ProgramCount,
        range: 1..=u64::MAX,
        record: Some(Record::Commands(1..=MOST_LETTERS)),
    }],
    most_tests: Some(MOST_PROGRAMS),
    validator: include_str!("validator.ctd"),
    solution: include_str!("solution.cpp"),
};
