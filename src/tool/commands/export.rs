//! `gridwalk export`: our cases, for another judge.

use std::path::PathBuf;

use clap::Args;
use gridwalk_judge::DEFAULT_SEED;
use gridwalk_render::say;
use gridwalk_render::text::printable_path;

use super::arguments;
use crate::Problem;
use crate::tool::console;
use crate::tool::export::{self, ExportFormat};
use crate::tool::failure::Result;
use crate::tool::status::Status;

#[derive(Args)]
pub struct Options {
    #[arg(value_parser = arguments::problem)]
    problem: Problem,
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[arg(long, value_name = "plain|kattis", default_value = "plain")]
    format: ExportFormat,
    #[arg(long, value_parser = arguments::whole::<u64>, default_value_t = DEFAULT_SEED)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<Status> {
    let count = export::write(options.problem, options.seed, options.format, &options.folder)?;
    console::tell(&say!("exported", cases = count, name = printable_path(&options.folder)));
    let is_short_name =
        |name: &str| name.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit());
    if options.format == ExportFormat::Kattis
        && options.folder.file_name().is_some_and(|name| !is_short_name(&name.to_string_lossy()))
    {
        console::note(&say!("package-name"));
    }
    Ok(Status::Success)
}
