//! Removes what was only there for testing at home: an opened input file, and debug prints.

use gridwalk_judge::{Ending, Example, Flavour, Job, Output, is_input_file};

use super::edit::{Edit, prints};
use crate::harness::{Harness, Result, passes};
use crate::source::Source;
use crate::syntax::{Change, Kind, Node, spliced};

const OPERATOR: &str = "clean-up";

/// How many guesses at which prints give the answer are built and tried.
const MOST_GUESSES: usize = 4;

/// Deletes a statement that redirects standard input, and makes any other call open `/dev/stdin`.
pub fn without_input_file(source: &Source) -> Option<Edit> {
    let names_file = |it: &Node| it.quoted().is_some_and(is_input_file);
    let change = |literal: Node| {
        let redirects = |it: &Node| {
            it.is(Kind::Statement)
                && it.subtree().any(|it| {
                    it.text() == "setIn"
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
    (!changes.is_empty()).then_some(Edit { operator: OPERATOR, changes, cost: 0 })
}

/// Deletes every print that does not give the answer. Several sets of prints are tried. Among those
/// that print one token for each answer, the set that passes the most cases is kept.
pub fn without_debug_prints(
    harness: &Harness,
    source: &Source,
    examples: &[Example],
) -> Result<Option<Edit>> {
    let all: Vec<Node> =
        source.tree.nodes().filter(|&it| it.is_simple_statement() && prints(it)).collect();
    // An answer is printed last, or just before the program leaves a loop or ends.
    let is_final = |print: &Node| {
        let next = print.parent().and_then(|block| block.statements().find(|it| it.id > print.id));
        next.is_some_and(|it| {
            it.is(Kind::Jump) && it.operator() != "continue"
                || it.text().contains("exit")
                || it.text().starts_with("quit")
        })
    };
    let finals: Vec<Node> = all.iter().copied().filter(is_final).collect();
    let mut guesses: Vec<Vec<Node>> =
        all.last().map(|&last| [&finals[..], &[last]].concat()).into_iter().collect();
    guesses.extend(all.iter().rev().map(|&print| vec![print]));
    guesses.insert(guesses.len().min(2), finals);
    guesses.dedup();

    let keeping = |kept: &Vec<Node>| Edit {
        operator: OPERATOR,
        changes: all.iter().filter(|it| !kept.contains(it)).map(|&it| removal(it, kept)).collect(),
        cost: 0,
    };
    let edits: Vec<Edit> = guesses
        .iter()
        .filter(|it| !it.is_empty())
        .map(keeping)
        .filter(|it| !it.changes.is_empty())
        .take(MOST_GUESSES)
        .collect();
    let texts: Vec<String> = edits
        .iter()
        .map(|edit| spliced(&source.tree.text, &edit.splices(source.language, source.tree)))
        .collect();
    let builds = harness
        .build_all(&texts.iter().map(|text| (Flavour::Plain, &**text)).collect::<Vec<_>>())?;
    let jobs: Vec<Job> = examples.iter().map(|example| harness.job(&example.input)).collect();
    let mut best = ((0, 0), None);
    for (edit, program) in
        edits.into_iter().zip(builds).filter_map(|(edit, build)| Some((edit, build.ok()?)))
    {
        let attempts = harness.run(&*program, &jobs)?;
        let each = || examples.iter().zip(&attempts).filter(|it| it.1.ending == Ending::Finished);
        let is_tidy = |(example, attempt): &(&Example, &gridwalk_judge::Attempt)| {
            let output = Output::read(&attempt.output, &example.answer);
            output.misprint.is_none() && output.answers(None).is_some_and(|it| !it.is_empty())
        };
        let score = (
            each().filter(is_tidy).count(),
            each().filter(|(example, attempt)| passes(example, attempt)).count(),
        );
        if score > best.0 {
            best = (score, Some(edit));
        }
    }
    Ok(best.1)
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
