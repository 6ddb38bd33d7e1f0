//! A stable sort of indices by number: O(n) as a rule, and O(n log n) at worst.
//!
//! Each index shares one word with the top bits of its number, so a radix sort moves 8 bytes an
//! item however wide the numbers are. Numbers that those bits do not tell apart are then compared.

use std::mem;

use crate::input::MAX_RECORDS;

const INDEX_BITS: u32 = 25;
const _: () = assert!(MAX_RECORDS + 3 < 1 << INDEX_BITS);

/// The most bits that one pass sorts by; more buckets would not stay in the cache.
const DIGIT_BITS: u32 = 11;
const PASSES: u32 = 3;

/// Below this many items, comparing is faster than clearing the buckets.
const FEW: usize = 256;

/// The result of a sort, and buffers that the next sort uses again.
#[derive(Default)]
pub(super) struct Order {
    entries: Vec<Entry>,
    spare: Vec<Entry>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry(u64);

impl Entry {
    pub const fn index(self) -> usize {
        (self.0 & ((1 << INDEX_BITS) - 1)) as usize
    }

    const fn key(self) -> u64 {
        self.0 >> INDEX_BITS
    }
}

impl Order {
    /// Sorts `0..count` by `number`.
    pub fn sort(&mut self, count: usize, number: impl Fn(usize) -> u128) {
        let (least, most) = (0..count)
            .map(&number)
            .fold((u128::MAX, 0), |(least, most), next| (least.min(next), most.max(next)));
        let bits = u128::BITS - most.saturating_sub(least).leading_zeros();
        let dropped = bits.saturating_sub(DIGIT_BITS * PASSES);
        self.entries.clear();
        self.entries.extend((0..count).map(|index| {
            Entry((((number(index) - least) >> dropped) as u64) << INDEX_BITS | index as u64)
        }));
        if count < FEW {
            self.entries.sort_unstable();
        } else {
            self.radix_sort(bits - dropped);
        }
        if dropped > 0 {
            for tied in self.entries.chunk_by_mut(|one, other| one.key() == other.key()) {
                tied.sort_by_key(|entry| number(entry.index()));
            }
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn indices(&self) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.entries.iter().map(|entry| entry.index())
    }

    fn radix_sort(&mut self, bits: u32) {
        let passes = bits.div_ceil(DIGIT_BITS);
        let width = bits.div_ceil(passes.max(1));
        self.spare.resize(self.entries.len(), Entry(0));
        for pass in 0..passes {
            let digit = |entry: Entry| {
                (entry.key() >> (pass * width) & ((1 << width) - 1)) as usize % (1 << DIGIT_BITS)
            };
            let mut places = [0u32; 1 << DIGIT_BITS];
            self.entries.iter().for_each(|&entry| places[digit(entry)] += 1);
            let mut total = 0;
            for place in &mut places[..1 << width] {
                total += mem::replace(place, total);
            }
            for &entry in &self.entries {
                let place = &mut places[digit(entry)];
                self.spare[*place as usize] = entry;
                *place += 1;
            }
            mem::swap(&mut self.entries, &mut self.spare);
        }
    }
}

/// A coordinate as a number that sorts as it does.
pub(super) fn unsigned(coordinate: i64) -> u128 {
    u128::from(coordinate.abs_diff(i64::MIN))
}

#[cfg(test)]
mod tests {
    use super::Order;

    #[test]
    fn agrees_with_a_stable_sort_for_every_width_and_for_clusters() {
        let mut order = Order::default();
        for count in [0, 1, 255, 256, 3000] {
            for bits in 0..=120 {
                let scattered =
                    |index: usize| (index as u128).wrapping_mul(u128::MAX / 7 * 5 + 12_345);
                let spread = |index| scattered(index).unbounded_shr(128 - bits);
                let clustered = |index| ((index as u128 % 3) << bits) + scattered(index) % 50;
                for number in [&spread as &dyn Fn(usize) -> u128, &clustered] {
                    let mut expected: Vec<usize> = (0..count).collect();
                    expected.sort_by_key(|&index| number(index));
                    order.sort(count, number);
                    assert!(order.indices().eq(expected), "{count} numbers of {bits} bits");
                }
            }
        }
    }
}
