//! Habits in any language: opened files, sockets and pauses.

use gridwalk_judge::{Fact, is_input_file};

use crate::languages::Language;
use crate::languages::habit::{Effect, Found, blanked, included, is_guarded};
use crate::syntax::{Construct, Kind, Node, Splice, Tree};

pub fn habits(language: &Language, tree: &Tree) -> Vec<Found> {
    let habit = |node: Node| {
        opened_file(language, node)
            .or_else(|| outside_access(node))
            .or_else(|| pause(language, node))
    };
    tree.nodes().filter_map(habit).collect()
}

fn is_call_of(node: Node, names: &[&str]) -> bool {
    node.callee().is_some_and(|callee| names.contains(&callee.text()))
}

fn removal(language: &Language, statement: Node) -> Splice {
    let rest = match language.has_braces {
        true if statement.is_in_sequence() => "",
        true => ";",
        false => language.spelling.nothing,
    };
    blanked(statement.tree, statement.span(), rest)
}

/// A file that is opened on some condition is taken to be for testing at home only.
fn opened_file(language: &Language, literal: Node) -> Option<Found> {
    let path = literal.quoted()?;
    let is_output = !is_input_file(path) && [".txt", ".out"].iter().any(|it| path.ends_with(it));
    let is_tested = literal.lineage().any(|it| matches!(it.kind(), Kind::If | Kind::Ternary));
    let call = literal.enclosing(Kind::Arguments)?.parent()?;
    if !is_output && !is_input_file(path)
        || is_tested
        || is_conditional(literal)
        || is_guarded(literal)
    {
        return None;
    }
    let is_standard = |it: Node| ["stdin", "stdout"].contains(&it.text());
    let redirects =
        is_call_of(call, call.tree.lexicon().redirects) && call.arguments().any(is_standard);
    let effect = if redirects && is_output { Effect::HidesFaults } else { Effect::SpoilsRuns };
    let fact =
        if is_output { Fact::new("habit-output-file") } else { Fact::new("habit-input-file") };
    let statement = call.statement().filter(|_| redirects);
    Some(
        Found::new(call, effect, fact.with("name", path.to_owned()))
            .undone_by(statement.map(|it| removal(language, it))),
    )
}

/// A path outside the working folder, or a socket. C says nothing when it is refused one, so the
/// line could not be learned from a crash.
fn outside_access(node: Node) -> Option<Found> {
    let is_outside = |path: &&str| {
        let is_absolute =
            path.strip_prefix('/').is_some_and(|it| it.starts_with(char::is_alphabetic));
        (is_absolute || path.starts_with("../")) && path.len() > 3 && !path.starts_with("/dev/")
    };
    let fact = match included(node).or(node.quoted().filter(|_| node.field() != "path")) {
        Some(path) => {
            Fact::new("habit-outside-file").with("name", Some(path).filter(is_outside)?.to_owned())
        }
        None => is_call_of(node, &["socket"]).then(|| Fact::new("habit-network"))?,
    };
    (!is_guarded(node) && !is_conditional(node)).then(|| Found::new(node, Effect::SpoilsRuns, fact))
}

/// What is done on some condition is taken to be for testing at home only. Python's `try` is one.
fn is_conditional(node: Node) -> bool {
    let is_branch = |it: Node| {
        it.field() != "condition" && (it.has_parent(Kind::If) || it.has_parent(Kind::Ternary))
    };
    node.lineage().any(|it| is_branch(it) || it.children().any(|it| it.is_a(Construct::Handler)))
}

fn pause(language: &Language, call: Node) -> Option<Found> {
    let only_pauses = |text: &str| ["pause", "cls"].iter().any(|it| it.eq_ignore_ascii_case(text));
    let is_pause = is_call_of(call, &["system"])
        && call.arguments().next().and_then(Node::quoted).is_some_and(only_pauses)
        || is_call_of(call, call.tree.lexicon().key_waits);
    let statement =
        call.parent().filter(|it| is_pause && it.is(Kind::Statement) && !is_guarded(call))?;
    let fact = Fact::new("habit-pause").with("code", call.key());
    Some(Found::new(call, Effect::OnWindows, fact).undone_by([removal(language, statement)]))
}
