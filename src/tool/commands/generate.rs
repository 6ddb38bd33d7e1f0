//! `gridwalk gen`: one strong input, for use with other testers.

use clap::Args;

use super::arguments;
use crate::Problem;
use crate::tool::Status;
use crate::tool::cases::Dice;
use crate::tool::cases::kinds::Kind;
use crate::tool::console::{self, text};
use crate::tool::failure::{Failure, Result};
use crate::tool::judge::DEFAULT_SEED;

#[derive(Args)]
pub struct Options {
    #[arg(value_parser = arguments::problem)]
    problem: Problem,
    #[arg(long)]
    kind: Option<String>,
    #[arg(long, value_parser = arguments::whole::<u64>, default_value_t = DEFAULT_SEED)]
    seed: u64,
    #[arg(long, conflicts_with = "kind")]
    list: bool,
}

pub fn run(options: &Options) -> Result<Status> {
    let (kinds, dice) = (Kind::all(options.problem), &mut Dice::new(options.seed, 0));
    if options.list {
        let rows: Vec<_> = kinds
            .iter()
            .map(|kind| vec![kind.name().into(), say!(format!("kind-{}", kind.name()))])
            .collect();
        // Never wrapped, so that each line starts with a kind.
        return console::print(&text::table(&rows, usize::MAX)).map(|()| Status::Success);
    }
    let kind = match &options.kind {
        None => {
            dice.pick(&kinds.into_iter().filter(|&kind| kind != Kind::Sample).collect::<Vec<_>>())
        }
        Some(name) => kinds.iter().copied().find(|kind| kind.name() == name).ok_or_else(|| {
            let known = kinds.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(", ");
            Failure::Refused(say!(
                "unknown-kind",
                name = text::printable(name),
                problem = options.problem,
                known = known
            ))
        })?,
    };
    console::print(&kind.make(options.problem, dice).to_string())?;
    Ok(Status::Success)
}
