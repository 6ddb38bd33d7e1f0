//! Python's habits: prompts, and packages that the contest's judge lacks.

use std::path::Path;

use gridwalk_judge::{Fact, is_standard_python_module};

use crate::languages::habit::{Effect, Found, blanked, hidden};
use crate::syntax::{Kind, Node, Tree};

pub fn find(tree: &Tree, own_files: &[&Path]) -> Vec<Found> {
    tree.nodes()
        .filter_map(|it| waiting_input(it).or_else(|| lacking_package(it, own_files)))
        .collect()
}

/// A prompt passed to Python's own `input`, or a last `input` that only keeps the window open.
fn waiting_input(call: Node) -> Option<Found> {
    let is_builtin = || !call.tree.all(Kind::Name).any(|it| it.text() == "input" && !it.is_base());
    call.child("function").filter(|it| it.text() == "input" && is_builtin())?;
    let last = call.tree.node(0).statements().last().filter(|it| it.span() == call.span());
    if let Some(statement) = last {
        let found = Found::new(call, Effect::HidesFaults, Fact::new("habit-last-input"));
        return Some(found.undone_by([blanked(call.tree, statement.span(), "pass")]));
    }
    call.arguments().next().filter(|it| it.quoted() != Some(""))?;
    let found = Found::new(call, Effect::HidesFaults, Fact::new("habit-prompt"));
    Some(found.undone_by([blanked(call.tree, call.span(), "input()")]))
}

fn lacking_package(path: Node, own_files: &[&Path]) -> Option<Found> {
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
