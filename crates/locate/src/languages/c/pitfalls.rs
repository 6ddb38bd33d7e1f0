//! The pitfalls of C and C++.

use std::iter;

use super::formats;
use crate::languages::pitfall::{CERTAIN, Pitfalls};
use crate::syntax::{Change, Kind, Node};

pub fn find<'t>(found: &mut Pitfalls<'_, 't>, node: Node<'t>) {
    found.convert_digit(node);
    found.quote_digit(node);
    match node.grammar() {
        "translation_unit" => formats::check_all(found, node),
        "call_expression" => {
            formats::check_call(found, node);
            keep_fraction(found, node);
        }
        "binary_expression" => {
            found.split_chain(node);
            found.repeat_subject(node);
            found.multiply_squares(node);
            found.divide_exactly(node);
        }
        "string_literal" => mend_format(found, node),
        "declaration" if node.is_in_sequence() => match node.text().strip_prefix("static ") {
            // It is initialised by the first call alone.
            Some(automatic) => found.replace(4, node, automatic),
            None => initialise(found, node),
        },
        _ => {}
    }
}

pub fn find_in_cpp<'t>(found: &mut Pitfalls<'_, 't>, node: Node<'t>) {
    match node.grammar() {
        "for_range_loop" | "parameter_declaration" => take_by_reference(found, node),
        // A comma ends the chain, and what follows it is never read.
        "comma_expression" if node.text().trim_start_matches("std::").starts_with("cin") => {
            found.replace(
                CERTAIN,
                node,
                node.text().replace(',', if found.is_spaced { " >>" } else { ">>" }),
            );
        }
        "template_type" if node.text().starts_with("priority_queue") => reverse_heap(found, node),
        "expression_statement" if node.text().trim_start_matches("std::").starts_with("cout") => {
            let Some(chain) = node.operands().next().filter(|it| !it.text().contains("endl"))
            else {
                return;
            };
            for separator in ["'\\n'", "' '"] {
                found.replace(8, chain, found.infix(chain.text(), "<<", separator));
            }
        }
        _ => find(found, node),
    }
}

/// `%c` reads the space before a letter, and `%d` takes half of a `long long`.
fn mend_format<'t>(found: &mut Pitfalls<'_, 't>, format: Node<'t>) {
    let text = format.text();
    let is_wide = format.tree.text.contains("long");
    for (written, meant) in iter::once(("%c", " %c")).chain(is_wide.then_some(("%d", "%lld"))) {
        for (at, _) in text.match_indices(written) {
            found.replace(1, format, [&text[..at], meant, &text[at + written.len()..]].concat());
        }
    }
}

/// C's `abs` takes an integer.
fn keep_fraction<'t>(found: &mut Pitfalls<'_, 't>, call: Node<'t>) {
    let has_reals = ["float", "double"].iter().any(|it| call.tree.text.contains(it));
    if let Some(name) = call.callee().filter(|it| has_reals && it.text() == "abs") {
        found.replace(0, name, "fabs");
    }
}

/// A local variable has no value until it is given one.
fn initialise<'t>(found: &mut Pitfalls<'_, 't>, declaration: Node<'t>) {
    let is_read_first = |name: Node<'t>| {
        let is_stored = |it: Node| {
            it.is_target()
                && it.parent().is_some_and(|it| ["=", "&", ">>"].contains(&it.operator()))
        };
        name.namesakes().find(|it| it.id > name.id).is_some_and(|it| !is_stored(it))
    };
    let is_number =
        |name: Node<'t>| found.scopes.resolve(name).is_some_and(|it| it.shape.is_number());
    let zeroed = |it: Node<'t>| match it.grammar() {
        "identifier" if is_number(it) && is_read_first(it) => Some(("0", it)),
        "array_declarator" if it.child("size").is_some_and(|it| it.is(Kind::Number)) => {
            Some(("{0}", it))
        }
        "array_declarator" if it.operands().any(|it| it.grammar() == "array_declarator") => {
            Some(("{0}", it))
        }
        _ => None,
    };
    let changes: Vec<Change> = (declaration.operands().filter_map(zeroed))
        .map(|(zero, it)| Change::replace(it, found.infix(it.text(), "=", zero)))
        .collect();
    if !changes.is_empty() {
        found.add(-2, changes);
    }
}

/// Unlike the heaps of Python and Java, this one gives its greatest item first.
fn reverse_heap<'t>(found: &mut Pitfalls<'_, 't>, heap: Node<'t>) {
    let Some(arguments) = heap.child("arguments") else { return };
    if let [item] = Vec::from_iter(arguments.operands().map(Node::text))[..] {
        found.replace(6, arguments, format!("<{item}, vector<{item}>, greater<{item}>>"));
    }
}

/// What is stored into a copy is lost with it.
fn take_by_reference<'t>(found: &mut Pitfalls<'_, 't>, owner: Node<'t>) {
    let Some(name) = owner.child("declarator").filter(|it| it.is(Kind::Name)) else { return };
    let is_changed = |it: Node<'t>| {
        found.scopes.resolve(it).is_some_and(|it| it.name == name)
            && it.lineage().take_while(|it| !it.is(Kind::Assignment)).any(Node::is_target)
    };
    if name.namesakes().any(is_changed) {
        found.replace(0, name, format!("&{}", name.text()));
    }
}
