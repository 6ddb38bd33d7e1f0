//! Random choices that depend on the seed alone, and never on the machine.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};

/// Draws ranges by its own arithmetic, so that a library update cannot change a seed's cases.
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// The streams of one seed are independent.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stream);
        Self(generator)
    }

    /// The range must not be empty.
    pub fn range(&mut self, range: RangeInclusive<u64>) -> u64 {
        let count = u128::from(range.end() - range.start()) + 1;
        range.start() + ((u128::from(self.0.next_u64()) * count) >> 64) as u64
    }

    /// From 1 to `most`, with each number of binary digits equally likely.
    pub fn magnitude(&mut self, most: u64) -> u64 {
        let least = 1 << self.range(0..=most.ilog2().into());
        self.range(least..=most.min(2 * least - 1))
    }

    pub fn one_in(&mut self, count: u64) -> bool {
        self.range(1..=count) == 1
    }

    /// An index into a list of this length, which must not be 0.
    pub fn index(&mut self, length: usize) -> usize {
        self.range(0..=length as u64 - 1) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    /// Rejection sampling: calls `make` until its result is `wanted`.
    pub fn until<T>(
        &mut self,
        mut make: impl FnMut(&mut Self) -> T,
        wanted: impl Fn(&T) -> bool,
    ) -> T {
        loop {
            let made = make(self);
            if wanted(&made) {
                return made;
            }
        }
    }
}

/// The judge's own streams. They lie far above the rounds of a suite, which count from 0.
#[derive(Clone, Copy)]
pub enum Stream {
    Shrinking,
    Diagnosis,
    Observation,
    Tracing,
    Repair,
    Verification,
    Exploration,
}

impl Stream {
    pub fn of(self, seed: u64) -> Rng {
        Rng::new(seed, u64::MAX - self as u64)
    }
}
