//! Ranks the lines by their clues, for when no edit mends the program.
//!
//! A line's chance is the softmax of a weighted sum. The weights were fitted to learners' own fixes, by
//! conditional logistic regression.

use gridwalk_judge::{Confidence, Evidence, Fact, Finding, Note, symptom};

use crate::clues::{Clue, Clues};
use crate::evidence::MOST_LOCATIONS;
use crate::repair::Tally;
use crate::source::{line_note, note, told_outcome};
use crate::switching::Switch;
use crate::syntax::{Kind, Node, Tree, prints, reads};

/// No line is named unless one of those named is as likely to be right as not.
const LEAST_JOINT_CHANCE: f64 = 0.5;
const LEAST_CHANCE: f64 = 0.04;
const LIKELY_CHANCE: f64 = 0.5;
const MOST_OPERATIONS: usize = 10;

/// The likeliest first. Where the run `has_stop`, that line is named anyway, and is often only a symptom. So
/// even weak guesses at its cause are worth adding.
pub fn notes(
    clues: &Clues,
    tree: &Tree,
    finding: &Finding,
    has_stop: bool,
) -> Vec<(Confidence, Note)> {
    let is_misshapen = finding.mistakes.contains(&symptom::NUMBER_FORMAT)
        || is_misshapen(&finding.output, finding.answer.text());
    let operations: Vec<usize> = tree.nodes().filter(is_operation).map(Node::line).collect();
    let odds = |(&line, clue)| {
        let count = operations.iter().filter(|&&it| it == line).count();
        (score(clue, count, is_misshapen).exp(), line, clue)
    };
    let mut lines: Vec<(f64, usize, &Clue)> = clues.0.iter().map(odds).collect();
    let total: f64 = lines.iter().map(|it| it.0).sum();
    lines.sort_by(|one, other| other.0.total_cmp(&one.0));
    lines.truncate(MOST_LOCATIONS);
    let is_worth_naming =
        has_stop || lines.iter().map(|it| it.0).sum::<f64>() >= LEAST_JOINT_CHANCE * total;
    lines.retain(|it| is_worth_naming && it.0 >= LEAST_CHANCE * total);
    let note = |(odds, line, clue)| {
        let note = strongest(clue, &tree.text, line)?;
        // A short program has few lines to share the chance, so an edit must clearly speak too. A switch
        // does not, since a right test that is forced can also hide a fault.
        let is_shown = best_mutant(clue).is_some_and(|it| it.broken == 0);
        let is_likely = is_shown && odds >= LIKELY_CHANCE * total;
        Some((if is_likely { Confidence::Likely } else { Confidence::Possible }, note))
    };
    lines.into_iter().filter_map(note).collect()
}

fn score(clue: &Clue, operations: usize, is_misshapen: bool) -> f64 {
    let is = |holds: fn(Node) -> bool| f64::from(clue.slice.is_some_and(|it| holds(it.0)));
    let terms = [
        (3.1, best_mutant(clue).map_or(0.0, Tally::promise)),
        (0.6, (clue.mutants.len() as f64).ln_1p()),
        (0.8, clue.switched),
        (0.4, clue.spectrum),
        (1.2, is(|_| true)),
        (0.5, clue.slice.map_or(0.0, |(_, depth)| 1.0 / (depth + 1) as f64)),
        (1.3, operations.min(MOST_OPERATIONS) as f64 / MOST_OPERATIONS as f64),
        (0.6, f64::from(is_misshapen) * is(prints)),
        (-1.1, is(|it| it.head().any(reads))),
        (-0.8, is(|it| it.is(Kind::Function))),
    ];
    terms.iter().map(|(weight, value)| weight * value).sum()
}

fn best_mutant(clue: &Clue) -> Option<Tally> {
    clue.mutants.iter().copied().max_by(|one, other| one.promise().total_cmp(&other.promise()))
}

fn is_operation(node: &Node) -> bool {
    matches!(
        node.kind(),
        Kind::Number | Kind::Binary | Kind::Unary | Kind::Assignment | Kind::Update
    )
}

/// Whether the two differ in their number of tokens, or only one of them is all numbers.
fn is_misshapen(output: &str, answer: &str) -> bool {
    let shape = |text: &str| {
        (
            text.split_whitespace().count(),
            text.split_whitespace().all(|it| it.parse::<i128>().is_ok()),
        )
    };
    shape(output) != shape(answer)
}

/// The strongest thing that can be said against the line.
fn strongest(clue: &Clue, text: &str, line: usize) -> Option<Note> {
    let mutant = best_mutant(clue).and_then(|Tally { fixed, unfixed, broken, .. }| {
        let fact = Fact::new(if broken == 0 { "mends-some" } else { "mends-and-breaks" });
        let fact = fact.with("fixed", fixed as i128).with("failing", (fixed + unfixed) as i128);
        Some((fixed > 1 && broken == 0, line_note(Evidence::Mutants, text, line, fact)?))
    });
    let switch = clue.switch.map(|Switch { node, time, was, forced, .. }| {
        let (node, fact) = if node.is_test() {
            let (test, outcome) = told_outcome(node, was != 0);
            (test, Fact::new("switches").with("outcome", outcome))
        } else {
            let fact = Fact::new("replaces").with("value", i128::from(was));
            (node, fact.with("forced", i128::from(forced)))
        };
        note(Evidence::Switch, node, fact.with("time", time as i128))
    });
    let slice = || {
        let id = if prints(clue.slice?.0) { "prints-output" } else { "feeds-outcome" };
        line_note(Evidence::Slice, text, line, Fact::new(id))
    };
    match mutant {
        Some((true, note)) => Some(note),
        _ => switch.or(mutant.map(|it| it.1)).or_else(slice),
    }
}
