//! The changes to try on one input. Each is applied only when its turn comes.

use crate::text::table::Table;

/// Of each size, only so many ranges of a list are removed, and only so many tokens are changed.
pub const MOST_RANGES: usize = 40;
pub const MOST_TOKENS_CHANGED: usize = 300;
/// Moves that change several things at once are for inputs of at most this many tokens.
pub const SMALL: usize = 300;
pub const HEADING_LINES: usize = 3;

type Move = Box<dyn Fn(&mut Table)>;

pub struct Moves<'a> {
    pub table: &'a Table,
    pub list: Vec<Move>,
}

impl Moves<'_> {
    pub fn add(&mut self, change: impl Fn(&mut Table) + 'static) {
        self.list.push(Box::new(change));
    }
}
