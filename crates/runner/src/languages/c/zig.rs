//! The Clang inside Zig, which `pip install gridwalk[cpp]` brings to a machine without a compiler.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::tool::Tool;

/// Its first build of each kind compiles the whole C++ library.
const FIRST_BUILD: Duration = Duration::from_secs(900);

/// PyPI's package starts the real one through a script, `python-zig`.
pub fn is_zig(path: &Path) -> bool {
    path.file_stem().is_some_and(|it| it == "zig" || it == "python-zig")
}

/// Reads the answer to `zig env`.
pub fn resolve(tool: &mut Tool) {
    if !is_zig(&tool.path) {
        return;
    }
    let [real, library, cache] =
        ["zig_exe", "lib_dir", "global_cache_dir"].map(|name| setting(&tool.answer, name));
    tool.replace_by(real.unwrap_or_default());
    tool.homes.extend(library);
    tool.cache = cache.filter(|it| std::fs::create_dir_all(it).is_ok());
    let variables = ["ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"];
    tool.environment
        .extend(tool.cache.iter().flat_map(|it| variables.map(|name| (name.into(), it.into()))));
    tool.time_limit = Some(FIRST_BUILD);
}

/// Unlike Clang, Zig adds checks to a build without optimisation, and drops `assert` from one with it.
pub fn first_options(tool: &Tool, is_cpp: bool) -> Vec<OsString> {
    match is_zig(&tool.path) {
        true => words![if is_cpp { "c++" } else { "cc" }, "-fno-sanitize=undefined", "-UNDEBUG"],
        false => Vec::new(),
    }
}

/// Up to version 0.14 a line is `"name": "value",`, and since then `.name = "value",`.
fn setting(answer: &str, name: &str) -> Option<PathBuf> {
    let line =
        answer.lines().find_map(|it| it.trim_start_matches([' ', '.', '"']).strip_prefix(name))?;
    let value = line.trim_start_matches('"').split('"').nth(1)?;
    std::path::absolute(value.replace(r"\\", r"\")).ok()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn both_forms_of_the_answer_are_read() {
        for answer in [" \"lib_dir\": \"/a b/lib\",", "    .lib_dir = \"/a b/lib\","] {
            assert_eq!(setting(answer, "lib_dir"), Some("/a b/lib".into()));
        }
    }
}
