//! `gridwalk problems`: the rules, format, ranges and a worked example.

use clap::Args;
use gridwalk_guide::statement::statement;

use super::arguments;
use crate::Problem;
use crate::tool::console;
use crate::tool::failure::Result;
use crate::tool::status::Status;

#[derive(Args)]
pub struct Options {
    #[arg(value_parser = arguments::problem)]
    problem: Option<Problem>,
}

pub fn run(options: &Options) -> Result<Status> {
    let chosen =
        Problem::ALL.iter().filter(|&&problem| options.problem.is_none_or(|it| it == problem));
    console::print(
        &chosen.map(|&problem| statement(problem, console::width())).collect::<Vec<_>>().join("\n"),
    )?;
    Ok(Status::Success)
}
