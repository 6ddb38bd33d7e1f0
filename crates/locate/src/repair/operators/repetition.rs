//! A slip is often made twice in a line, once for each axis, or copied with its line. These edits undo it
//! in each place.

use std::collections::BTreeMap;

use super::generator::Generator;
use crate::syntax::{Change, Kind, Node, NodeId};

/// Only an edit that costs no more is repeated.
const MOST_COST: i32 = 21;
const ACROSS_LINES: i32 = 2;

/// Where like slips are looked for.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Extent {
    Line(usize),
    /// An `if` whose test and body hold the same sum, as in `if t - 1 in turns: turn(turns[t - 1])`.
    Guarded(NodeId),
    /// The statements whose tokens are the same, but for their names and constants.
    Shape(String),
    Source,
}

impl Generator<'_, '_> {
    pub(super) fn repeat_edits(&mut self) {
        let tree = self.source.tree;
        let mut groups: BTreeMap<(Extent, [String; 2]), (i32, Vec<Change>)> = BTreeMap::new();
        for edit in self.edits.iter().filter(|edit| edit.cost <= MOST_COST) {
            let [change @ Change::Replace(_, new)] = &edit.changes[..] else { continue };
            let node = change.node(tree);
            let exact = [node.text(), new].map(String::from);
            // Numbers such as 0 and 1 are everywhere, and seldom mean the same.
            let is_distinctive = node.is(Kind::Text) || node.integer().is_some_and(|it| it > 1);
            let wide =
                if is_distinctive { Extent::Source } else { Extent::Shape(shape(node.unit())) };
            let line = || Extent::Line(node.line());
            let guard = node.enclosing(Kind::If).filter(|_| node.is(Kind::Binary));
            let guarded = guard.map(|it| (Extent::Guarded(it.id), exact.clone()));
            let keys = [(line(), pattern(node, new)), (line(), exact), (wide, pattern(node, new))];
            for key in keys.into_iter().chain(guarded) {
                let surcharge = if matches!(key.0, Extent::Line(_)) { 0 } else { ACROSS_LINES };
                let (_, changes) = groups.entry(key).or_insert((edit.cost + surcharge, Vec::new()));
                if !changes.iter().any(|other| other.node(tree).contains(node)) {
                    changes.push(change.clone());
                }
            }
        }
        for (cost, changes) in groups.into_values().filter(|it| it.1.len() > 1) {
            self.add(cost, changes);
        }
    }
}

fn shape(unit: Node) -> String {
    unit.head().filter(|it| it.is(Kind::Token)).map(Node::text).collect()
}

/// The old and the new text without what they share, so that `x + 1` for `x` matches `y + 1` for `y`.
fn pattern(node: Node, new: &str) -> [String; 2] {
    let old = node.text();
    let shared = if new.len() > old.len() { old } else { new };
    let is_leaf = node.is(Kind::Token) || node.is(Kind::Number);
    match old.contains(shared) && new.contains(shared) && !is_leaf {
        true => [old, new].map(|it| it.replacen(shared, "", 1)),
        false if new == "0" && !node.is(Kind::Name) => [String::new(), new.into()],
        false => [old, new].map(String::from),
    }
}
