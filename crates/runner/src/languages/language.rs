//! What the runner needs to know of a language.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use gridwalk_judge::{Flavour, Usage};

use super::remedy::Remedy;
use crate::error::Error;
use crate::special_paths::{with_own_temporary_files, with_standard_input};
use crate::tool::Tool;

pub struct Language {
    /// Its name in message keys and on the command line.
    pub id: &'static str,
    pub title: &'static str,
    pub extensions: &'static [&'static str],
    /// The least that a program can be: it prints 1. A toolchain that refuses it is broken.
    pub trivial_program: &'static str,
    /// The compilers or interpreters to look for, the best first.
    pub(crate) tools: &'static [&'static str],
    /// Arguments whose answer is needed before any build, for the tool at this path. The tool is
    /// asked unconfined, since a version manager needs its own files, and it sees no submission.
    pub(crate) question: fn(&Path) -> &'static [&'static str],
    /// Learns from that answer where the tool's files are, and the real tool behind a launcher or a
    /// shim, which would double the cost of every run.
    pub(crate) resolve: fn(&mut Tool),
    /// Whether a tool that fails the question may only stand for one that is not installed.
    pub(crate) may_be_stub: bool,
    pub(crate) version_flag: &'static str,
    /// The limits that the contest's judge gave it, from the problem's limits.
    pub(crate) allowance: fn(Usage, &Tool) -> Usage,
    /// Changes a source in ways that keep its meaning, so that our copy runs here.
    pub(crate) adapt: fn(&str) -> String,
    pub(crate) recipe: fn(&Context) -> Result<Recipe, Error>,
    /// Phrases with which a program reads all of its input up to the end.
    pub(crate) reading_to_end: &'static [&'static str],
    /// The files that a line of the given file may import. All paths start at the source's folder.
    pub(crate) imports: fn(&str, &Path) -> Vec<PathBuf>,
    /// Whether its compiler makes one program of several sources that do not import each other.
    pub(crate) links_sources: bool,
}

impl Language {
    /// A source as it must be to run here as it would on the contest's judge.
    pub(crate) fn adapted(&self, text: &str, is_confined: bool) -> String {
        let text = with_standard_input(&(self.adapt)(text));
        if is_confined { with_own_temporary_files(&text) } else { text }
    }
}

/// On macOS the compilers are stubs until they are installed, so they are asked for their version.
pub const fn on_macos(question: &'static [&'static str]) -> &'static [&'static str] {
    if cfg!(target_os = "macos") { question } else { &[] }
}

/// What stands between the quotes that follow each `lead` in the line.
pub fn quoted_after<'a>(line: &'a str, lead: &'a str) -> impl Iterator<Item = &'a str> {
    const QUOTES: [char; 3] = ['"', '\'', '`'];
    let rests = line.split(lead).skip(1).map(|rest| rest.trim_start_matches([' ', '\t', '(']));
    rests.filter_map(|rest| rest.strip_prefix(QUOTES)?.split(QUOTES).next())
}

/// All that a recipe is made from.
pub struct Context<'a> {
    pub text: &'a str,
    /// The source of which `text` is a copy, perhaps an altered one.
    pub original: &'a str,
    /// The name for the copy of the source.
    pub copy_name: String,
    /// The folder of the user's file.
    pub home: &'a Path,
    pub tool: &'a Tool,
    pub flags: Vec<OsString>,
    /// Further sources to build into the program.
    pub linked: Vec<OsString>,
    /// Standard headers that are included before the source.
    pub headers: &'a [&'static str],
    pub flavour: Flavour,
    /// Whether it may use a later version of the language than the contest's.
    pub is_any_version: bool,
    /// Whether it is a problem's own program.
    pub is_helper: bool,
    /// Where to build.
    pub folder: &'a Path,
    /// Where to keep what other builds of the source can reuse.
    pub shared: &'a Path,
    pub limits: Usage,
    /// Runs the tool with these arguments, and returns its output.
    pub ask: &'a dyn Fn(&[&str]) -> Result<String, Error>,
}

#[derive(Default)]
pub struct Recipe {
    /// To be written below the folder, by name. The first is the copy of the source.
    pub files: Vec<(String, String)>,
    /// Compiles the copy, or checks its syntax.
    pub build: Vec<OsString>,
    /// Starts a warm worker whose input is the arguments of `build`, one on each line.
    pub resident_compiler: Option<Vec<OsString>>,
    pub precompiled: Option<Precompiled>,
    /// Whether the compiler must be kept out of the user's folder, whose files it would read.
    pub is_secluded: bool,
    pub remedies: Vec<Remedy>,
    /// A variable that makes the program exit as soon as it has started. If it then does not, the
    /// build counts as refused.
    pub start_check: Option<&'static str>,
    /// More variables for the build and for each run.
    pub environment: Vec<(OsString, OsString)>,
    pub run: Vec<OsString>,
    /// Whether the commands that run it expect the copy in their working folder.
    pub is_script: bool,
    /// What else a script needs in its working folder.
    pub beside_script: Vec<(String, String)>,
    /// Starts a warm worker. See [`crate::warden`] for what a worker does.
    pub worker: Option<Vec<OsString>>,
    pub small_stack: Option<SmallStack>,
}

/// A file that makes later builds quicker. They work without it too.
pub struct Precompiled {
    /// Makes the `draft`, which is then renamed, so that no build reads half of it.
    pub build: Vec<OsString>,
    pub draft: PathBuf,
    pub file: PathBuf,
}

/// How to run a program with a stack that overflows before its memory runs out.
pub enum SmallStack {
    Command(Vec<OsString>),
    /// With half the usual limit, which still holds any honest local array.
    Halved,
}

impl Recipe {
    pub fn set_variables(&mut self, variables: &[(&str, impl AsRef<OsStr>)]) {
        self.environment.extend(variables.iter().map(|(name, value)| (name.into(), value.into())));
    }
}

impl Context<'_> {
    pub fn copy(&self) -> PathBuf {
        self.folder.join(&self.copy_name)
    }

    pub fn binary(&self) -> PathBuf {
        self.folder.join(format!("main{EXE_SUFFIX}"))
    }

    /// The copy, and what is linked with it.
    pub fn sources(&self) -> Vec<OsString> {
        [words![self.copy()], self.linked.clone()].concat()
    }

    /// For a language that `build` compiles to [`Self::binary`].
    pub fn compiled(&self, build: Vec<OsString>) -> Recipe {
        Recipe {
            files: vec![(self.copy_name.clone(), self.text.into())],
            build,
            run: words![self.binary()],
            // On Windows the linker has fixed the stack's size.
            small_stack: cfg!(unix).then_some(SmallStack::Halved),
            ..Recipe::default()
        }
    }
}
