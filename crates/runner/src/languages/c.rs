//! C and C++.

use super::language::{Context, Language, Recipe, on_macos};

/// For compilers that lack it, such as Apple's.
const EVERY_HEADER: &str = include_str!("stdc++.h");

pub const C: Language = Language {
    id: "c",
    extensions: &["c"],
    tools: &["gcc", "clang", "cc"],
    question: on_macos(&["--version"]),
    allowance: |base, _| base,
    recipe: |context| Ok(recipe(context, "-std=gnu11")),
    empty_program: "int main(void) { return 0; }\n",
    reading_to_end: &["fread(", "read(0", "read(STDIN", "istreambuf_iterator", "rdbuf()"],
};

pub const CPP: Language = Language {
    id: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "clang++", "c++"],
    recipe: |context| Ok(recipe(context, "-std=gnu++17")),
    ..C
};

fn recipe(context: &Context, standard: &str) -> Recipe {
    let Context { tool, folder, .. } = *context;
    let mut build = words![tool, "-O2", standard, "-DONLINE_JUDGE", "-DBOJ"];
    build.extend(words!["-iquote", context.path.with_file_name(""), "-idirafter", folder]);
    build.extend(words![folder.join(context.copy_name()), "-o", context.binary(), "-lm"]);
    if cfg!(windows) {
        build.extend(words!["-static", format!("-Wl,--stack,{}", context.limits.memory)]);
    }
    build.extend(context.flags.iter().cloned());
    let mut recipe = context.compiled(build);
    recipe.files.push(("bits/stdc++.h".into(), EVERY_HEADER.into()));
    recipe
}
