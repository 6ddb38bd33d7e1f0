//! Java's habits: names, and the packages and the syntax that the contest's Java 11 lacks.

use std::path::Path;

use gridwalk_judge::Fact;

use crate::languages::habit::{Effect, Found, blanked};
use crate::syntax::{Kind, Node, Tree};

pub const NEWER_VERSION: &str = "habit-newer-java";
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
pub fn find(tree: &Tree, _own_files: &[&Path]) -> Vec<Found> {
    let habits = tree.nodes().filter_map(|it| java_name(it).or_else(|| java_package(it)));
    habits.chain(tree.nodes().find_map(newer_java)).collect()
}

/// The contest's judge saves the source as `Main.java`, and starts the class `Main`.
fn java_name(node: Node) -> Option<Found> {
    if node.grammar() == "package_declaration" {
        return Some(Found::new(node, Effect::Forgiven, Fact::new("habit-package")));
    }
    let is_main = node.is(Kind::Function) && node.function_name()?.text() == "main";
    let class =
        node.parent()?.parent().filter(|it| is_main && it.grammar() == "class_declaration")?;
    let has_own_main = node.tree.nodes().any(|it| it.field() == "name" && it.text() == "Main");
    let name = class.child("name").filter(|_| !has_own_main)?;
    Some(Found::new(
        name,
        Effect::Forgiven,
        Fact::new("habit-class-name").with("name", name.text().to_owned()),
    ))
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
    is_newer.then(|| Found::new(node, Effect::Lacking, Fact::new(NEWER_VERSION)))
}
