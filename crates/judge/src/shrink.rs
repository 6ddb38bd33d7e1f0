//! Makes a failing case as small as it will go. Every step is to a smaller legal case, so it ends.

use std::collections::HashSet;
use std::iter;

use crate::rng::Stream;
use crate::rules::Rules;

/// How many candidates are tested at once. Only the first to fail counts, so this changes nothing
/// but how many can run in parallel.
const BATCH: usize = 8;
/// Bounds the work between runs, in the total length of the candidates that are looked at.
const MOST_LENGTH_CONSIDERED: usize = 400_000;
/// How many short cases are drawn for a leap, and how many of them are tested.
const LEAPS_DRAWN: usize = 2000;
const LEAPS_TESTED: usize = 64;
/// A longer case tries a leap first, since small steps could use up the budget.
const LONG: usize = 12;

pub struct Shrunk<Case> {
    pub case: Case,
    /// Whether no simpler case fails. If not, the budget ran out first.
    pub is_smallest: bool,
}

/// What came of testing some candidates.
pub enum Tested<Case> {
    Fails(Case),
    NoneFails,
    OutOfBudget,
}

/// Shrinks `case`. Only candidates that `could_fail` are given to `test`, which returns the first
/// of them that fails as `case` does.
pub fn shrink<R: Rules, E>(
    rules: &R,
    mut case: R::Case,
    seed: u64,
    could_fail: impl Fn(&R::Case) -> bool,
    test: impl FnMut(&[R::Case]) -> Result<Tested<R::Case>, E>,
) -> Result<Shrunk<R::Case>, E> {
    let mut shrinker =
        Shrinker { rules, could_fail, test, seed, tried: HashSet::new(), considered: 0, resume: 0 };
    if R::size(&case).length > LONG
        && let Tested::Fails(shorter) = shrinker.leap(&case)?
    {
        case = shorter;
    }
    loop {
        let mut tested = shrinker.step(&case)?;
        if matches!(tested, Tested::NoneFails) {
            tested = shrinker.leap(&case)?;
        }
        match tested {
            Tested::Fails(smaller) => case = smaller,
            Tested::NoneFails => return Ok(Shrunk { case, is_smallest: true }),
            Tested::OutOfBudget => return Ok(Shrunk { case, is_smallest: false }),
        }
    }
}

struct Shrinker<'a, R: Rules, Filter, Test> {
    rules: &'a R,
    could_fail: Filter,
    test: Test,
    seed: u64,
    /// The candidates that are known not to fail.
    tried: HashSet<R::Case>,
    considered: usize,
    /// The index of the last simplification that worked.
    resume: usize,
}

impl<R: Rules, E, Filter, Test> Shrinker<'_, R, Filter, Test>
where
    Filter: Fn(&R::Case) -> bool,
    Test: FnMut(&[R::Case]) -> Result<Tested<R::Case>, E>,
{
    /// Tries each simplification of `case`. Those before the last one that worked have just been
    /// tried on a similar case, so they come last.
    fn step(&mut self, case: &R::Case) -> Result<Tested<R::Case>, E> {
        let all = || R::simpler(case).enumerate();
        self.first_failing(all().skip(self.resume).chain(all().take(self.resume)), usize::MAX)
    }

    /// Tries unrelated shorter cases, for when every small step spoils the failure. Those
    /// whose answer is nearest in size come first, since a fault often depends on that.
    fn leap(&mut self, case: &R::Case) -> Result<Tested<R::Case>, E> {
        let digits = |case: &R::Case| {
            R::answers(case).into_iter().max().unwrap_or(0).checked_ilog2().unwrap_or(0)
        };
        let (rng, length) = (&mut Stream::Shrinking.of(self.seed), R::size(case).length);
        let mut shorter: Vec<R::Case> = iter::repeat_with(|| self.rules.short(rng))
            .take(LEAPS_DRAWN)
            .filter(|short| R::size(short).length < length)
            .collect();
        let wanted = digits(case);
        shorter.sort_by_cached_key(|short| digits(short).abs_diff(wanted) / 2);
        self.first_failing(shorter.into_iter().map(|short| (0, short)), LEAPS_TESTED)
    }

    /// Tests up to `most` candidates. Each comes with the index to resume from if it fails.
    fn first_failing(
        &mut self,
        candidates: impl Iterator<Item = (usize, R::Case)>,
        mut most: usize,
    ) -> Result<Tested<R::Case>, E> {
        let mut candidates = candidates.fuse();
        loop {
            let (mut indices, mut batch) = (Vec::new(), Vec::new());
            while batch.len() < BATCH.min(most)
                && let Some((index, candidate)) = candidates.next()
            {
                self.considered += R::size(&candidate).length;
                if self.considered > MOST_LENGTH_CONSIDERED {
                    return Ok(Tested::OutOfBudget);
                } else if self.tried.insert(candidate.clone()) && (self.could_fail)(&candidate) {
                    indices.push(index);
                    batch.push(candidate);
                }
            }
            if batch.is_empty() {
                return Ok(Tested::NoneFails);
            }
            most -= batch.len();
            match (self.test)(&batch)? {
                Tested::NoneFails => {}
                Tested::OutOfBudget => return Ok(Tested::OutOfBudget),
                Tested::Fails(found) => {
                    for (index, candidate) in indices.into_iter().zip(batch) {
                        if candidate == found {
                            self.resume = index;
                        }
                        // The test stopped early, so this one may not have been run.
                        self.tried.remove(&candidate);
                    }
                    return Ok(Tested::Fails(found));
                }
            }
        }
    }
}
