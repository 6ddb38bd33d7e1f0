//! C and C++.

mod clang;
mod crashes;
mod formats;
mod lexicon;
mod library;
mod pitfalls;
mod syntax;
mod windows;
mod words;

use std::time::Duration;

pub use self::crashes::CRASHES;
use self::library::Library;
use super::habit::Found;
use super::language::{C_COMMENTS, C_SPELLING, Language, Variants};
use crate::syntax::Tree;

pub const C: Language = Language {
    id: "c",
    grammar: &syntax::C,
    annotate: syntax::annotate,
    spelling: C_SPELLING,
    has_braces: true,
    runtime: include_str!("probes.h"),
    prefix: "gw_",
    is_runtime_first: true,
    is_traced: true,
    checks: Some(crashes::CHECKS),
    variants: Variants::Switched { most: 2000, computes_globals: false, leniency: |_| Vec::new() },
    build_cost: 80,
    fuel_per_step: 500,
    jitter: Duration::from_millis(30),
    wider_types: &[("int", "long long"), ("short", "int"), ("unsigned int", "long long")],
    wider_reads: &[],
    wide_format: Some("ll"),
    print: "printf(\"%d\\n\", {})",
    line_breaks: &[
        ("printf", "printf(\"\\n\")"),
        ("putchar", "putchar('\\n')"),
        ("cout", "std::cout << '\\n'"),
    ],
    has_characters: true,
    non_empty: "",
    container_steps: &[],
    math_prefix: None,
    long_suffix: "",
    has_ternary: true,
    can_omit_return: true,
    compares_identity: false,
    orders_objects: true,
    has_raw_arrays: true,
    has_unsigned_sizes: true,
    has_numeric_flags: true,
    has_free_clauses: true,
    comments: C_COMMENTS,
    pitfalls: pitfalls::find,
    habits: |tree, _| habits(tree, false),
    habits_in_errors: Some(|tree, errors, is_like_contest| {
        habits_in_errors(tree, false, errors, is_like_contest)
    }),
    newer_version_habit: None,
};

pub const CPP: Language = Language {
    id: "cpp",
    grammar: &syntax::CPP,
    variants: Variants::Switched { most: 2000, computes_globals: true, leniency: |_| Vec::new() },
    build_cost: 600,
    wider_reads: &[("stoi", "stoll")],
    print: "std::cout << {} << '\\n'",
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
    math_prefix: Some(""),
    pitfalls: pitfalls::find_in_cpp,
    habits: |tree, _| habits(tree, true),
    habits_in_errors: Some(|tree, errors, is_like_contest| {
        habits_in_errors(tree, true, errors, is_like_contest)
    }),
    ..C
};

fn habits(tree: &Tree, is_cpp: bool) -> Vec<Found> {
    let mut habits = windows::habits(tree, is_cpp);
    habits.extend(Library::new(tree, is_cpp).certain_habits());
    habits
}

fn habits_in_errors(
    tree: &Tree,
    is_cpp: bool,
    errors: &str,
    is_like_contest: &mut bool,
) -> Vec<Found> {
    *is_like_contest &= !clang::has_spoken(errors);
    let mut habits = Library::new(tree, is_cpp).reported_habits(errors, *is_like_contest);
    habits.extend(clang::quirks(tree, errors).into_iter().filter(|_| is_cpp));
    habits
}
