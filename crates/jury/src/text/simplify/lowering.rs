//! Moves that lower numbers and letters, and remove nothing.

use std::collections::BTreeSet;

use super::moves::{HEADING_LINES, MOST_RANGES, MOST_TOKENS_CHANGED, Moves, SMALL};
use crate::text::table::number;

/// Moves on any two numbers are for inputs of at most this many.
const FEW_NUMBERS: usize = 24;

impl Moves<'_> {
    /// All numbers at once, then all that are equal, and then all of one letter.
    pub fn lower_together(&mut self) {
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

    /// One number, one letter, or two numbers by the same amount.
    pub fn lower_each(&mut self) {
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
