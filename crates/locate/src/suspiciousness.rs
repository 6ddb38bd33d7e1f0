//! Turns the other evidence into a suspiciousness for each line, which orders the search for an edit.

use std::collections::{BTreeSet, HashMap};

use gridwalk_judge::{Ending, Evidence, Finding, Note};
use gridwalk_task::Info;

use crate::clues::Clues;
use crate::repair::{Mismatch, Suspiciousness};
use crate::source::line_at;

/// An edit to a line that the counterexample never runs cannot fix it.
const NOT_RUN: i32 = 60;
/// For the line that the evidence puts first. The others get less.
const POINTED_AT: i32 = -12;
/// An edit to a variable that was always right can only make up for a fault elsewhere.
const CLEARED: i32 = 7;
/// The line may still lack what would bring it into the slice.
const OUTSIDE_SLICE: i32 = 3;
/// For a line that only failing runs reach, and for one where a switch fixes every failure.
const ONLY_IN_FAILURES: f64 = -8.0;
const SWITCHED: f64 = -3.0;
/// An input with more letters than this is text, and not commands or cells.
const MOST_LETTERS: usize = 8;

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
    let largest = words
        .map(|word| word.parse().map_or(word.len() as i128, i128::saturating_abs))
        .max()
        .unwrap_or(0);
    Suspiciousness {
        adjustments,
        checked_lines,
        bounds: info.bounds.clone(),
        is_grid_walk: info.walk.is_some(),
        letters: letters(info, &finding.input),
        mismatch: Mismatch::of(&finding.output, &finding.answer),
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

pub fn add_clues(suspiciousness: &mut Suspiciousness, clues: &Clues) {
    for (&line, clue) in &clues.0 {
        let experiments = (ONLY_IN_FAILURES * clue.spectrum + SWITCHED * clue.switched) as i32;
        let weight = match clue.has_run {
            Some(false) => NOT_RUN,
            _ if clue.slice.is_none() => OUTSIDE_SLICE + experiments,
            _ => experiments,
        };
        suspiciousness.adjustments.entry(line).or_insert(weight);
    }
}

fn letters(info: &Info, input: &str) -> Vec<char> {
    let own: BTreeSet<char> =
        input.chars().filter(|it| it.is_ascii_graphic() && !it.is_ascii_digit()).collect();
    let own = own.iter().filter(|_| own.len() <= MOST_LETTERS);
    info.letters.iter().chain(own).copied().collect()
}
