//! JavaScript, on Node.

use super::language::{Language, Variants};

pub const JAVASCRIPT: Language = Language {
    id: "javascript",
    grammar: || tree_sitter_javascript::LANGUAGE.into(),
    has_braces: true,
    runtime: include_str!("runtime/probes.cjs"),
    prefix: "gw_",
    // Functions are hoisted, and a `#!` line must stay first.
    is_runtime_first: false,
    is_traced: true,
    has_checked_build: false,
    variants: Variants::Loaded(|_| "gw_load();".into()),
    build_cost: 100,
    fuel_per_step: 500,
    wider_types: &[],
    non_empty: "{}.length",
    container_steps: &[
        "clear()",
        "pop()",
        "shift()",
        "add({})",
        "push({})",
        "delete({})",
        "splice({}, 1)",
    ],
};
