//! What every operator knows of the source, and where its edits go.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::vocabulary::Vocabulary;
use crate::repair::edit::Edit;
use crate::repair::mismatch::Mismatch;
use crate::source::Source;
use crate::syntax::{Change, Node};

/// What the other evidence says about where to look.
#[derive(Clone, Default)]
pub struct Suspiciousness {
    /// By line: what is added to the cost of an edit there.
    pub adjustments: HashMap<usize, i32>,
    /// The lines at which the checked build of the original stops.
    pub checked_lines: Vec<usize>,
    /// The upper limits of the problem's numbers.
    pub bounds: Vec<i64>,
    pub is_grid_walk: bool,
    /// The letters of its inputs.
    pub letters: Vec<char>,
    /// On the failure that is to be fixed next.
    pub mismatch: Mismatch,
    /// The largest number in the counterexample and its answer.
    pub largest: i128,
    /// Whether the failure may come from an array that is too short.
    pub suspects_size: bool,
    /// Whether it may come from an integer that is too narrow.
    pub suspects_width: bool,
}

pub struct Generator<'a, 't> {
    pub source: &'a Source<'t>,
    pub suspiciousness: &'a Suspiciousness,
    pub words: Vocabulary<'t>,
    /// The statements that may be missing, each with its cost.
    pub ingredients: Rc<BTreeMap<String, i32>>,
    /// The id and the cost of the operator at work.
    pub operator: (&'static str, i32),
    pub edits: Vec<Edit>,
}

impl Generator<'_, '_> {
    pub fn add(&mut self, surcharge: i32, changes: impl Into<Vec<Change>>) {
        let ((operator, cost), changes) = (self.operator, changes.into());
        let keeps_text = matches!(&changes[..], [Change::Replace(id, text)] if self.source.tree.node(*id).text() == text);
        if !keeps_text {
            self.edits.push(Edit::new(operator, cost + surcharge, changes));
        }
    }

    pub fn replace(&mut self, surcharge: i32, node: Node, text: impl Into<String>) {
        self.add(surcharge, [Change::replace(node, text)]);
    }

    pub fn swap(&mut self, surcharge: i32, one: Node, other: Node) {
        if one.key() != other.key() {
            self.add(
                surcharge,
                [Change::replace(one, other.text()), Change::replace(other, one.text())],
            );
        }
    }

    /// `left` and `right` around a sign, spaced as the author spaces signs.
    pub fn infix(&self, left: &str, sign: &str, right: &str) -> String {
        let space =
            if self.words.is_spaced || sign.starts_with(char::is_alphabetic) { " " } else { "" };
        [left, sign, right].join(space)
    }
}
