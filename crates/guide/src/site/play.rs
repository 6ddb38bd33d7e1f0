//! An input as it is being typed: its answer, whether it is legal, and its replay.

use askama::Template;
use gridwalk_engine::{Problem, input};
use gridwalk_problems::contest::Checked;
use gridwalk_problems::registry;
use gridwalk_render::input_error;
use gridwalk_render::report::diagnostics::Diagnostic;
use gridwalk_render::say;
use gridwalk_render::scene::page::Showing;
use gridwalk_render::words::word;
use serde::Serialize;

use crate::{check, showing};

/// Any more are only marked in the editor.
const MOST_REMARKS: usize = 4;

#[derive(Default, Serialize)]
pub struct Play {
    pub summary: String,
    pub replay: String,
    /// Why the input cannot be read, or is not legal.
    pub errors: Vec<Diagnostic>,
    /// Untidiness, which is forgiven.
    pub warnings: Vec<Diagnostic>,
}

#[derive(Template)]
#[template(path = "summary.html")]
struct Summary {
    answers: Option<String>,
    class: &'static str,
    legality: String,
    remarks: Vec<String>,
}

pub fn draw(problem: Problem, text: &str) -> Play {
    if text.len() > Showing::MOST_BYTES {
        let megabytes = Showing::MOST_BYTES >> 20;
        return unreadable(Diagnostic::on_line(
            1,
            say!("site-input-too-long", megabytes = megabytes),
        ));
    }
    // Nobody ends the line that they are still typing.
    let text = format!("{}\n", text.strip_suffix('\n').unwrap_or(text));
    readable(problem, text.as_bytes()).unwrap_or_else(|error| {
        let (line, column) =
            error.location().map_or((1, 1), |it| (it.line as usize, it.column as usize));
        unreadable(Diagnostic { line, column, text: input_error::message("", error.kind()) })
    })
}

fn readable(problem: Problem, bytes: &[u8]) -> Result<Play, input::Error> {
    let entry = registry::get(problem);
    let opened = entry.open(&mut &*bytes, 0)?;
    let answers: Vec<String> =
        gridwalk_engine::solve(problem, bytes)?.iter().map(ToString::to_string).collect();
    let Checked { values, layout } = entry.check(&mut &*bytes).unwrap_or_default();
    let errors: Vec<_> =
        values.iter().map(|(line, it)| Diagnostic::on_line(*line, check::violation(it))).collect();
    let warnings: Vec<_> =
        layout.iter().map(|it| Diagnostic::on_line(it.line, check::untidy(it))).collect();
    let (class, legality) = match (errors.is_empty(), warnings.is_empty()) {
        (true, true) => ("good", say!("site-legal")),
        (true, false) => ("unsure", say!("site-untidy")),
        (false, _) => ("bad", say!("site-illegal")),
    };
    let notes = opened.notes.iter().map(|&note| input_error::note(note));
    let remarks =
        errors.iter().chain(&warnings).map(remark).chain(notes).take(MOST_REMARKS).collect();
    Ok(Play {
        summary: Summary { answers: Some(answers.join(", ")), class, legality, remarks }
            .to_string(),
        replay: showing(entry, opened, 1, Some(bytes)).html(u128::MAX),
        errors,
        warnings,
    })
}

fn unreadable(error: Diagnostic) -> Play {
    let (legality, remarks) = (say!("site-unreadable"), vec![remark(&error)]);
    let summary = Summary { answers: None, class: "bad", legality, remarks }.to_string();
    Play { summary, errors: vec![error], ..Play::default() }
}

fn remark(diagnostic: &Diagnostic) -> String {
    say!("site-on-line", line = diagnostic.line, text = diagnostic.text)
}
