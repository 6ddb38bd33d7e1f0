//! `gridwalk problems`: the rules, format, ranges and a worked example.

use clap::Args;

use super::arguments;
use crate::Problem;
use crate::tool::console::style::{ACCENT, STRONG, paint};
use crate::tool::console::{self, text};
use crate::tool::failure::Result;
use crate::tool::{Status, contest};

#[derive(Args)]
pub struct Options {
    #[arg(value_parser = arguments::problem)]
    problem: Option<Problem>,
}

pub fn run(options: &Options) -> Result<Status> {
    let chosen =
        Problem::ALL.iter().filter(|&&problem| options.problem.is_none_or(|it| it == problem));
    console::print(&chosen.map(|&problem| statement(problem)).collect::<Vec<_>>().join("\n"))?;
    Ok(Status::Success)
}

fn statement(problem: Problem) -> String {
    let width = console::width().min(100) - 2;
    let part = |name: &str| text::wrapped(&say!(format!("{problem}-{name}")), width);
    let section = |title: String, body: String| {
        format!("\n{}\n{}", paint(STRONG, title), text::indented(&body, 2))
    };
    let limits = say!(
        "problem-limits",
        seconds = contest::TIME_LIMIT.as_secs(),
        megabytes = contest::memory_megabytes(problem)
    );
    let example = text::indented(contest::samples(problem)[0], 4);
    [
        paint(
            ACCENT,
            format!("{problem} ({}): {}", problem.number(), say!(format!("{problem}-title"))),
        ) + "\n",
        section(say!("problem-rules"), part("rules")),
        section(say!("problem-input"), part("input")),
        section(say!("problem-output"), part("output")),
        section(say!("problem-range"), part("range") + &text::wrapped(&limits, width)),
        section(say!("problem-example"), format!("{example}\n{}", part("example"))),
    ]
    .concat()
}
