//! C#, on .NET 6 or later. The SDK's compiler is called directly, which needs no project or network.

use std::path::{Path, PathBuf};
use std::time::Duration;

use gridwalk_judge::{MEGABYTE, Usage};
use serde_json::json;

use super::language::{Context, Language, Recipe};
use crate::error::Error;
use crate::tool::Tool;

/// Those that a new console project has without naming them.
const IMPLICIT_USINGS: &[&str] = &[
    "System",
    "System.Collections.Generic",
    "System.IO",
    "System.Linq",
    "System.Threading",
    "System.Threading.Tasks",
];

pub const CSHARP: Language = Language {
    id: "csharp",
    title: "C#",
    extensions: &["cs"],
    trivial_program: "Console.WriteLine(1);\n",
    tools: &["dotnet"],
    question: |_| &["--list-sdks"],
    resolve,
    may_be_stub: false,
    version_flag: "--list-sdks",
    allowance: |base, _| {
        super::allowance::with_virtual_machine(Usage {
            time: base.time + Duration::from_secs(5),
            memory: 2 * base.memory + 16 * MEGABYTE,
        })
    },
    recipe,
    adapt: str::to_owned,
    reading_to_end: &["ReadToEnd"],
    imports: |_, _| Vec::new(),
    links_sources: true,
};

struct Sdk {
    compiler: PathBuf,
    /// The runtime's version, as in `8.0`.
    framework: String,
    references: Vec<PathBuf>,
}

/// The real `dotnet` stands beside its folder of SDKs.
fn resolve(tool: &mut Tool) {
    if let Some((_, sdks)) = newest_listed(&tool.answer) {
        let home = sdks.with_file_name("");
        tool.replace_by(home.join("dotnet"));
        tool.homes.push(home);
    }
}

/// `listing` has a line such as `8.0.100 [/usr/lib/dotnet/sdk]` for each SDK, the oldest first.
fn newest_listed(listing: &str) -> Option<(&str, &Path)> {
    let (version, folder) = listing.lines().rev().find_map(|line| line.split_once(" ["))?;
    Some((version, Path::new(folder.trim_end_matches(']'))))
}

fn recipe(context: &Context) -> Result<Recipe, Error> {
    let Context { tool, folder, .. } = *context;
    // The runtime alone is often installed, and has the same command.
    let sdk = Sdk::newest(&tool.answer)
        .ok_or(Error::ToolNotFound { name: "dotnet".into(), language: CSHARP.id })?;
    let assembly = folder.join("main.dll");
    // It is not optimised, since a crash would then name the wrong line. The allowance covers that.
    let mut build = words![&tool.path, sdk.compiler, "-nologo", "-noconfig", "-unsafe"];
    build.extend(words![
        "-debug:embedded",
        "-warn:0",
        "-fullpaths",
        "-utf8output",
        "-preferreduilang:en"
    ]);
    build.extend(words![format!("-out:{}", assembly.display())]);
    build.extend(words![format!("@{}", folder.join("references.rsp").display())]);
    build.extend(context.flags.iter().cloned());
    build.extend(context.sources());
    build.extend(words![folder.join("usings.cs")]);

    let framework =
        json!({ "name": "Microsoft.NETCore.App", "version": format!("{}.0", sdk.framework) });
    let mut recipe = Recipe { run: words![&tool.path, assembly], ..context.compiled(build) };
    recipe.set_variables(&[
        ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
        ("DOTNET_EnableDiagnostics", "0"),
        // It maps code through a huge file, which the limit on a file's size would refuse.
        ("DOTNET_EnableWriteXorExecute", "0"),
        // Garbage would otherwise pile up to the size of the processor's cache.
        ("DOTNET_GCgen0size", "1000000"),
    ]);
    recipe.files.extend([
        (
            "usings.cs".into(),
            IMPLICIT_USINGS.iter().map(|it| format!("global using {it};\n")).collect(),
        ),
        (
            "references.rsp".into(),
            sdk.references.iter().map(|it| format!("-r:\"{}\"\n", it.display())).collect(),
        ),
        (
            "main.runtimeconfig.json".into(),
            json!({ "runtimeOptions": { "framework": framework } }).to_string(),
        ),
    ]);
    Ok(recipe)
}

impl Sdk {
    fn newest(listing: &str) -> Option<Self> {
        let (version, home) = newest_listed(listing)?;
        let framework = format!("{}.0", version.split('.').next()?);
        let files = |folder: PathBuf| Some(folder.read_dir().ok()?.flatten().map(|it| it.path()));
        let packs = files(home.with_file_name("packs").join("Microsoft.NETCore.App.Ref"))?;
        let pack = packs
            .map(|it| it.join("ref").join(format!("net{framework}")))
            .filter(|it| it.is_dir())
            .max()?;
        let references =
            files(pack)?.filter(|it| it.extension().is_some_and(|it| it == "dll")).collect();
        Some(Self {
            compiler: home.join(version).join("Roslyn/bincore/csc.dll"),
            framework,
            references,
        })
    }
}
