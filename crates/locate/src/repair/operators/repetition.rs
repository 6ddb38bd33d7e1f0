//! A slip is often made twice in a line, once for each axis. These edits undo it everywhere in the line.

use std::collections::BTreeMap;

use super::generator::Generator;
use crate::syntax::{Change, Kind, Node};

/// Only an edit that costs no more is repeated.
const MOST_COST: i32 = 21;

impl Generator<'_, '_> {
    pub(super) fn repeat_in_lines(&mut self) {
        let tree = self.source.tree;
        let mut groups: BTreeMap<(usize, [String; 2]), (i32, Vec<Change>)> = BTreeMap::new();
        for edit in self.edits.iter().filter(|edit| edit.cost <= MOST_COST) {
            let [change @ Change::Replace(_, new)] = &edit.changes[..] else { continue };
            let node = change.node(tree);
            // Edits are grouped both by their pattern and by their exact text.
            for slip in [pattern(node, new), [node.text(), new].map(String::from)] {
                let (_, changes) =
                    groups.entry((node.line(), slip)).or_insert((edit.cost, Vec::new()));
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
