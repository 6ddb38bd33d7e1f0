//! The first second at which the head enters the body. O(n log n) in legs, for any path.
//!
//! While the head walks a leg, an older leg is one of three kinds:
//!
//! ```text
//!     vacated          the tail passes over it          body throughout
//!   · · · · · · · ┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄┄ ━━━━━━━━━━━━━━━━━━━━━━━━━━━━▶
//! ```
//!
//! The vacated ones, which the head may cross n² times, are never looked at. The tail only moves
//! on, so pairs of the second kind number O(n), and each is tested exactly. For the third kind any
//! touch is a bite, which is plain geometry: [`sweep`] finds the first.

mod row_set;
mod sweep;

use std::iter;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use self::sweep::{Sweep, Window};
use super::growth::Growth;
use super::path::Path;
use crate::grid::Leg;
use crate::parallel;

/// A leg cannot touch the two before it, except where it starts.
const SHORTEST_LOOP: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Bite {
    pub leg: usize,
    pub second: u128,
    /// When the head was in that cell before.
    pub entered: u128,
}

pub(super) fn first(path: &Path, growth: &Growth) -> Option<Bite> {
    let tails = follow_tail(path, growth);
    let fatal = first_to_touch_the_body(path, &tails);
    if fatal == path.leg_count() {
        return None;
    }
    let head = path.leg(fatal);
    let older = path.legs_from(0).take(fatal + 1 - SHORTEST_LOOP);
    let (second, entered) = older.filter_map(|old| bite_on(old, head, growth)).min()?;
    Some(Bite { leg: fatal, second, entered })
}

/// When `head` bites `old`, and when that cell was entered.
///
/// Only the first shared cell can be bitten. Further along a shared stretch the loop is no shorter,
/// and the snake is no longer, because `old` already ate the apples there.
#[inline]
fn bite_on(old: Leg, head: Leg, growth: &Growth) -> Option<(u128, u128)> {
    let shared = old.bounds().overlap(head.bounds())?;
    // The cell that `head` starts in was entered by the leg before.
    let first = shared.nearest(head.start().moved(head.heading(), 1));
    let (second, entered) = (head.second_in(first), old.second_in(first));
    (second > head.departure() && growth.still_holds(entered, second)).then_some((second, entered))
}

/// For each leg of the head, the index of the leg that the tail is on at the head's last step.
/// The list ends before the first leg that bites a leg which the tail is passing over.
fn follow_tail(path: &Path, growth: &Growth) -> Vec<u32> {
    let mut tails = Vec::with_capacity(path.leg_count());
    let (mut tail_index, mut tail, mut eaten) = (0, path.leg(0), 0);
    for (index, head) in path.legs_from(0).enumerate() {
        let before_last_step = head.arrival() - 1;
        while growth.meals().get(eaten).is_some_and(|&meal| u128::from(meal) <= before_last_step) {
            eaten += 1;
        }
        loop {
            if tail_index + SHORTEST_LOOP <= index && bite_on(tail, head, growth).is_some() {
                return tails;
            } else if tail.arrival() >= growth.tail_entered(before_last_step, eaten) {
                break;
            }
            tail_index += 1;
            tail = path.leg_leaving(tail_index, tail.arrival());
        }
        tails.push(tail_index as u32);
    }
    tails
}

/// The first leg to touch one that is body throughout, or the number of `tails` if none does.
fn first_to_touch_the_body(path: &Path, tails: &[u32]) -> usize {
    let first = AtomicUsize::new(tails.len());
    parallel::both(tails.len(), |share| {
        let mut sweep = Sweep::default();
        for window in windows(tails).skip(share).step_by(2) {
            if window.new >= first.load(Relaxed) {
                break;
            } else if let Some(leg) = sweep.first_touch(path.stops(), tails, window) {
                first.fetch_min(leg, Relaxed);
            }
        }
    });
    first.into_inner()
}

/// Splits the legs into generations, each of which ends when the tail reaches its first leg. The
/// body spans at most two generations, so each leg is in at most two windows.
fn windows(tails: &[u32]) -> impl Iterator<Item = Window> + '_ {
    let window = |new: usize| {
        let old = *tails.get(new)? as usize + 1;
        let rest = tails[new + 1..].iter().take_while(|&&tail| (tail as usize) < new).count();
        Some(Window { old: old.min(new), new, end: new + 1 + rest })
    };
    iter::successors(window(1), move |last| window(last.end))
        .filter(|window| window.end - window.old > SHORTEST_LOOP)
}
