//! Makes a legal input as large as the validator allows, by repeating the inner items of its lists.
//! The first and the last items stay, so a grid keeps its border.

use gridwalk_judge::{Error, Rng};

use super::dimension::Dimension;
use super::table::Table;

const MOST_COUNTS: usize = 4;
const MOST_READINGS: usize = 10;
/// Times a power of ten, these are the usual bounds.
const ROUND_NUMBERS: [usize; 5] = [10, 15, 20, 30, 50];

pub struct Growth<'a> {
    pub most_tokens: usize,
    /// Numbers that the validator compares with, if those are known.
    pub bounds: &'a [i64],
    pub keeps_first_line: bool,
    pub is_legal: &'a dyn Fn(&Table) -> Result<bool, Error>,
}

impl Growth<'_> {
    pub fn grown(&self, mut table: Table, rng: &mut Rng) -> Result<Table, Error> {
        let mut done = Vec::new();
        while done.len() < MOST_COUNTS {
            let mut readings = Dimension::all(&table);
            readings.retain(|it| {
                !done.contains(&it.count) && (it.count.0 > 0 || !self.keeps_first_line)
            });
            let Some(count) = readings.first().map(|it| it.count) else { break };
            done.push(count);
            for dimension in readings.iter().filter(|it| it.count == count).take(MOST_READINGS) {
                if let Some(larger) = self.along(&table, dimension, rng)? {
                    table = larger;
                    break;
                }
            }
        }
        Ok(table)
    }

    /// A binary search among the likely bounds. `None` if the list cannot take even one more item.
    fn along(
        &self,
        table: &Table,
        dimension: &Dimension,
        rng: &mut Rng,
    ) -> Result<Option<Table>, Error> {
        let extent = dimension.extent;
        let inner = if extent > 2 { 1..extent - 1 } else { 0..extent };
        // One item alone is repeated where others must stay unique, such as the row of a start.
        let only = rng.one_in(2).then(|| inner.start + rng.index(inner.len()));
        let mut resized = |length: usize| {
            let added = (extent..length)
                .map(|_| only.unwrap_or_else(|| inner.start + rng.index(inner.len())));
            let mut larger = table.clone();
            dimension.resize(
                &mut larger,
                &Vec::from_iter((0..inner.end).chain(added).chain(inner.end..extent)),
            );
            larger
        };
        let mut best = resized(extent + 1);
        // If the list may grow without the number, that is no count, and nothing is known to bound the list.
        let mut miscounted = best.clone();
        miscounted.add(dimension.count, -1);
        if !(self.is_legal)(&best)? || (self.is_legal)(&miscounted)? {
            return Ok(None);
        }
        let tokens = table.token_count();
        let step = best.token_count().saturating_sub(tokens);
        let longest = dimension.longest(self.most_tokens.saturating_sub(tokens), step);
        let surplus = table.number(dimension.count).unwrap_or(0) as usize - extent;
        let round = (0..6).flat_map(|power| ROUND_NUMBERS.map(|it| it * 10_usize.pow(power)));
        let stated = self.bounds.iter().filter_map(|&it| usize::try_from(it).ok());
        let mut lengths = Vec::from_iter(round.chain(stated).map(|it| it.saturating_sub(surplus)));
        lengths.retain(|it| (extent + 2..=longest).contains(it));
        lengths.sort_unstable();
        lengths.dedup();
        let mut open = &lengths[..];
        while !open.is_empty() {
            let middle = open.len() / 2;
            let larger = resized(open[middle]);
            if (self.is_legal)(&larger)? {
                (best, open) = (larger, &open[middle + 1..]);
            } else {
                open = &open[..middle];
            }
        }
        Ok(Some(best))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_shape_is_ever_tried_at_far_more_than_the_most_tokens() {
        const MOST_TOKENS: usize = 3000;
        for text in ["3\n1 1 1\n1 1 1\n1 1 1\n", "3\n...\n...\n...\n", "4 3\n...\n...\n...\n...\n"]
        {
            let is_legal = |table: &Table| {
                assert!(table.token_count() < 3 * MOST_TOKENS, "{text}");
                let [height, width] = [0, table.lines[0].len() - 1].map(|it| table.number((0, it)));
                let rows = &table.lines[1..];
                Ok(height == Some(rows.len() as i64)
                    && rows.len() <= if height == width { usize::MAX } else { 200 }
                    && rows.iter().all(|it| width == Some(it.concat().len() as i64)))
            };
            let growth = Growth {
                most_tokens: MOST_TOKENS,
                bounds: &[],
                keeps_first_line: false,
                is_legal: &is_legal,
            };
            let grown = growth.grown(Table::of(text), &mut Rng::new(1, 0)).unwrap();
            assert!(grown.lines.len() > 40, "{text}");
        }
    }
}
