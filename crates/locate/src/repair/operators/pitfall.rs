//! Code that does not mean what it seems to say.

use super::generator::Generator;
use crate::syntax::{Change, Node};

impl<'t> Generator<'_, 't> {
    pub(super) fn avoid_pitfalls(&mut self, node: Node<'t>) {
        for rewrite in self.source.pitfalls(node, self.words.is_spaced).rewrites {
            let earlier = self.edits.len();
            self.add(rewrite.surcharge, rewrite.changes);
            self.edits[earlier..].iter_mut().for_each(|it| it.reason = rewrite.reason);
        }
    }

    /// Mistyped line ends, and coordinates that run together in a key, as (1, 11) and (11, 1) do.
    pub(super) fn mend_text(&mut self, literal: Node<'t>) {
        let text = literal.text();
        for (written, meant) in
            [("\\r\\n", "\\n"), ("\\\\n", "\\n"), ("/n", "\\n"), ("}${", "},${"), ("}{", "},{")]
        {
            self.replace(0, literal, text.replace(written, meant));
        }
        if let Some(quote) = text.get(..1).filter(|_| literal.quoted() == Some("")) {
            self.replace(6, literal, [quote, quote].join(","));
        }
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
