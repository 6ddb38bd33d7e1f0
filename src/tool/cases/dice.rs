//! Random choices that depend on the seed alone, and never on the machine.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::grid::Side;

pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Each `round` of a seed is a stream of its own.
    pub fn new(seed: u64, round: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(round);
        Self(generator)
    }

    /// The range must not be empty.
    pub fn roll(&mut self, range: RangeInclusive<u64>) -> u64 {
        let count = u128::from(range.end() - range.start()) + 1;
        range.start() + ((u128::from(self.0.next_u64()) * count) >> 64) as u64
    }

    /// From 1 to `most`, with each number of binary digits equally likely.
    pub fn magnitude(&mut self, most: u64) -> u64 {
        let least = 1 << self.roll(0..=most.ilog2().into());
        self.roll(least..=most.min(2 * least - 1))
    }

    pub fn one_in(&mut self, count: u64) -> bool {
        self.roll(1..=count) == 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0..=choices.len() as u64 - 1) as usize]
    }

    pub fn side(&mut self) -> Side {
        self.pick(&[Side::Left, Side::Right])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.roll(0..=last as u64) as usize);
        }
    }

    /// The first of `make`'s results that is `wanted`. One must be likely enough.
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
