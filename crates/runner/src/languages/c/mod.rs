//! C and C++.

mod dialect;
mod headers;
mod zig;

use std::path::{Path, PathBuf};

use gridwalk_judge::Flavour;

use self::dialect::{Dialect, HAS_WORKER};
use super::language::{Context, Language, Recipe, on_macos, quoted_after};

const ZIG: &str = "python-zig";

pub const C: Language = Language {
    id: "c",
    title: "C",
    extensions: &["c"],
    trivial_program: "#include <stdio.h>\nint main(void) {\n    int one = 1;\n    printf(\"%d\\n\", one);\n    return 0;\n}\n",
    tools: if cfg!(windows) { &["gcc", "clang", "cl", ZIG] } else { &["gcc", "clang", "cc", ZIG] },
    question: |path| match zig::is_zig(path) {
        true => &["env"],
        false if cfg!(windows) => &["-dumpmachine"],
        false => on_macos(&["--version"]),
    },
    resolve: zig::resolve,
    may_be_stub: cfg!(target_os = "macos"),
    version_flag: "--version",
    allowance: |base, _| super::allowance::native(base),
    recipe: |context| Ok(recipe(context, false)),
    adapt: str::to_owned,
    reading_to_end: &["fread(", "read(0", "read(STDIN", "istreambuf_iterator", "rdbuf()"],
    imports,
    links_sources: true,
};

pub const CPP: Language = Language {
    id: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    trivial_program: "#include <iostream>\nint main() {\n    int one = 1;\n    std::cout << one;\n}\n",
    tools: if cfg!(windows) {
        &["g++", "clang++", "cl", ZIG]
    } else {
        &["g++", "clang++", "c++", ZIG]
    },
    recipe: |context| Ok(recipe(context, true)),
    ..C
};

fn recipe(context: &Context, is_cpp: bool) -> Recipe {
    let dialect = Dialect::of(context.tool);
    let build = [dialect.command(context, is_cpp), context.flags.clone()].concat();
    let mut recipe = Recipe { remedies: dialect.remedies(is_cpp), ..context.compiled(build) };
    // Visual Studio's messages would follow its own language, and ccache would want its cache.
    recipe.set_variables(&[("VSLANG", "1033"), ("CCACHE_DISABLE", "1")]);
    recipe.files.push(("bits/stdc++.h".into(), headers::stand_in(context.text, context.flavour)));
    if context.flavour == Flavour::Checked && dialect != Dialect::Cl {
        recipe.files.push((headers::START_CHECK_NAME.into(), headers::START_CHECK.into()));
        recipe.start_check = Some("GRIDWALK_START_CHECK");
    }
    recipe.precompiled = dialect.precompiled(context, is_cpp);
    if recipe.precompiled.is_some() {
        recipe.files.push(headers::opening(context.original));
    }
    if HAS_WORKER {
        recipe.files.push((headers::WORKER_NAME.into(), headers::WORKER.into()));
        recipe.worker = Some(recipe.run.clone());
    }
    if Dialect::redirects_tmpfile(context) {
        recipe.files.push((headers::TMPFILE_NAME.into(), headers::TMPFILE.into()));
    }
    recipe
}

fn imports(line: &str, importer: &Path) -> Vec<PathBuf> {
    let names = quoted_after(line, "include").filter(|_| line.starts_with('#'));
    names.map(|name| importer.with_file_name(name)).collect()
}
