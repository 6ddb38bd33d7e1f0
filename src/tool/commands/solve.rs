//! `gridwalk solve`: exactly what a judge expects.

use std::io;
use std::path::PathBuf;

use clap::Args;

use super::arguments;
use crate::tool::console::source::Source;
use crate::tool::failure::{Failure, Result};
use crate::tool::{Status, console, json, turtle_file};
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
    let problem = options.problem;
    let source = Source::open(problem, options.file.as_deref())?;
    let mut digits = itoa::Buffer::new();
    if problem == Problem::Turtle {
        let file = source.file.as_deref().filter(|_| !options.json);
        let started = file.map_or(Ok(None), |file| turtle_file::solve_start(file, io::stdout()));
        let mut reader = match started.map_err(Failure::output)? {
            Some(bookmark) => turtle::Reader::resume(source.bytes(), bookmark),
            None => turtle::Reader::new(source.bytes()),
        };
        console::stream(|output| {
            reader.by_ref().zip(1..).try_for_each(|(walk, program)| {
                let walk = walk.map_err(|error| source.failure(error))?;
                if options.json {
                    output.line(&json::walk(program, &walk).to_string())
                } else {
                    output.line(digits.format(walk.area()))
                }
            })
        })?;
        source.tell_notes(reader.notes());
    } else {
        let outcome = source.read_game(problem)?.run().outcome();
        let json = options.json.then(|| json::outcome(problem, &outcome).to_string());
        console::stream(|output| {
            output.line(json.as_deref().unwrap_or(digits.format(outcome.second())))
        })?;
    }
    Ok(Status::Success)
}
