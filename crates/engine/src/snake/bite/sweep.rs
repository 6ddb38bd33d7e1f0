//! The first leg of a window to touch a leg that is body throughout. O(n log n).
//!
//! A line sweeps along x. It holds the rows that it cuts, by the rank of their y, and each column
//! asks for the earliest new row and the latest old row in its span. That one answer is enough,
//! however many rows there are, because the body is an unbroken range of legs that only moves on.
//!
//! Legs that meet end to end on one line need no test of their own: the cell bitten is a corner,
//! and so lies on a leg that runs the other way. "Rows" are the window's even legs and "x" is the
//! way that they run, which for half of all windows is really y; the geometry is the same.

use std::sync::Mutex;

use super::row_set::RowSet;
use crate::parallel;
use crate::snake::order::{Entry, Order, unsigned};

/// A range of legs: the tail is passing over `old..new`, and has not reached `new..end`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub old: usize,
    pub new: usize,
    pub end: usize,
}

/// Buffers that serve one window after another.
#[derive(Default)]
pub(super) struct Sweep {
    /// One for each axis, and each locked only by the thread that sorts it.
    axes: [Mutex<SortedAxis>; 2],
    line: SweepLine,
}

#[derive(Default)]
struct SortedAxis {
    order: Order,
    ranks: Vec<u32>,
}

/// The sweeping line. Legs are numbered from the window's first.
#[derive(Default)]
struct SweepLine {
    new_rows: RowSet,
    /// Holds each row's complement, so that the minimum is the latest row.
    old_rows: RowSet,
    first_new: u32,
    /// The first leg known to bite. It and all after it are dropped.
    fatal: u32,
}

impl Sweep {
    pub fn first_touch(&mut self, stops: &[i64], tails: &[u32], window: Window) -> Option<usize> {
        let Window { old, new, end } = window;
        let (stops, legs) = (&stops[old..end + 2], (end - old) as u32);
        let [_, slots] = parallel::both(end - old, |axis| {
            self.axes[axis].lock().map_or(0, |mut buffers| buffers.sort(stops, axis))
        });
        let [Ok(x), Ok(y)] = self.axes.each_mut().map(Mutex::get_mut) else {
            unreachable!("a panic while sorting has already been passed on")
        };
        let line = &mut self.line;
        line.reset(slots, (new - old) as u32, legs);
        let is_body =
            |leg: u32, head: u32| leg as usize + old > tails[head as usize + old] as usize;

        let stop_of = |entry: &Entry| 2 * entry.index();
        for group in x.order.entries().chunk_by(|a, b| stops[stop_of(a)] == stops[stop_of(b)]) {
            // A stop ends one row and starts the next; the column between them stands on it.
            let rows = |stop: usize, opening: bool| {
                let ending = stop.checked_sub(2).map(|row| (row, stops[row]));
                let starting = stops.get(stop + 2).map(|&far| (stop, far));
                [ending, starting].into_iter().flatten().filter_map(move |(row, far)| {
                    ((far > stops[stop]) == opening).then_some(row as u32)
                })
            };
            let slot = |row: u32| y.ranks[row as usize / 2] as usize;
            for stop in group.iter().map(stop_of) {
                rows(stop, true).for_each(|row| line.open(row, slot(row)));
            }
            for stop in group.iter().map(stop_of).filter(|&stop| stop > 0) {
                let column = stop as u32 - 1;
                if column < line.fatal {
                    line.cross(column, [slot(column - 1), slot(column + 1)], is_body);
                }
            }
            for stop in group.iter().map(stop_of) {
                rows(stop, false).for_each(|row| line.close(row, slot(row)));
            }
        }
        (line.fatal < legs).then_some(old + line.fatal as usize)
    }
}

impl SortedAxis {
    /// Sorts this axis's stops. For y, also ranks them and returns the number of ranks.
    fn sort(&mut self, stops: &[i64], axis: usize) -> usize {
        let (count, stop) = ((stops.len() + 1 - axis) / 2, |index| stops[2 * index + axis]);
        self.order.sort(count, |index| unsigned(stop(index)));
        if axis == 0 {
            return 0;
        }
        self.ranks.resize(count, 0);
        let (mut ranks, mut previous) = (0, None);
        for index in self.order.indices() {
            ranks += u32::from(previous.replace(stop(index)) != Some(stop(index)));
            self.ranks[index] = ranks - 1;
        }
        ranks as usize
    }
}

impl SweepLine {
    fn reset(&mut self, slots: usize, first_new: u32, legs: u32) {
        self.new_rows.reset(slots);
        self.old_rows.reset(if first_new > 0 { slots } else { 0 });
        (self.first_new, self.fatal) = (first_new, legs);
    }

    fn open(&mut self, row: u32, slot: usize) {
        if row < self.first_new {
            self.old_rows.set(slot, Some(!row));
        } else if row < self.fatal {
            // Of two new rows that overlap, the later has bitten and need not be kept.
            let other = self.new_rows.get(slot);
            self.fatal = other.map_or(self.fatal, |other| self.fatal.min(other.max(row)));
            self.new_rows.set(slot, Some(other.map_or(row, |other| other.min(row))));
        }
    }

    fn close(&mut self, row: u32, slot: usize) {
        if row < self.first_new {
            self.old_rows.set(slot, None);
        } else if self.new_rows.get(slot) == Some(row) {
            self.new_rows.set(slot, None);
        }
    }

    /// Tests a column, which has its ends in the slots `ends`, against the rows on the line.
    fn cross(&mut self, column: u32, ends: [usize; 2], is_body: impl Fn(u32, u32) -> bool) {
        // A column always touches the rows before and after it, at its ends.
        let is_apart = |row: u32| row.abs_diff(column) > 1;
        let is_new = column >= self.first_new;
        if let Some(row) = self.new_rows.least_between(ends, is_apart)
            && (is_new || is_body(column, row))
        {
            self.fatal = self.fatal.min(row.max(column));
        }
        if is_new
            && self.first_new > 0
            && let Some(complement) = self.old_rows.least_between(ends, |stored| is_apart(!stored))
            && is_body(!complement, column)
        {
            self.fatal = self.fatal.min(column);
        }
    }
}
