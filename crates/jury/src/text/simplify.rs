//! Smaller inputs that may still be legal, the boldest change first.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use super::dimension::Dimension;
use super::table::{Place, Table, number};

/// Of each size, only so many ranges of a list are removed, and only so many tokens are changed.
const MOST_RANGES: usize = 40;
const MOST_TOKENS_CHANGED: usize = 300;
/// Moves that change several things at once are for inputs of at most this many tokens.
const SMALL: usize = 300;
/// Moves on any two numbers are for inputs of at most this many.
const FEW_NUMBERS: usize = 24;
const HEADING_LINES: usize = 3;

type Move = Box<dyn Fn(&mut Table)>;

pub fn simpler(table: Table) -> impl Iterator<Item = Table> {
    let mut moves = Moves { table: &table, list: Vec::new() };
    let dimensions = Vec::from_iter(Dimension::all(&table).into_iter().map(Rc::new));
    moves.drop_items(&dimensions);
    moves.drop_tests();
    moves.drop_uncounted();
    if table.token_count() <= SMALL {
        moves.drop_items_and_renumber(&dimensions);
        moves.merge_vertices();
    }
    moves.lower_together();
    moves.lower_each();
    let list = moves.list;
    list.into_iter().map(move |change| {
        let mut changed = table.clone();
        change(&mut changed);
        changed
    })
}

struct Moves<'a> {
    table: &'a Table,
    list: Vec<Move>,
}

impl Moves<'_> {
    fn add(&mut self, change: impl Fn(&mut Table) + 'static) {
        self.list.push(Box::new(change));
    }

    /// Removes items of a list, and lowers its count. Numbers that may be indexes into the list are
    /// then also tried at no more than the new count.
    fn drop_items(&mut self, dimensions: &[Rc<Dimension>]) {
        let ranges =
            |it: &Rc<Dimension>| ranges(it.extent).map(|range| (Rc::clone(it), range)).collect();
        let mut removals: Vec<_> = dimensions.iter().flat_map::<Vec<_>, _>(ranges).collect();
        removals.sort_by_key(|(dimension, range)| (dimension.extent / range.len()).ilog2());
        for (dimension, range) in removals {
            let old = self.table.number(dimension.count).unwrap_or(0);
            let new = old - range.len() as i64;
            let is_index = move |place: Place, value| place > (0, 0) && new < value && value <= old;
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
    fn drop_items_and_renumber(&mut self, dimensions: &[Rc<Dimension>]) {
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
    fn drop_tests(&mut self) {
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
    fn drop_uncounted(&mut self) {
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

    /// For a graph: contracts an edge, or drops a vertex that has none.
    fn merge_vertices(&mut self) {
        let headings = Vec::from_iter(self.table.numbers().filter(|it| it.0.0 < 2).take(4));
        for &(count, vertices) in headings.iter().filter(|it| (2..=SMALL as i64).contains(&it.1)) {
            let edges = Vec::from_iter(
                (count.0 + 1..self.table.lines.len())
                    .filter_map(|it| edge(self.table, it, vertices)),
            );
            let is_unused = |vertex: &i64| edges.iter().all(|it| !it.contains(vertex));
            let unused = (1..vertices).filter(is_unused).take(3).map(|it| [it, it]);
            for [kept, merged] in
                edges.iter().copied().chain(unused).filter(|_| !edges.is_empty()).take(MOST_RANGES)
            {
                let others = headings.iter().map(|it| it.0).filter(|&it| it != count);
                for edge_count in [None].into_iter().chain(others.map(Some)) {
                    self.add(move |table| merge(table, count, edge_count, kept, merged));
                }
            }
        }
    }

    fn lower_together(&mut self) {
        let numbers = Vec::from_iter(self.table.numbers().take(MOST_TOKENS_CHANGED));
        let values = BTreeSet::from_iter(numbers.iter().map(|it| it.1));
        for first_line in 0..HEADING_LINES.min(self.table.lines.len()) {
            let ranks = Vec::from_iter(values.iter().copied().filter(|&it| it > 0));
            let rank =
                move |value: i64| ranks.binary_search(&value).map_or(value, |it| it as i64 + 1);
            let changes: [Box<dyn Fn(i64) -> i64>; 5] = [
                Box::new(|_| 1),
                Box::new(rank),
                Box::new(|it| if it.abs_diff(0) < 10 { it } else { it / 10 }),
                Box::new(|it| it - it / 2),
                Box::new(|it| it - it.signum()),
            ];
            for change in changes {
                self.add(move |table| {
                    table
                        .map_numbers(|place, it| if place.0 < first_line { it } else { change(it) })
                });
            }
        }
        for &value in values
            .iter()
            .rev()
            .filter(|&&value| numbers.iter().filter(|it| it.1 == value).count() > 1)
        {
            for lower in lower_values(value).into_iter().take(6) {
                self.add(move |table| {
                    table.map_numbers(|_, it| if it == value { lower } else { it })
                });
            }
        }
        let letters = BTreeSet::from_iter(
            self.table.words().take(MOST_RANGES).flat_map(|it| it.1.chars().take(SMALL)),
        );
        for (&letter, lower) in
            letters.iter().flat_map(|it| lower_letters(*it, &letters).map(move |lower| (it, lower)))
        {
            self.add(move |table| {
                let words = table.lines.iter_mut().flatten().filter(|it| number(it).is_none());
                words.for_each(|it| *it = it.replace(letter, &lower.to_string()));
            });
        }
    }

    fn lower_each(&mut self) {
        let numbers = Vec::from_iter(self.table.numbers().take(MOST_TOKENS_CHANGED));
        for &(place, value) in &numbers {
            lower_values(value)
                .into_iter()
                .for_each(|it| self.add(move |table| table.set(place, it)));
        }
        let table = self.table;
        let texts = table.places().filter_map(|it| Some((it, table.token(it)?)));
        let texts = Vec::from_iter(
            texts.filter(|it| it.1.len() > 2 || number(it.1).is_none()).take(MOST_RANGES),
        );
        let letters = BTreeSet::from_iter(texts.iter().flat_map(|it| it.1.chars().take(SMALL)));
        let spots =
            texts.iter().flat_map(|&(place, text)| text.char_indices().map(move |it| (place, it)));
        for (place, (index, letter)) in spots.take(MOST_TOKENS_CHANGED) {
            if let Some(lower) = lower_letters(letter, &letters).next() {
                self.add(move |table| {
                    table.lines[place.0][place.1]
                        .replace_range(index..index + letter.len_utf8(), &lower.to_string());
                });
            }
        }
        for (index, &(first, value)) in
            numbers.iter().enumerate().filter(|_| numbers.len() <= FEW_NUMBERS)
        {
            for &(second, other) in numbers[index + 1..].iter().filter(|it| it.1 > 1 && value > 1) {
                for amount in BTreeSet::from([1, value.min(other) / 2, value.min(other) - 1])
                    .into_iter()
                    .rev()
                {
                    self.add(move |table| {
                        [first, second].into_iter().for_each(|it| table.add(it, -amount))
                    });
                }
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

/// The two ends of a line that may be an edge, the lower first.
fn edge(table: &Table, line: usize, vertices: i64) -> Option<[i64; 2]> {
    let (from, to) = (table.number((line, 0))?, table.number((line, 1))?);
    let ends = [from.min(to), from.max(to)];
    (table.lines[line].len() <= 4 && ends[0] >= 0 && ends[1] <= vertices).then_some(ends)
}

/// Makes `merged` one with `kept`, and drops the loops that this leaves.
fn merge(table: &mut Table, count: Place, edge_count: Option<Place>, kept: i64, merged: i64) {
    let vertices = table.number(count).unwrap_or(0);
    let first = count.0.max(edge_count.map_or(0, |it| it.0)) + 1;
    let renumbered =
        |it: i64| if it == merged { kept } else { it - i64::from(it > merged && it <= vertices) };
    for line in (first..table.lines.len()).rev() {
        let width = table.lines[line].len();
        match edge(table, line, vertices) {
            _ if width as i64 == vertices && width > 4 => {
                drop(table.lines[line].remove(merged.max(1) as usize - 1))
            }
            Some(ends) if ends == [kept, merged] => {
                table.lines.remove(line);
                edge_count.into_iter().for_each(|it| table.add(it, -1));
            }
            Some(_) => (0..2).for_each(|it| {
                table.set((line, it), renumbered(table.number((line, it)).unwrap_or(0)))
            }),
            None => {}
        }
    }
    table.add(count, -1);
}

/// Towards 0, the boldest first.
fn lower_values(value: i64) -> Vec<i64> {
    let steps = std::iter::successors(Some(value / 2), |it| Some(it / 2)).take_while(|&it| it != 0);
    let near = steps.take(12).map(|it| value - it);
    let bold = [0, 1, value.signum(), 2, 3, value / 1000, value / 10];
    let mut values = Vec::new();
    for lower in bold.into_iter().chain(near).chain([value - value.signum()]) {
        if lower.unsigned_abs() < value.unsigned_abs() && !values.contains(&lower) {
            values.push(lower);
        }
    }
    values.extend(value.checked_neg().filter(|_| value < 0));
    values
}

/// The first of its own kind, and the first that the input uses.
fn lower_letters(letter: char, used: &BTreeSet<char>) -> impl Iterator<Item = char> + use<> {
    let kinds = ['a'..='z', 'A'..='Z', '0'..='9'];
    let first_of_kind = kinds.into_iter().find(|it| it.contains(&letter)).map(|it| *it.start());
    let lower = BTreeSet::from_iter(used.first().copied().into_iter().chain(first_of_kind));
    lower.into_iter().rev().filter(move |&it| it < letter)
}
