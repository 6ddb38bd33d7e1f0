//! C and C++.

use super::language::{Language, Variants};

pub const C: Language = Language {
    id: "c",
    grammar: || tree_sitter_c::LANGUAGE.into(),
    has_braces: true,
    runtime: include_str!("runtime/probes.h"),
    prefix: "gw_",
    is_runtime_first: true,
    is_traced: true,
    has_checked_build: true,
    variants: Variants::Switched { most: 2000, computes_globals: false, leniency: |_| Vec::new() },
    build_cost: 80,
    fuel_per_step: 500,
    wider_types: &[("int", "long long"), ("short", "int"), ("unsigned int", "long long")],
    non_empty: "",
    container_steps: &[],
};

pub const CPP: Language = Language {
    id: "cpp",
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    variants: Variants::Switched { most: 2000, computes_globals: true, leniency: |_| Vec::new() },
    build_cost: 600,
    non_empty: "!{}.empty()",
    container_steps: &[
        "clear()",
        "pop()",
        "pop_front()",
        "pop_back()",
        "insert({})",
        "erase({})",
        "erase({self}.begin() + {})",
        "push_back({})",
    ],
    ..C
};
