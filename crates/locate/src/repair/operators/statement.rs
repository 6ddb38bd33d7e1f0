//! Deletes, moves and inserts whole statements.

use std::collections::BTreeMap;
use std::iter;

use super::Generator;
use super::condition::words;
use super::vocabulary::are_twins;
use crate::repair::edit::{Change, Gap, movable};
use crate::syntax::{Kind, Node};

/// How many neighbours a statement may be moved across.
const FURTHEST_MOVE: usize = 6;

impl<'t> Generator<'_, 't> {
    pub(super) fn edit_statement(&mut self, node: Node<'t>) {
        match node.text() {
            "break" if node.is(Kind::Token) => self.replace(16, node, "continue"),
            "continue" if node.is(Kind::Token) => self.replace(16, node, "break"),
            "elif" if node.is(Kind::Token) => self.replace(17, node, "if"),
            "if" if node.is(Kind::Token) && !self.source.language.has_braces => {
                self.replace(17, node, "elif")
            }
            _ => {}
        }
        let is_simple = node.is_simple_statement() && !node.is(Kind::Declaration);
        let is_branch = node.is(Kind::If) && node.is_in_sequence();
        if !is_simple && !is_branch {
            return;
        }
        self.add(23, [Change::Delete(node.id)]);
        if let Some(block) = node.parent().filter(|_| node.is_in_sequence()) {
            for (gap, cost) in destinations(node, block) {
                if self.is_in_scope_at(node.text(), gap) {
                    self.add(cost, [Change::Delete(node.id), Change::Insert(gap, movable(node))]);
                }
            }
        }
    }

    pub(super) fn insert_statements(&mut self) {
        let ingredients = self.ingredients();
        // A line that was copied for the other axis may have been left half changed.
        for statement in self.source.tree.all(Kind::Statement).filter(|it| it.is_simple_statement())
        {
            for text in ingredients.keys().filter(|text| are_twins(statement.text(), text)) {
                self.replace(19, statement, text);
            }
        }
        for block in self.source.tree.all(Kind::Block) {
            self.fill(block, &ingredients);
        }
        let is_run = |block: &Node| {
            matches!(block.kind(), Kind::Block | Kind::Case)
                && block.statements().any(|it| {
                    it.is_simple_statement()
                        || matches!(it.kind(), Kind::If | Kind::Loop | Kind::Switch)
                })
        };
        for block in self.source.tree.nodes().filter(is_run) {
            let statements: Vec<Node> = block.statements().collect();
            let last = statements[statements.len() - 1];
            if !last.is(Kind::Jump)
                && (block.is(Kind::Case) || block.enclosing(Kind::Loop).is_some())
            {
                let end = self.source.language.terminator();
                self.add(
                    if block.is(Kind::Case) { 8 } else { 22 },
                    [Change::Insert(Gap::after(last), format!("break{end}"))],
                );
                self.add(30, [Change::Insert(Gap::after(last), format!("continue{end}"))]);
            }
            for (text, cost) in &ingredients {
                self.insert(text, *cost, block, &statements);
            }
        }
    }

    /// A branch that does nothing is likely to lack a statement about what its condition tests.
    fn fill(&mut self, block: Node<'t>, ingredients: &BTreeMap<String, i32>) {
        let is_idle = block.statements().all(|it| it.text() == "pass");
        let branch = block.lineage().skip(1).take(2).find(|it| is_idle && it.is(Kind::If));
        let (Some(branch), Some(first)) = (branch, block.children().next()) else { return };
        let condition = branch.child("condition").map_or("", Node::text);
        for (text, cost) in ingredients {
            let cost = cost - if have_common_word(text, condition) { 9 } else { 4 };
            if self.is_in_scope(text, first) {
                let change = match self.source.language.has_braces {
                    true => Change::Insert(Gap::after(first), text.clone()),
                    false if text.contains('\n') => continue,
                    false => Change::replace(first, text),
                };
                self.add(cost, [change]);
            }
        }
    }

    /// Of gaps that are parted only by unrelated statements, one stands for them all: the first if
    /// it follows a statement about the same variables, and else the last.
    fn insert(&mut self, text: &str, cost: i32, block: Node<'t>, statements: &[Node<'t>]) {
        let shares = |node: &Node| have_common_word(node.text(), text);
        let is_barrier = |it: &Node| {
            !matches!(it.kind(), Kind::Function | Kind::Other)
                && (shares(it)
                    || it.is(Kind::Jump)
                    || !it.is_simple_statement()
                    || self.calls_own_function(*it)
                    || are_twins(it.text(), text))
        };
        let header = block.lineage().skip(1).take(2).find_map(|it| it.child("condition"));
        let target = text.split(['=', '.', '+']).next().unwrap_or(text).trim();
        // A missing statement is likeliest where its variables are being tested or set.
        let is_related = header
            .iter()
            .chain(statements.iter().filter(|it| it.is_simple_statement()))
            .any(shares);
        let is_tested = header.is_some_and(|it| it.subtree().any(|it| it.text() == target));
        let is_repeat = statements.iter().any(|it| it.text() == text);
        let mut cost = cost + 8 * i32::from(is_repeat) - 2 * i32::from(is_tested);
        // A store to a fixed cell sets the game up, so it belongs before a loop and not in one.
        let is_set_up = target.ends_with(']') && words(target).count() == 1;
        cost += 5 * i32::from(if is_set_up {
            block.enclosing(Kind::Loop).is_some()
        } else {
            !is_related
        });

        let is_twin = |other: Node| !is_set_up && are_twins(other.text(), text);
        let loops = statements.iter().copied().filter(|it| it.is(Kind::Loop));
        let main_loop = loops.max_by_key(|it| it.span().len());
        let barriers: Vec<Option<Node>> =
            statements.iter().copied().filter(is_barrier).map(Some).collect();
        if let Some(seed) = main_loop.filter(|_| is_set_up).and_then(|it| self.seed(target, it))
            && self.is_in_scope_at(text, Gap::after(seed))
        {
            self.add(cost - 4, [Change::Insert(Gap::after(seed), text.into())]);
        }
        for (previous, next) in
            iter::once(&None).chain(&barriers).zip(barriers.iter().chain([&None]))
        {
            let last = statements.last().filter(|it| !it.is(Kind::Jump));
            let is_usual = next.is_none_or(|it| it.is(Kind::Loop));
            let (gap, extra) = match (*previous, *next) {
                (_, Some(next)) if is_set_up && Some(next) == main_loop => {
                    (Some(Gap::before(next)), -3)
                }
                (Some(previous), _) if previous.is(Kind::Jump) => continue,
                (Some(twin), _) if is_twin(twin) => (Some(Gap::after(twin)), -8),
                (_, Some(twin)) if is_twin(twin) => (Some(Gap::before(twin)), -7),
                (Some(previous), _) if previous.is_simple_statement() && shares(&previous) => {
                    (Some(Gap::after(previous)), 2 * i32::from(!is_usual))
                }
                (_, Some(next)) => (Some(Gap::before(next)), 3 * i32::from(!is_usual)),
                (_, None) => (last.copied().map(Gap::after), 0),
            };
            if let Some(gap) = gap.filter(|&gap| self.is_in_scope_at(text, gap)) {
                self.add(cost + extra, [Change::Insert(gap, text.into())]);
            }
        }
    }

    /// The statement that puts the first cell into the container which is kept in step with the
    /// board of `element`. The board's first mark belongs beside it.
    fn seed(&self, element: &str, main_loop: Node<'t>) -> Option<Node<'t>> {
        let board = words(element).next()?;
        let stores = self.mentions(board).filter(|it| it.lineage().take(3).any(Node::is_target));
        let neighbours = stores
            .filter(|&it| main_loop.contains(it))
            .filter_map(|it| it.statement()?.parent())
            .flat_map(Node::statements)
            .filter(|it| it.is_simple_statement());
        let containers: Vec<&str> =
            neighbours.flat_map(Node::subtree).filter_map(Node::receiver).map(Node::text).collect();
        let earlier = main_loop.parent()?.statements().take_while(|&it| it != main_loop);
        earlier
            .filter(|it| it.is_simple_statement())
            .filter(|it| words(it.text()).any(|word| containers.contains(&word)))
            .last()
    }

    fn calls_own_function(&self, statement: Node) -> bool {
        statement
            .subtree()
            .filter_map(Node::callee)
            .any(|it| self.words.functions.contains(it.text()))
    }

    fn is_in_scope_at(&self, text: &str, gap: Gap) -> bool {
        let anchor = self.source.tree.node(gap.anchor);
        // After a simple statement, what it declares can be seen too.
        let end =
            anchor.subtree().next_back().filter(|_| gap.is_after && anchor.is_simple_statement());
        // In Java, nothing may come before a call of `super`.
        let is_first = !gap.is_after && anchor.grammar() == "explicit_constructor_invocation";
        !is_first && self.is_in_scope(text, end.unwrap_or(anchor))
    }
}

fn have_common_word(one: &str, other: &str) -> bool {
    words(one).any(|word| words(other).any(|own| own == word))
}

/// Across its neighbours, into one of them, or out of its block. Each comes with its cost.
fn destinations<'t>(statement: Node<'t>, block: Node<'t>) -> Vec<(Gap, i32)> {
    let siblings: Vec<Node> = block.statements().collect();
    let place = siblings.iter().position(|&it| it == statement).unwrap_or(0);
    let mut gaps = Vec::new();
    for (index, &sibling) in siblings.iter().enumerate().filter(|it| it.0 != place) {
        let (distance, is_later) = (index.abs_diff(place), index > place);
        if distance <= FURTHEST_MOVE && !(is_later && sibling.is(Kind::Jump)) {
            gaps.push((Gap { anchor: sibling.id, is_after: is_later }, 21 + distance as i32));
        }
        let bodies = sibling
            .subtree()
            .filter(|it| it.is(Kind::Block) && it.enclosing(Kind::Block) == Some(block));
        for body in bodies.filter(|_| {
            sibling.is(Kind::Loop) && is_later || distance == 1 && !sibling.is(Kind::Function)
        }) {
            let gap = if is_later {
                body.statements().next().map(Gap::before)
            } else {
                body.statements().last().map(Gap::after)
            };
            gaps.extend(gap.map(|gap| (gap, if sibling.is(Kind::Loop) { 18 } else { 22 })));
        }
    }
    if let Some(outer) =
        block.lineage().skip(1).find(|it| it.is_in_sequence()).filter(|it| !it.is(Kind::Function))
    {
        gaps.extend([
            (Gap::after(outer), if place + 1 == siblings.len() { 19 } else { 26 }),
            (Gap::before(outer), 24),
        ]);
    }
    gaps
}
