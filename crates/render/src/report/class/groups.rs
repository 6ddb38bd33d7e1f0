//! What a class has in common.

use std::cmp::Reverse;

use super::row::Row;

/// The students who share a cause. Each is named once, however many files they have.
pub struct Group<'a> {
    pub cause: String,
    pub names: Vec<&'a str>,
}

pub fn tally(rows: &[Row]) -> String {
    say!(
        "class-tally",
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
    for row in rows {
        let problem = row.problem.as_ref().filter(|_| names_problem);
        for cause in &row.causes {
            join(
                &mut groups,
                problem.map_or_else(|| cause.full(), |it| format!("[{it}] {}", cause.full())),
                row,
            );
        }
    }
    groups.sort_by_key(|group| Reverse(group.names.len()));
    for row in rows.iter().filter(|row| row.is_unexplained()) {
        join(&mut groups, say!("class-unexplained"), row);
    }
    for row in rows.iter().filter(|row| !row.is_judged) {
        join(&mut groups, row.verdict.clone(), row);
    }
    groups
}

fn join<'a>(groups: &mut Vec<Group<'a>>, cause: String, row: &'a Row) {
    match groups.iter_mut().find(|group| group.cause == cause) {
        Some(group) if group.names.contains(&row.name()) => {}
        Some(group) => group.names.push(row.name()),
        None => groups.push(Group { cause, names: vec![row.name()] }),
    }
}
