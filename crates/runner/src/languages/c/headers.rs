//! Our own headers.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use gridwalk_judge::Flavour;

/// For compilers that lack the header, such as Apple's, or that cannot compile theirs.
const EVERY_HEADER: &str = include_str!("stdc++.h");

pub const TMPFILE_NAME: &str = "gridwalk-tmpfile.h";
pub const TMPFILE: &str = include_str!("tmpfile.h");

pub const START_CHECK_NAME: &str = "gridwalk-start-check.h";
pub const START_CHECK: &str = include_str!("start_check.h");

pub const WORKER_NAME: &str = "gridwalk-worker.h";
pub const WORKER: &str = include_str!("worker.h");

/// The name and the text of a header with the standard headers that the source begins with. It ends
/// before anything that could change their meaning.
pub fn opening(source: &str) -> (String, String) {
    let is_include =
        |line: &&str| line.replace(' ', "").starts_with("#include<") && line.ends_with('>');
    let is_inert = |line: &&str| {
        line.is_empty()
            || ["//", "#define _CRT_", "#pragma warning"].iter().any(|it| line.starts_with(it))
    };
    let lines = source.lines().map(str::trim).filter(|it| !is_inert(it)).take_while(is_include);
    let text: String = lines.flat_map(|it| [it, "\n"]).collect();
    (format!("gridwalk-{:x}.h", BuildHasherDefault::<DefaultHasher>::new().hash_one(&text)), text)
}

/// Our `bits/stdc++.h`.
pub fn stand_in(text: &str, flavour: Flavour) -> String {
    if flavour == Flavour::Plain { EVERY_HEADER.into() } else { likely_headers(text) }
}

/// All of the standard library takes four times as long to compile as what a solution uses of it.
fn likely_headers(text: &str) -> String {
    const ALWAYS: &[&str] =
        &["algorithm", "iostream", "limits", "numeric", "string", "tuple", "utility", "vector"];
    /// Headers that are not named in the code that uses them.
    const SIGNS: &[(&str, &str)] = &[
        ("sstream", "stringstream"),
        ("iomanip", "setw"),
        ("iomanip", "setprecision"),
        ("functional", "function"),
        ("iterator", "inserter"),
        ("memory", "_ptr"),
    ];
    let is_likely = |header: &str| {
        let is_from_c = header.starts_with('c') && !["chrono", "complex"].contains(&header);
        is_from_c
            || ALWAYS.contains(&header)
            || text.contains(header)
            || SIGNS.iter().any(|it| it.0 == header && text.contains(it.1))
    };
    let is_kept = |line: &&str| {
        line.strip_prefix("#include <").is_none_or(|it| is_likely(it.trim_end_matches(['>', '\n'])))
    };
    EVERY_HEADER.split_inclusive('\n').filter(is_kept).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_opening_ends_before_a_macro() {
        let source = "// a\n#define _CRT_X\n#include<map>\n\n#define NDEBUG\n#include <cassert>\n";
        assert_eq!(super::opening(source).1, "#include<map>\n");
    }
}
