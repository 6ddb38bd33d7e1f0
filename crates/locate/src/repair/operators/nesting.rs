//! Changes which statements an `if` or a loop governs. Each such edit needs a build of its own.

use std::iter;

use super::generator::Generator;
use crate::syntax::{Change, Gap, Kind, Node};

/// The surcharge for an edit that the indentation does not ask for.
const UNPROMPTED: i32 = 22;

impl<'t> Generator<'_, 't> {
    pub(super) fn drop_semicolons(&mut self) {
        let all = Vec::from_iter(self.source.tree.nodes().filter(|it| it.has_empty_body()));
        for controls in all.chunks(1).chain([&all[..]]).filter(|it| !it.is_empty()) {
            let is_prompted = controls.iter().all(|it| it.has_stray_semicolon());
            let change = |it: &Node| Change::replace(*it, it.text().trim_end_matches(';'));
            let changes = Vec::from_iter(controls.iter().map(change));
            self.add(if is_prompted { 0 } else { UNPROMPTED }, changes);
        }
    }

    pub(super) fn add_braces(&mut self, control: Node<'t>) {
        let Some(body) = control.bare_body().filter(|it| it.text() != ";") else { return };
        let header_end = self.source.tree.node(body.id - 1);
        let is_aligned = |it: &Node| it.margin() == body.margin() && it.is_indented_under(control);
        let (last, surcharge) = match control.followers().take_while(is_aligned).last() {
            Some(last) => (Some(last), 0),
            None => (control.followers().next(), UNPROMPTED),
        };
        if let Some(last) = last.filter(|_| self.source.language.has_braces) {
            let opening =
                Change::replace(header_end, self.infix(header_end.text(), "{", "").trim());
            self.add(surcharge, [opening, Change::Insert(Gap::after(last), "}".into())]);
        }
    }

    /// Makes an `if` an alternative to the one before it.
    pub(super) fn join_branches(&mut self, branch: Node<'t>) {
        let alternative = |it: &Node<'t>| {
            let next = it.child("alternative")?;
            Some(if next.is(Kind::If) { next } else { next.operands().last()? })
        };
        let is_open = |it: &Node<'t>| {
            it.is(Kind::If)
                && it.child("alternative").is_none()
                && it.followers().next() == Some(branch)
        };
        let mut earlier = branch.parent().into_iter().flat_map(Node::statements);
        if self.source.language.has_braces
            && earlier.any(|it| iter::successors(Some(it), alternative).any(|it| is_open(&it)))
            && let Some(keyword) = branch.children().next()
        {
            self.replace(0, keyword, self.source.language.spelling.else_if);
        }
    }
}
