//! Range-minimum queries over slots that may be empty. O(log n) amortised.
//!
//! A tree with 64 children a node. One word says which children hold anything, so an empty range,
//! the usual case, costs two tests a level. A node's minimum is worked out only when it is asked
//! for; until then a change just marks it stale.

use std::ops::Range;

const WIDTH: usize = u64::BITS as usize;
const EMPTY: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct RowSet {
    /// From the slots up to a level of one group.
    levels: Vec<Vec<Group>>,
    depth: usize,
}

/// The children of one node.
#[derive(Clone)]
struct Group {
    occupied: u64,
    /// If a child is stale, so are its ancestors.
    stale: u64,
    /// Meaningful only where occupied and not stale, and `EMPTY` where neither.
    least: [u32; WIDTH],
}

impl RowSet {
    /// Makes `slots` empty slots.
    pub fn reset(&mut self, slots: usize) {
        let mut nodes = slots;
        self.depth = 0;
        while self.depth == 0 || nodes > 1 {
            nodes = nodes.div_ceil(WIDTH);
            if self.levels.len() == self.depth {
                self.levels.push(Vec::new());
            }
            let level = &mut self.levels[self.depth];
            level.clear();
            level.resize(nodes, Group { occupied: 0, stale: 0, least: [EMPTY; WIDTH] });
            self.depth += 1;
        }
    }

    #[inline]
    pub fn get(&self, slot: usize) -> Option<u32> {
        let group = &self.levels[0][slot / WIDTH];
        (group.occupied >> (slot % WIDTH) & 1 == 1).then(|| group.least[slot % WIDTH])
    }

    #[inline]
    pub fn set(&mut self, slot: usize, number: Option<u32>) {
        self.levels[0][slot / WIDTH].least[slot % WIDTH] = number.unwrap_or(EMPTY);
        let (mut node, mut is_occupied) = (slot, number.is_some());
        for (height, level) in self.levels[..self.depth].iter_mut().enumerate() {
            let (group, bit) = (&mut level[node / WIDTH], 1 << (node % WIDTH));
            if group.stale & bit != 0 && (group.occupied & bit != 0) == is_occupied {
                break;
            }
            group.occupied = group.occupied & !bit | if is_occupied { bit } else { 0 };
            group.stale |= if height > 0 { bit } else { 0 };
            (node, is_occupied) = (node / WIDTH, group.occupied != 0);
        }
    }

    /// The least number between two slots. The two end slots are included only if `is_included`
    /// accepts their numbers.
    #[inline]
    pub fn least_between(
        &mut self,
        ends: [usize; 2],
        is_included: impl Fn(u32) -> bool,
    ) -> Option<u32> {
        let [one, other] = ends.map(|slot| self.get(slot).filter(|&number| is_included(number)));
        let mut least = earlier(one, other);
        let mut inner = ends[0].min(ends[1]) + 1..ends[0].max(ends[1]);
        let mut height = 0;
        while !inner.is_empty() {
            let (first, last) = (inner.start / WIDTH, (inner.end - 1) / WIDTH);
            let first_end = inner.end.min((first + 1) * WIDTH);
            least = earlier(least, self.least_of_siblings(height, inner.start..first_end));
            if first < last {
                least = earlier(least, self.least_of_siblings(height, last * WIDTH..inner.end));
            }
            (inner, height) = (first + 1..last, height + 1);
        }
        least
    }

    #[inline]
    fn least_of_siblings(&mut self, height: usize, nodes: Range<usize>) -> Option<u32> {
        let group = nodes.start / WIDTH;
        let children = u64::MAX >> (WIDTH - nodes.len()) << (nodes.start % WIDTH);
        let is_occupied = self.levels[height][group].occupied & children != 0;
        is_occupied.then(|| self.least_of_children(height, group, children))
    }

    /// Recurses only as deep as the tree, which has at most five levels.
    fn least_of_children(&mut self, height: usize, group: usize, children: u64) -> u32 {
        while let stale @ 1.. = self.levels[height][group].stale & children {
            let child = stale.trailing_zeros() as usize;
            let least = self.least_of_children(height - 1, group * WIDTH + child, u64::MAX);
            let group = &mut self.levels[height][group];
            (group.least[child], group.stale) = (least, group.stale & !(1 << child));
        }
        let group = &self.levels[height][group];
        let occupied = group.occupied & children;
        let span = occupied.trailing_zeros() as usize..WIDTH - occupied.leading_zeros() as usize;
        group.least.get(span).unwrap_or_default().iter().fold(EMPTY, |least, &next| least.min(next))
    }
}

fn earlier(one: Option<u32>, other: Option<u32>) -> Option<u32> {
    one.zip(other).map(|(one, other)| one.min(other)).or(one).or(other)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::RowSet;

    proptest! {
        #![proptest_config(Config {
            cases: 64,
            rng_seed: RngSeed::Fixed(10875),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn agrees_with_a_plain_array(
            slots in prop::sample::select(&[1usize, 63, 64, 65, 300, 4096, 4097, 20_000][..]),
            steps in prop::collection::vec(any::<(Option<u32>, [usize; 3])>(), 600),
        ) {
            let (mut set, mut plain, mut filled) = (RowSet::default(), vec![None; slots], vec![0]);
            set.reset(slots);
            for (number, [slot, one, other]) in steps {
                let slot = if number.is_some() { slot % slots } else { filled[slot % filled.len()] };
                filled.push(slot);
                set.set(slot, number);
                plain[slot] = number;
                let (one, other) = (one % slots, other % slots);
                let least = plain[one.min(other)..=one.max(other)].iter().flatten().min().copied();
                prop_assert_eq!(set.least_between([one, other], |_| true), least);
            }
        }
    }
}
