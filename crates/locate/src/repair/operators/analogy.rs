//! Edits that make one part of a program like its counterpart: a branch like the next, or a
//! variable like its twin.

use std::collections::HashMap;

use super::generator::Generator;
use super::vocabulary::{are_alike, respelled};
use crate::repair::edit::movable_as;
use crate::syntax::{Change, Gap, Kind, Node, is_frozen};

impl<'t> Generator<'_, 't> {
    pub(super) fn complete_branch(&mut self, node: Node<'t>) {
        let branches = branches(node);
        for (&model, &other) in
            branches.iter().flat_map(|it| branches.iter().map(move |other| (it, other)))
        {
            self.complete(other, model, 0);
        }
        if node.is(Kind::Block) {
            // Any longer block may be a copy of another.
            let length = node.statements().count();
            for model in self.source.tree.all(Kind::Block) {
                if length > 1 && model.statements().count() == length + 1 {
                    self.complete(node, model, 2);
                }
            }
        }
    }

    /// Gives `branch` each statement that `model` has and it lacks, in its own words.
    fn complete(&mut self, branch: Node<'t>, model: Node<'t>, surcharge: i32) {
        let mut own = branch.statements().peekable();
        let (mut words, mut lacking, mut previous) = (HashMap::new(), Vec::new(), None);
        let spare = model.statements().count().saturating_sub(branch.statements().count());
        for statement in model.statements() {
            // While some statement may still be lacking, a later one may be the better match.
            let later = model
                .statements()
                .filter(|it| it.id > statement.id)
                .take(spare.saturating_sub(lacking.len()));
            let is_match = |&own: &Node| {
                let best = likeness(own, statement);
                best.is_some() && later.clone().all(|it| likeness(own, it) <= best)
            };
            match own.next_if(is_match) {
                Some(counterpart) => {
                    for (from, to) in leaves(statement).zip(leaves(counterpart)) {
                        words.entry(from.text()).or_insert(to.text());
                    }
                    previous = Some(counterpart);
                }
                None => lacking.extend(
                    previous
                        .map(Gap::after)
                        .or(own.peek().copied().map(Gap::before))
                        .map(|gap| (gap, statement)),
                ),
            }
        }
        // Otherwise the two are no counterparts.
        if own.next().is_some() || previous.is_none() {
            return;
        }
        for (gap, statement) in
            lacking.into_iter().filter(|it| !it.1.is(Kind::Declaration) && !is_frozen(it.1))
        {
            let text = respelled(statement, |leaf| words.get(leaf.text()).copied());
            self.add(surcharge, [Change::Insert(gap, movable_as(statement, &text))]);
        }
    }

    /// Two statements that stand together in `block` are likely to stand together elsewhere, as
    /// they are or mirrored.
    pub(super) fn continue_alike(&mut self, block: Node<'t>) {
        let statements: Vec<Node> = block.statements().collect();
        let is_plain =
            |it: Node| it.is(Kind::Statement) && !is_frozen(it) && !it.text().contains('\n');
        for pair in statements.windows(2).filter(|it| is_plain(it[0]) && is_plain(it[1])) {
            let mirror = |twins| {
                Some((
                    0,
                    self.words.mirrored(pair[0], twins)?,
                    self.words.mirrored(pair[1], twins)?,
                ))
            };
            let mut images: Vec<_> = self.words.twins.iter().filter_map(mirror).collect();
            images.push((2, pair[0].text().into(), pair[1].text().into()));
            for (surcharge, first, second) in images {
                self.add_beside(surcharge, &first, &second, true);
                self.add_beside(surcharge, &second, &first, false);
            }
        }
    }

    /// Inserts `missing` beside each copy of `known` whose block lacks it.
    fn add_beside(&mut self, surcharge: i32, known: &str, missing: &str, is_after: bool) {
        let lacks = |block: Node| block.statements().all(|it| it.text() != missing);
        for copy in self.source.tree.all(Kind::Statement).filter(|it| it.text() == known) {
            if copy.is_in_sequence()
                && copy.parent().is_some_and(lacks)
                && self.is_in_scope(missing, copy)
            {
                self.add(
                    surcharge,
                    [Change::Insert(Gap { anchor: copy.id, is_after }, missing.into())],
                );
            }
        }
    }

    /// Variables for the two axes usually start with the same value.
    pub(super) fn start_like_twin(&mut self, block: Node<'t>) {
        let setting = |node: Node<'t>| {
            let name = node.operands().next()?.subtree().next_back()?;
            let value =
                node.child("right").or(node.child("value")).filter(|_| node.operator() == "=")?;
            value.subtree().all(|it| !it.is(Kind::Name)).then_some((name.text(), value))
        };
        let statements = block.statements().filter(|it| it.is_simple_statement());
        let settings: Vec<_> = statements.flat_map(Node::operands).filter_map(setting).collect();
        for &(name, value) in &settings {
            for twin in settings.iter().filter(|it| it.0 != name && are_alike(it.0, name)) {
                self.replace(0, value, twin.1.text());
            }
        }
    }

    /// Two lists that gather a walk's coordinates both lack its start. To add it to one can pass by luck.
    pub(super) fn start_lists_at_origin(&mut self, block: Node<'t>) {
        let is_empty = |it: &Node| it.is(Kind::List) && it.text() == "[]";
        let heads = block.statements().filter(|it| it.is_simple_statement()).flat_map(Node::head);
        let lists = Vec::from_iter(heads.filter(is_empty));
        for pair in lists.windows(2).filter(|_| self.suspiciousness.is_grid_walk) {
            self.add(0, Vec::from_iter(pair.iter().map(|&it| Change::replace(it, "[0]"))));
        }
    }

    /// Where walls are set up by a run of like calls, the start may be missing among them.
    pub(super) fn add_origin(&mut self, block: Node<'t>) {
        let callee = |statement: Node<'t>| Some(statement.operands().next()?.callee()?.text());
        let statements: Vec<Node> =
            block.statements().filter(|it| it.is(Kind::Statement)).collect();
        for run in statements
            .chunk_by(|&one, &other| callee(one).is_some() && callee(one) == callee(other))
        {
            let [_, .., last] = *run else { continue };
            let mut lists =
                last.subtree().filter(|it| matches!(it.kind(), Kind::Arguments | Kind::List));
            let Some(innermost) =
                lists.next_back().filter(|it| it.operands().count() > 1 && !is_frozen(last))
            else {
                continue;
            };
            let text = respelled(last, |it| {
                (it.parent() == Some(innermost) && !it.is(Kind::Token)).then_some("0")
            });
            self.add(0, [Change::Insert(Gap::after(last), movable_as(last, &text))]);
        }
    }
}

/// The blocks of a whole chain of `if`s, or the cases of a `switch`.
fn branches(node: Node) -> Vec<Node> {
    let is_chained = |it: Node| {
        it.field() == "alternative" || it.parent().is_some_and(|it| it.field() == "alternative")
    };
    let is_own = |block: &Node| {
        let mut above = block.lineage().skip(1).take_while(|&it| it != node);
        match node.kind() {
            Kind::Switch => block.is(Kind::Case) && above.all(|it| !it.is(Kind::Case)),
            _ => block.is(Kind::Block) && above.all(|it| !it.is(Kind::Block) && is_chained(it)),
        }
    };
    let has_branches = node.is(Kind::Switch) || node.is(Kind::If) && node.is_in_sequence();
    node.subtree().take_while(|_| has_branches).filter(is_own).collect()
}

fn leaves(node: Node) -> impl Iterator<Item = Node> {
    node.subtree().filter(|it| it.children().next().is_none())
}

/// How many tokens two statements of one shape have in common.
fn likeness(one: Node, other: Node) -> Option<usize> {
    let is_alike = leaves(one).map(Node::kind).eq(leaves(other).map(Node::kind));
    is_alike.then(|| leaves(one).zip(leaves(other)).filter(|it| it.0.text() == it.1.text()).count())
}
