//! Python.

mod crashes;
mod habits;
mod lexicon;
mod pitfalls;
mod syntax;

use std::time::Duration;

pub use self::crashes::CRASHES;
use super::language::{Language, Spelling, Variants};
use crate::syntax::Tree;

pub const PYTHON: Language = Language {
    id: "python",
    grammar: &syntax::GRAMMAR,
    annotate: syntax::annotate,
    spelling: Spelling {
        and: "and",
        or: "or",
        not: "not ",
        booleans: ["False", "True"],
        terminator: "",
        nothing: "pass",
        else_if: "elif",
        receiver: "self",
    },
    has_braces: false,
    runtime: include_str!("probes.py"),
    prefix: "gw_",
    is_runtime_first: true,
    is_traced: true,
    checks: None,
    variants: Variants::Loaded(loader),
    build_cost: 60,
    // Only `while` loops take fuel.
    fuel_per_step: 10,
    jitter: Duration::from_millis(80),
    wider_types: &[],
    wider_reads: &[],
    wide_format: None,
    print: "print({})",
    line_breaks: &[("print", "print()"), ("write", "{self}.write('\\n')")],
    has_characters: false,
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
        "sort()",
    ],
    math_prefix: Some(""),
    long_suffix: "",
    has_ternary: false,
    can_omit_return: true,
    compares_identity: false,
    orders_objects: true,
    has_raw_arrays: false,
    has_unsigned_sizes: false,
    has_numeric_flags: false,
    has_free_clauses: false,
    comments: &[("#", "\n")],
    pitfalls: pitfalls::find,
    habits: habits::find,
    habits_in_errors: None,
    newer_version_habit: None,
};

/// It repeats the source's imports, so that a warm worker makes them once.
fn loader(tree: &Tree) -> String {
    let imports = tree.node(0).operands().filter(|it| it.grammar().starts_with("import"));
    imports.map(|it| format!("{}\n", it.text())).collect::<String>() + "gw_load()"
}
