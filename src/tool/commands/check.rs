//! `gridwalk check`: whether an input is legal in the contest.

use std::path::{Path, PathBuf};

use clap::Args;

use super::arguments;
use crate::Problem;
use crate::tool::console::input_error::field_name;
use crate::tool::console::source::Source;
use crate::tool::console::text::{printable, shortened};
use crate::tool::contest::PROGRAM_LETTERS;
use crate::tool::contest::check::{self, Violation};
use crate::tool::failure::{Failure, Result};
use crate::tool::{Status, console};

#[derive(Args)]
pub struct Options {
    #[arg(value_parser = arguments::problem)]
    problem: Problem,
    file: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<Status> {
    let source = Source::open(options.problem, options.file.as_deref())?;
    let (name, input) = (&source.name, source.bytes());
    let mut count = 0_u64;
    let printed = console::stream(|output| {
        let mut printed = Ok(());
        let mut report = |line, violation| {
            count += 1;
            if printed.is_ok() {
                printed = output.line(&format!("{name}:{line}: {}", describe(&violation)));
            }
        };
        check::check(options.problem, input, &mut report)
            .map_err(Failure::reading(Path::new(name)))?;
        printed?;
        output.line(&match count {
            0 => say!("check-legal", name = name, problem = options.problem),
            _ => say!("check-illegal", name = name, problem = options.problem, count = count),
        })
    });
    match printed {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(Status::success_if(count == 0)),
        Err(failure) => Err(failure),
    }
}

pub fn describe(violation: &Violation) -> String {
    // Odd spaces are spelled out, since they look like the right thing.
    let visible = |it: char| {
        if it.is_whitespace() && !it.is_ascii() {
            it.escape_unicode().to_string()
        } else {
            it.into()
        }
    };
    let excerpt = |text: &str| {
        let right = text.bytes().take_while(|letter| b"FBLR".contains(letter)).count();
        let (dots, rest) = if right > 20 { ("...", &text[right - 10..]) } else { ("", text) };
        shortened(
            &format!("{dots}{}", printable(&rest.chars().map(visible).collect::<String>())),
            40,
        )
    };
    match violation {
        Violation::BlankLine => say!("check-blank-line"),
        Violation::NoLineEnd => say!("check-no-line-end"),
        Violation::Utf16 => say!("check-utf16"),
        Violation::LineTooLong => say!("check-line-too-long"),
        Violation::Layout { fields: [first, second], found } => {
            say!(
                "check-layout-two",
                first = field_name(*first),
                second = field_name(*second),
                found = excerpt(found)
            )
        }
        Violation::Layout { fields, found } => {
            say!("check-layout-one", field = field_name(fields[0]), found = excerpt(found))
        }
        Violation::Missing(field) => say!("input-ends-early", expected = field_name(*field)),
        Violation::OutOfRange { field, value, range } if *range.end() == u64::MAX => {
            say!(
                "check-too-small",
                field = field_name(*field),
                value = excerpt(value),
                least = range.start()
            )
        }
        Violation::OutOfRange { field, value, range } => {
            say!(
                "check-out-of-range",
                field = field_name(*field),
                value = excerpt(value),
                least = range.start(),
                most = range.end()
            )
        }
        Violation::ProgramLength(letters) => {
            say!("check-program-length", letters = letters, most = PROGRAM_LETTERS.end())
        }
        Violation::CountMismatch { field, declared, found } => {
            say!(
                "input-count-mismatch",
                field = field_name(*field),
                declared = declared,
                found = found
            )
        }
        Violation::TimeNotIncreasing { previous, second } => {
            say!("input-time-not-increasing", previous = previous, second = second)
        }
        Violation::AppleAtStart => say!("check-apple-at-start"),
        Violation::RepeatedApple => say!("check-repeated-apple"),
    }
}
