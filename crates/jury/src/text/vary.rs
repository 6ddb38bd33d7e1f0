//! Changes to an input's values: a small random one, or all of them to an end of their range.

use gridwalk_judge::Rng;

use super::dimension::Dimension;
use super::table::{Place, Table};

/// The values of an input begin within its first so many numbers, after those that count them.
const MOST_COUNTS: usize = 4;

/// `bounds` are numbers that the validator compares with, if those are known.
pub fn varied(mut table: Table, bounds: &[i64], rng: &mut Rng) -> Table {
    let places = Vec::from_iter(table.places());
    if places.is_empty() {
        return table;
    }
    let (place, other) = (rng.pick(&places), rng.pick(&places));
    let dimensions = Dimension::all(&table);
    match (rng.index(8), table.number(place)) {
        (0 | 1, _) if !dimensions.is_empty() => {
            let dimension = &dimensions[rng.index(dimensions.len())];
            dimension.resize(&mut table, &rearranged(dimension.extent, rng));
        }
        (2, _) => table.set(place, table.token(other).unwrap_or_default().to_owned()),
        (3, Some(value)) => {
            // The rest of its line, or of its column.
            let (new, is_line) = (near(value, bounds, rng), rng.one_in(2));
            let is_chosen =
                |it: Place| it >= place && if is_line { it.0 == place.0 } else { it.1 == place.1 };
            table.map_numbers(|place, value| if is_chosen(place) { new } else { value });
        }
        (4..=6, Some(value)) => table.set(place, near(value, bounds, rng)),
        _ => {
            let letters = |place| Vec::from_iter(table.token(place).unwrap_or_default().chars());
            let (word, donor) = (letters(place), letters(other));
            table.set(place, String::from_iter(respelled(word, &donor, rng)));
        }
    }
    table
}

/// Copies in which every number from some place on is one power of ten, as most problems' bounds are.
pub fn extremes(table: &Table, signs: &[i64]) -> Vec<Table> {
    let mut copies = Vec::new();
    for (start, _) in table.numbers().take(MOST_COUNTS) {
        for bound in (1..=9).flat_map(|it| signs.iter().map(move |sign| sign * 10_i64.pow(it))) {
            let mut copy = table.clone();
            copy.map_numbers(|place, value| if place < start { value } else { bound });
            copies.push(copy);
        }
    }
    copies
}

/// The indexes of a list, shuffled, or with one left out or repeated.
fn rearranged(length: usize, rng: &mut Rng) -> Vec<usize> {
    let (mut items, item) = (Vec::from_iter(0..length), rng.index(length));
    match rng.index(4) {
        0 => rng.shuffle(&mut items),
        1 => items.reverse(),
        2 => drop(items.remove(item)),
        _ => items.insert(item, item),
    }
    items
}

fn near(value: i64, bounds: &[i64], rng: &mut Rng) -> i64 {
    // Most problems' bounds are powers of ten.
    let round = 10_i64.pow(rng.range(1..=9) as u32);
    let bound = if bounds.is_empty() { round } else { rng.pick(bounds) };
    let [above, below] = [1, -1].map(|it| value.saturating_add(it));
    let small = rng.range(0..=value.unsigned_abs().min(1000) * 2) as i64;
    rng.pick(&[
        above,
        below,
        0,
        1,
        value.saturating_neg(),
        small,
        bound,
        bound,
        bound.saturating_sub(1),
    ])
}

fn respelled(mut word: Vec<char>, donor: &[char], rng: &mut Rng) -> Vec<char> {
    if !word.is_empty() && !donor.is_empty() {
        let (index, letter) = (rng.index(word.len()), rng.pick(donor));
        match rng.index(5) {
            0 => word.insert(index, letter),
            1 if word.len() > 1 => drop(word.remove(index)),
            2 => word.fill(letter),
            _ => word[index] = letter,
        }
    }
    word
}
