//! Makes a condition tighter or looser, with tests that the program already has or nearly has.

use std::collections::BTreeMap;

use super::generator::Generator;
use crate::languages::Spelling;
use crate::syntax::{Kind, Node, Type};

impl<'t> Generator<'_, 't> {
    pub(super) fn test_bounds_first(&mut self, chain: Node<'t>) {
        let is_link = |it: &Node| it.is_logical() && it.operator() == chain.operator();
        if !chain.is(Kind::Binary)
            || !is_link(&chain)
            || chain.parent().is_some_and(|it| is_link(&it))
        {
            return;
        }
        let links = std::iter::successors(Some(chain), |it| it.child("left").filter(is_link));
        let mut tests = Vec::from_iter(links.flat_map(Node::operands).filter(|it| !is_link(it)));
        tests.sort_by_key(|test| (test.subtree().any(|it| it.is(Kind::Index)), test.id));
        if !tests.is_sorted_by_key(|it| it.id) {
            let sign = self.infix("", chain.operator(), "");
            self.replace(0, chain, Vec::from_iter(tests.into_iter().map(Node::text)).join(&sign));
        }
    }

    pub(super) fn negate_test(&mut self, node: Node<'t>) {
        if node.is_test() && !node.is_comparison() {
            let not = self.source.language.spelling.not;
            self.replace(0, node, format!("{not}{}", node.text()));
        }
    }

    pub(super) fn guard_condition(&mut self, node: Node<'t>) {
        if is_whole_condition(node) {
            let and = self.source.language.spelling.and;
            for guard in self.guards(node) {
                self.replace(0, node, self.infix(&guard, and, &self.conjunct(node)));
            }
        }
    }

    pub(super) fn extend_condition(&mut self, node: Node<'t>) {
        if !is_whole_condition(node) {
            return;
        }
        let (Spelling { and, or, .. }, conjunct) =
            (self.source.language.spelling, self.conjunct(node));
        let is_loop = node.bracketed().has_parent(Kind::Loop);
        for (test, surcharge) in self.further_tests(node) {
            let surcharge = surcharge + if is_loop { 6 } else { 0 };
            // It is likeliest to continue the chain that is there.
            let unusual =
                |connective| 4 * i32::from(node.is_logical() && node.operator() != connective);
            self.replace(surcharge + unusual(or), node, self.infix(node.text(), or, &test));
            self.replace(surcharge + unusual(and), node, self.infix(&conjunct, and, &test));
            // The tests that are there may be unsafe without it.
            if node.subtree().any(|it| it.is(Kind::Index)) {
                let connective = if node.operator() == and { and } else { or };
                self.replace(surcharge + 1, node, self.infix(&test, connective, node.text()));
            }
        }
    }

    /// The condition, in parentheses if it needs them beside an and.
    fn conjunct(&self, condition: Node<'t>) -> String {
        let (text, or) = (condition.text(), self.source.language.spelling.or);
        if condition.operator() == or { format!("({text})") } else { text.into() }
    }

    /// Tests that keep the condition from reading past the end of something.
    fn guards(&self, condition: Node<'t>) -> Vec<String> {
        let (scopes, mut guards) = (&self.source.scopes, Vec::new());
        for name in condition.subtree().filter(|it| it.is(Kind::Name)) {
            let Some(variable) = scopes.resolve(name) else { continue };
            if name.is_base() {
                if scopes.type_of(name).is_none_or(Type::is_container) {
                    guards.push(self.source.language.non_empty.replace("{}", name.text()));
                }
            } else if variable.shape.is_number()
                && (name.has_parent(Kind::Index) || name.has_parent(Kind::Arguments))
            {
                let counts = scopes
                    .visible_at(name)
                    .filter(|it| it.shape.is_number() && it.name != variable.name);
                guards.extend(counts.map(|count| self.infix(name.text(), "<", count.name.text())));
            }
        }
        guards.retain(|guard| !guard.is_empty());
        guards
    }

    /// The program's other tests, and the mirror images of this condition's own, with their surcharges.
    fn further_tests(&self, condition: Node<'t>) -> BTreeMap<String, i32> {
        let own = || condition.subtree().filter(|it| it.is_test());
        let mut tests = BTreeMap::new();
        let mut offer = |test: String, surcharge: i32| {
            let known = tests.entry(test).or_insert(surcharge);
            *known = surcharge.min(*known);
        };
        for test in self.source.tree.nodes().filter(|it| it.is_test() && !condition.contains(*it)) {
            offer(test.text().into(), if test.has_parent(Kind::Loop) { 22 } else { 15 });
        }
        // A chain that shares a test with this one is likely to share the rest.
        let is_own = |text: &str| own().any(|it| it.text() == text);
        for chain in self.source.tree.nodes().filter(|it| connective(*it).is_some()) {
            let links = || chain.subtree().filter(|it| it.is_test());
            let as_written: Vec<String> = links().map(|it| it.text().into()).collect();
            let transposed = links().filter_map(|it| self.words.transposed(it)).collect();
            for texts in [as_written, transposed] {
                if texts.iter().any(|it| is_own(it)) {
                    texts.into_iter().for_each(|text| offer(text, 1));
                }
            }
        }
        for test in own() {
            self.words.mirrors(test).into_iter().for_each(|text| offer(text, 6));
            self.words.transposed(test).into_iter().for_each(|text| offer(text, 0));
        }
        if let Some(joint) = connective(condition) {
            for (surcharge, bounds) in self.lower_bounds(condition) {
                bounds.iter().for_each(|bound| offer(bound.clone(), surcharge + 2));
                offer(bounds.join(&self.infix("", joint, "")), surcharge);
            }
        }
        // What is left on a stack or in a queue may have been forgotten.
        let (language, variables) = (self.source.language, &self.source.scopes.variables);
        for name in variables.iter().map(|it| it.name).filter(|it| it.namesakes().any(is_drained)) {
            let has_items = language.non_empty.replace("{}", name.text());
            let not = language.spelling.not;
            offer(
                has_items
                    .strip_prefix(not)
                    .map_or_else(|| format!("{not}{has_items}"), String::from),
                8,
            );
            offer(has_items, 10);
        }
        // A store that should keep only the least or the greatest value.
        let body = condition.bracketed().parent().and_then(|it| it.child("consequence"));
        for store in
            body.iter().flat_map(|it| it.subtree()).filter(|it| it.is(Kind::Assignment)).take(2)
        {
            if let Some((target, value)) = store
                .child("left")
                .zip(store.child("right"))
                .filter(|it| !it.1.is_literal() && !it.1.is(Kind::Ternary))
            {
                for sign in ["<", ">"] {
                    offer(self.infix(value.text(), sign, target.text()), 7);
                }
            }
        }
        tests.retain(|test, _| {
            !condition.text().contains(test.as_str()) && self.is_in_scope(test, condition)
        });
        tests
    }

    /// For each upper bound that a chain tests, the lower bound of a board that starts at 0, and
    /// that of one which starts at 1. Each set comes with its surcharge.
    fn lower_bounds(&self, chain: Node<'t>) -> [(i32, Vec<String>); 2] {
        let bound = |test: Node, start: &str| {
            let (value, limit) = (test.operands().next()?, test.operands().last()?);
            let sign = match test.operator() {
                ">" | ">=" if chain.operator() == self.source.language.spelling.or => "<",
                "<" | "<=" if chain.operator() == self.source.language.spelling.and => ">=",
                _ => return None,
            };
            (limit.integer().or(value.integer()))
                .is_none()
                .then(|| self.infix(value.text(), sign, start))
        };
        let tests = || chain.subtree().filter(|it| it.is_comparison());
        [(3, "0"), (4, "1")].map(|(surcharge, start)| {
            (surcharge, tests().filter_map(|it| bound(it, start)).collect())
        })
    }
}

/// Whether an item is taken from one end of the container that is mentioned.
fn is_drained(mention: Node) -> bool {
    let is_removal = |it: Node| {
        it.receiver() == Some(mention) && it.is_removal() && it.arguments().next().is_none()
    };
    mention.lineage().take(3).any(is_removal)
}

fn is_whole_condition(node: Node) -> bool {
    let is_chain = connective(node).is_some()
        && node.bracketed().parent().and_then(connective) != connective(node);
    node.is_condition() || is_chain
}

/// `None` unless the node joins two tests, as `&&` and `||` do.
fn connective(node: Node<'_>) -> Option<&str> {
    (node.is(Kind::Binary) && node.is_logical()).then(|| node.operator())
}
