//! Guesses which numbers of an input count what: lines, the tokens of a line, or the letters of a word.

use super::table::{LETTERS_PER_TOKEN, Place, Table};

const MOST_COUNTS: usize = 16;
/// A count stands among the first so many tokens of its line.
const MOST_COLUMNS: usize = 6;
/// In an input of this few lines, any line may hold a count.
const FEW_LINES: usize = 16;
const MOST_STARTS: usize = 4;

/// A count, and the lists that are as long as it says. Their items go and come together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dimension {
    pub count: Place,
    /// The length of each list. It is the count or one less, as for a tree's edges.
    pub extent: usize,
    /// Those of lines come last, from the bottom up, so that resizing one moves no other.
    lists: Vec<List>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum List {
    Letters(Place),
    /// From this place to the end of its line.
    Tokens(Place),
    /// Each item has `height` lines.
    Lines {
        start: usize,
        height: usize,
    },
}

impl Dimension {
    /// Every plausible reading. Most are wrong, and only a validator can tell which.
    pub fn all(table: &Table) -> Vec<Self> {
        let readings = counts(table).map(|(count, value)| {
            let extents = [value, value - 1].into_iter().filter(|&it| it > 0);
            Vec::from_iter(extents.flat_map(|it| Self::of_extent(table, count, it, it == value)))
        });
        readings.filter(|it| !it.is_empty()).take(MOST_COUNTS).flatten().collect()
    }

    fn of_extent(table: &Table, count: Place, extent: usize, is_exact: bool) -> Vec<Self> {
        let (across, blocks) = (across(table, count, extent), blocks(table, count, extent));
        let mut readings: Vec<Vec<List>> = Vec::new();
        // The rows of a square, or a list beside a block of as many lines.
        for block in blocks.iter().filter(|_| is_exact) {
            readings.extend(across.iter().map(|it| [&it[..], block].concat()));
        }
        readings.extend(blocks.into_iter().chain(across));
        readings.into_iter().map(|lists| Self { count, extent, lists }).collect()
    }

    /// Rebuilds each list from the items with these indexes, and changes the count to match.
    pub fn resize(&self, table: &mut Table, items: &[usize]) {
        for &list in &self.lists {
            match list {
                List::Letters(place) => {
                    let letters = Vec::from_iter(table.token(place).unwrap_or_default().chars());
                    // A word of digits may have been lowered, and have lost one.
                    table.set(
                        place,
                        String::from_iter(items.iter().filter_map(|&it| letters.get(it))),
                    );
                }
                List::Tokens((line, column)) => {
                    let tokens = table.lines[line].split_off(column);
                    table.lines[line].extend(items.iter().map(|&it| tokens[it].clone()));
                }
                List::Lines { start, height } => {
                    let item = |&it: &usize| &table.lines[start + it * height..][..height];
                    let lines: Vec<_> = items.iter().flat_map(item).cloned().collect();
                    table.lines.splice(start..start + self.extent * height, lines);
                }
            }
        }
        table.add(self.count, items.len() as i64 - self.extent as i64);
    }

    /// The greatest extent at which the input has about `spare` more tokens, if the next item takes `step`.
    pub fn longest(&self, spare: usize, step: usize) -> usize {
        // A letter counts as a part of a token, so the next one may seem to take none.
        let linear = self.extent + spare / step.max(self.lists.len().div_ceil(LETTERS_PER_TOKEN));
        if self.is_square() { linear.min(spare.isqrt()) } else { linear }
    }

    /// Whether it counts some lines, and also the items on those lines.
    fn is_square(&self) -> bool {
        let is_in_block = |line: usize| {
            self.lists.iter().any(|it| {
                matches!(*it, List::Lines { start, height } if (start..start + self.extent * height).contains(&line))
            })
        };
        self.lists.iter().any(|it| {
            matches!(*it, List::Letters((line, _)) | List::Tokens((line, _)) if is_in_block(line))
        })
    }

    /// Whether the place is neither the count nor in one of the lists.
    pub fn is_outside(&self, place: Place) -> bool {
        let holds = |list: &List| match *list {
            List::Letters(word) => word == place,
            List::Tokens((line, column)) => place.0 == line && place.1 >= column,
            List::Lines { start, height } => {
                (start..start + self.extent * height).contains(&place.0)
            }
        };
        place != self.count && !self.lists.iter().any(holds)
    }

    /// The number that is this item of the first list, as in a permutation.
    pub fn number_at(&self, table: &Table, item: usize) -> Option<i64> {
        table.number(match *self.lists.first()? {
            List::Letters(_) => return None,
            List::Tokens((line, column)) => (line, column + item),
            List::Lines { start, height } => (start + item * height, 0),
        })
    }
}

/// The positive numbers on lines that look like headings.
fn counts(table: &Table) -> impl Iterator<Item = (Place, usize)> + '_ {
    let total = table.lines.len();
    let places = (0..total).flat_map(|line| (0..MOST_COLUMNS).map(move |column| (line, column)));
    places.filter_map(move |(line, column)| {
        let value = usize::try_from(table.number((line, column))?).ok().filter(|&it| it > 0)?;
        let width = table.lines[line].len();
        let is_heading = total <= FEW_LINES || line < 3 || table.is_boundary(line);
        let counts_rest = value == total - line - 1 || value == width - column - 1;
        (is_heading && width <= MOST_COLUMNS || counts_rest).then_some(((line, column), value))
    })
}

/// Sets of the lines and words after the count that are `extent` long.
fn across(table: &Table, count: Place, extent: usize) -> Vec<Vec<List>> {
    let mut found: Vec<(usize, List)> = Vec::new();
    for (line, tokens) in table.lines.iter().enumerate().skip(count.0) {
        let first = if line == count.0 { count.1 + 1 } else { 0 };
        let rest = &tokens[first..];
        if rest.len() == extent {
            found.push((line, List::Tokens((line, first))));
        } else if rest.len() <= 2 && extent > 1 {
            let words = (first..tokens.len()).filter(|&it| tokens[it].chars().count() == extent);
            found.extend(words.map(|column| (line, List::Letters((line, column)))));
        }
    }
    // A heading may be as long by chance, and a later test has a count of its own.
    let runs = Vec::from_iter(found.chunk_by(|above, below| above.0 + 1 >= below.0));
    let subsets = [Some(&found[..]), found.get(1..), runs.first().copied(), runs.last().copied()];
    let mut sets: Vec<Vec<List>> = Vec::new();
    for subset in subsets.into_iter().flatten().chain(found.get(..1)).filter(|it| !it.is_empty()) {
        let set = Vec::from_iter(subset.iter().map(|it| it.1));
        if !sets.contains(&set) {
            sets.push(set);
        }
    }
    sets
}

/// Sets of blocks after the count that have `extent` items.
fn blocks(table: &Table, (line, column): Place, extent: usize) -> Vec<Vec<List>> {
    let (next, total) = (line + 1, table.lines.len());
    let others = (0..MOST_COLUMNS).filter(|&it| it != column);
    let after_others =
        others.filter_map(|it| next.checked_add(table.number((line, it))?.try_into().ok()?));
    let boundaries = (next + 1..total).filter(|&it| table.is_boundary(it)).take(MOST_STARTS);
    let fits =
        |start: usize| start >= next && start.checked_add(extent).is_some_and(|it| it <= total);
    let is_even = |&start: &usize| {
        fits(start) && !(start + 1..start + extent).any(|it| table.is_boundary(it))
    };
    let mut starts =
        Vec::from_iter(after_others.chain(boundaries).chain([next + 1]).filter(is_even));
    starts.extend([next, total.saturating_sub(extent)].into_iter().filter(|&it| fits(it)));
    starts.sort_unstable();
    starts.dedup();

    let block = |start| List::Lines { start, height: 1 };
    let mut sets = Vec::from_iter(starts.iter().map(|&it| vec![block(it)]));
    let height = (total - next) / extent;
    if height > 1 && height * extent == total - next {
        sets.push(vec![List::Lines { start: next, height }]);
    }
    // Two grids of one size.
    if let Some(second) = total.checked_sub(extent).filter(|&it| it >= next + extent && height == 2)
    {
        sets.push(vec![block(second), block(next)]);
    }
    sets
}
