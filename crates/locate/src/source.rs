//! The learner's source, parsed, and the notes that point into it.

use std::ops::Range;

use gridwalk_judge::{Evidence, Fact, Note};

use crate::languages::{Language, Pitfalls};
use crate::syntax::{Kind, Node, Scopes, Tree};

/// A solution is a few hundred lines, and some analyses are quadratic.
pub const MOST_BYTES: usize = 32 * 1024;

pub struct Source<'t> {
    pub language: &'static Language,
    pub tree: &'t Tree,
    pub scopes: Scopes<'t>,
}

impl<'t> Source<'t> {
    pub fn new(language: &'static Language, tree: &'t Tree) -> Self {
        Self { language, tree, scopes: Scopes::of(tree) }
    }

    /// Whether it calls one of the program's own functions that returns a value, and no call uses that value.
    pub fn result_is_dropped(&self, call: Node) -> bool {
        let Some(name) = call.callee().map(Node::text) else { return false };
        let mut calls =
            self.tree.all(Kind::Call).filter(|it| it.callee().is_some_and(|it| it.text() == name));
        self.returns_value(name) && calls.all(|it| it.has_parent(Kind::Statement))
    }

    /// Whether the program has a function of this name that returns something other than 0.
    pub fn returns_value(&self, name: &str) -> bool {
        let returns =
            |it: Node| it.operator() == "return" && it.operands().any(|it| it.text() != "0");
        self.tree.functions_named(name).flat_map(Node::subtree).any(returns)
    }

    /// `is_spaced` says whether the rewrites put spaces around signs.
    pub fn pitfalls(&self, node: Node<'t>, is_spaced: bool) -> Pitfalls<'_, 't> {
        let mut found =
            Pitfalls { scopes: &self.scopes, is_spaced, rewrites: Vec::new(), fault: None };
        (self.language.pitfalls)(&mut found, node);
        found
    }
}

/// A note on the first line of `node`.
pub fn note(evidence: Evidence, node: Node, fact: Fact) -> Note {
    let length = node.text().lines().next().unwrap_or_default().trim_end().len();
    Note { evidence, span: node.span().start..node.span().start + length, fact, input: None }
}

/// A note on all of the line with this number, if there is one.
pub fn line_note(evidence: Evidence, text: &str, line: usize, fact: Fact) -> Option<Note> {
    Some(Note { evidence, span: line_span(text, line)?, fact, input: None })
}

/// Without its indentation and its end.
pub fn line_span(text: &str, line: usize) -> Option<Range<usize>> {
    let mut lines = text.split_inclusive('\n');
    let before: usize = lines.by_ref().take(line.checked_sub(1)?).map(str::len).sum();
    let whole = lines.next()?.trim_end();
    Some(before + whole.len() - whole.trim_start().len()..before + whole.len())
}

pub fn line_at(text: &str, position: usize) -> usize {
    1 + text[..position].matches('\n').count()
}

/// A test as its reader sees it, with any negation before it, and what that came to.
pub fn told_outcome(test: Node<'_>, was_true: bool) -> (Node<'_>, Fact) {
    let (test, was_true) = test.with_negation(was_true);
    (test, Fact::new(if was_true { "was-true" } else { "was-false" }))
}
