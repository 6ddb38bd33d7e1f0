//! Runs every operator, and puts the edits in the order in which they are to be tried.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use super::generator::{Generator, Suspiciousness};
use super::table::{OPERATORS, Sites};
use super::vocabulary::Vocabulary;
use crate::languages::Language;
use crate::repair::edit::{Edit, LEAST_USUAL_COST};
use crate::repair::schema::is_switchable;
use crate::source::Source;
use crate::syntax::{Change, Kind, Node, is_frozen, spliced};

/// The cheapest first, and no two with the same result.
pub fn edits(source: &Source, suspiciousness: &Suspiciousness) -> Vec<Edit> {
    let mut edits = generated(source, suspiciousness);
    let adjustments = with_search_loops(source, &suspiciousness.adjustments);
    for edit in &mut edits {
        edit.adjust(adjustments.get(&edit.line(source.tree)).copied().unwrap_or(0));
        if let Change::Replace(id, _) = edit.changes[0] {
            edit.cost += 3 * i32::from(is_in_counting_header(source.tree.node(id)));
        }
        // An edit that needs its own build goes later, unless other evidence points at it.
        if edit.cost >= LEAST_USUAL_COST && !is_switchable(source, edit) {
            edit.cost += source.language.build_cost as i32 / 40;
        }
    }
    edits.sort_by_key(|edit| edit.cost);
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.splices(source.language, source.tree)));
    edits
}

fn generated(source: &Source, suspiciousness: &Suspiciousness) -> Vec<Edit> {
    let (words, ingredients) = (Vocabulary::of(source), Rc::default());
    let mut generator = Generator {
        source,
        suspiciousness,
        words,
        ingredients,
        operator: ("", 0),
        edits: Vec::new(),
    };
    generator.ingredients = generator.ingredients().into();
    for node in source.tree.nodes().filter(|&node| !is_frozen(node)) {
        let is_dynamic = node.is_dynamic();
        for operator in OPERATORS {
            generator.operator = (operator.id, operator.cost);
            match operator.sites {
                Sites::Expression(generate) if is_dynamic => generate(&mut generator, node),
                Sites::OfKind(kind, generate) if node.is(kind) => generate(&mut generator, node),
                Sites::Any(generate) => generate(&mut generator, node),
                _ => {}
            }
        }
    }
    for operator in OPERATORS {
        if let Sites::Whole(generate) = operator.sites {
            generator.operator = (operator.id, operator.cost);
            generate(&mut generator);
        }
    }
    generator.edits
}

/// A loop whose body is one `if` is as suspicious as that `if`.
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

/// Each source that is one ordinary edit away from `text`, with the line of the edit. An edit that
/// undoes a slip also makes one, so these serve as mechanical mutants.
pub fn mutants(language: &'static Language, text: &str) -> Vec<(usize, String)> {
    const MOST_COST: i32 = 24;
    let Some(tree) = language.parse(text) else { return Vec::new() };
    let edits = edits(&Source::new(language, &tree), &Suspiciousness::default());
    let mutant = |edit: &Edit| (edit.line(&tree), spliced(text, &edit.splices(language, &tree)));
    edits.iter().filter(|edit| edit.cost <= MOST_COST).map(mutant).collect()
}

/// How many edits each operator offers for `text`, by its id. Each costs a search at least one run.
pub fn edit_counts(language: &'static Language, text: &str) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    if let Some(tree) = language.parse(text) {
        for edit in edits(&Source::new(language, &tree), &Suspiciousness::default()) {
            *counts.entry(edit.operator).or_default() += 1;
        }
    }
    counts
}
