//! The languages, and what each is allowed beyond a problem's limits.

use std::path::Path;
use std::time::Duration;

use super::{MEGABYTE, Setup, Usage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    Rust,
    JavaScript,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "rs" => Self::Rust,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            _ => return None,
        })
    }

    /// Its name in message keys.
    pub(super) const fn id(self) -> &'static str {
        ["c", "cpp", "java", "python", "rust", "javascript"][self as usize]
    }

    /// The compilers or interpreters to look for, best first.
    pub(super) const fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Java => &["javac"],
            // On Windows the other two may be stubs that only open the app store.
            Self::Python if cfg!(windows) => &["py", "python", "python3"],
            Self::Python => &["python3", "python", "pypy3"],
            Self::Rust => &["rustc"],
            Self::JavaScript => &["node", "nodejs"],
        }
    }
}

/// A command, which has no language, gets Python's allowance.
pub(super) fn limits(language: Option<Language>, is_pypy: bool, setup: &Setup) -> Usage {
    let Usage { time, memory } = setup.base;
    let (time, memory) = match language {
        Some(Language::C | Language::Cpp | Language::Rust) => (time, memory),
        Some(Language::Java) => (2 * time + Duration::from_secs(1), 2 * memory + 16 * MEGABYTE),
        _ => (
            3 * time + Duration::from_secs(2),
            2 * memory + if is_pypy { 128 } else { 32 } * MEGABYTE,
        ),
    };
    Usage { time: setup.time_limit.unwrap_or(time), memory: setup.memory_limit.unwrap_or(memory) }
}

/// Whether a crash's last words are those of a runtime that was refused memory.
pub(super) fn ran_out_of_memory(errors: &str) -> bool {
    [
        "MemoryError",
        "std::bad_alloc",
        "memory allocation of",
        "heap out of memory",
        "allocation failed",
    ]
    .iter()
    .any(|words| errors.contains(words))
}
