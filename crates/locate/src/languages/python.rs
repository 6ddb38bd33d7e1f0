//! Python.

use super::language::{Language, Variants, call_of, only_pauses, only_reads};
use crate::syntax::{Kind, Node, Tree};

const ALLOWED_MODULES: &[&str] = &[
    "array",
    "bisect",
    "collections",
    "copy",
    "dataclasses",
    "enum",
    "functools",
    "heapq",
    "io",
    "itertools",
    "math",
    "operator",
    "os",
    "pprint",
    "queue",
    "re",
    "string",
    "sys",
    "threading",
    "time",
    "typing",
];
const OUTSIDE: &[&str] = &["eval", "exec", "__import__", "getattr", "FileIO"];

pub const PYTHON: Language = Language {
    id: "python",
    grammar: || tree_sitter_python::LANGUAGE.into(),
    has_braces: false,
    runtime: include_str!("runtime/probes.py"),
    prefix: "gw_",
    is_runtime_first: true,
    is_traced: true,
    has_checked_build: false,
    variants: Variants::Loaded(loader),
    build_cost: 60,
    // Only `while` loops take fuel.
    fuel_per_step: 10,
    wider_types: &[],
    non_empty: "{}",
    container_steps: &[
        "clear()",
        "pop()",
        "pop(0)",
        "pop({})",
        "popleft()",
        "add({})",
        "append({})",
        "remove({})",
    ],
    reaches_outside,
};

/// It repeats the source's imports, so that a warm worker makes them once.
fn loader(tree: &Tree) -> String {
    let imports = tree.node(0).operands().filter(|it| it.grammar().starts_with("import"));
    imports.map(|it| format!("{}\n", it.text())).collect::<String>() + "gw_load()"
}

fn reaches_outside(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let is_imported = node.field() == "module_name"
        || node.grammar() == "dotted_name"
            && node.enclosing(Kind::Other).is_some_and(|it| {
                matches!(it.grammar(), "import_statement" | "aliased_import")
                    && it.parent().is_none_or(|it| it.grammar() != "import_from_statement")
            });
    match node.text() {
        // Its members are checked below, which works only where it keeps its own name.
        "os" if is_imported => parent.grammar() != "import_statement",
        module if is_imported => !ALLOWED_MODULES.contains(&module),
        "os" if node.is(Kind::Name) && parent.grammar() != "dotted_name" => {
            match parent.child("attribute").map_or("", Node::text) {
                "system" => !parent.parent().is_some_and(only_pauses),
                member => !["read", "fstat", "path", "_exit"].contains(&member),
            }
        }
        "open" => !call_of(node).is_some_and(|call| {
            let is_encoding = |it: Node| it.text().starts_with("encoding");
            call.arguments().skip(1).all(is_encoding) || only_reads(call, 1)
        }),
        name => OUTSIDE.contains(&name),
    }
}
