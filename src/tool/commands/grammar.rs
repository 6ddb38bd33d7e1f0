//! The commands and their options. Their help texts are in the catalogue, and are attached only
//! when they are to be shown.

use clap::{Parser, Subcommand};
use clap_complete::Shell;

use super::{
    check, collection, doctor, export, generate, init, judge, mistakes, problems, show, solve,
};

#[derive(Parser)]
#[command(name = "gridwalk", bin_name = "gridwalk", version)]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true, value_name = "ko|en", value_parser = ["en", "ko"], display_order = 900)]
    locale: Option<String>,
}

// Deferred, so that only the chosen command's arguments are built.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    Judge(Box<judge::Options>),
    Collection(collection::Options),
    Init(init::Options),
    Solve(solve::Options),
    Show(show::Options),
    Check(check::Options),
    Problems(problems::Options),
    Mistakes(mistakes::Options),
    Gen(generate::Options),
    Export(export::Options),
    Doctor(doctor::Options),
    Completions { shell: Shell },
}
