//! Turns the other evidence into a suspiciousness for each line, which orders the search for an edit.

use std::collections::HashMap;

use gridwalk_judge::{Ending, Evidence, Finding, Note};
use gridwalk_task::Info;

use crate::repair::Suspiciousness;
use crate::source::line_at;
use crate::trace::{Instrumented, Role, Trace, TraceSample};

/// An edit to a line that the counterexample never runs cannot fix it.
const NOT_RUN: i32 = 60;
/// For the line that the evidence puts first. The others get less.
const POINTED_AT: i32 = -12;
/// An edit to a variable that was always right can only make up for a fault elsewhere.
const CLEARED: i32 = 7;
/// For a line that no passing run reaches. One that all of them reach gets nothing.
const ONLY_IN_FAILURES: f64 = -6.0;

pub fn of_report(info: &Info, finding: &Finding, text: &str, notes: &[&Note]) -> Suspiciousness {
    let mut adjustments = HashMap::new();
    for (note, rank) in notes.iter().zip(0..) {
        adjustments
            .entry(line_at(text, note.span.start))
            .or_insert((POINTED_AT + rank).min(POINTED_AT / 2));
    }
    // Of two lines that are the same, the later is the copy that may have been left unchanged.
    if let Some(line) = notes.first().map(|note| line_at(text, note.span.start)) {
        let mut later = (1..).zip(text.lines().map(str::trim)).skip(line - 1);
        let blamed = later.next().map(|it| it.1);
        adjustments
            .extend(later.filter(|it| Some(it.1) == blamed).map(|it| (it.0, POINTED_AT - 1)));
    }
    let checks = notes.iter().filter(|note| note.evidence == Evidence::Sanitizer);
    let checked_lines: Vec<usize> = checks.map(|note| line_at(text, note.span.start)).collect();
    let is_sanitized = !checked_lines.is_empty();
    let words = finding.input.split_whitespace().chain(finding.answer.text().split_whitespace());
    let largest = words.map(|word| word.parse().unwrap_or(word.len() as i128)).max().unwrap_or(0);
    Suspiciousness {
        adjustments,
        checked_lines,
        bounds: info.bounds.clone(),
        letters: info.letters.clone(),
        largest,
        suspects_size: is_sanitized
            || matches!(finding.ending, Ending::Crashed(_))
            || largest >= 99,
        suspects_width: largest >= 30_000,
    }
}

pub fn add_cleared(suspiciousness: &mut Suspiciousness, lines: &[usize]) {
    for &line in lines {
        suspiciousness.adjustments.entry(line).or_insert(CLEARED);
    }
}

/// Weighs each line by which runs reach it.
pub fn add_coverage(
    suspiciousness: &mut Suspiciousness,
    instrumented: &Instrumented,
    sample: &TraceSample,
    counterexample: &Trace,
) {
    let mut sites_by_line: HashMap<usize, Vec<usize>> = HashMap::new();
    for (index, site) in
        instrumented.sites.iter().enumerate().filter(|it| it.1.role != Role::FallOff)
    {
        sites_by_line.entry(site.node.line()).or_default().push(index);
    }
    let passing: Vec<&Trace> =
        sample.runs.iter().filter(|run| run.is_passed).map(|run| &run.trace).collect();
    for (line, sites) in sites_by_line {
        let reaches = |trace: &Trace| sites.iter().any(|&site| !trace.by_site[site].is_empty());
        let missed = passing.iter().filter(|trace| !reaches(trace)).count() as f64
            / passing.len().max(1) as f64;
        let weight =
            if reaches(counterexample) { (ONLY_IN_FAILURES * missed) as i32 } else { NOT_RUN };
        suspiciousness.adjustments.entry(line).or_insert(weight);
    }
}
