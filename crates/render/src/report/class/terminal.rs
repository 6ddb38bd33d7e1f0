//! A class's table as text. Its columns are fixed at the start, so each row can follow when it is ready.

use gridwalk_engine::Problem;

use super::groups;
use super::row::Row;
use crate::style::{BAD, FAINT, GOOD, STRONG, paint};
use crate::text::{self, columns};

const VERDICTS: [&str; 4] = [
    "verdict-memory-limit",
    "verdict-compile-error",
    "verdict-runtime-error",
    "verdict-not-judged",
];
const WIDEST_SCORE: &str = "000/000";

pub struct Table {
    header: Vec<String>,
    widths: Vec<usize>,
    width: usize,
    names_problem: bool,
}

impl Table {
    /// `names` are those of the rows to come.
    pub fn new<'a>(
        names: impl Iterator<Item = &'a str>,
        is_by_student: bool,
        names_problem: bool,
        width: usize,
    ) -> Self {
        let name = if is_by_student { say!("class-student") } else { say!("class-source") };
        let widest_problem = Problem::ALL.iter().map(|it| it.name().len()).max();
        let all = [
            Some((name, names.map(|it| columns(&text::printable(it))).max())),
            names_problem.then(|| (say!("class-problem"), widest_problem)),
            Some((say!("class-verdict"), VERDICTS.iter().map(|it| columns(&say!(it))).max())),
            Some((say!("class-passed"), Some(WIDEST_SCORE.len()))),
            Some((say!("class-cause"), None)),
        ];
        let column = |(title, widest): (String, Option<usize>)| {
            (paint(STRONG, &title), columns(&title).max(widest.unwrap_or(0)))
        };
        let (header, widths) = all.into_iter().flatten().map(column).unzip();
        Self { header, widths, width, names_problem }
    }

    pub fn header(&self) -> String {
        text::table_row(&self.header, &self.widths, self.width)
    }

    pub fn row(&self, row: &Row) -> String {
        let cells = [
            Some(row.name().into()),
            self.names_problem.then(|| row.problem.clone().unwrap_or("-".into())),
            Some(paint(if row.is_accepted { GOOD } else { BAD }, &row.verdict)),
            Some(row.passed()),
            Some(row.brief_reasons().join("\n")),
        ];
        text::table_row(&cells.into_iter().flatten().collect::<Vec<_>>(), &self.widths, self.width)
    }

    /// The tally, and the groups.
    pub fn footer(&self, rows: &[Row]) -> String {
        let line = |group: groups::Group| {
            let names = text::wrapped(&group.names.join(", "), self.width.saturating_sub(5));
            let names: Vec<String> = names.lines().map(|it| paint(FAINT, it)).collect();
            vec![group.names.len().to_string(), format!("{}\n{}", group.cause, names.join("\n"))]
        };
        let lines: Vec<_> = groups::of(rows).into_iter().map(line).collect();
        let mut text = format!("\n{}\n", groups::tally(rows));
        if !lines.is_empty() {
            text += &format!(
                "\n{}\n{}",
                paint(STRONG, say!("class-shared")),
                text::table(&lines, self.width)
            );
        }
        text
    }
}
