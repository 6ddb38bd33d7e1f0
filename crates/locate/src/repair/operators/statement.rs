//! Deletes and moves whole statements.

use super::generator::Generator;
use crate::repair::edit::movable;
use crate::syntax::{Change, Gap, Kind, Node};

/// How many neighbours a statement may be moved across.
const FURTHEST_MOVE: usize = 6;
const MOST_UNINDENTED: usize = 4;

impl<'t> Generator<'_, 't> {
    pub(super) fn change_keyword(&mut self, node: Node<'t>) {
        let else_if = self.source.language.spelling.else_if;
        match node.text() {
            "break" => self.replace(0, node, "continue"),
            "continue" => self.replace(0, node, "break"),
            "if" if !self.source.language.has_braces => self.replace(1, node, else_if),
            keyword if keyword == else_if => self.replace(1, node, "if"),
            _ => {}
        }
    }

    /// A function that calls itself is the likeliest to forget to pass the result on.
    pub(super) fn return_result(&mut self, statement: Node<'t>) {
        let called = statement.operands().next().and_then(Node::callee).map(Node::text);
        let caller = statement.enclosing(Kind::Function).and_then(Node::function_name);
        if let Some((called, caller)) = called.zip(caller.map(Node::text))
            && [called, caller].iter().all(|it| self.source.returns_value(it))
        {
            let surcharge = if called == caller { 0 } else { 12 };
            self.replace(surcharge, statement, format!("return {}", statement.text()));
        }
    }

    pub(super) fn delete_statement(&mut self, node: Node<'t>) {
        if is_removable(node) {
            self.add(0, [Change::Delete(node.id)]);
        }
    }

    pub(super) fn move_statement(&mut self, node: Node<'t>) {
        if let Some(block) = node.parent().filter(|_| is_removable(node) && node.is_in_sequence()) {
            for (gap, surcharge) in destinations(node, block) {
                if self.is_in_scope_at(node.text(), gap) {
                    self.add(
                        surcharge,
                        [Change::Delete(node.id), Change::Insert(gap, movable(node))],
                    );
                }
            }
        }
    }

    pub(super) fn unindent(&mut self, block: Node<'t>) {
        let outer = block.lineage().skip(1).find(|it| it.is_in_sequence());
        let is_open = |it: &Node| !it.is(Kind::Function) && it.span().end == block.span().end;
        let Some(outer) = outer.filter(|it| is_open(it) && !self.source.language.has_braces) else {
            return;
        };
        let statements = Vec::from_iter(block.statements());
        for count in (2..statements.len()).take_while(|&it| it <= MOST_UNINDENTED) {
            let moved = statements[statements.len() - count..].iter();
            let text = Vec::from_iter(moved.clone().map(|&it| movable(it))).join("\n");
            let deletions = moved.map(|it| Change::Delete(it.id));
            self.add(0, Vec::from_iter(deletions.chain([Change::Insert(Gap::after(outer), text)])));
        }
    }
}

fn is_removable(node: Node) -> bool {
    node.is_simple_statement() && !node.is(Kind::Declaration)
        || node.is(Kind::If) && node.is_in_sequence()
}

/// Whether `guard` is an `if` that jumps, and tests something that `update` stores into or takes from.
/// The two are often written in the wrong order.
fn is_test_of(guard: Node, update: Node) -> bool {
    let test = guard.child("condition").filter(|_| guard.is(Kind::If));
    let is_tested =
        |name: Node| test.is_some_and(|it| it.subtree().any(|it| it.text() == name.text()));
    let changed = |it: Node<'_>| match it.kind() {
        Kind::Call => it.is_removal() && it.receiver().is_some_and(is_tested),
        Kind::Index => it.is_target() && is_tested(it.subscripts().0),
        _ => false,
    };
    guard.subtree().any(|it| it.is(Kind::Jump)) && update.subtree().any(changed)
}

/// Across its neighbours, into one of them, or out of its block. Each comes with its surcharge.
fn destinations<'t>(statement: Node<'t>, block: Node<'t>) -> Vec<(Gap, i32)> {
    let siblings: Vec<Node> = block.statements().collect();
    let place = siblings.iter().position(|&it| it == statement).unwrap_or(0);
    let mut gaps = Vec::new();
    for (index, &sibling) in siblings.iter().enumerate().filter(|it| it.0 != place) {
        let (distance, is_later) = (index.abs_diff(place), index > place);
        if distance <= FURTHEST_MOVE && !(is_later && sibling.is(Kind::Jump)) {
            let surcharge =
                if distance == 1 && is_test_of(statement, sibling) { -8 } else { distance as i32 };
            gaps.push((Gap { anchor: sibling.id, is_after: is_later }, surcharge));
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
            gaps.extend(gap.map(|gap| (gap, if sibling.is(Kind::Loop) { -3 } else { 1 })));
        }
    }
    if let Some(outer) =
        block.lineage().skip(1).find(|it| it.is_in_sequence()).filter(|it| !it.is(Kind::Function))
    {
        gaps.extend([
            (Gap::after(outer), if place + 1 == siblings.len() { -2 } else { 5 }),
            (Gap::before(outer), 3),
        ]);
        // The last line of a nest may be indented by any number of levels too many.
        let ends_alike =
            |it: &Node| it.span().end == statement.span().end && !it.is(Kind::Function);
        let further =
            outer.lineage().skip(1).take_while(ends_alike).filter(|it| it.is_in_sequence());
        gaps.extend(further.map(|it| (Gap::after(it), 0)));
    }
    gaps
}
