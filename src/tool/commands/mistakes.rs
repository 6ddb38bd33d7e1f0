//! `gridwalk mistakes`: the catalogue, or one entry with its picture.

use clap::Args;
use gridwalk_guide::catalogue;
use gridwalk_problems::registry;
use gridwalk_render::report::terminal;
use gridwalk_render::{say, text};

use super::arguments::{self, Drawing};
use crate::Problem;
use crate::tool::console;
use crate::tool::failure::{Failure, Result};
use crate::tool::status::Status;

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
    let page = match options.problem.zip(options.id.as_deref()) {
        Some((problem, id)) => {
            let mistakes = registry::get(problem).mistakes();
            let mistake = mistakes.iter().find(|mistake| mistake.id() == id).ok_or_else(|| {
                let known =
                    mistakes.iter().map(|mistake| mistake.id()).collect::<Vec<_>>().join(", ");
                Failure::Refused(say!(
                    "unknown-mistake",
                    name = text::printable(id),
                    problem = problem,
                    known = known
                ))
            })?;
            catalogue::entry(problem, *mistake, canvas)
        }
        None => {
            let chosen = Problem::ALL
                .iter()
                .filter(|&&problem| options.problem.is_none_or(|it| it == problem));
            let lists = chosen.map(|&problem| catalogue::list(problem, canvas.width) + "\n");
            lists.chain([text::wrapped(&say!("catalogue-more"), canvas.width)]).collect()
        }
    };
    console::print(&page)?;
    Ok(Status::Success)
}
