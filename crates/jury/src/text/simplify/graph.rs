//! Moves for an input that may be a graph, given by its edges.

use super::moves::{MOST_RANGES, Moves, SMALL};
use crate::text::table::{Place, Table};

impl Moves<'_> {
    /// Contracts an edge, or drops a vertex that has none.
    pub fn merge_vertices(&mut self) {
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
