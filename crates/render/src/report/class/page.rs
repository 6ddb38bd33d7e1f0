//! A class's table as an offline page, in which each row links to its details.

use askama::Template;

use super::groups::{self, Group};
use super::row::Row;
use crate::report::page::title;
use crate::scene::page;
use crate::words::word;

#[derive(Template)]
#[template(path = "class.html")]
struct Page<'a> {
    title: &'a str,
    tally: String,
    notes: &'a [String],
    is_by_student: bool,
    names_problem: bool,
    /// Each with its causes and remarks.
    rows: Vec<(&'a Row, Vec<String>)>,
    groups: Vec<Group<'a>>,
}

impl Page<'_> {
    /// The id of a row's details, or of the row itself if it has none.
    fn anchor(&self, index: &usize) -> String {
        let part = if self.rows[*index].0.details.is_empty() { "row" } else { "source" };
        format!("{part}-{}", index + 1)
    }
}

/// `notes` are about the class as a whole.
pub fn draw(rows: &[Row], notes: &[String]) -> String {
    let names_problem = groups::has_several_problems(rows);
    let problem = rows.iter().find_map(|row| row.problem.as_ref()?.parse().ok());
    let title = &title(problem.filter(|_| !names_problem));
    let body = Page {
        title,
        tally: groups::tally(rows),
        notes,
        is_by_student: rows.iter().any(|row| row.student.is_some()),
        names_problem,
        rows: rows.iter().map(|row| (row, row.reasons())).collect(),
        groups: groups::of(rows),
    };
    page::wrap(title, &body.to_string())
}
