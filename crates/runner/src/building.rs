//! Builds a workspace's source and altered copies of it, and tells a rejection from a broken toolchain.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use gridwalk_judge::{Build, Builder, Executor, Exit, Flavour, Rejection};

use crate::compilation::{Compilation, Haste};
use crate::error::Error;
use crate::program::Program;
use crate::protocol::Run;
use crate::source::Source;
use crate::workspace::Workspace;
use crate::{ordered, toolchain};

impl Workspace {
    /// Builds the source as the contest's judge would. A broken toolchain is an error, and never a
    /// rejection.
    pub fn program(&mut self) -> Result<Result<Program, Rejection>, Error> {
        let mut run = match self.compile(&self.source.text)? {
            Ok(program) => return Ok(Ok(program)),
            Err(run) => run,
        };
        if !self.is_linked && self.source.dependencies.iter().any(|it| it.is_linked) {
            let linked = Self { is_linked: true, ..self.clone() };
            match linked.compile(&self.source.text)? {
                Ok(program) => {
                    *self = linked;
                    return Ok(Ok(program));
                }
                // What the source lacks may be in the file that does not compile.
                Err(together) if lacks_a_definition(&run) && !lacks_a_definition(&together) => {
                    run = together
                }
                Err(_) => {}
            }
        }
        check_room(&std::env::temp_dir())?;
        let output = run.output + &run.errors;
        self.check_toolchain(&output)?;
        Ok(Err(Rejection { output, was_stopped: !matches!(run.exit, Exit::Status(_)) }))
    }

    /// `None` if the compiler refuses it.
    pub fn program_of(&self, flavour: Flavour) -> Result<Option<Program>, Error> {
        Compilation::new(self, flavour, Haste::default())?.of(&self.source.text).map(Result::ok)
    }

    fn haste(&self, time_left: Option<Duration>) -> Haste {
        let deadline = time_left.map(|left| Instant::now() + left);
        Haste { deadline, is_warm: self.setup.allows_warm }
    }

    /// Fails if the compiler's `output` is no fault of the source: a trivial program fails too.
    fn check_toolchain(&self, output: &str) -> Result<(), Error> {
        let language = self.source.language;
        let builds = |policy| {
            let mut bare = Self { source: Source::trivial(language), policy, ..self.clone() };
            bare.setup.flags.clear();
            bare.compile(language.trivial_program).map(|it| it.is_ok())
        };
        if toolchain::is_refusal(output) {
            Err(toolchain::failure(&self.tool, language, output.into()))
        } else if builds(self.policy.clone())? {
            Ok(())
        } else if self.policy.is_some() && builds(None)? {
            Err(Error::ToolNeedsMore { tool: self.tool.path.clone(), output: output.into() })
        } else {
            Err(toolchain::failure(&self.tool, language, output.into()))
        }
    }

    /// The program, or the last run of a compiler that refused it.
    fn compile(&self, text: &str) -> Result<Result<Program, Run>, Error> {
        Compilation::new(self, Flavour::Plain, Haste::default())?.of(text)
    }
}

/// As the linkers of GNU, LLVM, Apple and Microsoft say it.
fn lacks_a_definition(run: &Run) -> bool {
    let phrases = ["undefined reference", "undefined symbol", "Undefined symbols", "LNK2019"];
    phrases.iter().any(|it| run.errors.contains(it) || run.output.contains(it))
}

/// A compiler that fills the disk cannot write why it failed, and then frees the space again.
fn check_room(folder: &Path) -> Result<(), Error> {
    const ROOM: usize = 4 << 20;
    let written = tempfile::tempfile_in(folder).and_then(|mut it| it.write_all(&vec![1; ROOM]));
    written.map_err(|source| Error::Write { path: folder.into(), source })
}

impl Builder for Workspace {
    fn other_files(&self) -> Vec<(usize, &Path)> {
        self.dependencies().map(|it| (it.line, it.name.as_path())).collect()
    }

    fn build(
        &self,
        texts: &[(Flavour, &str)],
        time_left: Option<Duration>,
    ) -> Result<Vec<Build>, gridwalk_judge::Error> {
        let haste = self.haste(time_left);
        let compile = |&(flavour, text): &(Flavour, &str)| match self.ahead.take(flavour, text) {
            Some(program) => Ok(Ok(program)),
            None => Compilation::new(self, flavour, haste)?.of(text),
        };
        let mut builds = Vec::new();
        let keep = |built: Result<Program, Run>| {
            let built = built.map_err(|run| run.output + &run.errors);
            builds.push(built.map(|program| Box::new(program) as Box<dyn Executor>));
            ControlFlow::Continue(())
        };
        ordered::for_each(texts, self.setup.jobs, compile, keep)
            .map_err(|it| it.of_running(&self.tool.path))?;
        Ok(builds)
    }

    fn build_ahead(&self, texts: Vec<(Flavour, String)>, time_left: Option<Duration>) {
        if self.setup.jobs > 1 {
            // The thread must not own what waits for it.
            let (twin, haste) =
                (Self { ahead: Arc::default(), ..self.clone() }, self.haste(time_left));
            self.ahead.begin(texts, move |flavour, text| {
                Compilation::new(&twin, flavour, haste).ok()?.of(text).ok()?.ok()
            });
        }
    }
}
