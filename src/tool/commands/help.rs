//! Help and usage errors in the user's language.
//!
//! A command's text is the message `help-COMMAND`. An argument's is `help-COMMAND-ARGUMENT`, or
//! else the shared `help-any-ARGUMENT`.

use std::error::Error as _;
use std::ffi::OsString;
use std::iter;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, CommandFactory};
use gridwalk_render::style::{STRONG, paint};
use gridwalk_render::words::Locale;
use gridwalk_render::{say, text};

use super::grammar::CommandLine;
use crate::tool::console;
use crate::tool::failure::{Failure, Result};
use crate::tool::status::Status;

/// The command line with every text attached.
pub fn described() -> Command {
    let mut root = CommandLine::command();
    root.build();
    describe(root)
}

fn describe(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let describe_argument = |argument: Arg| {
        let id = argument.get_id().as_str().replace('_', "-");
        let own = format!("help-{name}-{id}");
        let key = if Locale::current().has(&own) { own } else { format!("help-any-{id}") };
        argument.help(say!(key))
    };
    command
        .about(say!(format!("help-{name}")))
        .mut_args(describe_argument)
        .mut_subcommands(describe)
}

/// Answers a command line that asks for help or the version, or that is wrong.
pub fn explain(arguments: &[OsString]) -> Result<Status> {
    let root = described();
    let words = arguments.iter().skip(1).filter(|&it| it != "help");
    let command = words.fold(&root, |command, it| command.find_subcommand(it).unwrap_or(command));
    let Err(error) = CommandLine::command().try_get_matches_from(arguments) else {
        return Err(Failure::Refused(usage(command)));
    };
    match error.kind() {
        ErrorKind::DisplayHelp => console::print(&page(command))?,
        ErrorKind::DisplayVersion => console::print(&root.render_version())?,
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            return Err(Failure::Refused(format!(
                "{}\n\n{}",
                say!("usage-no-command"),
                page(command).trim_end()
            )));
        }
        _ => {
            let advice =
                say!("usage-see-help", command = command.get_bin_name().unwrap_or("gridwalk"));
            return Err(Failure::Refused(format!(
                "{}\n\n{}\n{advice}",
                complaint(&error),
                usage(command)
            )));
        }
    }
    Ok(Status::Success)
}

fn usage(command: &Command) -> String {
    let line = command.clone().render_usage().to_string();
    format!("{} {}", paint(STRONG, say!("help-usage")), line.trim_start_matches("Usage: "))
}

fn page(command: &Command) -> String {
    let width = console::width().min(100);
    let about =
        |command: &Command| command.get_about().map(ToString::to_string).unwrap_or_default();
    let row = |argument: &Arg| {
        let short = argument.get_short().map(|short| format!("-{short}, ")).unwrap_or_default();
        vec![
            format!("  {short}{argument}"),
            argument.get_help().map(ToString::to_string).unwrap_or_default(),
        ]
    };
    let mut options: Vec<&Arg> = command.get_arguments().filter(|it| !it.is_positional()).collect();
    options.sort_by_key(|option| option.get_display_order());
    let commands = command.get_subcommands().filter(|it| !it.is_hide_set());
    let sections: [(String, Vec<_>); 3] = [
        (
            say!("help-commands"),
            commands.map(|it| vec![format!("  {}", it.get_name()), about(it)]).collect(),
        ),
        (say!("help-arguments"), command.get_positionals().map(row).collect()),
        (say!("help-options"), options.into_iter().map(row).collect()),
    ];
    let sections = sections.into_iter().filter(|(_, rows)| !rows.is_empty());
    let tables = sections
        .map(|(title, rows)| format!("{}\n{}", paint(STRONG, title), text::table(&rows, width)));
    let top = format!("{}\n{}\n", text::wrapped(&about(command), width), usage(command));
    iter::once(top).chain(tables).collect::<Vec<_>>().join("\n")
}

fn complaint(error: &clap::Error) -> String {
    let context = |kind| {
        error.get(kind).map(|value| text::printable(&value.to_string())).filter(|it| !it.is_empty())
    };
    let argument =
        context(ContextKind::InvalidArg).or_else(|| context(ContextKind::InvalidSubcommand));
    let (argument, value) = (argument.unwrap_or_default(), context(ContextKind::InvalidValue));
    let complaint = match (error.kind(), value) {
        (ErrorKind::InvalidSubcommand, _) => say!("usage-unknown-command", argument = argument),
        (ErrorKind::UnknownArgument, _) => say!("usage-unknown-argument", argument = argument),
        (ErrorKind::MissingRequiredArgument, _) => say!("usage-missing", argument = argument),
        (ErrorKind::ArgumentConflict, _) => match context(ContextKind::PriorArg) {
            Some(other) if other != argument => {
                say!("usage-conflict", argument = argument, other = other)
            }
            _ => say!("usage-repeated", argument = argument),
        },
        (ErrorKind::InvalidUtf8, _) => say!("usage-not-unicode"),
        (_, None) => say!("usage-needs-value", argument = argument),
        (_, Some(value)) => say!("usage-bad-value", argument = argument, value = value),
    };
    let choices =
        context(ContextKind::ValidValue).map(|values| say!("usage-choices", values = values));
    let similar =
        context(ContextKind::SuggestedSubcommand).or_else(|| context(ContextKind::SuggestedArg));
    let details = [
        error.source().map(ToString::to_string),
        choices,
        similar.map(|it| say!("usage-similar", similar = it)),
    ];
    iter::once(complaint).chain(details.into_iter().flatten()).collect::<Vec<_>>().join("\n")
}
