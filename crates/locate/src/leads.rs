//! Turns the other evidence into leads for the search for an edit.

use std::collections::{BTreeSet, HashMap};

use gridwalk_judge::{Ending, Evidence, Finding, Note};
use gridwalk_problems::contest::{Contest, Record};

use crate::repair::Leads;
use crate::source::line_at;
use crate::trace::{Probes, Role, Study, Trace};

/// An edit to a line that the counterexample never runs cannot fix it.
const NOT_RUN: i32 = 60;
/// For the line that the evidence puts first. The others get less.
const POINTED_AT: i32 = -12;
/// An edit to a variable that was always right can only make up for a fault elsewhere.
const CLEARED: i32 = 7;
/// For a line that no passing run reaches. One that all of them reach gets nothing.
const ONLY_IN_FAILURES: f64 = -6.0;

pub fn of_report(contest: &Contest, finding: &Finding, text: &str, notes: &[&Note]) -> Leads {
    let (mut bounds, mut letters) = (BTreeSet::new(), Vec::new());
    for header in contest.layout {
        bounds.insert(*header.range.end() as i64);
        match &header.record {
            Some(Record::Commands(range)) => _ = bounds.insert(*range.end() as i64),
            Some(Record::Turn { range, right, .. }) => {
                bounds.insert(*range.end() as i64);
                letters.extend(['L', *right]);
            }
            _ => {}
        }
    }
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
    let numbers =
        finding.input.split_whitespace().map(|word| word.parse().unwrap_or(word.len() as i128));
    let largest = numbers.chain(finding.answers.iter().copied()).max().unwrap_or(0);
    Leads {
        adjustments,
        checked_lines,
        bounds: bounds.into_iter().collect(),
        letters,
        largest,
        suspects_size: is_sanitized
            || matches!(finding.ending, Ending::Crashed(_))
            || largest >= 99,
        suspects_width: largest >= 30_000,
    }
}

pub fn add_cleared(leads: &mut Leads, lines: &[usize]) {
    for &line in lines {
        leads.adjustments.entry(line).or_insert(CLEARED);
    }
}

/// Weighs each line by which runs reach it.
pub fn add_coverage(leads: &mut Leads, probes: &Probes, study: &Study, counterexample: &Trace) {
    let mut sites_by_line: HashMap<usize, Vec<usize>> = HashMap::new();
    for (index, site) in probes.sites.iter().enumerate().filter(|it| it.1.role != Role::FallOff) {
        sites_by_line.entry(site.node.line()).or_default().push(index);
    }
    let passing: Vec<&Trace> =
        study.runs.iter().filter(|run| run.is_passed).map(|run| &run.trace).collect();
    for (line, sites) in sites_by_line {
        let reaches = |trace: &Trace| sites.iter().any(|&site| !trace.by_site[site].is_empty());
        let missed = passing.iter().filter(|trace| !reaches(trace)).count() as f64
            / passing.len().max(1) as f64;
        let weight =
            if reaches(counterexample) { (ONLY_IN_FAILURES * missed) as i32 } else { NOT_RUN };
        leads.adjustments.entry(line).or_insert(weight);
    }
}
