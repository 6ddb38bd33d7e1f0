//! A report as a compiler's messages, which editors turn into marks in the source.

use gridwalk_judge::Location;

use super::diagnostics::{self, Diagnostic};
use super::entry::{Entry, Outcome};
use super::wording;
use crate::text::{on_one_line, printable, shortened};

/// One `file:line:column: message` a line. An accepted program has at most a warning.
pub fn entry(entry: &Entry) -> String {
    let mut errors = diagnostics::of_compiler(entry);
    errors.extend(
        entry
            .localisation
            .locations
            .iter()
            .chain(&entry.localisation.clutter)
            .map(|it| with_input(entry, it)),
    );
    if errors.is_empty() {
        errors.extend(without_line(entry).into_iter().map(|it| Diagnostic::on_line(1, it)));
    }
    let severity = if entry.is_accepted() { "warning" } else { "error" };
    let message = |Diagnostic { line, column, text }| {
        format!("{}:{line}:{column}: {severity}: {}\n", printable(&entry.source), printable(&text))
    };
    diagnostics::of_habits(entry).chain(errors).map(message).collect()
}

fn with_input(entry: &Entry, location: &Location) -> Diagnostic {
    let finding = entry.report().and_then(|it| it.findings.get(location.finding?));
    let mut diagnostic = Diagnostic::of_location(entry, location);
    if let Some(input) = location.notes[0].input.as_ref().or(finding.map(|it| &it.input)) {
        diagnostic.text += &format!("; {}", example(input));
    }
    diagnostic
}

/// What is said when nothing points at a line.
fn without_line(entry: &Entry) -> Vec<String> {
    let problem = entry.problem();
    match entry.last_outcome() {
        Outcome::Rejected(_) => vec![wording::verdict(entry.verdict())],
        Outcome::NotJudged(reason) => vec![reason.clone()],
        Outcome::Judged(report) => {
            let lead = entry.without_habits.as_ref().map(|_| say!("habits-set-aside") + " ");
            let (lead, findings) = (lead.unwrap_or_default(), report.findings.iter());
            findings
                .map(|it| {
                    format!("{lead}{}; {}", wording::heading(problem, it), example(&it.input))
                })
                .collect()
        }
    }
}

fn example(input: &str) -> String {
    say!("gcc-input", input = shortened(&on_one_line(input), 200))
}
