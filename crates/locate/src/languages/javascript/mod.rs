//! JavaScript, on Node.

mod crashes;
mod habits;
mod lexicon;
mod pitfalls;
mod syntax;

use std::time::Duration;

pub use self::crashes::CRASHES;
use super::language::{C_COMMENTS, C_SPELLING, Language, Variants};

pub const JAVASCRIPT: Language = Language {
    id: "javascript",
    grammar: &syntax::GRAMMAR,
    annotate: syntax::annotate,
    spelling: C_SPELLING,
    has_braces: true,
    runtime: include_str!("probes.cjs"),
    prefix: "gw_",
    // Functions are hoisted, and a `#!` line must stay first.
    is_runtime_first: false,
    is_traced: true,
    checks: None,
    variants: Variants::Loaded(|_| "gw_load();".into()),
    build_cost: 100,
    fuel_per_step: 500,
    jitter: Duration::from_millis(150),
    wider_types: &[],
    wider_reads: &[],
    wide_format: None,
    print: "console.log({})",
    line_breaks: &[("write", "{self}.write('\\n')")],
    has_characters: false,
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
    math_prefix: Some("Math."),
    long_suffix: "",
    has_ternary: true,
    can_omit_return: true,
    compares_identity: false,
    orders_objects: true,
    has_raw_arrays: false,
    has_unsigned_sizes: false,
    has_numeric_flags: false,
    has_free_clauses: false,
    comments: C_COMMENTS,
    pitfalls: pitfalls::find,
    habits: habits::find,
    habits_in_errors: None,
    newer_version_habit: None,
};
