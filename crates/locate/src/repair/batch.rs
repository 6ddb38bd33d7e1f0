//! Takes the cheapest of a source's untried edits, builds them, and screens them.

use std::collections::VecDeque;

use super::candidate::Candidate;
use super::edit::{Edit, LEAST_USUAL_COST};
use super::schema::is_switchable;
use super::screen::{Batch, Screen};
use crate::harness::Result;
use crate::languages::Variants;
use crate::source::Source;

/// The first batch of a source is small, since it usually holds the fix. Each next is twice as
/// large.
const FIRST_SIZE: usize = 400;
const MOST_LOADED: usize = 1600;
/// What the separate builds of a first batch may cost.
const FIRST_BUILDING: usize = 600;
/// What is added to the cost of an edit on a line where another has fixed some failures.
pub const HELPFUL_LINE: i32 = -9;

/// `number` counts the source's earlier batches. What is not tried goes back to `untried`.
pub fn try_next(
    screen: &mut Screen,
    source: &Source,
    untried: &mut VecDeque<Edit>,
    failing: &[usize],
    number: usize,
) -> Result<Vec<Candidate>> {
    let (together, apart) = take(source, untried, 1 << number.min(3));
    let is_apart_first = apart.first().is_some_and(|edit| edit.cost < LEAST_USUAL_COST);
    let mut groups = [(false, together), (true, apart)];
    groups.rotate_left(usize::from(is_apart_first));

    let mut improvements: Vec<Candidate> = Vec::new();
    // Once there is a fix, only a cheaper edit is worth a build.
    let best = |found: &[Candidate]| {
        found.iter().filter(|it| it.failing.is_empty()).map(|it| it.edit.cost).min()
    };
    for (is_apart, edits) in groups {
        let bound = best(&improvements).unwrap_or(i32::MAX);
        let (edits, dearer): (Vec<Edit>, Vec<Edit>) =
            edits.into_iter().partition(|it| it.cost < bound);
        untried.extend(dearer);
        let batches: Vec<Batch> = match is_apart {
            _ if edits.is_empty() => continue,
            true => screen.apart(source, edits)?,
            false => Vec::from_iter(screen.together(source, edits)?),
        };
        for mut batch in batches {
            if best(&improvements).unwrap_or(i32::MAX) == bound {
                improvements.extend(screen.improvements(&mut batch, failing)?);
            }
            untried.extend(batch.into_untried());
        }
    }
    improvements.sort_by_key(|it| (it.failing.len(), it.edit.cost, it.edit.changes.len()));
    // If an edit on a line fixes some failures, another edit on that line may fix them all.
    let helpful: Vec<usize> =
        improvements.iter().take(3).map(|it| it.edit.line(source.tree)).collect();
    for edit in untried.iter_mut().filter(|it| helpful.contains(&it.line(source.tree))) {
        edit.adjust(HELPFUL_LINE);
    }
    untried.make_contiguous().sort_by_key(|edit| edit.cost);
    Ok(improvements)
}

/// Those that share one build, and those that each need their own.
fn take(source: &Source, untried: &mut VecDeque<Edit>, scale: usize) -> (Vec<Edit>, Vec<Edit>) {
    let most = match source.language.variants {
        Variants::Loaded(_) => MOST_LOADED,
        Variants::Switched { most, .. } => most,
    };
    let (mut together, mut apart, mut waiting) = (Vec::new(), Vec::new(), Vec::new());
    while together.len() < most.min(scale * FIRST_SIZE)
        && let Some(edit) = untried.pop_front()
    {
        if is_switchable(source, &edit) {
            together.push(edit);
        } else if apart.len() * source.language.build_cost / 2 < scale.min(3) * FIRST_BUILDING {
            apart.push(edit);
        } else {
            waiting.push(edit);
        }
    }
    untried.extend(waiting);
    (together, apart)
}
