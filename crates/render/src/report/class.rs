//! Many submissions in one table.

use std::cmp::Reverse;

use gridwalk_engine::Problem;
use gridwalk_judge::Mistake;

use super::entry::{Entry, Outcome};
use super::terminal::painted_verdict;
use super::wording;
use crate::catalogue;
use crate::style::{STRONG, paint};
use crate::text::{self, printable};

const COMMONEST: usize = 5;

pub fn header() -> [String; 5] {
    ["source", "verdict", "time", "memory", "mistakes"]
        .map(|column| say!(format!("class-{column}")))
}

/// The cells under [`header`].
pub fn row(entry: &Entry) -> [String; 5] {
    let [time, memory, mistakes] = match &entry.outcome {
        Outcome::Judged(report) => [
            format!("{} s", wording::seconds(report.worst)),
            format!("{} MB", wording::megabytes(report.worst)),
            report.mistakes().into_iter().map(Mistake::id).collect::<Vec<_>>().join(", "),
        ],
        Outcome::Rejected { .. } => ["-".into(), "-".into(), String::new()],
        Outcome::NotJudged(reason) => ["-".into(), "-".into(), reason.replace('\n', " ")],
    };
    [printable(&entry.source), wording::verdict(entry.verdict()), time, memory, mistakes]
}

pub fn tally(entries: &[Entry]) -> String {
    say!(
        "class-tally",
        accepted = entries.iter().filter(|entry| entry.is_accepted()).count(),
        total = entries.len()
    )
}

/// How many submissions have each of the commonest mistakes, its id, and what it is.
pub fn commonest(entries: &[Entry]) -> Vec<[String; 3]> {
    let mut counts: Vec<((Problem, Mistake), usize)> = Vec::new();
    for entry in entries {
        for mistake in entry.report().map(|report| report.mistakes()).unwrap_or_default() {
            match counts.iter_mut().find(|(known, _)| *known == (entry.problem, mistake)) {
                Some((_, count)) => *count += 1,
                None => counts.push(((entry.problem, mistake), 1)),
            }
        }
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let row = |((problem, mistake), count): ((Problem, Mistake), usize)| {
        [count.to_string(), mistake.id().into(), catalogue::behaviour(problem, mistake)]
    };
    counts.into_iter().take(COMMONEST).map(row).collect()
}

pub fn table(entries: &[Entry], width: usize) -> String {
    let coloured = |entry: &Entry| {
        let mut cells = row(entry);
        cells[1] = painted_verdict(entry);
        cells.into()
    };
    let rows: Vec<Vec<String>> = [header().map(|it| paint(STRONG, it)).into()]
        .into_iter()
        .chain(entries.iter().map(coloured))
        .collect();
    let mut text = format!("{}\n{}\n", text::table(&rows, width), tally(entries));
    let commonest: Vec<Vec<String>> = commonest(entries).into_iter().map(Vec::from).collect();
    if !commonest.is_empty() {
        text += &format!(
            "\n{}\n{}",
            paint(STRONG, say!("class-commonest")),
            text::table(&commonest, width)
        );
    }
    text
}
