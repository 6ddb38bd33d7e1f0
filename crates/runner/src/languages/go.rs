//! Go.

use std::path::PathBuf;
use std::time::Duration;

use gridwalk_judge::{MEGABYTE, Usage};

use super::language::{Context, Language, Recipe};
use crate::tool::Tool;

pub const GO: Language = Language {
    id: "go",
    title: "Go",
    extensions: &["go"],
    trivial_program: "package main\n\nimport \"fmt\"\n\nfunc main() {\n\tfmt.Println(1)\n}\n",
    tools: &["go"],
    question: |_| &["env", "GOROOT", "GOCACHE"],
    resolve,
    may_be_stub: false,
    version_flag: "version",
    allowance: |base, _| Usage {
        time: base.time + Duration::from_secs(2),
        memory: base.memory + 512 * MEGABYTE,
    },
    recipe: |context| Ok(recipe(context)),
    adapt: str::to_owned,
    reading_to_end: &["ReadAll"],
    imports: |_, _| Vec::new(),
    links_sources: true,
};

/// Without its cache, Go would build its standard library again for every program. On Windows a
/// folder cannot be opened to the compiler alone, so there it must.
fn resolve(tool: &mut Tool) {
    let paths: Vec<PathBuf> = tool.answer.lines().map(PathBuf::from).collect();
    if let [root, cache, ..] = &paths[..] {
        tool.replace_by(root.join("bin/go"));
        tool.homes.push(root.clone());
        let is_usable = cfg!(unix) && cache.is_absolute() && std::fs::create_dir_all(cache).is_ok();
        tool.cache = is_usable.then(|| cache.clone());
    }
}

fn recipe(context: &Context) -> Recipe {
    let options = words![&context.tool.path, "build", "-o", context.binary()];
    let mut recipe = Recipe {
        // It would take a module around the user's folder for ours.
        is_secluded: true,
        // Go grows its stacks on the heap.
        small_stack: None,
        ..context.compiled([options, context.flags.clone(), context.sources()].concat())
    };
    let cache = context.tool.cache.clone().unwrap_or_else(|| context.folder.join("cache"));
    recipe.set_variables(&[("GOCACHE", cache)]);
    // Nothing is downloaded. Without C, a source cannot make the compiler read the cache for it.
    recipe.set_variables(&[
        ("GOTOOLCHAIN", "local"),
        ("GOPROXY", "off"),
        ("GOWORK", "off"),
        ("CGO_ENABLED", "0"),
    ]);
    recipe
}
