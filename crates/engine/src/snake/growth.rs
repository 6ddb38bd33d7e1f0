//! When the snake grows, which is all that decides where its tail is.

#[derive(Clone, Debug)]
pub(super) enum Growth {
    EverySecond,
    /// The seconds at which it eats, in order. An apple snake's seconds all fit 64 bits.
    Meals(Vec<u64>),
}

impl Growth {
    pub fn meals(&self) -> &[u64] {
        match self {
            Self::EverySecond => &[],
            Self::Meals(meals) => meals,
        }
    }

    /// How many apples are eaten by the end of `second`. O(log n).
    pub fn eaten_by(&self, second: u128) -> usize {
        self.meals().partition_point(|&meal| u128::from(meal) <= second)
    }

    /// After `second`, with `eaten` apples eaten: when the head was where the tail now is.
    pub fn tail_entered(&self, second: u128, eaten: usize) -> u128 {
        match self {
            Self::EverySecond => 0,
            Self::Meals(_) => second - eaten as u128,
        }
    }

    /// Whether the cell that the head entered at `entered` is still body when it returns at `now`.
    pub fn still_holds(&self, entered: u128, now: u128) -> bool {
        match self {
            Self::EverySecond => true,
            // A loop of `n` steps needs a body of `n` cells, and so `n - 1` meals before it closes.
            Self::Meals(meals) => usize::try_from(now - entered - 2)
                .ok()
                .and_then(|last| meals.get(last))
                .is_some_and(|&meal| u128::from(meal) < now),
        }
    }

    pub fn forget_from(&mut self, second: u128) {
        let kept = self.eaten_by(second - 1);
        if let Self::Meals(meals) = self {
            meals.truncate(kept);
        }
    }
}
