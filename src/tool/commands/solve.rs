//! `gridwalk solve`: exactly what a judge expects.

use std::path::PathBuf;

use clap::Args;

use super::arguments;
use crate::tool::console::source::Source;
use crate::tool::failure::Result;
use crate::tool::{Status, console, json};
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
    let (source, input) = Source::open(problem, options.file.as_deref())?;
    let mut digits = itoa::Buffer::new();
    if problem == Problem::Turtle {
        let mut reader = turtle::Reader::new(input);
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
        let outcome = source.read_game(problem, input)?.run().outcome();
        let json = options.json.then(|| json::outcome(problem, &outcome).to_string());
        console::stream(|output| {
            output.line(json.as_deref().unwrap_or(digits.format(outcome.second())))
        })?;
    }
    Ok(Status::Success)
}
