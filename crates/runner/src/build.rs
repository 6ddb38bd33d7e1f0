//! Builds a UTF-8 copy of a source in a folder of ours, as the contest's judge would.

use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::Path;

use crate::error::Error;
use crate::languages::{self, Context, Language, Recipe};
use crate::pool::Pool;
use crate::program::{Program, Source};
use crate::protocol::{Exit, Run};
use crate::setup::{Setup, Submission};
use crate::toolchain::{self, run_tool};
use crate::{input_files, source};

pub enum Built {
    Program(Box<Program>),
    Rejected(Rejection),
}

/// A compile error.
#[derive(Clone, Debug)]
pub struct Rejection {
    /// What the compiler said.
    pub output: String,
    /// Whether it was stopped for taking too much time, memory or output.
    pub was_stopped: bool,
}

pub fn build(submission: &Submission, setup: &Setup) -> Result<Built, Error> {
    match submission {
        Submission::Source(path) => build_source(path, setup),
        Submission::Command(words) => {
            let mut command = words.clone();
            let missing = |_| Error::CommandNotFound(words[0].clone());
            command[0] = which::which(&words[0]).map_err(missing)?.into();
            let limits = setup.limits(languages::interpreter_allowance(setup.base));
            let program = Program::of_command(Pool::new(setup)?, command, limits, setup);
            Ok(Built::Program(program.into()))
        }
    }
}

fn build_source(path: &Path, setup: &Setup) -> Result<Built, Error> {
    let language = Language::of(path).ok_or_else(|| Error::UnknownLanguage(path.into()))?;
    let (text, input_files) = input_files::localise(&source::read(path)?);
    let pool = Pool::new(setup)?;
    let tool = toolchain::find(language, setup.compiler.as_ref(), &pool)?;
    let context = Context {
        text: &text,
        path: &std::path::absolute(path)
            .map_err(|source| Error::Read { path: path.into(), source })?,
        tool: &tool,
        flags: setup.flags.iter().map(OsString::from).collect(),
        folder: pool.folder(),
        limits: setup.limits((language.allowance)(setup.base, &tool)),
        ask: &|command| Ok(run_tool(&pool, command)?.output),
    };
    let (recipe, run) = compile(language, &context, &pool)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if run.exit == Exit::Status(0) {
        let limits = context.limits;
        let reads_to_end = language.reading_to_end.iter().any(|phrase| text.contains(phrase));
        let source = Source { name, input_files, reads_to_end };
        return Ok(Built::Program(Program::of_source(pool, recipe, source, limits, setup).into()));
    }

    check_room(pool.folder())?;
    // A compiler that fails on an empty program too says nothing about this one.
    let copy = pool.folder().join(&recipe.files[0].0);
    let output = (run.output + &run.errors).replace(&*copy.to_string_lossy(), &name);
    let empty = Context { text: language.empty_program, flags: Vec::new(), ..context };
    if toolchain::is_refusal(&output) || compile(language, &empty, &pool)?.1.exit != Exit::Status(0)
    {
        return Err(Error::ToolFails { tool, output });
    }
    Ok(Built::Rejected(Rejection { output, was_stopped: !matches!(run.exit, Exit::Status(_)) }))
}

/// A compiler that fills the disk cannot write why it failed, and then frees the space again.
fn check_room(folder: &Path) -> Result<(), Error> {
    const ROOM: usize = 4 << 20;
    let written = tempfile::tempfile_in(folder).and_then(|mut it| it.write_all(&vec![1; ROOM]));
    written.map_err(|source| Error::Write { path: folder.into(), source })
}

fn compile(language: &Language, context: &Context, pool: &Pool) -> Result<(Recipe, Run), Error> {
    let recipe = (language.recipe)(context)?;
    for (name, text) in &recipe.files {
        let path = context.folder.join(name);
        let written =
            fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(&path, text));
        written.map_err(|source| Error::Write { path, source })?;
    }
    let run = run_tool(pool, recipe.build.clone())?;
    Ok((recipe, run))
}
