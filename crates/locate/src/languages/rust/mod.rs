//! Rust.

mod crashes;
mod lexicon;
mod syntax;

use std::time::Duration;

pub use self::crashes::CRASHES;
use super::language::{C_COMMENTS, C_SPELLING, Language, Variants};

pub const RUST: Language = Language {
    id: "rust",
    grammar: &syntax::GRAMMAR,
    annotate: syntax::annotate,
    spelling: C_SPELLING,
    has_braces: true,
    runtime: include_str!("switch.rs"),
    prefix: "crate::gw_",
    is_runtime_first: false,
    is_traced: false,
    has_checked_build: false,
    variants: Variants::Switched { most: 1200, computes_globals: false, leniency: |_| Vec::new() },
    build_cost: 400,
    fuel_per_step: 500,
    jitter: Duration::from_millis(30),
    wider_types: &[("i32", "i64"), ("u32", "u64")],
    wider_reads: &[],
    print: "println!(\"{:?}\", {})",
    line_breaks: &[("print", "println!()")],
    has_characters: true,
    non_empty: "!{}.is_empty()",
    container_steps: &["clear()", "pop_front()", "pop_back()", "insert({})", "remove(&{})"],
    truth: "true",
    math_prefix: Some(""),
    long_suffix: "",
    has_ternary: false,
    can_omit_return: false,
    compares_identity: false,
    comments: C_COMMENTS,
    pitfalls: |_, _| {},
    habits: |_, _| Vec::new(),
    habits_in_errors: None,
    newer_version_habit: None,
};
