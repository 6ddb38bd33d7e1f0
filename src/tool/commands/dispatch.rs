//! Chooses the language of messages, and runs the command that was named.

use std::ffi::OsString;

use clap::Parser;
use gridwalk_render::words::Locale;

use super::grammar::{Command, CommandLine};
use super::{
    check, collection, completions, doctor, export, generate, help, init, judge, mistakes,
    problems, show, solve,
};
use crate::tool::failure::Result;
use crate::tool::status::Status;

pub fn run(arguments: &[OsString]) -> Result<Status> {
    // Before parsing, since a usage error needs the language too.
    let of_variable = || Locale::from_tag(&std::env::var("GRIDWALK_LOCALE").ok()?);
    let of_system = || Locale::from_tag(&sys_locale::get_locale()?);
    if let Some(locale) = stated_locale(arguments).or_else(of_variable).or_else(of_system) {
        locale.choose();
    }
    let Ok(line) = CommandLine::try_parse_from(arguments) else {
        return help::explain(arguments);
    };
    match line.command {
        Command::Judge(options) => judge::run(&options),
        Command::Collection(options) => collection::run(&options),
        Command::Init(options) => init::run(&options),
        Command::Solve(options) => solve::run(&options),
        Command::Show(options) => show::run(&options),
        Command::Check(options) => check::run(&options),
        Command::Problems(options) => problems::run(&options),
        Command::Mistakes(options) => mistakes::run(&options),
        Command::Gen(options) => generate::run(&options),
        Command::Export(options) => export::run(&options),
        Command::Doctor(options) => doctor::run(&options),
        Command::Completions { shell } => completions::run(shell),
    }
}

fn stated_locale(arguments: &[OsString]) -> Option<Locale> {
    let mut ours = arguments.iter().filter_map(|it| it.to_str()).take_while(|&it| it != "--");
    let mut stated = None;
    while let Some(argument) = ours.next() {
        let tag =
            if argument == "--locale" { ours.next() } else { argument.strip_prefix("--locale=") };
        stated = tag.and_then(Locale::from_tag).or(stated);
    }
    stated
}
