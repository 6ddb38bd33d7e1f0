//! The command line: one file for each command.

mod arguments;
mod check;
mod completions;
mod export;
mod gather;
mod generate;
mod help;
mod judge;
mod mistakes;
mod problems;
mod show;
mod solve;

use std::ffi::OsString;

use clap::{Parser, Subcommand};

use super::Status;
use super::failure::Result;
use super::words::Locale;

// Help texts are in the catalogue, and `help` attaches them only when they are to be shown.
#[derive(Parser)]
#[command(name = "gridwalk", bin_name = "gridwalk", version)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_name = "ko|en", display_order = 900)]
    locale: Option<Locale>,
}

// Deferred, so that only the chosen command's arguments are built.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Judge(Box<judge::Options>),
    Solve(solve::Options),
    Show(show::Options),
    Check(check::Options),
    Problems(problems::Options),
    Mistakes(mistakes::Options),
    Gen(generate::Options),
    Export(export::Options),
    Completions(completions::Options),
}

pub fn run(arguments: Vec<OsString>) -> Result<Status> {
    // Before parsing, since a usage error needs the language too.
    if let Some(locale) = arguments::stated_locale(&arguments) {
        locale.choose();
    }
    let Ok(line) = CommandLine::try_parse_from(&arguments) else {
        return help::explain(&arguments);
    };
    match line.command {
        Command::Judge(options) => judge::run(&options),
        Command::Solve(options) => solve::run(&options),
        Command::Show(options) => show::run(&options),
        Command::Check(options) => check::run(&options),
        Command::Problems(options) => problems::run(&options),
        Command::Mistakes(options) => mistakes::run(&options),
        Command::Gen(options) => generate::run(&options),
        Command::Export(options) => export::run(&options),
        Command::Completions(options) => completions::run(&options),
    }
}
