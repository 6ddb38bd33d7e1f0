//! Builds a UTF-8 copy of a source in a folder of ours, as the original judge would.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::pool::Pool;
use super::warden::Request;
use super::{
    Attempt, Built, Ending, Language, MEGABYTE, Program, Setup, Usage, java, language, platform,
    source_text,
};
use crate::tool::console::text::printable_path;
use crate::tool::failure::{Failure, Result};

const COMPILER_LIMITS: Usage = Usage { time: Duration::from_secs(60), memory: 4096 * MEGABYTE };

/// For compilers that lack it, such as Apple's.
const EVERY_HEADER: &str = include_str!("../../../assets/include/bits/stdc++.h");

macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(OsString::from($word)),*] };
}

/// The command that checks or compiles a source, and the one that then runs it.
struct Recipe {
    build: Vec<OsString>,
    run: Vec<OsString>,
}

pub fn source(path: &Path, setup: &Setup, pool: Pool) -> Result<Built> {
    let unknown = || Failure::Refused(say!("unknown-language", name = printable_path(path)));
    let language = Language::of(path).ok_or_else(unknown)?;
    let text = source_text::read(path, language)?;
    let tool = find_tool(language, setup, &pool)?;
    let is_pypy = tool.file_name().is_some_and(|name| name.to_string_lossy().contains("pypy"));
    let limits = language::limits(Some(language), is_pypy, setup);

    let (folder, flags) =
        (pool.folder(), setup.flags.iter().map(OsString::from).collect::<Vec<_>>());
    let java = (language == Language::Java).then(|| java::names(&text));
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let copy = folder.join(
        java.as_ref().map_or_else(|| format!("main.{extension}"), |names| names.file.clone()),
    );
    fs::write(&copy, text).map_err(Failure::writing(&copy))?;
    let binary = folder.join(format!("main{EXE_SUFFIX}"));

    let recipe = match language {
        Language::C | Language::Cpp => {
            let header = folder.join("bits/stdc++.h");
            fs::create_dir(folder.join("bits"))
                .and_then(|()| fs::write(&header, EVERY_HEADER))
                .map_err(Failure::writing(&header))?;
            let beside =
                std::path::absolute(path).map_err(Failure::reading(path))?.with_file_name("");
            let standard = if language == Language::C { "-std=gnu11" } else { "-std=gnu++17" };
            let start = words![
                tool,
                "-O2",
                standard,
                "-DONLINE_JUDGE",
                "-DBOJ",
                "-iquote",
                beside,
                "-idirafter",
                folder,
                &copy,
                "-o",
                &binary,
                "-lm"
            ];
            let windows = if cfg!(windows) {
                words!["-static", format!("-Wl,--stack,{}", limits.memory)]
            } else {
                words![]
            };
            Recipe { build: [start, windows, flags].concat(), run: words![binary] }
        }
        Language::Rust => {
            let edition = if setup.flags.iter().any(|flag| flag.starts_with("--edition")) {
                words![]
            } else {
                words!["--edition", "2021"]
            };
            let stack =
                if cfg!(windows) { rust_stack(&tool, limits.memory, &pool)? } else { words![] };
            Recipe {
                build: [words![tool, "-O", &copy, "-o", &binary], edition, stack, flags].concat(),
                run: words![binary],
            }
        }
        Language::Java => {
            let quick = [
                "-J-XX:-UsePerfData",
                "-J-XX:+UseSerialGC",
                "-J-XX:TieredStopAtLevel=1",
                "-J-Dfile.encoding=UTF-8",
            ]
            .map(OsString::from);
            let main_class = java.map(|names| names.main_class).unwrap_or_default();
            Recipe {
                run: [java_command(&tool, limits.memory), words!["-cp", folder, main_class]]
                    .concat(),
                build: [
                    words![tool, "-encoding", "UTF-8", "-cp", folder, "-d", folder],
                    quick.into(),
                    flags,
                    words![&copy],
                ]
                .concat(),
            }
        }
        Language::Python => {
            let check = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
            Recipe {
                build: words![&tool, "-I", "-X", "utf8", "-c", check, &copy],
                run: [words![tool], flags, words![&copy]].concat(),
            }
        }
        Language::JavaScript => {
            // Node must throw before the real stack runs out, so it is told of a little less.
            let stack =
                format!("--stack-size={}", platform::stack_size(limits.memory) / 1024 * 7 / 8);
            let heap = format!(
                "--max-old-space-size={}",
                (limits.memory / MEGABYTE).saturating_sub(80).max(16)
            );
            Recipe {
                build: words![&tool, "--check", &copy],
                run: [words![tool, stack, heap], flags, words![&copy]].concat(),
            }
        }
    };

    let built = run_tool(&pool, recipe.build)?;
    if built.ending == Ending::Exited(0) {
        return Ok(Built::Program(Program { pool, command: recipe.run, is_source: true, limits }));
    }
    let ours = copy.file_name().unwrap_or_default().to_string_lossy();
    let said = (built.output + &built.errors)
        .replace(&*ours, &path.file_name().unwrap_or_default().to_string_lossy());
    Ok(Built::Rejected(if matches!(built.ending, Ending::Exited(_)) {
        said
    } else {
        said + &say!("compiler-stopped")
    }))
}

/// In the user's folder, so that version managers pick the version that the user expects.
fn run_tool(pool: &Pool, command: Vec<OsString>) -> Result<Attempt> {
    pool.run(&Request {
        command,
        input: String::new(),
        limits: COMPILER_LIMITS,
        in_own_folder: false,
        also_as_file: false,
    })
}

fn find_tool(language: Language, setup: &Setup, pool: &Pool) -> Result<PathBuf> {
    let names = setup
        .compiler
        .clone()
        .map_or_else(|| language.tools().iter().map(OsString::from).collect(), |name| vec![name]);
    for tool in names.iter().filter_map(|name| which::which(name).ok()) {
        // A launcher or a shim would double the cost of every run, so ask what it starts. On macOS
        // the compilers are stubs until they are installed, so ask those too.
        let question = match language {
            Language::Python => words!["-X", "utf8", "-c", "import sys; print(sys.executable)"],
            Language::JavaScript => words!["-p", "process.execPath"],
            Language::Java if cfg!(target_os = "macos") => words!["-version"],
            _ if cfg!(target_os = "macos") => words!["--version"],
            _ => return Ok(tool),
        };
        let answer = run_tool(pool, [words![&tool], question].concat())?;
        if answer.ending == Ending::Exited(0) {
            return Ok(Some(PathBuf::from(answer.output.trim()))
                .filter(|real| real.is_file())
                .unwrap_or(tool));
        }
    }
    let advice = say!(format!("install-{}", language.id()));
    Err(Failure::Refused(say!(
        "compiler-not-found",
        name = printable_path(Path::new(&names[0])),
        advice = advice
    )))
}

/// The `java` that belongs to `javac`. Its young generation is small, so that garbage costs little
/// memory and nearly all the heap can hold one array.
fn java_command(javac: &Path, memory: u64) -> Vec<OsString> {
    let name = format!("java{EXE_SUFFIX}");
    let homes = [javac.canonicalize().ok().filter(|_| cfg!(unix)), Some(javac.to_owned())];
    let java = homes
        .into_iter()
        .flatten()
        .map(|home| home.with_file_name(&name))
        .find(|path| path.is_file());
    let heap = (memory / MEGABYTE).saturating_sub(48).max(8);
    let (heap, young) = (format!("-Xmx{heap}m"), format!("-Xmn{}m", (heap / 8).min(32)));
    let text = [
        "-Dfile.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
        "-Dstderr.encoding=UTF-8",
        "-DONLINE_JUDGE=1",
    ]
    .map(OsString::from);
    [
        words![
            java.unwrap_or(name.into()),
            "-Xss512m",
            heap,
            young,
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData"
        ],
        text.into(),
    ]
    .concat()
}

/// On Windows a stack's size is fixed by the linker, and Rust has two kinds.
fn rust_stack(rustc: &Path, bytes: u64, pool: &Pool) -> Result<Vec<OsString>> {
    let is_msvc = run_tool(pool, words![rustc, "-vV"])?.output.contains("msvc");
    Ok(words![if is_msvc {
        format!("-Clink-arg=/STACK:{bytes}")
    } else {
        format!("-Clink-arg=-Wl,--stack,{bytes}")
    }])
}
