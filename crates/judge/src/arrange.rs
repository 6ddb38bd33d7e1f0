//! Stable sorting that is compiled once.
//!
//! The standard sort is about 8 kB of code for each pair of item and key. The site's module sorts
//! in forty places, none of them hot, and must be quick to download.

use std::cmp::Ordering;

pub trait Arrange<T> {
    /// As [`slice::sort_by_cached_key`].
    fn arrange_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    /// As [`slice::sort_by`].
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        for (one, other) in swaps(keys.len(), &|one, other| keys[one].cmp(&keys[other])) {
            self.swap(one, other);
        }
    }

    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (one, other) in swaps(self.len(), &|one, other| compare(&self[one], &self[other])) {
            self.swap(one, other);
        }
    }
}

/// The swaps that sort `count` items, which `compare` knows by their first positions.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    let mut swaps = Vec::new();
    for start in 0..count {
        // Walks one cycle of the permutation, and marks each position as being its own source.
        let mut position = start;
        while sources[position] != start {
            let source = std::mem::replace(&mut sources[position], position);
            swaps.push((position, source));
            position = source;
        }
        sources[position] = position;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort_on_every_short_list() {
        for length in 0..=5u32 {
            for code in 0..4usize.pow(length) {
                let items: Vec<_> = (0..length).map(|at| (code >> (2 * at) & 3, at)).collect();
                let [mut expected, mut by_key, mut by_order] = [(); 3].map(|()| items.clone());
                expected.sort_by_key(|it| it.0);
                by_key.arrange_by_key(|it| it.0);
                by_order.arrange_by(|one, other| one.0.cmp(&other.0));
                assert_eq!([&by_key, &by_order], [&expected; 2]);
            }
        }
    }
}
