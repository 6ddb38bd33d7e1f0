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

impl Tally {
    /// From 0 to 1: how much it looks like a step towards the fix, and not like luck.
    pub fn promise(self) -> f64 {
        let fixes = self.fixed as f64 / (self.fixed + self.unfixed + 1) as f64;
        let keeps = (self.kept + 1) as f64 / (self.kept + 2 * self.broken + 1) as f64;
        let excess = f64::from((self.rarity - COMMON).max(0)) / f64::from(RARE - COMMON);
        fixes * keeps * (1.0 - 0.8 * excess.min(1.0))
    }
}
