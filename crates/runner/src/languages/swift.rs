//! Swift.

use std::path::Path;

use gridwalk_judge::{MEGABYTE, Usage};
use serde_json::Value;

use super::language::{Context, Language, Recipe};
use crate::tool::Tool;

pub const SWIFT: Language = Language {
    id: "swift",
    title: "Swift",
    extensions: &["swift"],
    trivial_program: "print(1)\n",
    tools: &["swiftc"],
    question: |_| &["-print-target-info"],
    resolve,
    may_be_stub: true,
    version_flag: "--version",
    allowance: |base, _| Usage { memory: base.memory + 512 * MEGABYTE, ..base },
    recipe: |context| Ok(recipe(context)),
    adapt: str::to_owned,
    reading_to_end: &["readToEnd", "readDataToEndOfFile", "while let"],
    imports: |_, _| Vec::new(),
    links_sources: true,
};

/// The runtime's files are in `lib/swift`, in the toolchain that a launcher has chosen.
fn resolve(tool: &mut Tool) {
    let info: Value = serde_json::Deserializer::from_str(&tool.answer)
        .into_iter()
        .flatten()
        .next()
        .unwrap_or_default();
    let resources = Path::new(info["paths"]["runtimeResourcePath"].as_str().unwrap_or_default());
    if let Some(home) = resources.ancestors().nth(2) {
        tool.homes.push(home.into());
        // Apple's launcher also finds the SDK, which the compiler behind it does not.
        if cfg!(target_os = "linux") {
            tool.replace_by(home.join("bin/swiftc"));
        }
    }
}

fn recipe(context: &Context) -> Recipe {
    // An optimised trap says nothing, so its line can come only from a backtrace.
    let mut build = words![&context.tool.path, "-O", "-g", "-o", context.binary()];
    build.extend(words!["-module-cache-path", context.folder.join("modules")]);
    let mut recipe = context.compiled([build, context.sources(), context.flags.clone()].concat());
    // On macOS there is none unless it is asked for.
    recipe.set_variables(&[("SWIFT_BACKTRACE", "enable=yes,interactive=no,color=no")]);
    recipe
}
