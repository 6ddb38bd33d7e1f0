//! `gridwalk completions`: a script for the user's shell.

use clap::Arg;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;

use super::help;
use crate::Problem;
use crate::tool::console;
use crate::tool::failure::Result;
use crate::tool::status::Status;

pub fn run(shell: Shell) -> Result<Status> {
    let offer_problems = |argument: Arg| match argument.get_id().as_str() {
        "problem" => argument
            .value_parser(PossibleValuesParser::new(Problem::ALL.iter().map(|it| it.name()))),
        _ => argument,
    };
    let mut command = help::described().mut_subcommands(|command| command.mut_args(offer_problems));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "gridwalk", &mut script);
    console::print(&String::from_utf8_lossy(&script))?;
    Ok(Status::Success)
}
