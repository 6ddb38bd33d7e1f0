//! A report, or one entry of the catalogue, as text.

use super::{printed, wording};
use crate::Problem;
use crate::tool::cases::Case;
use crate::tool::console::style::{ACCENT, BAD, GOOD, STRONG, paint};
use crate::tool::console::text::{self, columns, padded, printable};
use crate::tool::judge::{Finding, Report, Verdict};
use crate::tool::mistakes::{Belief, Contrast, Mistake};
use crate::tool::scene::Scene;
use crate::tool::scene::replay::Replay;
use crate::tool::scene::terminal::Canvas;

/// Pictures in a report are kept small.
pub const MOST_ROWS: usize = 18;
const MOST_INPUT_LINES: usize = 36;

pub fn painted(verdict: Verdict, text: &str) -> String {
    paint(if verdict == Verdict::Accepted { GOOD } else { BAD }, text)
}

pub fn report(source: &str, report: &Report, canvas: Canvas) -> String {
    let (verdict, problem) = (report.verdict(), report.problem);
    let mut text = format!(
        "{}  {}, {problem} ({})\n",
        painted(verdict, &wording::verdict(verdict)),
        printable(source),
        problem.number()
    );
    text.extend(wording::summary(report).iter().map(|it| text::wrapped(it, canvas.width)));
    text.extend(
        report
            .rejection
            .iter()
            .map(|said| format!("\n{}\n", printed::excerpt(said, 30, 200).join("\n"))),
    );
    // Several findings must share a screen or two, so their boards are drawn tighter.
    let canvas = Canvas {
        most_rows: if report.findings.len() > 1 { 14 } else { canvas.most_rows },
        ..canvas
    };
    for (index, one) in report.findings.iter().enumerate() {
        let heading =
            format!("[{}/{}] {}", index + 1, report.findings.len(), wording::heading(one));
        text += &format!("\n{}\n{}", paint(ACCENT, heading), finding(report, one, canvas));
    }
    text
}

fn finding(report: &Report, finding: &Finding, canvas: Canvas) -> String {
    let room = canvas.width.saturating_sub(16).max(20);
    let output =
        Some(printed::excerpt(&finding.attempt.output, 6, room)).filter(|lines| !lines.is_empty());
    let mut rows = vec![
        (say!("label-expected"), printed::excerpt(&finding.case.expected(), 6, room)),
        (say!("label-printed"), output.unwrap_or_else(|| vec![say!("printed-nothing")])),
    ];
    rows.extend(wording::ending(report, finding).map(|ending| {
        (say!("label-ending"), text::wrapped(&ending, room).lines().map(String::from).collect())
    }));
    rows.extend(
        Some((say!("label-errors"), printed::excerpt(&finding.attempt.errors, 6, room)))
            .filter(|row| !row.1.is_empty() && finding.verdict != Verdict::WrongAnswer),
    );

    // The game has no part in a fault of output, and a named fault of cost is not in its shape.
    let picture =
        match finding.belief.as_ref().and_then(|belief| Contrast::of(belief, &finding.case)) {
            Some(contrast) => comparison(&contrast, canvas),
            None if finding.mistakes.iter().any(|it| it.is_symptom()) => String::new(),
            None => {
                let replay = Replay::of(&finding.case, finding.program());
                let scene = Scene::last(&replay);
                let which = (finding.case.answers().len() > 1)
                    .then(|| say!("finding-program", program = finding.program() + 1) + "\n");
                which.unwrap_or_default()
                    + &canvas.picture(&scene)
                    + &canvas.sentence(&scene, canvas.width)
            }
        };
    [
        input(&finding.case),
        labelled(&rows),
        picture,
        remarks(&wording::remarks(report, finding), canvas.width),
    ]
    .concat()
}

/// One entry of the catalogue.
pub fn mistake(problem: Problem, mistake: Mistake, canvas: Canvas) -> String {
    let lead = wording::behaviour(problem, mistake);
    let mut text = format!(
        "{}  {problem} ({})\n{}",
        paint(ACCENT, mistake.id()),
        problem.number(),
        text::wrapped(&lead, canvas.width)
    );
    if let Some(case) = mistake.example(problem) {
        let belief = Belief::only(problem, mistake);
        let printed = belief
            .predict(&case)
            .into_iter()
            .flat_map(|it| it.answers)
            .map(|it| it.to_string())
            .collect();
        let rows = [
            (say!("label-expected"), case.expected().lines().map(String::from).collect()),
            (say!("label-prints"), printed),
        ];
        text += &format!("\n{}{}", input(&case), labelled(&rows));
        text.extend(Contrast::of(&belief, &case).map(|contrast| comparison(&contrast, canvas)));
    }
    text + "\n" + &remarks(&wording::advice(problem, mistake), canvas.width)
}

/// Flush left and never wrapped, so that it can be copied as it is.
fn input(case: &Case) -> String {
    let whole = case.to_string();
    let lines = whole.lines().count();
    let shown = match lines > MOST_INPUT_LINES {
        true => format!(
            "{}\n{}\n",
            printed::excerpt(&whole, 9, 60).join("\n"),
            say!("input-too-long", lines = lines)
        ),
        false => whole,
    };
    format!("{}\n{shown}", paint(STRONG, say!("label-input")))
}

fn labelled(rows: &[(String, Vec<String>)]) -> String {
    let width = rows.iter().map(|row| columns(&row.0)).max().unwrap_or(0) + 1;
    let row = |(label, lines): &(String, Vec<String>)| {
        format!(
            "{}{}\n",
            padded(&paint(STRONG, label), width),
            lines.join(&format!("\n{:width$}", ""))
        )
    };
    rows.iter().map(row).collect()
}

fn remarks(remarks: &[(String, String)], width: usize) -> String {
    let lead =
        |label: &str| if label.is_empty() { String::new() } else { paint(STRONG, label) + " " };
    remarks.iter().map(|(label, text)| text::hanging(&lead(label), text, width)).collect()
}

fn comparison(contrast: &Contrast, canvas: Canvas) -> String {
    let [real, imagined] =
        [&contrast.real, &contrast.imagined].map(|replay| Scene::at(replay, contrast.second()));
    let pictures = match contrast.parting {
        Some(_) => {
            canvas.comparison([(&say!("label-real"), &real), (&say!("label-imagined"), &imagined)])
        }
        None => canvas.picture(&real) + &canvas.sentence(&real, canvas.width),
    };
    text::wrapped(&wording::parting(contrast), canvas.width) + &pictures
}

/// A problem's catalogue, a line each.
pub fn catalogue(problem: Problem, width: usize) -> String {
    let (symptoms, rules): (Vec<_>, Vec<_>) =
        Mistake::all(problem).into_iter().partition(|it| it.is_symptom());
    let row = |&mistake: &Mistake| {
        vec![format!("  {}", padded(mistake.id(), 21)), wording::behaviour(problem, mistake)]
    };
    let table =
        |mistakes: Vec<Mistake>| text::table(&mistakes.iter().map(row).collect::<Vec<_>>(), width);
    let title = paint(ACCENT, format!("{problem} ({})", problem.number()));
    format!(
        "{title}\n{}\n{}{}\n{}",
        say!("catalogue-rules"),
        table(rules),
        say!("catalogue-symptoms"),
        table(symptoms)
    )
}
