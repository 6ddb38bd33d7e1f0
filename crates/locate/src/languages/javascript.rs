//! JavaScript, on Node.

use super::language::{Language, Variants, call_of};
use crate::syntax::{Kind, Node};

const ALLOWED_MODULES: &[&str] = &["assert", "fs", "path", "process", "readline"];
/// Of the file system's functions that start so, a solution needs none.
const WRITING: &[&str] = &[
    "writeFile",
    "appendFile",
    "createWrite",
    "open",
    "unlink",
    "rm",
    "mkdir",
    "mkdtemp",
    "rename",
    "copyFile",
    "cp",
    "truncate",
    "chmod",
    "chown",
    "link",
    "symlink",
];
const OUTSIDE: &[&str] =
    &["import", "eval", "Function", "fetch", "kill", "binding", "dlopen", "promises"];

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
    reaches_outside,
};

fn reaches_outside(node: Node) -> bool {
    match node.text() {
        "require" if !node.has_parent(Kind::Member) => {
            let module = call_of(node).and_then(|call| call.arguments().next()?.quoted());
            !module.is_some_and(|it| ALLOWED_MODULES.contains(&it.trim_start_matches("node:")))
        }
        name => {
            OUTSIDE.contains(&name)
                || WRITING.iter().any(|start| {
                    name.strip_prefix(start).is_some_and(|rest| {
                        matches!(rest, "Sync" | "Stream" | "dirSync")
                            || rest.is_empty() && call_of(node).is_some()
                    })
                })
        }
    }
}
