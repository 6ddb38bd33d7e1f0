//! Rust.

use std::path::{Path, PathBuf};

use gridwalk_judge::Flavour;

use super::language::{Context, Language, Recipe};
use crate::error::Error;
use crate::tool::Tool;

pub const RUST: Language = Language {
    id: "rust",
    title: "Rust",
    extensions: &["rs"],
    trivial_program: "fn main() {\n    let one = 1;\n    println!(\"{one}\");\n}\n",
    tools: &["rustc"],
    question: |_| &["--print", "sysroot"],
    resolve,
    may_be_stub: cfg!(target_os = "macos"),
    version_flag: "--version",
    allowance: |base, _| super::allowance::native(base),
    recipe,
    adapt: str::to_owned,
    reading_to_end: &["read_to_", ".lines()", ".bytes()"],
    imports,
    links_sources: false,
};

/// rustup's `rustc` only stands for the one in the sysroot, which links with the C compiler.
fn resolve(tool: &mut Tool) {
    let sysroot = PathBuf::from(tool.answer.lines().next().unwrap_or_default());
    tool.replace_by(sysroot.join("bin/rustc"));
    tool.homes.push(sysroot);
    tool.add_program("cc".as_ref());
}

fn imports(line: &str, importer: &Path) -> Vec<PathBuf> {
    let declared = line.trim_start_matches("pub ").strip_prefix("mod ");
    let name = declared.and_then(|it| Some(it.split_once(';')?.0.trim()));
    let folder = if importer.ends_with("mod.rs") {
        importer.with_file_name("")
    } else {
        importer.with_extension("")
    };
    name.iter()
        .flat_map(|it| [format!("{it}.rs"), format!("{it}/mod.rs")])
        .map(|it| folder.join(it))
        .collect()
}

fn recipe(context: &Context) -> Result<Recipe, Error> {
    let mut build = words![&context.tool.path, context.copy(), "-o", context.binary()];
    build.extend(match context.flavour {
        Flavour::Plain => words!["-O"],
        _ => words!["-Coverflow-checks=off", "--cap-lints=allow", "--error-format=short"],
    });
    if !context.flags.iter().any(|flag| flag.to_string_lossy().starts_with("--edition")) {
        build.extend(words!["--edition", "2021"]);
    }
    // On Windows the linker fixes the stack's size, and Rust has two linkers there.
    if cfg!(windows) {
        let is_msvc = (context.ask)(&["-vV"])?.contains("msvc");
        let flag = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
        build.push(format!("-Clink-arg={flag}{}", context.limits.memory).into());
    }
    build.extend(context.flags.iter().cloned());
    Ok(context.compiled(build))
}
