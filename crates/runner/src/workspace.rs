//! A source with its toolchain. It builds UTF-8 copies, each in a folder of ours.

use std::ffi::OsString;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Instant;
use std::{fs, io};

use gridwalk_judge::{Build, Builder, Executor, Exit, Flavour, Rejection, localise_input_files};

use crate::error::Error;
use crate::languages::{Context, Recipe, Remedy};
use crate::pool::Pool;
use crate::program::{Origin, Program};
use crate::protocol::Run;
use crate::renaming::Renaming;
use crate::setup::Setup;
use crate::source::Source;
use crate::standard_input::with_standard_input;
use crate::tool::Tool;
use crate::{ordered, toolchain};

#[derive(Clone)]
pub struct Workspace {
    pub source: Source,
    /// Standard headers that every build includes before the source.
    pub headers: Vec<&'static str>,
    pub tool: Tool,
    /// A build that is still under way by then is stopped, and counts as refused.
    pub deadline: Option<Instant>,
    setup: Setup,
}

impl Workspace {
    pub fn open(source: Source, setup: &Setup) -> Result<Self, Error> {
        let tool = toolchain::find(source.language, setup.compiler.as_ref(), &Pool::new(setup)?)?;
        Ok(Self { source, headers: Vec::new(), tool, deadline: None, setup: setup.clone() })
    }

    /// Builds the source as the contest's judge would. A broken toolchain is an error, and never a
    /// rejection.
    pub fn program(&self) -> Result<Result<Program, Rejection>, Error> {
        let run = match self.compile(&self.source.text, Flavour::Plain)? {
            Ok(program) => return Ok(Ok(program)),
            Err(run) => run,
        };
        check_room(&std::env::temp_dir())?;
        let output = run.output + &run.errors;
        if toolchain::is_refusal(&output) || !self.builds_trivial_program()? {
            return Err(toolchain::failure(&self.tool, self.source.language, output));
        }
        Ok(Err(Rejection { output, was_stopped: !matches!(run.exit, Exit::Status(_)) }))
    }

    /// The first line of what the tool says of itself.
    pub fn version(&self) -> Result<String, Error> {
        let flag = [self.source.language.version_flag];
        let run = self
            .tool
            .ask(&Pool::new(&self.setup)?, if self.tool.is_like_cl() { &[] } else { &flag })?;
        // `cl` names itself on standard error, and prints its usage on standard output.
        let said = if self.tool.is_like_cl() { run.errors } else { run.output + &run.errors };
        Ok(said.lines().next().unwrap_or_default().trim().into())
    }

    fn builds_trivial_program(&self) -> Result<bool, Error> {
        let mut bare = self.clone();
        bare.setup.flags.clear();
        Ok(bare.compile(self.source.language.trivial_program, Flavour::Plain)?.is_ok())
    }

    /// The program, or the last run of a compiler that refused it.
    fn compile(&self, text: &str, flavour: Flavour) -> Result<Result<Program, Run>, Error> {
        let Self { source, setup, tool, headers, deadline } = self;
        let (language, pool) = (source.language, Pool::new(setup)?);
        let (text, input_files) = localise_input_files(&text.replace("\r\n", "\n"));
        let path = std::path::absolute(&source.path)
            .map_err(|error| Error::Read { path: source.path.clone(), source: error })?;
        let context = Context {
            text: &with_standard_input(&(language.adapt)(&text)),
            copy_name: source.copy_name(),
            home: path.parent().unwrap_or(&path),
            tool,
            flags: setup.flags.iter().map(OsString::from).collect(),
            headers,
            flavour,
            folder: pool.folder(),
            limits: setup.limits((language.allowance)(setup.base, tool)),
            ask: &|arguments| Ok(tool.ask(&pool, arguments)?.output),
        };
        let (mut recipe, limits) = ((language.recipe)(&context)?, context.limits);
        let mut tool = tool.clone();
        tool.environment.extend(recipe.environment.iter().map(|it| (it.0.into(), it.1.into())));
        let run = follow(&mut recipe, &tool, &pool, flavour, *deadline)?;

        let renaming = Renaming::new(pool.folder(), &recipe.files[0].0, &source.name());
        if run.exit != Exit::Status(0) {
            let [output, errors] = [&run.output, &run.errors].map(|it| renaming.of_paths(it));
            return Ok(Err(Run { output, errors, ..run }));
        }
        let reads_to_end = language.reading_to_end.iter().any(|phrase| text.contains(phrase));
        let environment = tool.environment;
        let origin = Origin { language, flavour, renaming, input_files, reads_to_end, environment };
        Ok(Ok(Program::of_source(pool, recipe, origin, limits, setup)))
    }
}

/// Writes the recipe's files, and builds until that works or no remedy is left.
fn follow(
    recipe: &mut Recipe,
    tool: &Tool,
    pool: &Pool,
    flavour: Flavour,
    deadline: Option<Instant>,
) -> Result<Run, Error> {
    for (name, text) in &recipe.files {
        let path = pool.folder().join(name);
        let written =
            fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(&path, text));
        written.map_err(|source| Error::Write { path, source })?;
    }
    loop {
        let mut request = tool.request(recipe.build.clone(), flavour);
        if let Some(deadline) = deadline {
            request.time = request.time.min(deadline.saturating_duration_since(Instant::now()));
        }
        let run = pool.run(&request)?;
        let is_refused = matches!(run.exit, Exit::Status(status) if status != 0);
        if !is_refused || !Remedy::apply_first(&mut recipe.remedies, &run.errors, &mut recipe.build)
        {
            return Ok(run);
        }
    }
}

/// A compiler that fills the disk cannot write why it failed, and then frees the space again.
fn check_room(folder: &Path) -> Result<(), Error> {
    const ROOM: usize = 4 << 20;
    let written = tempfile::tempfile_in(folder).and_then(|mut it| it.write_all(&vec![1; ROOM]));
    written.map_err(|source| Error::Write { path: folder.into(), source })
}

impl Builder for Workspace {
    fn build(&self, texts: &[(Flavour, &str)]) -> Result<Vec<Build>, gridwalk_judge::Error> {
        let compile = |&(flavour, text): &_| self.compile(text, flavour);
        let mut builds = Vec::new();
        let keep = |built: Result<Program, Run>| {
            let built = built.map_err(|run| run.output + &run.errors);
            builds.push(built.map(|program| Box::new(program) as Box<dyn Executor>));
            ControlFlow::Continue(())
        };
        match ordered::for_each(texts, self.setup.jobs, compile, keep) {
            Ok(()) => Ok(builds),
            Err(Error::Run(error)) => Err(error),
            Err(other) => Err(gridwalk_judge::Error::CannotRun {
                program: self.tool.path.to_string_lossy().into(),
                source: io::Error::other(other),
            }),
        }
    }
}
