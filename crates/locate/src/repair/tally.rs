//! How an edit that fixes the first failure fared on the cases that it was then tried on.

/// The rarities between which an edit counts for less and less, down to a fifth.
const COMMON: i32 = 10;
const RARE: i32 = 34;

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub rarity: i32,
    /// Of the failing cases, the first included.
    pub fixed: usize,
    pub unfixed: usize,
    /// Of the passing cases.
    pub kept: usize,
    pub broken: usize,
}

/// Up to each rarity, an edit may break one pass for so many failures that it fixes.
const FIXES_PER_BREAK: [(i32, usize); 2] = [(8, 1), (17, 3)];

impl Tally {
    /// Whether it breaks no pass, or else looks like the mend of one fault of two. Where the two have
    /// cancelled, such a mend turns a pass into a failure. `credit` counts as further fixes.
    pub fn is_gain(self, credit: usize) -> bool {
        let pays = |&(rarity, price): &(i32, usize)| {
            self.rarity <= rarity && self.broken * price <= self.fixed + credit
        };
        self.broken == 0 || FIXES_PER_BREAK.iter().any(pays)
    }

    /// From 0 to 1: how much it looks like a step towards the fix, and not like luck.
    pub fn promise(self) -> f64 {
        let fixes = self.fixed as f64 / (self.fixed + self.unfixed + 1) as f64;
        let keeps = (self.kept + 1) as f64 / (self.kept + 2 * self.broken + 1) as f64;
        let excess = f64::from((self.rarity - COMMON).max(0)) / f64::from(RARE - COMMON);
        fixes * keeps * (1.0 - 0.8 * excess.min(1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_common_slip_may_break_a_pass_and_only_for_enough_fixes() {
        let is_gain = |(rarity, fixed, broken)| {
            Tally { rarity, fixed, broken, ..Tally::default() }.is_gain(0)
        };
        let tallies = [(40, 1, 0), (2, 4, 4), (2, 3, 4), (12, 6, 2), (12, 5, 2), (20, 30, 1)];
        assert_eq!(tallies.map(is_gain), [true, true, false, true, false, false]);
    }
}
