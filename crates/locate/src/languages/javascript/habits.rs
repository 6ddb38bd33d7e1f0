//! JavaScript's habits: what the contest's Node 16 lacks.

use std::path::Path;

use gridwalk_judge::Fact;

use crate::languages::habit::{Effect, Found, hidden};
use crate::syntax::{Kind, Node, Tree};

const NEWER_NODE_METHODS: &[&str] = &[
    "findLast",
    "findLastIndex",
    "fromAsync",
    "groupBy",
    "isSubsetOf",
    "isSupersetOf",
    "symmetricDifference",
    "toReversed",
    "toSorted",
    "toSpliced",
    "with",
    "withResolvers",
];
const NEWER_NODE_GLOBALS: &[&str] = &["structuredClone", "Iterator"];

pub fn find(tree: &Tree, _own_files: &[&Path]) -> Vec<Found> {
    tree.nodes().filter_map(newer_node).chain(tree.nodes().find_map(module_syntax)).collect()
}

/// A name that the source also uses in another way may be its own.
fn newer_node(name: Node) -> Option<Found> {
    let names = if name.is(Kind::Label) { NEWER_NODE_METHODS } else { NEWER_NODE_GLOBALS };
    let is_use = |it: Node| {
        it.lineage().take(3).any(|call| {
            call.is(Kind::Call) && call.child("function").is_some_and(|callee| callee.contains(it))
        })
    };
    let is_newer = names.contains(&name.text())
        && name
            .tree
            .nodes()
            .filter(|it| it.text() == name.text() && it.children().next().is_none())
            .all(is_use);
    let is_leaf = name.is(Kind::Label) || name.is(Kind::Name);
    (is_leaf && is_newer).then(|| {
        hidden(
            name,
            name.span().end,
            Fact::new("habit-newer-node").with("name", name.text().to_owned()),
        )
    })
}

fn module_syntax(node: Node) -> Option<Found> {
    let is_module = matches!(node.grammar(), "import_statement" | "export_statement");
    is_module.then(|| Found::new(node, Effect::Lacking, Fact::new("habit-es-module")))
}
