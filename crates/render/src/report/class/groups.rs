//! What a class has in common.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::row::Row;

/// The students who share a cause. Each is named once, however many files they have.
pub struct Group<'a> {
    pub cause: String,
    pub names: Vec<&'a str>,
    /// For each name, the index of its first row with this cause.
    pub rows: Vec<usize>,
}

pub fn tally(rows: &[Row]) -> String {
    // Korean counts people and things with different words, and a student may have several rows.
    let students: HashSet<_> = rows.iter().filter_map(|row| row.student.as_ref()).collect();
    say!(
        if students.len() == rows.len() { "class-tally-students" } else { "class-tally" },
        accepted = rows.iter().filter(|row| row.is_accepted).count(),
        total = rows.len()
    )
}

pub fn has_several_problems(rows: &[Row]) -> bool {
    let mut problems = rows.iter().filter_map(|row| row.problem.as_ref());
    problems.next().is_some_and(|first| problems.any(|other| other != first))
}

/// The largest first, and then the unexplained and those that were not judged.
pub fn of(rows: &[Row]) -> Vec<Group<'_>> {
    let (mut groups, names_problem) = (Vec::new(), has_several_problems(rows));
    for (index, row) in rows.iter().enumerate() {
        let problem = row.problem.as_ref().filter(|_| names_problem);
        for cause in &row.causes {
            join(
                &mut groups,
                problem.map_or_else(|| cause.full(), |it| format!("[{it}] {}", cause.full())),
                index,
                row,
            );
        }
    }
    groups.sort_by_key(|group| Reverse(group.names.len()));
    for (index, row) in rows.iter().enumerate().filter(|it| it.1.is_unexplained()) {
        let key = if row.are_hints_off { "class-hints-off" } else { "class-unexplained" };
        join(&mut groups, say!(key), index, row);
    }
    for (index, row) in rows.iter().enumerate().filter(|it| !it.1.is_judged) {
        join(&mut groups, row.verdict.clone(), index, row);
    }
    groups
}

fn join<'a>(groups: &mut Vec<Group<'a>>, cause: String, index: usize, row: &'a Row) {
    match groups.iter_mut().find(|group| group.cause == cause) {
        Some(group) if group.names.contains(&row.name()) => {}
        Some(group) => {
            group.names.push(row.name());
            group.rows.push(index);
        }
        None => groups.push(Group { cause, names: vec![row.name()], rows: vec![index] }),
    }
}
