//! `gridwalk export`: our cases, for another judge.

use std::path::PathBuf;

use clap::Args;

use super::arguments;
use crate::Problem;
use crate::tool::console::text::printable_path;
use crate::tool::export::{self, Format};
use crate::tool::failure::Result;
use crate::tool::judge::DEFAULT_SEED;
use crate::tool::{Status, console};

#[derive(Args)]
pub struct Options {
    #[arg(value_parser = arguments::problem)]
    problem: Problem,
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[arg(long, value_name = "plain|kattis", default_value = "plain")]
    format: Format,
    #[arg(long, value_parser = arguments::whole::<u64>, default_value_t = DEFAULT_SEED)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<Status> {
    let count = export::write(options.problem, options.seed, options.format, &options.folder)?;
    console::tell(&say!("exported", cases = count, name = printable_path(&options.folder)));
    Ok(Status::Success)
}
