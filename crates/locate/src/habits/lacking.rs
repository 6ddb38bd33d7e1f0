//! What the contest's judge lacks: packages for Python and Java, Java after 11, and Node after 16.

use std::path::Path;

use gridwalk_judge::{Fact, is_standard_python_module};

use super::found::{Effect, Found, blanked};
use crate::syntax::{Kind, Node, Splice, Tree};

/// Added to a name, so that it is missing here whatever is installed.
pub const HIDDEN: &str = "_missing_on_the_judge";

const JAVA_PACKAGES: &[&str] = &[
    "com.google.",
    "javafx.",
    "junit.",
    "lombok.",
    "org.apache.",
    "org.assertj.",
    "org.jetbrains.",
    "org.junit.",
];
const NEWER_JAVA: &[&str] =
    &["record_declaration", "record_pattern", "switch_rule", "yield_statement", "permits"];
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

/// `own_files` are those of the submission that the source imports.
pub fn habits(language: &str, tree: &Tree, own_files: &[&Path]) -> Vec<Found> {
    let habit = |node| match language {
        "python" => python_package(node, own_files),
        "java" => java_package(node).or_else(|| newer_java(node)),
        "javascript" => newer_node(node).or_else(|| module_syntax(node)),
        _ => None,
    };
    let mut habits: Vec<Found> = tree.nodes().filter_map(habit).collect();
    // One mention of a syntax is enough.
    habits.dedup_by(|next, first| {
        next.effect == Effect::Lacking && next.splices.is_empty() && next.fact == first.fact
    });
    habits
}

fn hidden(name: Node, end: usize, fact: Fact) -> Found {
    Found {
        hiding: Some(Splice::at(end, HIDDEN)),
        ..Found::new(name, Effect::LackingAtRunTime, fact)
    }
}

fn python_package(path: Node, own_files: &[&Path]) -> Option<Found> {
    let statement = path.lineage().take(3).find(|it| it.grammar().starts_with("import_"))?;
    let is_module = path.field() == "module_name" || statement.grammar() == "import_statement";
    let name = path.children().next().filter(|_| path.grammar() == "dotted_name" && is_module)?;
    let is_own = |file: &&Path| file.with_extension("").starts_with(name.text());
    if is_standard_python_module(name.text()) || own_files.iter().any(is_own) {
        return None;
    }
    // Editors add imports that nothing uses, and the rest can be judged without those.
    let mut bound = statement.subtree().filter(|it| it.is(Kind::Name));
    let is_used = |own: Node| {
        own.tree.all(Kind::Name).any(|it| it.text() == own.text() && !statement.contains(it))
    };
    let is_needed = bound.any(is_used) || statement.text().contains('*');
    let found = hidden(
        name,
        name.span().end,
        Fact::new("habit-package-lacking").with("name", name.text().to_owned()),
    );
    Some(found.undone_by((!is_needed).then(|| blanked(path.tree, statement.span(), "pass"))))
}

fn java_package(import: Node) -> Option<Found> {
    let path =
        import.operands().next().filter(|_| import.grammar() == "import_declaration")?.text();
    JAVA_PACKAGES.iter().find(|it| format!("{path}.").starts_with(*it))?;
    let annotations = import.tree.nodes().filter(|it| it.grammar().ends_with("annotation"));
    let removals = annotations.chain([import]).map(|it| blanked(import.tree, it.span(), ""));
    let fact = Fact::new("habit-package-lacking").with("name", path.to_owned());
    Some(Found::new(import, Effect::Lacking, fact).undone_by(removals))
}

/// A newer JDK also finds newer methods, which a parser cannot.
fn newer_java(node: Node) -> Option<Found> {
    let is_newer = NEWER_JAVA.contains(&node.grammar())
        || node.is(Kind::Text) && node.text().starts_with("\"\"\"")
        || node.grammar() == "instanceof_expression" && node.child("name").is_some();
    is_newer.then(|| Found::new(node, Effect::Lacking, newer_java_fact()))
}

pub fn newer_java_fact() -> Fact {
    Fact::new("habit-newer-java")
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
