//! Kotlin, on the JVM.

use std::env;
use std::path::PathBuf;

use super::jvm;
use super::language::{Context, Language, Recipe, SmallStack};

pub const KOTLIN: Language = Language {
    id: "kotlin",
    title: "Kotlin",
    extensions: &["kt"],
    trivial_program: "fun main() {\n    println(1)\n}\n",
    tools: &["kotlinc", "kotlinc-jvm"],
    question: |_| &[],
    resolve: |tool| tool.add_program(&java()),
    may_be_stub: false,
    version_flag: "-version",
    allowance: |base, _| jvm::allowance(base),
    recipe: |context| Ok(recipe(context)),
    adapt: str::to_owned,
    reading_to_end: &["readText", "readLines", "readBytes", "readAllBytes", "Sequence"],
    imports: |_, _| Vec::new(),
    links_sources: true,
};

/// The compiler's own launcher looks for Java in the same way.
fn java() -> PathBuf {
    jvm::java_in(env::var_os("JAVA_HOME").map(|home| PathBuf::from(home).join("bin")))
}

fn recipe(context: &Context) -> Recipe {
    let jar = context.folder.join("main.jar");
    let mut build = words![&context.tool.path, "-include-runtime", "-nowarn", "-d", &jar];
    build.extend(context.sources());
    // The compiler's run is too short to repay the optimising JIT.
    build.extend(words!["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-Djava.io.tmpdir=."]);
    let run =
        |options| [jvm::launcher(&java(), context.limits), options, words!["-jar", &jar]].concat();
    Recipe {
        is_secluded: true,
        run: run(words![jvm::LARGE_STACK]),
        small_stack: Some(SmallStack::Command(run(words![]))),
        ..context.compiled([build, context.flags.clone()].concat())
    }
}
