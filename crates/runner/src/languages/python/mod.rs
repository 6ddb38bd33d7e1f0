//! Python.

use std::path::{Path, PathBuf};

use gridwalk_judge::{Flavour, MEGABYTE, Usage, is_standard_python_module};

use super::language::{Context, Language, Recipe, SmallStack};
use crate::tool::Tool;

const WORKER: &str = include_str!("worker.py");
const WHEREABOUTS: &str = "import site, sys; print(sys.executable, sys.prefix, sys.base_prefix, \
    site.getusersitepackages(), sys.version, sep='\\n')";
const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
const KEEP_RECURSION_LIMIT: &str = "import sys; sys.setrecursionlimit = id; \
    exec(compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'))";

pub const PYTHON: Language = Language {
    id: "python",
    title: "Python",
    extensions: &["py", "ipynb"],
    trivial_program: "one = 1\nprint(one)\n",
    // On Windows the other two may be stubs that only open the app store.
    tools: if cfg!(windows) {
        &["py", "python", "python3"]
    } else {
        &["python3", "python", "pypy3"]
    },
    question: |_| &["-X", "utf8", "-c", WHEREABOUTS],
    resolve: Tool::take_named_paths,
    may_be_stub: true,
    version_flag: "--version",
    allowance,
    recipe: |context| Ok(recipe(context)),
    adapt: without_coding_line,
    reading_to_end: &[".read(", ".read\n", "readlines", "open(0", "in sys.stdin", "in stdin"],
    imports,
    links_sources: false,
};

fn allowance(base: Usage, interpreter: &Tool) -> Usage {
    let usual = super::allowance::interpreter(base);
    // Its file may be called `python` too, but its version has `[PyPy 7.3.15 …]` in it.
    let is_pypy = interpreter.answer.contains("[PyPy ");
    if is_pypy { Usage { memory: 2 * base.memory + 128 * MEGABYTE, ..usual } } else { usual }
}

fn recipe(context: &Context) -> Recipe {
    let (Context { tool, folder, .. }, script) = (context, context.copy_name.clone());
    let python = |arguments| [words![&tool.path], context.flags.clone(), arguments].concat();
    let mut worker = python(words![folder.join("worker.py"), &script]);
    if context.flavour == Flavour::Instrumented {
        worker.push("--in-place".into());
    }
    Recipe {
        build: words![
            &tool.path,
            "-I",
            "-S",
            "-X",
            "utf8",
            "-c",
            CHECK_SYNTAX,
            folder.join(&script)
        ],
        run: python(words![&script]),
        is_script: true,
        worker: Some(worker),
        small_stack: Some(SmallStack::Command(python(words!["-c", KEEP_RECURSION_LIMIT, &script]))),
        files: vec![(script, context.text.into()), ("worker.py".into(), WORKER.into())],
        ..Recipe::default()
    }
}

/// A standard module is never a file of the submission, since the contest's judge would not see one.
fn imports(line: &str, importer: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for statement in line.split(['#']).next().unwrap_or(line).split([';', ':']).map(str::trim) {
        let (package, names) = match statement.strip_prefix("from ") {
            Some(rest) => rest.split_once(" import ").unwrap_or_default(),
            None => ("", statement.strip_prefix("import ").unwrap_or_default()),
        };
        let dots = package.len() - package.trim_start_matches('.').len();
        let base = importer.ancestors().nth(dots).filter(|_| dots > 0).unwrap_or("".as_ref());
        for name in names
            .split(',')
            .filter_map(|it| it.trim_start_matches([' ', '(']).split([' ', ')']).next())
        {
            let parts: Vec<&str> = package
                .trim()
                .split('.')
                .chain(name.split('.'))
                .filter(|it| !it.is_empty())
                .collect();
            if dots > 0 || !parts.first().is_some_and(|it| is_standard_python_module(it)) {
                let modules = (1..=parts.len()).map(|count| base.join(parts[..count].join("/")));
                files.extend(
                    modules.flat_map(|it| [it.with_extension("py"), it.join("__init__.py")]),
                );
            }
        }
    }
    files
}

/// Python heeds a comment such as `# coding: cp949` in the first two lines, but our copy is UTF-8.
fn without_coding_line(text: &str) -> String {
    let is_declaration = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    text.split_inclusive('\n')
        .enumerate()
        .map(|(index, line)| if index < 2 && is_declaration(line) { "#\n" } else { line })
        .collect()
}
