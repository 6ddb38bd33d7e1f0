//! Code that does not mean what it seems to say.

use super::generator::Generator;
use crate::syntax::{Change, Kind, Node, prints};

impl<'t> Generator<'_, 't> {
    pub(super) fn avoid_pitfalls(&mut self, node: Node<'t>) {
        for rewrite in self.source.pitfalls(node, self.words.is_spaced).rewrites {
            self.add_because(rewrite.reason, rewrite.surcharge, rewrite.changes);
        }
    }

    pub(super) fn add_because(
        &mut self,
        reason: Option<&'static str>,
        surcharge: i32,
        changes: Vec<Change>,
    ) {
        let earlier = self.edits.len();
        self.add(surcharge, changes);
        self.edits[earlier..].iter_mut().for_each(|it| it.reason = reason);
    }

    pub(super) fn mend_line_end(&mut self, literal: Node<'t>) {
        for mistyped in ["\\r\\n", "\\\\n", "/n"] {
            self.replace(0, literal, literal.text().replace(mistyped, "\\n"));
        }
    }

    /// Coordinates run together in a key, as (1, 11) and (11, 1) do. A key is made in several places, which
    /// must all change at once.
    pub(super) fn separate_keys(&mut self) {
        let changes = Vec::from_iter(self.source.tree.nodes().filter_map(|it| self.separated(it)));
        if !changes.is_empty() {
            self.add_because(Some("joins-numbers"), 0, changes);
        }
    }

    /// Puts a comma between two values that `node` joins into one text.
    fn separated(&self, node: Node<'t>) -> Option<Change> {
        let text = node.text();
        let is_join = |it: Node| it.callee().is_some_and(|it| it.text() == "join");
        if node.quoted() == Some("") && node.lineage().take(3).any(is_join) {
            return (!prints(node.unit())).then(|| Change::replace(node, "\",\""));
        } else if node.is(Kind::Text) {
            let apart = text.replace("}${", "},${").replace("}{", "},{");
            return (apart != text).then(|| Change::replace(node, apart));
        }
        let is_sum = |it: &Node| it.is(Kind::Binary) && it.operator() == "+";
        let sum =
            Some(node).filter(|it| is_sum(it) && !it.parent().is_some_and(|it| is_sum(&it)))?;
        let (left, right) = (sum.child("left")?, sum.child("right")?);
        let terms = match is_sum(&left) {
            true => vec![left.child("left")?, left.child("right")?, right],
            false => vec![left, right],
        };
        let values = Vec::from_iter(terms.iter().filter(|it| it.quoted() != Some("")));
        let [one, other] = values[..] else { return None };
        let is_text = terms.len() > 2 || values.iter().any(|it| self.is_text(**it));
        let joined = self.infix(&self.infix(one.text(), "+", "\",\""), "+", other.text());
        (is_text && !one.is_literal() && !other.is_literal()).then(|| Change::replace(sum, joined))
    }

    /// Whether it is a number that was made into text, or a word of the input that was never made a number.
    fn is_text(&self, value: Node<'t>) -> bool {
        let is_conversion = |it: Node| it.tree.lexicon().stringifiers.contains(&it.text());
        let pitfalls = self.source.pitfalls(value, false);
        value.callee().is_some_and(is_conversion)
            || pitfalls.rewrites.iter().any(|it| it.reason == Some("stays-text"))
    }

    /// A type or a `let` before an assignment declares a new variable, which hides the one that
    /// was meant.
    pub(super) fn unshadow(&mut self, declaration: Node<'t>) {
        let mut declarators = declaration.operands().filter(|it| it.child("value").is_some());
        let hides = |name: Node| {
            self.source.scopes.look_up(name.text(), declaration).is_some()
                && declaration.is_in_sequence()
        };
        if let Some(first) = declarators.find(|it| it.operands().next().is_some_and(hides)) {
            let assignment = &self.source.tree.text[first.span().start..declaration.span().end];
            self.replace(0, declaration, assignment);
        }
        let mut names = declaration.subtree().filter(|it| it.is_binding()).peekable();
        let is_bare = declaration.subtree().all(|it| it.child("value").is_none());
        if is_bare && names.peek().is_some() && names.all(hides) {
            self.add(0, [Change::Delete(declaration.id)]);
        }
    }
}
