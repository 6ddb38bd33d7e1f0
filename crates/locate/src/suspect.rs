//! Code that is almost never meant as it is written. It counts only where a failing case ran it.

use std::iter;

use gridwalk_judge::{Evidence, Fact, Note};

use crate::source::{Source, note};
use crate::syntax::{Construct, Kind, Node, Tree};
use crate::trace::{Event, Role, Trace};

pub fn notes<'t>(source: &Source<'t>, trace: &Trace<'t>, output: &str) -> Vec<Note> {
    let mut notes: Vec<Note> = Vec::new();
    // Only a place's first event is checked, except that `==` on objects is checked every time.
    let is_first = |index: usize| trace.by_site.iter().any(|events| events.first() == Some(&index));
    for (index, event) in trace.all() {
        let (node, role) =
            stored_call(event).map_or((event.node, event.role), |it| (it, Role::Read));
        let id = match role {
            Role::Read if source.language.compares_identity && compares_identity(trace, index) => {
                "compares-identity"
            }
            _ if !is_first(index) => continue,
            Role::Read | Role::Run if seeks_new_array(source, node) => "seeks-new-array",
            Role::Run
                if output.trim().is_empty()
                    && node.operands().any(|it| source.result_is_dropped(it)) =>
            {
                "drops-result"
            }
            Role::Run if only_compares(node) => "compares-for-assigning",
            Role::Run if falls_through(node) => "falls-through",
            Role::Read if compares_with_itself(node) => "compares-with-itself",
            Role::Read if assigns_for_comparing(node) => "assigns-for-comparing",
            Role::FallOff if is_value_needed(source, node) => "returns-nothing",
            Role::Read if node.is_test() && node.unit().has_stray_semicolon() => "has-empty-body",
            Role::Read | Role::Run => match certain_pitfall(source, node) {
                Some(id) => id,
                None => continue,
            },
            _ => continue,
        };
        let found = note(Evidence::Suspect, node, Fact::new(id));
        if !notes.contains(&found) {
            notes.push(found);
        }
    }
    notes
}

/// A call whose result is stored has no probe of its own, so its target's stands in.
fn stored_call<'t>(event: &Event<'t>) -> Option<Node<'t>> {
    let store = event.node.parent().filter(|_| event.role == Role::Write)?;
    store.child("value").or(store.child("right")).filter(|it| it.is(Kind::Call))
}

/// A call that stands as a statement has no probe of its own.
fn certain_pitfall<'t>(source: &Source<'t>, node: Node<'t>) -> Option<&'static str> {
    let expression = if node.is(Kind::Statement) { node.operands().next()? } else { node };
    source.pitfalls(expression, false).fault
}

fn only_compares(statement: Node) -> bool {
    statement.is(Kind::Statement)
        && statement.operands().any(|it| it.is_comparison() && it.operator().starts_with("=="))
}

/// How many tests decide nothing, since they compare a value with itself, choose between twins or
/// repeat another part of their condition.
pub fn idle_tests(tree: &Tree) -> usize {
    let has_twins = |choice: Node| {
        let values = Vec::from_iter(choice.operands().filter(|it| !it.bare().is_condition()));
        choice.is(Kind::Ternary) && matches!(values[..], [one, other] if one.key() == other.key())
    };
    tree.nodes()
        .filter(|&it| compares_with_itself(it) || has_twins(it) || repeats_a_link(it))
        .count()
}

/// Whether the last link of a chain such as `a || b || c` is also an earlier one.
fn repeats_a_link(chain: Node) -> bool {
    let is_chain = |it: &Node| it.is_logical() && it.operator() == chain.operator();
    let prefixes = iter::successors(Some(chain), |it| it.child("left").filter(|_| is_chain(it)));
    let mut links =
        prefixes.map(|it| it.child("right").filter(|_| is_chain(&it)).unwrap_or(it).key());
    links.next().is_some_and(|last| links.any(|it| it == last))
}

fn compares_with_itself(test: Node) -> bool {
    let is_pure =
        |side: Node| !side.subtree().any(|it| matches!(it.kind(), Kind::Call | Kind::Update));
    let sides: Vec<Node> = test.operands().collect();
    test.is_comparison()
        && matches!(sides[..], [one, other] if one.key() == other.key() && is_pure(one) && !one.is_literal())
}

/// Assigning what a call returns is an idiom, as in reading up to the end of the input.
fn assigns_for_comparing(test: Node) -> bool {
    test.is(Kind::Assignment)
        && test.operator() == "="
        && !test.subtree().any(|it| it.is(Kind::Call))
}

/// Whether `==` called two equal values different.
fn compares_identity(trace: &Trace, index: usize) -> bool {
    let event = &trace.events[index];
    if !event.node.is(Kind::Binary)
        || event.node.operator() != if event.value.is_true() { "!=" } else { "==" }
    {
        return false;
    }
    let values: Vec<_> =
        event.node.operands().map(|operand| trace.value_of(operand, index)).collect();
    matches!(&values[..], [Some(left), Some(right)] if left == right && left.is_shown())
}

/// Whether it looks for an array that it has just made. Arrays are equal only to themselves.
fn seeks_new_array<'t>(source: &Source<'t>, node: Node<'t>) -> bool {
    let user = if node.is(Kind::Statement) { node.operands().next().unwrap_or(node) } else { node };
    let is_search =
        |it: Node| it.callee().is_some_and(|it| it.tree.lexicon().searches.contains(&it.text()));
    let is_own = |it: Node| it.function_name().map(Node::text) == user.callee().map(Node::text);
    user.is_comparison() && user.operands().any(|it| it.is_a(Construct::Allocation))
        || is_search(user)
            && user.arguments().take(1).any(|it| source.scopes.is_unshared(it))
            && !source.tree.all(Kind::Function).any(is_own)
}

/// Whether `statement` sets a subscript for the case `next`, and so is meant to run on into it.
fn prepares(statement: Node, next: Node) -> bool {
    let written = statement.subtree().find(|it| it.is_target()).map(Node::text);
    let mut uses = next.subtree().filter(|it| Some(it.text()) == written).peekable();
    uses.peek().is_some() && uses.all(|it| it.has_parent(Kind::Index))
}

/// Whether it ends a case that runs on into the next, in a `switch` whose other cases do not.
pub fn falls_through(statement: Node) -> bool {
    let Some(case) = statement.parent().filter(|it| it.is(Kind::Case)) else { return false };
    let cases: Vec<Node> =
        case.parent().into_iter().flat_map(Node::operands).filter(|it| it.is(Kind::Case)).collect();
    let leaves = |case: &Node| case.statements().last().is_some_and(|it| it.is(Kind::Jump));
    case.statements().last() == Some(statement)
        && !leaves(&case)
        && !cases.iter().find(|next| next.id > case.id).is_some_and(|&it| prepares(statement, it))
        && cases
            .iter()
            .any(|next| next.id > case.id && next.statements().any(|it| !it.is(Kind::Jump)))
        && cases.iter().any(leaves)
}

fn is_value_needed(source: &Source, function: Node) -> bool {
    let name = function.function_name();
    let is_used = |call: Node| {
        // Where a function gives nothing by default, testing for that is an idiom.
        let is_idiom = call.is_test() && !source.language.has_checked_build();
        !is_idiom && !call.has_parent(Kind::Statement) && !call.has_parent(Kind::Function)
    };
    let returns_value = function.child("type").map_or_else(
        || {
            function.subtree().any(|it| {
                it.is(Kind::Jump) && it.operator() == "return" && it.operands().next().is_some()
            })
        },
        |declared| declared.text() != "void",
    );
    returns_value
        && source
            .tree
            .all(Kind::Call)
            .any(|call| call.callee().map(Node::text) == name.map(Node::text) && is_used(call))
}

#[cfg(test)]
mod tests {
    use crate::languages;

    #[test]
    fn a_test_is_idle_if_its_sides_or_its_choices_are_the_same() {
        for (id, text, idle) in [
            ("python", "f(a[i] != a[i], 1 if a else 1)", 2),
            ("python", "f(a[i] != b[i], a if a else 1, g() == g())", 0),
            ("javascript", "f(a < 0 || b < 0 || a < 0, a && a, a && b || a, a + a)", 2),
            ("javascript", "f((a) ? 'yes' : 'yes', a ? 'yes' : 'no')", 1),
        ] {
            let tree = languages::get(id).unwrap().parse(text).unwrap();
            assert_eq!(super::idle_tests(&tree), idle, "{text}");
        }
    }
}
