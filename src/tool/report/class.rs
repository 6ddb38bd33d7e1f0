//! Many submissions in one table.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::terminal::painted;
use super::{Entry, wording};
use crate::tool::console::style::{STRONG, paint};
use crate::tool::console::text::{self, printable};
use crate::tool::judge::Verdict;
use crate::tool::mistakes::Mistake;

const COMMONEST: usize = 5;

pub fn header() -> [String; 5] {
    ["source", "verdict", "time", "memory", "mistakes"]
        .map(|column| say!(format!("class-{column}")))
}

/// The cells under [`header`].
pub fn row(entry: &Entry) -> [String; 5] {
    let source = printable(&entry.source);
    match &entry.outcome {
        Err(reason) => {
            [source, say!("class-not-judged"), "-".into(), "-".into(), reason.replace('\n', " ")]
        }
        Ok(report) => {
            let measured = |text: String| if report.cases_run > 0 { text } else { "-".into() };
            let (time, memory) = (
                format!("{} s", wording::seconds(report.worst)),
                format!("{} MB", wording::megabytes(report.worst)),
            );
            let mistakes: Vec<&str> = report.mistakes().into_iter().map(Mistake::id).collect();
            [
                source,
                wording::verdict(report.verdict()),
                measured(time),
                measured(memory),
                mistakes.join(", "),
            ]
        }
    }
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
    let mut counts = BTreeMap::new();
    for report in entries.iter().filter_map(|entry| entry.outcome.as_ref().ok()) {
        report
            .mistakes()
            .into_iter()
            .for_each(|mistake| *counts.entry((mistake, report.problem)).or_insert(0) += 1);
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let row = |((mistake, problem), count): ((Mistake, _), usize)| {
        [count.to_string(), mistake.id().into(), wording::behaviour(problem, mistake)]
    };
    counts.into_iter().take(COMMONEST).map(row).collect()
}

pub fn table(entries: &[Entry], width: usize) -> String {
    let coloured = |entry: &Entry| {
        let mut cells = row(entry);
        cells[1] = painted(
            if entry.is_accepted() { Verdict::Accepted } else { Verdict::WrongAnswer },
            &cells[1],
        );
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
