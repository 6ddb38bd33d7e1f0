//! Java.

mod names;

use std::path::Path;

use gridwalk_judge::Flavour;

use super::jvm;
use super::language::{Context, Language, Recipe, SmallStack};
use super::remedy::Remedy;
use crate::tool::Tool;

const WORKER: &str = include_str!("Worker.java");
const WORKER_FILE: &str = "gridwalk/Worker.java";
const COMPILER: &str = include_str!("Compiler.java");
const COMPILER_FILE: &str = "gridwalk/Compiler.java";
/// The compiler's work is too short to repay the optimising JIT.
const COMPILER_OPTIONS: [&str; 4] =
    ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8"];

const CONTEST_RELEASE: &str = "--release=11";
const VERSION_FLAGS: &[&str] =
    &["--release", "-source", "--source", "-target", "--target", "--add-"];

pub const JAVA: Language = Language {
    id: "java",
    title: "Java",
    extensions: &["java"],
    trivial_program: "class Main {\n    public static void main(String[] a) {\n        int one = 1;\n        System.out.println(one);\n    }\n}\n",
    tools: &["javac"],
    question,
    resolve,
    may_be_stub: true,
    version_flag: "-version",
    allowance: |base, _| jvm::allowance(base),
    recipe: |context| Ok(recipe(context)),
    adapt: str::to_owned,
    reading_to_end: &["readAllBytes", ".lines()"],
    imports: |_, _| Vec::new(),
    links_sources: true,
};

/// Asking costs the start of a JVM, so only a shim or a stub is asked: a `javac` that is in no JDK.
fn question(javac: &Path) -> &'static [&'static str] {
    let is_in_jdk = javac.canonicalize().is_ok_and(|it| it.with_file_name("../release").exists());
    if is_in_jdk { &[] } else { &["-J-XshowSettings:properties", "-version"] }
}

fn resolve(tool: &mut Tool) {
    if let Some(home) = tool.answer.lines().find_map(|it| it.trim().strip_prefix("java.home = ")) {
        tool.replace_by(Path::new(home).join("bin/javac"));
    }
}

fn recipe(context: &Context) -> Recipe {
    let (Context { tool, folder, .. }, names) = (context, names::names(context.text));
    let mut build = words![&tool.path, "-encoding", "UTF-8", "-cp", folder, "-d", folder];
    build.extend(COMPILER_OPTIONS.map(|it| format!("-J{it}").into()));
    if context.flavour != Flavour::Plain {
        build.extend(words!["-nowarn", "-Xmaxerrs", "10000"]);
    }
    let has_own_version = context
        .flags
        .iter()
        .any(|it| VERSION_FLAGS.iter().any(|flag| it.to_string_lossy().starts_with(flag)));
    if context.flavour == Flavour::Plain && !context.is_any_version && !has_own_version {
        build.push(CONTEST_RELEASE.into());
    }
    build.extend(context.flags.iter().cloned());
    build.extend(words![folder.join(&names.file), folder.join(WORKER_FILE)]);
    build.extend(context.linked.iter().cloned());

    // The `java` of the same JDK as `javac`.
    let homes = [tool.path.canonicalize().ok().filter(|_| cfg!(unix)), Some(tool.path.clone())];
    let java = jvm::java_in(homes.into_iter().flatten().map(|javac| javac.with_file_name("")));
    let resident = [
        words![&java, "-Xmn24m"],
        COMPILER_OPTIONS.map(Into::into).to_vec(),
        words![folder.join(COMPILER_FILE)],
    ];
    let java = |options, arguments| {
        [jvm::launcher(&java, context.limits), options, words!["-cp", folder], arguments].concat()
    };
    // A worker loads the program afresh for each case, so optimised code would never be reused.
    let mut worker_options = words![jvm::LARGE_STACK, "-XX:TieredStopAtLevel=1"];
    if context.flavour == Flavour::Instrumented {
        // Verifying a class of a thousand variants takes longer than running one.
        worker_options.extend(words![
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-BytecodeVerificationRemote"
        ]);
    }
    Recipe {
        build,
        resident_compiler: Some(resident.concat()),
        // An older JDK has nothing to hold back.
        remedies: ["invalid flag", "release version 11 not"]
            .map(|sign| Remedy { sign, old: CONTEST_RELEASE, new: &[] })
            .into_iter()
            .collect(),
        run: java(words![jvm::LARGE_STACK], words![&names.main_class]),
        worker: Some(java(worker_options, words!["gridwalk.Worker", &names.main_class])),
        small_stack: Some(SmallStack::Command(java(words![], words![&names.main_class]))),
        files: vec![
            (names.file, context.text.into()),
            (WORKER_FILE.into(), WORKER.into()),
            (COMPILER_FILE.into(), COMPILER.into()),
        ],
        ..Recipe::default()
    }
}
