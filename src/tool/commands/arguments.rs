//! Values that several commands take. An error here is a sentence for the user.

use std::ffi::OsString;

use crate::Problem;
use crate::tool::words::Locale;

pub fn problem(text: &str) -> Result<Problem, String> {
    let name = text.to_ascii_lowercase().replace('_', "-");
    let is_meant =
        |problem: &&Problem| name == problem.name() || name == problem.number().to_string();
    match Problem::ALL.iter().find(is_meant) {
        Some(&problem) => Ok(problem),
        None if matches!(name.as_str(), "snake" | "뱀") => Err(say!("which-snake")),
        None => Err(say!("unknown-problem")),
    }
}

pub fn stated_locale(arguments: &[OsString]) -> Option<Locale> {
    let mut ours = arguments.iter().filter_map(|it| it.to_str()).take_while(|&it| it != "--");
    let mut stated = None;
    while let Some(argument) = ours.next() {
        let tag =
            if argument == "--locale" { ours.next() } else { argument.strip_prefix("--locale=") };
        stated = tag.and_then(Locale::from_tag).or(stated);
    }
    stated
}
