//! `gridwalk mistakes`: the catalogue, or one entry with its picture.

use clap::Args;

use super::arguments::{self, Drawing};
use crate::Problem;
use crate::tool::failure::{Failure, Result};
use crate::tool::mistakes::Mistake;
use crate::tool::report::terminal;
use crate::tool::{Status, console};

#[derive(Args)]
pub struct Options {
    #[arg(value_parser = arguments::problem)]
    problem: Option<Problem>,
    id: Option<String>,
    #[command(flatten)]
    drawing: Drawing,
}

pub fn run(options: &Options) -> Result<Status> {
    let canvas = options.drawing.canvas(terminal::MOST_ROWS);
    let text = match options.problem.zip(options.id.as_deref()) {
        Some((problem, id)) => {
            let mistakes = Mistake::all(problem);
            let mistake = mistakes.iter().find(|mistake| mistake.id() == id).ok_or_else(|| {
                let known =
                    mistakes.iter().map(|mistake| mistake.id()).collect::<Vec<_>>().join(", ");
                Failure::Refused(say!(
                    "unknown-mistake",
                    name = console::text::printable(id),
                    problem = problem,
                    known = known
                ))
            })?;
            terminal::mistake(problem, *mistake, canvas)
        }
        None => {
            let chosen = Problem::ALL
                .iter()
                .filter(|&&problem| options.problem.is_none_or(|it| it == problem));
            let lists = chosen.map(|&problem| terminal::catalogue(problem, canvas.width) + "\n");
            lists.chain([console::text::wrapped(&say!("catalogue-more"), canvas.width)]).collect()
        }
    };
    console::print(&text)?;
    Ok(Status::Success)
}
