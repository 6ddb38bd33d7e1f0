//! What several subjects share.

#[cfg(feature = "cli")]
pub mod command;
pub mod games;
pub mod plain;

use proptest::test_runner::{Config, RngSeed};

/// Text from the notation in which `/` is a line break.
pub fn lines(slashed: &str) -> String {
    format!("{}\n", slashed.replace('/', "\n"))
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(3190), failure_persistence: None, ..Config::default() }
}
