//! Removes what was only there for testing at home: an opened input file, and debug prints.

use gridwalk_judge::{Attempt, Ending, Example, Output, is_input_file};

use super::edit::Edit;
use super::screen::Screen;
use crate::harness::{Harness, Result, passes};
use crate::source::Source;
use crate::syntax::{Change, Kind, Node, prints};

const OPERATOR: &str = "clean-up";

/// Of so many prints, every subset is tried. Of more, those that keep or delete only a few.
const MOST_FOR_ALL_SUBSETS: usize = 6;
const MOST_PRINTS: usize = 20;
/// How many cases choose between the subsets, and how many of those a subset may leave untidy.
const CASES: usize = 16;
const MOST_UNTIDY: usize = 3;

/// Deletes a statement that redirects standard input, and makes any other call open `/dev/stdin`.
pub fn without_input_file(source: &Source) -> Option<Edit> {
    let names_file = |it: &Node| it.quoted().is_some_and(is_input_file);
    let change = |literal: Node| {
        let redirects = |it: &Node| {
            it.is(Kind::Statement)
                && it.subtree().any(|it| {
                    it.tree.lexicon().redirects.contains(&it.text())
                        || it.text() == "stdin"
                            && (it.has_parent(Kind::Arguments)
                                || it.is_target()
                                || it.parent().is_some_and(Node::is_target))
                })
        };
        let argument =
            literal.lineage().find(|it| it.has_parent(Kind::Arguments)).unwrap_or(literal);
        let quote = &literal.text()[literal.text().len() - 1..];
        literal.statement().filter(redirects).map_or_else(
            || Change::replace(argument, format!("{quote}/dev/stdin{quote}")),
            |it| Change::Delete(it.id),
        )
    };
    let changes: Vec<Change> = source.tree.nodes().filter(names_file).map(change).collect();
    (!changes.is_empty()).then(|| Edit::new(OPERATOR, 0, changes))
}

/// Deletes the prints that do not give the answer. Among the sets whose deletion leaves as much output as
/// each answer has, the one that passes the most cases is chosen, and of equals the smallest.
pub fn without_debug_prints(
    harness: &Harness,
    screen: &mut Screen,
    source: &Source,
) -> Result<Option<Edit>> {
    let all: Vec<Node> =
        source.tree.nodes().filter(|&it| it.is_simple_statement() && prints(it)).collect();
    let keeping = |kept: Vec<Node>| {
        let mut changes: Vec<Change> =
            all.iter().filter(|it| !kept.contains(it)).map(|&it| removal(it, &kept)).collect();
        changes.dedup_by_key(|it| it.node(source.tree).id);
        Edit::new(OPERATOR, 0, changes)
    };
    let edits: Vec<Edit> = subsets(&all).into_iter().map(keeping).collect();
    let batch = if edits.is_empty() { None } else { screen.together(source, edits)? };
    let examples: Vec<&Example> = screen.pool.examples().take(CASES).collect();
    let jobs = Vec::from_iter(examples.iter().map(|it| harness.job(&it.input)));
    let before = harness.run(harness.program, &jobs)?;
    let were = |holds: fn(&Example, &Attempt) -> bool| {
        examples.iter().zip(&before).filter(|it| holds(it.0, it.1)).count()
    };
    // A surplus on a few cases may be a branch that should not have run, unless deleting a print mends those.
    let least_passed = if 2 * were(is_untidy) > examples.len() { 0 } else { were(passes) + 1 };
    let mut best = None;
    for candidate in batch.map(|mut it| it.take(usize::MAX)).unwrap_or_default() {
        let untidy = std::cell::Cell::new(0);
        let attempts = candidate.run(harness, &examples, |example, attempt| {
            untidy.update(|it| it + usize::from(is_untidy(example, attempt)));
            untidy.get() > MOST_UNTIDY.min(examples.len() / 2)
        })?;
        let runs = || examples.iter().zip(&attempts);
        let tidy = runs().filter(|it| it.1.ending == Ending::Finished).count() - untidy.get();
        let passed = runs().filter(|(example, attempt)| passes(example, attempt)).count();
        let score = (tidy, passed, usize::MAX - candidate.edit.changes.len());
        // A print that some right output needs is no debug print.
        let breaks_pass = runs()
            .zip(&before)
            .any(|((example, now), before)| passes(example, before) && !passes(example, now));
        if attempts.len() == examples.len()
            && !breaks_pass
            && passed >= least_passed
            && tidy > untidy.get()
            && best.as_ref().is_none_or(|(it, _)| score > *it)
        {
            best = Some((score, candidate.edit));
        }
    }
    Ok(best.map(|it| it.1))
}

/// Whether `output` has more lines than the answer, and more tokens.
pub fn has_surplus(example: &Example, output: &str) -> bool {
    let [printed, right] = [output, example.answer.text()]
        .map(|it| (it.trim_end().lines().count(), it.split_whitespace().count()));
    printed.0 > right.0 && printed.1 > right.1
}

fn is_untidy(example: &Example, attempt: &Attempt) -> bool {
    let is_tidy = if example.answer.numbers().is_some() {
        let output = Output::read(&attempt.output, &example.answer);
        output.misprint.is_none() && output.answers(None).is_some_and(|it| !it.is_empty())
    } else {
        attempt.output.split_whitespace().count()
            == example.answer.text().split_whitespace().count()
    };
    attempt.ending == Ending::Finished && !is_tidy
}

/// The sets of prints to keep. None is empty, and none has them all.
fn subsets<'t>(all: &[Node<'t>]) -> Vec<Vec<Node<'t>>> {
    let count = if all.len() > MOST_PRINTS { 0 } else { all.len() };
    let is_tried = |mask: &u32| {
        let kept = mask.count_ones() as usize;
        count <= MOST_FOR_ALL_SUBSETS
            || kept <= 2 + usize::from(count <= 2 * MOST_FOR_ALL_SUBSETS)
            || kept + 1 == count
    };
    let subset =
        |mask: u32| (0..count).filter(|it| mask >> it & 1 == 1).map(|it| all[it]).collect();
    (1..(1 << count) - 1).filter(is_tried).map(subset).collect()
}

/// A loop or an `if` that does nothing but print goes with its prints.
fn removal(print: Node, kept: &[Node]) -> Change {
    let only_prints = |it: &Node| {
        it.child("alternative").is_none()
            && it
                .subtree()
                .filter(|it| it.is_simple_statement())
                .all(|it| prints(it) && !kept.contains(&it))
    };
    let outer = print
        .lineage()
        .skip(1)
        .filter(|it| matches!(it.kind(), Kind::Loop | Kind::If) && it.is_in_sequence())
        .take_while(only_prints);
    Change::Delete(outer.last().unwrap_or(print).id)
}
