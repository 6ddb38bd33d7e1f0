//! Rust.

mod crashes;
mod lexicon;
mod syntax;

use std::time::Duration;

pub use self::crashes::CRASHES;
use super::language::{C_COMMENTS, C_SPELLING, Language, Spelling, Variants};

pub const RUST: Language = Language {
    id: "rust",
    grammar: &syntax::GRAMMAR,
    annotate: syntax::annotate,
    spelling: Spelling { receiver: "self", ..C_SPELLING },
    has_braces: true,
    runtime: include_str!("switch.rs"),
    prefix: "crate::gw_",
    is_runtime_first: false,
    is_traced: false,
    checks: None,
    variants: Variants::Switched { most: 1200, computes_globals: false, leniency: |_| Vec::new() },
    build_cost: 400,
    fuel_per_step: 500,
    jitter: Duration::from_millis(30),
    wider_types: &[("i32", "i64"), ("u32", "u64")],
    wider_reads: &[],
    wide_format: None,
    print: "println!(\"{:?}\", {})",
    line_breaks: &[("print", "println!()")],
    has_characters: true,
    non_empty: "!{}.is_empty()",
    container_steps: &["clear()", "pop_front()", "pop_back()", "insert({})", "remove(&{})"],
    math_prefix: Some(""),
    long_suffix: "",
    has_ternary: false,
    can_omit_return: false,
    compares_identity: false,
    orders_objects: true,
    has_raw_arrays: false,
    has_unsigned_sizes: true,
    has_numeric_flags: false,
    has_free_clauses: false,
    comments: C_COMMENTS,
    pitfalls: |_, _| {},
    habits: |_, _| Vec::new(),
    habits_in_errors: None,
    newer_version_habit: None,
};
