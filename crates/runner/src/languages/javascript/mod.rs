//! JavaScript, on Node.

use std::path::{Path, PathBuf};

use gridwalk_judge::MEGABYTE;

use super::allowance;
use super::language::{Context, Language, Recipe, SmallStack, quoted_after};
use crate::platform;
use crate::tool::Tool;

const WORKER: &str = include_str!("worker.cjs");
/// What Node itself needs beside its heap.
const RUNTIME_MEGABYTES: u64 = 80;

pub const JAVASCRIPT: Language = Language {
    id: "javascript",
    title: "JavaScript",
    trivial_program: "let one = 1;\nconsole.log(one);\n",
    extensions: &["js", "cjs", "mjs"],
    tools: &["node", "nodejs"],
    question: |_| &["-p", "process.execPath"],
    resolve: Tool::take_named_paths,
    may_be_stub: true,
    version_flag: "--version",
    allowance: |base, _| allowance::with_virtual_machine(allowance::interpreter(base)),
    recipe: |context| Ok(recipe(context)),
    adapt: if cfg!(target_os = "linux") { str::to_owned } else { as_on_linux },
    reading_to_end: &["readFile", "readline", "stdin"],
    imports,
    links_sources: false,
};

fn recipe(context: &Context) -> Recipe {
    let (Context { tool, folder, limits, .. }, script) = (context, context.copy_name.clone());
    // Node must throw before the real stack runs out, so it is told of a little less.
    let stack = format!("--stack-size={}", platform::stack_size(limits.memory) / 1024 * 7 / 8);
    let heap = (limits.memory / MEGABYTE).saturating_sub(RUNTIME_MEGABYTES).max(16);
    let node = |options, arguments| {
        let heap = words![&tool.path, format!("--max-old-space-size={heap}")];
        [heap, options, context.flags.clone(), arguments].concat()
    };
    let worker = node(words![&stack], words![folder.join("worker.cjs"), &script]);
    Recipe {
        build: words![&tool.path, "--check", folder.join(&script)],
        run: node(words![&stack], words![&script]),
        is_script: true,
        beside_script: vec![package()],
        worker: (!script.ends_with(".mjs")).then_some(worker),
        small_stack: Some(SmallStack::Command(node(words![], words![&script]))),
        files: vec![(script, context.text.into()), ("worker.cjs".into(), WORKER.into()), package()],
        ..Recipe::default()
    }
}

/// Node looks upwards for this file, and one above ours could make the script a module.
fn package() -> (String, String) {
    ("package.json".into(), "{}".into())
}

fn imports(line: &str, importer: &Path) -> Vec<PathBuf> {
    let names = ["require", "from", "import"].into_iter().flat_map(|lead| quoted_after(line, lead));
    let files =
        |name| ["", ".js", "/index.js"].map(|end| importer.with_file_name(format!("{name}{end}")));
    let candidates = names.filter(|name| name.starts_with('.')).flat_map(files);
    candidates.filter(|it| JAVASCRIPT.extension_of(it).is_some()).collect()
}

/// Many programs read standard input only on Linux, and a file anywhere else. Columns are kept.
fn as_on_linux(text: &str) -> String {
    let questions = [
        "process.platform",
        "require('os').platform()",
        "require(\"os\").platform()",
        "os.platform()",
    ];
    questions
        .iter()
        .fold(text.into(), |text, it| text.replace(it, &format!("{:1$}", "'linux'", it.len())))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_program_that_asks_for_its_system_is_told_the_contests() {
        let adapted =
            super::as_on_linux("f(process.platform === 'linux', require('os').platform())");
        assert_eq!(adapted, "f('linux'          === 'linux', 'linux'                 )");
    }
}
