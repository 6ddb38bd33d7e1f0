//! All of a report's findings as text.

use gridwalk_engine::Problem;
use gridwalk_judge::{Finding, Report, Usage};

use super::entry::{Entry, Outcome, Retried};
use super::illustration::Illustration;
use super::{locations, wording};
use crate::layout::{self, excerpt};
use crate::scene::Scene;
use crate::scene::terminal::Canvas;
use crate::style::{ACCENT, BAD, GOOD, paint};
use crate::text::{self, printable, shortened};

/// Pictures in a report are kept small.
pub const MOST_ROWS: usize = 18;
/// Several findings must share a screen or two, so their boards are smaller still.
const MOST_ROWS_OF_SEVERAL: usize = 14;

fn painted_verdict(outcome: &Outcome) -> String {
    paint(if outcome.is_accepted() { GOOD } else { BAD }, wording::verdict(outcome.verdict()))
}

pub fn entry(entry: &Entry, canvas: Canvas) -> String {
    let mut text = headline(entry);
    text.extend(wording::preamble(entry).iter().map(|it| text::wrapped(it, canvas.width)));
    text += &outcome(entry, &entry.outcome, canvas);
    text += &habits(entry, canvas.width);
    text.extend(entry.without_habits.iter().map(|copy| outcome(entry, copy, canvas)));
    text.extend(
        entry.compiler_errors().map(|it| format!("\n{}\n", excerpt(it, 30, 200).join("\n"))),
    );
    text
}

/// The verdict, the source and the problem.
pub(super) fn headline(entry: &Entry) -> String {
    let problem = wording::problem(entry).map(|it| format!(", {it}")).unwrap_or_default();
    format!("{}  {}{problem}\n", painted_verdict(&entry.outcome), printable(&entry.source))
}

/// Each habit, and then the verdict on a copy without them.
pub(super) fn habits(entry: &Entry, width: usize) -> String {
    let mut text = String::new();
    if !entry.habits.is_empty() {
        text += &format!("\n{}\n", paint(ACCENT, say!("habits-heading")));
        for [place, sentence] in locations::habits(entry) {
            text += &format!("{place}\n{}", text::hanging("    ", &sentence, width));
        }
    }
    if let Some(copy) = &entry.without_habits {
        text += &format!("\n{} {}\n", say!("habits-set-aside"), painted_verdict(copy));
    }
    text
}

fn outcome(entry: &Entry, outcome: &Outcome, canvas: Canvas) -> String {
    let summary = wording::summary(entry.problem(), outcome);
    let findings = outcome.report().map(|report| findings(entry, report, canvas));
    summary.iter().map(|it| text::wrapped(it, canvas.width)).chain(findings).collect()
}

/// Which of the earlier counterexamples are fixed, each on one line.
pub fn retried(retried: &[Retried], width: usize) -> String {
    let row = |one: &Retried| {
        let state = if one.is_fixed {
            paint(GOOD, say!("watch-fixed"))
        } else {
            paint(BAD, say!("watch-remains"))
        };
        let input = shortened(&text::on_one_line(&one.input), width.saturating_sub(20).max(20));
        vec![format!("  {state}"), input]
    };
    format!(
        "{}\n{}",
        say!("watch-earlier"),
        text::table(&retried.iter().map(row).collect::<Vec<_>>(), width)
    )
}

/// The first counterexample, to be shown while the work goes on.
pub fn first_counterexample(
    problem: Option<Problem>,
    limits: Usage,
    finding: &Finding,
    width: usize,
) -> String {
    let heading = say!("first-counterexample", verdict = wording::verdict(Some(finding.verdict())));
    format!("{}\n{}", paint(ACCENT, heading), evidence(problem, limits, finding, width))
}

fn findings(entry: &Entry, report: &Report, mut canvas: Canvas) -> String {
    if report.findings.len() > 1 {
        canvas.most_rows = MOST_ROWS_OF_SEVERAL;
    }
    let (problem, mut text) = (entry.problem(), String::new());
    for (finding, number) in report.findings.iter().zip(1..) {
        let heading =
            format!("[{number}/{}] {}", report.findings.len(), wording::heading(problem, finding));
        text.extend([
            format!("\n{}\n", paint(ACCENT, text::wrapped(&heading, canvas.width).trim_end())),
            evidence(problem, report.limits, finding, canvas.width),
            picture(entry, report, finding, canvas),
            layout::remarks(&wording::remarks(problem, report, finding), canvas.width),
        ]);
    }
    text
}

/// The input, the right answer, and what the program did.
fn evidence(problem: Option<Problem>, limits: Usage, finding: &Finding, width: usize) -> String {
    layout::input(&finding.input) + &outputs(problem, limits, finding, width, [6, 12])
}

/// The right answer and what the program did, with at most about so many lines of each and of its errors.
pub(super) fn outputs(
    problem: Option<Problem>,
    limits: Usage,
    finding: &Finding,
    width: usize,
    [most_lines, most_errors]: [usize; 2],
) -> String {
    let room = width.saturating_sub(16).max(20);
    let mut output = excerpt(&finding.output, most_lines, room);
    if output.is_empty() {
        output.push(say!("printed-nothing"));
    }
    let mut rows = vec![
        (say!("label-expected"), excerpt(finding.answer.text(), most_lines, room)),
        (say!("label-printed"), output),
    ];
    if let Some(ending) = wording::ending(problem, limits, finding) {
        rows.push((
            say!("label-ending"),
            text::wrapped(&ending, room).lines().map(String::from).collect(),
        ));
    }
    let errors = excerpt(&finding.errors, most_errors, room);
    if most_errors > 0 && !errors.is_empty() {
        rows.push((say!("label-errors"), errors));
    }
    layout::labelled(&rows)
}

fn picture(entry: &Entry, report: &Report, finding: &Finding, canvas: Canvas) -> String {
    match Illustration::of(entry.walk, report, finding) {
        Some(Illustration::Contrast(contrast)) => layout::comparison(&contrast, canvas),
        // The game has no part in a fault of output, and a named fault of cost is not in its shape.
        Some(Illustration::Real { .. }) if finding.mistakes.iter().any(|it| it.is_symptom()) => {
            String::new()
        }
        Some(Illustration::Real { replay, test, second }) => {
            let which = (finding.answer.numbers().is_some_and(|it| it.len() > 1))
                .then(|| say!("finding-program", program = test + 1) + "\n");
            which.unwrap_or_default()
                + &layout::lone_picture(&Scene::at(&replay.timeline, second), canvas)
        }
        None => String::new(),
    }
}
