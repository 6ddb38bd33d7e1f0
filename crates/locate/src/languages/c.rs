//! C and C++.

use super::language::{Language, Variants, call_of, only_pauses, only_reads};
use crate::syntax::{Kind, Node, is_separator};

/// Headers beyond the standard ones declare too much to list. These two are used to read input.
const ALLOWED_HEADERS: &[&str] = &[
    "assert.h",
    "bits/stdc++.h",
    "conio.h",
    "ctype.h",
    "float.h",
    "inttypes.h",
    "limits.h",
    "malloc.h",
    "math.h",
    "memory.h",
    "stdbool.h",
    "stddef.h",
    "stdint.h",
    "stdio.h",
    "stdlib.h",
    "string.h",
    "time.h",
    "unistd.h",
];
const OUTSIDE_TYPES: &[&str] = &["ofstream", "fstream", "filebuf", "filesystem", "asm", "__asm__"];
const OUTSIDE_CALLS: &[&str] = &[
    "open",
    "openat",
    "creat",
    "fopen_s",
    "freopen_s",
    "fdopen",
    "popen",
    "fork",
    "vfork",
    "daemon",
    "execl",
    "execlp",
    "execle",
    "execv",
    "execvp",
    "execve",
    "posix_spawn",
    "rename",
    "unlink",
    "unlinkat",
    "link",
    "symlink",
    "mkdir",
    "rmdir",
    "chmod",
    "chown",
    "truncate",
    "mkstemp",
    "tmpfile",
    "kill",
    "syscall",
    "socket",
    "dlopen",
];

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
    reaches_outside,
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

fn reaches_outside(node: Node) -> bool {
    let is_listed = |word: &str| OUTSIDE_TYPES.contains(&word) || OUTSIDE_CALLS.contains(&word);
    match (node.grammar(), node.text()) {
        // A macro's body is not parsed, so any mention counts.
        ("preproc_arg", body) => body.split(is_separator).any(|word| {
            is_listed(word) || ["fopen", "freopen", "system", "remove"].contains(&word)
        }),
        (_, path) if node.field() == "path" => {
            let header = path.trim_matches(['<', '>', '"']);
            header.contains('.') && !ALLOWED_HEADERS.contains(&header)
        }
        (_, word) if OUTSIDE_TYPES.contains(&word) => true,
        (_, name) if node.is(Kind::Name) => call_of(node).is_some_and(|call| match name {
            "fopen" | "freopen" => !only_reads(call, 1),
            "system" => !only_pauses(call),
            // With three arguments it is the algorithm.
            "remove" => call.arguments().count() == 1,
            _ => is_listed(name),
        }),
        _ => false,
    }
}
