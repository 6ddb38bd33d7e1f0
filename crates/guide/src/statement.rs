//! A problem's rules, format, ranges and a worked example.

use gridwalk_engine::Problem;
use gridwalk_problems::contest::Contest;
use gridwalk_problems::registry;
use gridwalk_render::say;
use gridwalk_render::style::{ACCENT, STRONG, paint};
use gridwalk_render::text;

pub fn statement(problem: Problem, width: usize) -> String {
    let (contest, width) = (registry::get(problem).contest(), width.min(100) - 2);
    let part = |name: &str| text::wrapped(&say!(format!("{problem}-{name}")), width);
    let section = |title: String, body: String| {
        format!("\n{}\n{}", paint(STRONG, title), text::indented(&body, 2))
    };
    let example = text::indented(contest.samples[0], 4);
    [
        paint(
            ACCENT,
            format!("{problem} ({}): {}", problem.number(), say!(format!("{problem}-title"))),
        ) + "\n",
        section(say!("problem-rules"), part("rules")),
        section(say!("problem-input"), part("input")),
        section(say!("problem-output"), part("output")),
        section(say!("problem-range"), part("range") + &text::wrapped(&limits(contest), width)),
        section(say!("problem-example"), format!("{example}\n{}", part("example"))),
    ]
    .concat()
}

pub(crate) fn limits(contest: &Contest) -> String {
    say!(
        "problem-limits",
        seconds = contest.time_limit.as_secs(),
        megabytes = contest.memory_megabytes
    )
}
