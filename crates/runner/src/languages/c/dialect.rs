//! The options that make each kind of C compiler build as the contest's did.

use std::ffi::{OsStr, OsString};

use gridwalk_judge::Flavour;

use super::headers::{self, START_CHECK_NAME, TMPFILE_NAME, WORKER_NAME};
use super::zig;
use crate::languages::language::{Context, Precompiled};
use crate::languages::remedy::Remedy;
use crate::tool::Tool;

/// GCC has it from version 12.
const PATTERN: &str = "-ftrivial-auto-var-init=pattern";
/// C++23, by the name that GCC 11 and Clang 13 already know.
const LATEST_CPP: &str = "-std=gnu++2b";
/// Whether programs are built with a fork server.
pub const HAS_WORKER: bool = cfg!(all(target_os = "linux", target_pointer_width = "64"));
/// It links three times as fast as GNU's usual linker.
const GOLD: &str = "-fuse-ld=gold";
const SANITIZERS: &str = "-fsanitize=address,undefined";
/// These need no run-time library, which MinGW lacks.
const TRAPS: &[&str] = &["-fsanitize=undefined", "-fsanitize-undefined-trap-on-error"];

/// The contest's compiler only warned of this, but GCC 14 and Clang 16 refuse it. An older GCC
/// refuses an option for a warning that it lacks, so each is added only once it is needed.
macro_rules! forgiving {
    ($warning:literal) => {
        Remedy {
            sign: concat!("[-W", $warning, "]"),
            old: "",
            new: &[concat!("-Wno-error=", $warning)],
        }
    };
}

const GNU_REMEDIES: &[Remedy] = &[
    // MinGW 8.1 cannot compile its own `bits/stdc++.h` as C++17, so ours comes first.
    Remedy { sign: "fs_path.h", old: "-idirafter", new: &["-I"] },
    // Dev-C++ still ships GCC 4.9.
    Remedy { sign: "-std=gnu++17", old: "-std=gnu++17", new: &["-std=gnu++1y"] },
    Remedy { sign: "trivial-auto-var-init", old: PATTERN, new: &[] },
    // A compiler with its own binutils may not find gold, or may write what gold cannot read.
    Remedy { sign: "collect2: fatal error", old: GOLD, new: &[] },
    Remedy { sign: "ld.gold:", old: GOLD, new: &[] },
    // Clang refuses these, and GCC does not.
    Remedy { sign: "[-Wregister]", old: "", new: &["-Wno-register"] },
    Remedy { sign: "[-Wc++11-narrowing", old: "", new: &["-Wno-c++11-narrowing"] },
    Remedy {
        sign: "[-Wreserved-user-defined-literal]",
        old: "",
        new: &["-Wno-reserved-user-defined-literal"],
    },
    Remedy { sign: "", old: LATEST_CPP, new: &["-std=gnu++17"] },
    Remedy { sign: "", old: SANITIZERS, new: TRAPS },
];
const C_REMEDIES: &[Remedy] = &[
    forgiving!("implicit-function-declaration"),
    forgiving!("implicit-int"),
    forgiving!("int-conversion"),
    forgiving!("incompatible-pointer-types"),
    forgiving!("return-mismatch"),
    forgiving!("return-type"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Unix,
    MinGw,
    /// LLVM's own build for Windows. It takes GCC's options, and has Microsoft's linker.
    ClangForMsvc,
    Cl,
}

impl Dialect {
    /// On Windows, a tool's answer is the system that it builds for.
    pub fn of(tool: &Tool) -> Self {
        match cfg!(windows) {
            _ if tool.is_like_cl() => Self::Cl,
            true if tool.answer.contains("msvc") => Self::ClangForMsvc,
            true => Self::MinGw,
            false => Self::Unix,
        }
    }

    /// Whether the source needs a `tmpfile` that stays in its folder.
    pub fn redirects_tmpfile(context: &Context) -> bool {
        cfg!(target_os = "linux") && context.text.contains("tmpfile")
    }

    pub fn command(self, context: &Context, is_cpp: bool) -> Vec<OsString> {
        let stack = context.limits.memory;
        let linking = match self {
            Self::Cl => return cl_command(context, is_cpp),
            Self::Unix if links_with_gold(context) => words!["-lm", GOLD],
            Self::Unix => words!["-lm"],
            Self::MinGw => words!["-static", format!("-Wl,--stack,{stack}")],
            Self::ClangForMsvc => words![format!("-Wl,/STACK:{stack}")],
        };
        let Context { folder, home, .. } = *context;
        let mut command = first_words(context, is_cpp);
        // GCC looks for a precompiled header only in place of the first that is included.
        if self.precompiled(context, is_cpp).is_some() {
            let name = headers::opening(context.original).0;
            command.extend(words!["-iquote", context.shared, "-include", name]);
        }
        command.extend(context.headers.iter().flat_map(|header| words!["-include", header]));
        if Self::redirects_tmpfile(context) {
            command.extend(words!["-include", folder.join(TMPFILE_NAME), "-Wl,--wrap=tmpfile"]);
        }
        if HAS_WORKER {
            command.extend(words!["-include", folder.join(WORKER_NAME)]);
        }
        command.extend(words!["-iquote", home, "-o", context.binary()]);
        [command, context.sources(), linking].concat()
    }

    /// Reading the standard headers is most of the work in a build without optimisation.
    pub fn precompiled(self, context: &Context, is_cpp: bool) -> Option<Precompiled> {
        let is_repeated = context.flavour == Flavour::Instrumented && !context.is_helper;
        let (name, text) = headers::opening(context.original);
        if !is_cpp
            || !is_repeated
            || self != Self::Unix
            || is_clang(context.tool)
            || text.is_empty()
        {
            return None;
        }
        let [draft, file] = ["draft", "gch"].map(|it| context.shared.join(format!("{name}.{it}")));
        let header = words!["-x", "c++-header", context.folder.join(name), "-o", &draft];
        let build = [first_words(context, true), context.flags.clone(), header].concat();
        Some(Precompiled { build, draft, file })
    }

    pub fn remedies(self, is_cpp: bool) -> Vec<Remedy> {
        match (self, is_cpp) {
            (Self::Cl, _) => Vec::new(),
            (_, true) => GNU_REMEDIES.to_vec(),
            (_, false) => [C_REMEDIES, GNU_REMEDIES].concat(),
        }
    }
}

/// The compiler, and the options that a precompiled header must share with its users.
fn first_words(context: &Context, is_cpp: bool) -> Vec<OsString> {
    let Context { tool, folder, flavour, .. } = *context;
    let standard = match (is_cpp, context.is_helper) {
        (true, true) => LATEST_CPP,
        (true, false) => "-std=gnu++17",
        (false, _) => "-std=gnu11",
    };
    let mut command = [words![&tool.path], zig::first_options(tool, is_cpp)].concat();
    command.extend(words![standard, "-DONLINE_JUDGE", "-DBOJ"]);
    command.extend(match flavour {
        Flavour::Plain => words!["-O2"],
        // GCC then drops the unused parts of testlib, and optimises the rest in the time saved.
        Flavour::Instrumented if context.is_helper && !is_clang(tool) => {
            words!["-w", "-O1", "-fwhole-program"]
        }
        // Clang would stop after 20 errors.
        Flavour::Instrumented if is_clang(tool) => words!["-w", "-ferror-limit=0"],
        Flavour::Instrumented => words!["-w"],
        Flavour::Checked => words![
            "-w",
            "-g1",
            "-D_GLIBCXX_ASSERTIONS",
            "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
            "-include",
            folder.join(START_CHECK_NAME),
            SANITIZERS,
            "-fno-sanitize-recover=all",
            PATTERN
        ],
    });
    command.extend(words![if flavour == Flavour::Plain { "-idirafter" } else { "-I" }, folder]);
    command
}

fn cl_command(context: &Context, is_cpp: bool) -> Vec<OsString> {
    let joined = |option: &str, value: &dyn AsRef<OsStr>| {
        OsString::from_iter([option.as_ref(), value.as_ref()])
    };
    let mut command = words![&context.tool.path, "/nologo", "/utf-8", "/DONLINE_JUDGE", "/DBOJ"];
    command.extend(words!["/D_CRT_SECURE_NO_WARNINGS", format!("/F{}", context.limits.memory)]);
    command.extend(if is_cpp {
        words!["/std:c++17", "/EHsc", "/TP"]
    } else {
        words!["/std:c11", "/TC"]
    });
    command.extend(match context.flavour {
        Flavour::Plain => words!["/O2"],
        Flavour::Instrumented => words!["/w"],
        Flavour::Checked => words!["/w", "/Z7", "/fsanitize=address"],
    });
    command.extend(context.headers.iter().map(|header| joined("/FI", header)));
    command.extend([
        joined("/I", &context.folder),
        joined("/I", &context.home),
        // With a final separator it names the folder for every object file.
        joined("/Fo", &context.folder.join("")),
        joined("/Fe", &context.binary()),
    ]);
    [command, context.sources()].concat()
}

/// The linker decides what lies past the end of an array, so a plain build keeps the contest's.
fn links_with_gold(context: &Context) -> bool {
    context.flavour != Flavour::Plain
        && !context.is_helper
        && !is_clang(context.tool)
        && which::which("ld.gold").is_ok()
}

/// On macOS, `gcc` is Clang too.
fn is_clang(tool: &Tool) -> bool {
    cfg!(target_os = "macos")
        || tool.path.to_string_lossy().contains("clang")
        || zig::is_zig(&tool.path)
}

#[cfg(test)]
mod tests {
    use gridwalk_judge::Usage;

    use super::*;

    #[test]
    fn each_windows_linker_gets_its_own_stack_option_and_no_maths_library() {
        let context = Context {
            text: "",
            original: "",
            shared: "shared".as_ref(),
            copy_name: "main.c".into(),
            home: "home".as_ref(),
            tool: &Tool::default(),
            flags: Vec::new(),
            linked: Vec::new(),
            headers: &[],
            flavour: Flavour::Plain,
            is_any_version: false,
            is_helper: false,
            folder: "ours".as_ref(),
            limits: Usage { memory: 4096, ..Usage::default() },
            ask: &|_| unreachable!(),
        };
        for (dialect, stack) in [
            (Dialect::MinGw, "-Wl,--stack,4096"),
            (Dialect::ClangForMsvc, "-Wl,/STACK:4096"),
            (Dialect::Cl, "/F4096"),
        ] {
            let command = dialect.command(&context, false);
            assert!(
                command.contains(&stack.into()) && !command.contains(&"-lm".into()),
                "{command:?}"
            );
        }
    }
}
