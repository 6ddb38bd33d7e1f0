//! The small edits that undo the slips which people make. They are built from the program's own
//! parts.

mod analogy;
mod board;
mod condition;
mod container;
mod cycle;
mod declaration;
mod expression;
mod ingredient;
mod insertion;
mod name;
mod pitfalls;
mod sentinel;
mod statement;
#[cfg(test)]
mod tests;
mod token;
mod usage;
mod vocabulary;

use std::collections::{BTreeMap, HashMap, HashSet};

use self::vocabulary::Vocabulary;

use super::edit::{Change, Edit, LEAST_USUAL_COST, is_frozen};
use super::schema::is_switchable;
use crate::languages::Language;
use crate::source::Source;
use crate::syntax::{Kind, Node, spliced};

/// What the other evidence says about where to look.
#[derive(Clone, Default)]
pub struct Leads {
    /// By line: what is added to the cost of an edit there.
    pub adjustments: HashMap<usize, i32>,
    /// The lines at which the checked build of the original stops.
    pub checked_lines: Vec<usize>,
    /// The upper limits of the problem's numbers.
    pub bounds: Vec<i64>,
    /// The letters of its inputs.
    pub letters: Vec<char>,
    /// The largest number in the counterexample and its answer.
    pub largest: i128,
    /// Whether the failure may come from an array that is too short.
    pub suspects_size: bool,
    /// Whether it may come from an integer that is too narrow.
    pub suspects_width: bool,
}

struct Generator<'a, 't> {
    source: &'a Source<'t>,
    leads: &'a Leads,
    words: Vocabulary<'t>,
    edits: Vec<Edit>,
}

/// The cheapest first, and no two with the same result.
pub fn edits(source: &Source, leads: &Leads) -> Vec<Edit> {
    let mut generator =
        Generator { source, leads, words: Vocabulary::of(source), edits: Vec::new() };
    for node in source.tree.nodes().filter(|&node| !is_frozen(node)) {
        generator.edit_expression(node);
        generator.edit_condition(node);
        generator.edit_declaration(node);
        generator.edit_statement(node);
        generator.edit_by_analogy(node);
        generator.avoid_pitfalls(node);
        generator.add_sentinel(node);
    }
    generator.wrap_steps();
    generator.insert_statements();

    let mut edits = generator.edits;
    edits.extend(repeated(source, &edits));
    let adjustments = with_search_loops(source, &leads.adjustments);
    for edit in &mut edits {
        edit.adjust(adjustments.get(&edit.line(source.tree)).copied().unwrap_or(0));
        if let Change::Replace(id, _) = edit.changes[0] {
            edit.cost += 3 * i32::from(is_in_counting_header(source.tree.node(id)));
        }
        // A build of its own takes as long as hundreds of runs, unless other evidence calls for it.
        if edit.cost >= LEAST_USUAL_COST && !is_switchable(source, edit) {
            edit.cost += source.language.build_cost as i32 / 40;
        }
    }
    edits.sort_by_key(|edit| edit.cost);
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.splices(source.language, source.tree)));
    edits
}

/// A loop around one test is part of that test, so what speaks against the test speaks against it.
fn with_search_loops(source: &Source, adjustments: &HashMap<usize, i32>) -> HashMap<usize, i32> {
    let mut all = adjustments.clone();
    for test in source.tree.all(Kind::If) {
        let is_alone = |it: &Node| it.is(Kind::Block) && it.statements().count() == 1;
        let search = test.lineage().skip(1).find(|it| !is_alone(it)).filter(|it| it.is(Kind::Loop));
        if let Some((search, &adjustment)) = search.zip(adjustments.get(&test.line())) {
            all.entry(search.line())
                .and_modify(|it| *it = adjustment.min(*it))
                .or_insert(adjustment.min(0));
        }
    }
    all
}

/// Whether `node` is in a header such as `for (i = 0; i < n; i++)`, which is written by habit.
fn is_in_counting_header(node: Node) -> bool {
    let part = node.lineage().take(4).find(|it| it.has_parent(Kind::Loop) && it.field() != "body");
    let is_counting = |header: Node| {
        let (start, test) = (header.operands().next()?, header.child("condition")?);
        let is_from_zero = start.key().trim_end_matches(';').ends_with("=0");
        Some(
            is_from_zero
                && test.operator() == "<"
                && !test.operands().any(|it| it.is(Kind::Binary)),
        )
    };
    part.and_then(Node::parent).and_then(is_counting).unwrap_or(false)
}

/// A slip is often made twice in a line, once for each axis. These undo it everywhere in the line.
fn repeated(source: &Source, edits: &[Edit]) -> Vec<Edit> {
    const MOST_COST: i32 = 21;
    let mut groups: BTreeMap<(usize, String, String), Edit> = BTreeMap::new();
    for edit in edits.iter().filter(|edit| edit.cost <= MOST_COST) {
        let [change @ Change::Replace(id, new)] = &edit.changes[..] else { continue };
        let node = source.tree.node(*id);
        // What is added to an expression, or taken from it, is the same whatever the expression is.
        let shared = if new.len() > node.text().len() { node.text() } else { new };
        let [from, to] = match node.text().contains(shared)
            && new.contains(shared)
            && !node.is(Kind::Token)
            && !node.is(Kind::Number)
        {
            true => [node.text(), new].map(|it| it.replacen(shared, "", 1)),
            false if new == "0" && !node.is(Kind::Name) => [String::new(), new.clone()],
            false => [node.text(), new].map(String::from),
        };
        // The slip may be in all that can have it, or only in each copy of one expression.
        for [from, to] in [[from, to], [node.text(), new].map(String::from)] {
            let group = groups
                .entry((node.line(), from, to))
                .or_insert(Edit { changes: Vec::new(), cost: edit.cost + 2 });
            let overlaps = |other: &Change| matches!(other, Change::Replace(id, _) if source.tree.node(*id).contains(node));
            if !group.changes.iter().any(overlaps) {
                group.changes.push(change.clone());
            }
        }
    }
    groups.into_values().filter(|edit| edit.changes.len() > 1).collect()
}

/// Each source that is one ordinary edit away from `text`, with the line of the edit. An edit that
/// undoes a slip also makes one, so these serve as mechanical mutants.
pub fn mutants(language: &'static Language, text: &str) -> Vec<(usize, String)> {
    const MOST_COST: i32 = 24;
    let Some(tree) = language.parse(text) else { return Vec::new() };
    let edits = edits(&Source::new(language, &tree), &Leads::default());
    let mutant = |edit: &Edit| (edit.line(&tree), spliced(text, &edit.splices(language, &tree)));
    edits.iter().filter(|edit| edit.cost <= MOST_COST).map(mutant).collect()
}

impl Generator<'_, '_> {
    fn add(&mut self, cost: i32, changes: impl Into<Vec<Change>>) {
        self.edits.push(Edit { changes: changes.into(), cost });
    }

    fn replace(&mut self, cost: i32, node: Node, text: impl Into<String>) {
        let text = text.into();
        if text != node.text() {
            self.add(cost, [Change::Replace(node.id, text)]);
        }
    }

    fn swap(&mut self, cost: i32, one: Node, other: Node) {
        if one.key() != other.key() {
            self.add(
                cost,
                [Change::replace(one, other.text()), Change::replace(other, one.text())],
            );
        }
    }

    /// `left` and `right` around a sign, spaced as the author spaces signs.
    fn infix(&self, left: &str, sign: &str, right: &str) -> String {
        let space =
            if self.words.is_spaced || sign.starts_with(char::is_alphabetic) { " " } else { "" };
        [left, sign, right].join(space)
    }
}
