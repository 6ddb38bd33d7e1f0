//! Moves that remove items, tests, lines or letters.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use super::moves::{HEADING_LINES, MOST_RANGES, MOST_TOKENS_CHANGED, Moves, SMALL};
use crate::text::dimension::Dimension;
use crate::text::table::{Place, Table};

impl Moves<'_> {
    /// Removes items of a list, and lowers its count. Numbers that may be indexes into the list are
    /// then also tried at no more than the new count.
    pub fn drop_items(&mut self, dimensions: &[Rc<Dimension>]) {
        let ranges =
            |it: &Rc<Dimension>| ranges(it.extent).map(|range| (Rc::clone(it), range)).collect();
        let mut removals: Vec<_> = dimensions.iter().flat_map::<Vec<_>, _>(ranges).collect();
        removals.sort_by_key(|(dimension, range)| (dimension.extent / range.len()).ilog2());
        for (dimension, range) in removals {
            let old = self.table.number(dimension.count).unwrap_or(0);
            let new = old - range.len() as i64;
            let is_index =
                move |place: Place, value| place != (0, 0) && new < value && value <= old;
            let may_index = self
                .table
                .numbers()
                .take(SMALL)
                .any(|it| it.0 != dimension.count && is_index(it.0, it.1));
            let (same, same_range) = (Rc::clone(&dimension), range.clone());
            self.add(move |table| remove(table, &same, &same_range));
            if may_index && (range.len() > 1 || range.end == dimension.extent) {
                self.add(move |table| {
                    let count = dimension.count;
                    table.map_numbers(
                        |place, it| if place != count && is_index(place, it) { new } else { it },
                    );
                    remove(table, &dimension, &range);
                });
            }
        }
    }

    /// Removes one item, and lowers the numbers that point past it.
    pub fn drop_items_and_renumber(&mut self, dimensions: &[Rc<Dimension>]) {
        for (dimension, item) in
            dimensions.iter().flat_map(|it| (0..it.extent).map(move |item| (it, item)))
        {
            let points_past = |it: &(Place, i64)| {
                dimension.is_outside(it.0)
                    && (item as i64 + 1..=dimension.extent as i64).contains(&it.1)
            };
            let pointers = Vec::from_iter(self.table.numbers().filter(points_past).map(|it| it.0));
            let (heading, body): (Vec<Place>, Vec<Place>) =
                pointers.iter().partition(|it| it.0 < HEADING_LINES);
            let column = |column| Vec::from_iter(body.iter().copied().filter(|it| it.1 == column));
            let mut sets = BTreeSet::from([column(0), column(1), pointers]);
            sets.extend(heading.into_iter().map(|it| vec![it]));
            // In a permutation, the values above the removed one.
            if let Some(removed) = dimension.number_at(self.table, item) {
                let is_above = |it: &(Place, i64)| {
                    it.0 != dimension.count && it.1 > removed && it.1 <= dimension.extent as i64
                };
                sets.insert(self.table.numbers().filter(is_above).map(|it| it.0).collect());
            }
            for set in sets.into_iter().filter(|it| !it.is_empty()) {
                let dimension = Rc::clone(dimension);
                self.add(move |table| {
                    set.iter().for_each(|&place| table.add(place, -1));
                    remove(table, &dimension, &(item..item + 1));
                });
            }
        }
    }

    /// For an input that may start with a number of tests of different lengths.
    pub fn drop_tests(&mut self) {
        let (table, total) = (self.table, self.table.lines.len());
        if table.lines.first().is_none_or(|it| it.len() != 1) || table.number((0, 0)) < Some(2) {
            return;
        }
        let starts =
            Vec::from_iter((1..total).filter(|&it| table.lines[it].len() == table.lines[1].len()));
        let mut tests = BTreeSet::new();
        for (index, &start) in starts.iter().enumerate().take(MOST_TOKENS_CHANGED) {
            let counted =
                (0..3).filter_map(|column| usize::try_from(table.number((start, column))?).ok());
            let counted = counted
                .filter(|&it| it < total)
                .flat_map(|it| (0..3).map(move |more| start + it + more));
            let nearby =
                starts[index + 1..].iter().copied().take(if index == 0 { MOST_RANGES } else { 2 });
            let is_end =
                |end: &usize| *end > start && (*end == total || starts.binary_search(end).is_ok());
            tests.extend(
                counted.chain(nearby).chain([total]).filter(is_end).map(|end| (start, end)),
            );
        }
        for &(start, end) in &tests {
            self.add(move |table| {
                table.lines = [vec![vec!["1".to_owned()]], table.lines[start..end].into()].concat();
            });
        }
        for (start, end) in tests {
            self.add(move |table| {
                table.lines.drain(start..end);
                table.add((0, 0), -1);
            });
        }
    }

    /// For lists that end with the input or with a mark, and for texts.
    pub fn drop_uncounted(&mut self) {
        let table = self.table;
        let pairs = (2..table.lines.len().min(MOST_RANGES)).step_by(2).map(|it| it - 1..it + 1);
        for range in ranges(table.lines.len()).chain(pairs) {
            self.add(move |table| drop(table.lines.drain(range.clone())));
        }
        for (line, tokens) in table.lines.iter().enumerate().take(HEADING_LINES * 2) {
            for range in ranges(tokens.len()).filter(|_| tokens.len() > 1) {
                self.add(move |table| drop(table.lines[line].drain(range.clone())));
            }
        }
        for (place, word) in self.table.words().take(MOST_RANGES) {
            let length = word.chars().count();
            // Brackets go in pairs.
            let pairs = (2..length.min(MOST_RANGES)).step_by(2).map(|it| it - 1..it + 1);
            let ends = (length > 2).then(|| vec![0..1, length - 1..length]);
            for cuts in ranges(length).chain(pairs).map(|it| vec![it]).chain(ends) {
                self.add(move |table| {
                    let letters = table.token(place).unwrap_or_default().chars().enumerate();
                    let kept = letters.filter(|it| !cuts.iter().any(|cut| cut.contains(&it.0)));
                    table.set(place, String::from_iter(kept.map(|it| it.1)));
                });
            }
        }
    }
}

fn remove(table: &mut Table, dimension: &Dimension, range: &Range<usize>) {
    dimension.resize(table, &Vec::from_iter((0..range.start).chain(range.end..dimension.extent)));
}

/// Halves of a list, then quarters, and so on down to single items. Later items come first.
fn ranges(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes =
        std::iter::successors(Some(length.div_ceil(2)), |&it| (it > 1).then_some(it.div_ceil(2)));
    sizes.filter(|&it| it > 0).flat_map(move |size| {
        let starts = (0..length).step_by(size).rev().take(MOST_RANGES);
        starts.map(move |start| start..length.min(start + size))
    })
}
