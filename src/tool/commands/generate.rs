//! `gridwalk gen`: one strong input, for use with other testers.

use clap::Args;
use gridwalk_judge::{DEFAULT_SEED, Rng};
use gridwalk_problems::{SAMPLE, registry};
use gridwalk_render::{say, text};

use super::arguments;
use crate::Problem;
use crate::tool::console;
use crate::tool::failure::{Failure, Result};
use crate::tool::status::Status;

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
    let (entry, rng) = (registry::get(options.problem), &mut Rng::new(options.seed, 0));
    let kinds = entry.kinds();
    if options.list {
        let rows: Vec<_> =
            kinds.iter().map(|&kind| vec![kind.into(), say!(format!("kind-{kind}"))]).collect();
        // Never wrapped, so that each line starts with a kind.
        return console::print(&text::table(&rows, usize::MAX)).map(|()| Status::Success);
    }
    let generated: Vec<&str> = kinds.iter().copied().filter(|&kind| kind != SAMPLE).collect();
    let kind = options.kind.as_deref().unwrap_or_else(|| rng.pick(&generated));
    let input = entry.generate(kind, rng).ok_or_else(|| {
        let (name, known) = (text::printable(kind), kinds.join(", "));
        Failure::Refused(say!(
            "unknown-kind",
            name = name,
            problem = options.problem,
            known = known
        ))
    })?;
    console::print(&input)?;
    Ok(Status::Success)
}
