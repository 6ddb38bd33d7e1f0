//! `gridwalk solve`: exactly what a judge expects.

use std::io;
use std::path::PathBuf;

use clap::Args;
use gridwalk_problems::{Solver, registry};
use gridwalk_render::json;

use super::arguments;
use crate::tool::failure::{Failure, Result};
use crate::tool::input_source::InputSource;
use crate::tool::status::Status;
use crate::tool::{console, turtle_file};
use crate::{Problem, turtle};

#[derive(Args)]
pub struct Options {
    #[arg(value_parser = arguments::problem)]
    problem: Problem,
    file: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<Status> {
    let source = InputSource::open(options.problem, options.file.as_deref())?;
    match registry::get(options.problem).solver() {
        Solver::Walks => stream_areas(options, &source)?,
        Solver::Game { read, axes } => {
            let game = source.read(read)?;
            source.tell_notes(&game.notes);
            let outcome = game.value.run().outcome();
            let line = match options.json {
                true => json::outcome(options.problem, axes, &outcome).to_string(),
                false => outcome.second().to_string(),
            };
            console::stream(|output| output.line(&line))?;
        }
    }
    Ok(Status::Success)
}

fn stream_areas(options: &Options, source: &InputSource) -> Result<()> {
    let file = source.file.as_deref().filter(|_| !options.json);
    let started = file.map_or(Ok(None), |file| turtle_file::solve_start(file, io::stdout()));
    let mut reader = match started.map_err(Failure::output)? {
        Some(bookmark) => turtle::Reader::resume(source.bytes(), bookmark),
        None => turtle::Reader::new(source.bytes()),
    };
    let mut digits = itoa::Buffer::new();
    console::stream(|output| {
        reader.by_ref().zip(1..).try_for_each(|(walk, program)| {
            let walk = walk.map_err(|error| source.failure(error))?;
            if options.json {
                output.line(&json::walk(options.problem, program, &walk).to_string())
            } else {
                output.line(digits.format(walk.area()))
            }
        })
    })?;
    source.tell_notes(reader.notes());
    Ok(())
}
