//! Makes a condition tighter or looser, with tests that the program already has or nearly has.

use std::collections::BTreeMap;

use super::Generator;
use crate::syntax::{Kind, Node};

impl<'t> Generator<'_, 't> {
    pub(super) fn edit_condition(&mut self, node: Node<'t>) {
        let language = self.source.language;
        if node.is_test() && !node.is_comparison() {
            let not = if language.has_braces { "!" } else { "not " };
            self.replace(22, node, format!("{not}{}", node.text()));
        }
        let is_chain = connective(node).is_some()
            && node.bracketed().parent().and_then(connective) != connective(node);
        if !(node.is_condition() || is_chain) || !node.is_dynamic() {
            return;
        }
        let is_loop = node.bracketed().has_parent(Kind::Loop);
        if is_loop && node.subtree().any(|it| it.is(Kind::Number)) {
            let always = match language.id {
                "python" => "True",
                "c" => "1",
                _ => "true",
            };
            self.replace(17, node, always);
        }
        let [and, or] = language.connectives();
        let conjunct =
            if node.operator() == or { format!("({})", node.text()) } else { node.text().into() };
        for guard in self.guards(node) {
            self.replace(22, node, self.infix(&guard, and, &conjunct));
        }
        for (test, cost) in self.further_tests(node) {
            let cost = cost + if is_loop { 6 } else { 0 };
            // It is likeliest to continue the chain that is there.
            let unusual =
                |connective| 4 * i32::from(node.is_logical() && node.operator() != connective);
            self.replace(cost + unusual(or), node, self.infix(node.text(), or, &test));
            self.replace(cost + unusual(and), node, self.infix(&conjunct, and, &test));
            // The tests that are there may be unsafe without it.
            if node.subtree().any(|it| it.is(Kind::Index)) {
                let connective = if node.operator() == and { and } else { or };
                self.replace(cost + 1, node, self.infix(&test, connective, node.text()));
            }
        }
    }

    /// Tests that keep the condition from reading past the end of something.
    fn guards(&self, condition: Node<'t>) -> Vec<String> {
        let (scopes, mut guards) = (&self.source.scopes, Vec::new());
        for name in condition.subtree().filter(|it| it.is(Kind::Name)) {
            let Some(variable) = scopes.resolve(name) else { continue };
            if name.is_base() {
                guards.push(self.source.language.non_empty.replace("{}", name.text()));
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

    /// The program's other tests, and the mirror images of this condition's own, with their costs.
    fn further_tests(&self, condition: Node<'t>) -> BTreeMap<String, i32> {
        let own = || condition.subtree().filter(|it| it.is_test());
        let mut tests = BTreeMap::new();
        let mut offer = |test: String, cost: i32| {
            let known = tests.entry(test).or_insert(cost);
            *known = cost.min(*known);
        };
        for test in self.source.tree.nodes().filter(|it| it.is_test() && !condition.contains(*it)) {
            offer(test.text().into(), if test.has_parent(Kind::Loop) { 36 } else { 29 });
        }
        // A chain that shares a test with this one is likely to share the rest.
        let is_own = |text: &str| own().any(|it| it.text() == text);
        for chain in self.source.tree.nodes().filter(|it| connective(*it).is_some()) {
            let links = || chain.subtree().filter(|it| it.is_test());
            let as_written: Vec<String> = links().map(|it| it.text().into()).collect();
            let transposed = links().filter_map(|it| self.words.transposed(it)).collect();
            for texts in [as_written, transposed] {
                if texts.iter().any(|it| is_own(it)) {
                    texts.into_iter().for_each(|text| offer(text, 15));
                }
            }
        }
        for test in own() {
            self.words.mirrors(test).into_iter().for_each(|text| offer(text, 20));
            self.words.transposed(test).into_iter().for_each(|text| offer(text, 14));
        }
        if let Some(joint) = connective(condition) {
            for (cost, bounds) in self.lower_bounds(condition) {
                bounds.iter().for_each(|bound| offer(bound.clone(), cost + 2));
                offer(bounds.join(&self.infix("", joint, "")), cost);
            }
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
                    offer(self.infix(value.text(), sign, target.text()), 21);
                }
            }
        }
        tests.retain(|test, _| {
            !condition.text().contains(test.as_str()) && self.is_in_scope(test, condition)
        });
        tests
    }

    /// For each upper bound that a chain tests, the lower bound of a board that starts at 0, and
    /// that of one which starts at 1. Each set comes with its cost.
    fn lower_bounds(&self, chain: Node<'t>) -> [(i32, Vec<String>); 2] {
        let bound = |test: Node, start: &str| {
            let (value, limit) = (test.operands().next()?, test.operands().last()?);
            let sign = match test.operator() {
                ">" | ">=" if chain.operator() == self.source.language.connectives()[1] => "<",
                "<" | "<=" if chain.operator() == self.source.language.connectives()[0] => ">=",
                _ => return None,
            };
            (limit.integer().or(value.integer()))
                .is_none()
                .then(|| self.infix(value.text(), sign, start))
        };
        let tests = || chain.subtree().filter(|it| it.is_comparison());
        [(17, "0"), (18, "1")]
            .map(|(cost, start)| (cost, tests().filter_map(|it| bound(it, start)).collect()))
    }
}

/// The sign of an and or an or.
fn connective(node: Node<'_>) -> Option<&str> {
    (node.is(Kind::Binary) && node.is_logical()).then(|| node.operator())
}
