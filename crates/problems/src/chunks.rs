//! Ranges to delete from a list, as delta debugging does.

use std::iter;
use std::ops::Range;

/// Ranges that tile `0..count`: halves, then quarters, and so on down to single items.
pub fn chunks(count: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = iter::successors(Some(count.div_ceil(2).max(1)), |&width| {
        (width > 1).then(|| width.div_ceil(2))
    });
    widths.flat_map(move |width| {
        (0..count).step_by(width).map(move |start| start..count.min(start + width))
    })
}

pub fn without<T: Clone>(items: &[T], range: Range<usize>) -> Vec<T> {
    [&items[..range.start], &items[range.end..]].concat()
}
