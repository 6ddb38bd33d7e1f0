//! Smaller inputs that may still be legal, the boldest change first.

mod graph;
mod lowering;
mod moves;
mod removal;

use std::rc::Rc;

use self::moves::{Moves, SMALL};
use super::dimension::Dimension;
use super::table::Table;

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
