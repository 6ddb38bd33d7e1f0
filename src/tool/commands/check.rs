//! `gridwalk check`: whether an input is legal in the contest.

use std::path::{Path, PathBuf};

use clap::Args;
use gridwalk_problems::registry;

use super::arguments;
use crate::Problem;
use crate::tool::console;
use crate::tool::failure::{Failure, Result};
use crate::tool::input_source::InputSource;
use crate::tool::status::Status;

#[derive(Args)]
pub struct Options {
    #[arg(value_parser = arguments::problem)]
    problem: Problem,
    file: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<Status> {
    let (problem, source) =
        (options.problem, InputSource::open(options.problem, options.file.as_deref())?);
    let checked = registry::get(problem).check(&mut source.bytes());
    let checked = checked.map_err(Failure::reading(Path::new(&source.name)))?;
    let mut lines = gridwalk_guide::check::lines(&source.name, problem, &checked);
    match console::stream(|output| lines.try_for_each(|line| output.line(&line))) {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(Status::success_if(checked.is_legal())),
        Err(failure) => Err(failure),
    }
}
