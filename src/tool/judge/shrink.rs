//! Makes a failing case as small as it will go. Every step is to a smaller legal case, so it ends.

use std::collections::HashSet;
use std::time::Instant;

use crate::tool::cases::Case;
use crate::tool::failure::Result;

pub struct Shrunk {
    pub case: Case,
    /// Whether no simpler case fails; if not, the deadline came first.
    pub is_finished: bool,
}

/// Only cases that are `promising` are tried, up to `batch` at once; `first_failing` says which of
/// them, if any, is the first to fail as `case` does. The deadline may depend on how far it has got.
pub fn shrink(
    mut case: Case,
    promising: impl Fn(&Case) -> bool,
    mut first_failing: impl FnMut(&[Case]) -> Result<Option<usize>>,
    batch: usize,
    deadline: impl Fn(&Case) -> Instant,
) -> Result<Shrunk> {
    let mut tried = HashSet::new();
    // The changes before the last one that worked have just failed, so the next search starts
    // there, and comes round to them afterwards.
    let mut resume = 0;
    loop {
        let (current, deadline) = (case.clone(), deadline(&case));
        let all = || current.simpler().enumerate();
        let mut candidates = (all().skip(resume).chain(all().take(resume)))
            .take_while(|_| Instant::now() < deadline)
            .filter(|(_, case)| tried.insert(case.clone()) && promising(case));
        let untested = loop {
            let (places, cases): (Vec<_>, Vec<_>) = candidates.by_ref().take(batch).unzip();
            if cases.is_empty() {
                return Ok(Shrunk { case, is_finished: Instant::now() < deadline });
            } else if let Some(index) = first_failing(&cases)? {
                (case, resume) = (cases[index].clone(), places[index]);
                break cases.into_iter().skip(index + 1);
            }
        };
        drop(candidates);
        untested.for_each(|case| _ = tried.remove(&case));
    }
}
