//! Code that does not mean, in its language, what it seems to say. One file for each language.

#[cfg(feature = "compiled-languages")]
mod c;
#[cfg(feature = "compiled-languages")]
mod java;
mod javascript;
mod python;

use super::Generator;
use crate::syntax::{Kind, Node};

impl<'t> Generator<'_, 't> {
    pub(super) fn avoid_pitfalls(&mut self, node: Node<'t>) {
        match self.source.language.id {
            #[cfg(feature = "compiled-languages")]
            "c" | "cpp" => self.avoid_c_pitfalls(node),
            #[cfg(feature = "compiled-languages")]
            "java" => self.avoid_java_pitfalls(node),
            "javascript" => self.avoid_javascript_pitfalls(node),
            "python" => self.avoid_python_pitfalls(node),
            _ => {}
        }
        match node.kind() {
            Kind::Text => self.mend_text(node),
            Kind::Declaration => self.unshadow(node),
            _ => {}
        }
    }

    /// Mistyped line ends, and coordinates that run together in a key, as (1, 11) and (11, 1) do.
    fn mend_text(&mut self, literal: Node<'t>) {
        let text = literal.text();
        for (written, meant) in
            [("\\r\\n", "\\n"), ("\\\\n", "\\n"), ("/n", "\\n"), ("}${", "},${"), ("}{", "},{")]
        {
            self.replace(8, literal, text.replace(written, meant));
        }
        if let Some(quote) = text.get(..1).filter(|_| literal.quoted() == Some("")) {
            self.replace(14, literal, [quote, quote].join(","));
        }
    }

    /// A type or a `let` before an assignment declares a new variable, which hides the one that
    /// was meant.
    fn unshadow(&mut self, declaration: Node<'t>) {
        let mut declarators = declaration.operands().filter(|it| it.child("value").is_some());
        let hides = |name: Node| {
            self.source.scopes.look_up(name.text(), declaration).is_some()
                && declaration.is_in_sequence()
        };
        if let Some(first) = declarators.find(|it| it.operands().next().is_some_and(hides)) {
            let assignment = &self.source.tree.text[first.span().start..declaration.span().end];
            self.replace(6, declaration, assignment);
        }
    }

    /// Whether `node` is a word of the input that was never made a number, or a list's element
    /// that is one. `conversions` are the names that make numbers.
    fn is_unconverted(&self, node: Node<'t>, conversions: &[&str]) -> bool {
        let name = if node.is(Kind::Index) { node.subscripts().0 } else { node };
        let is_conversion = |it: Node| conversions.contains(&it.text());
        let is_raw =
            |value: Node| value.text().contains("split(") && !value.subtree().any(is_conversion);
        !node.is_base()
            && !node.is_binding()
            && !node.lineage().take(3).filter_map(Node::callee).any(is_conversion)
            && self
                .source
                .scopes
                .resolve(name)
                .and_then(|it| it.initial_value())
                .is_some_and(is_raw)
    }

    /// Whether `node` is a list or an object that gets a second name here, and not a copy.
    fn is_aliased(&self, node: Node<'t>) -> bool {
        let is_kept = node.has_parent(Kind::Arguments)
            || node.has_parent(Kind::List)
            || matches!(node.field(), "value" | "right") && !node.has_parent(Kind::Loop);
        let is_changed = |it: Node| it.is_base() && it.parent().is_some_and(Node::is_target);
        let holder = node.parent().and_then(|it| it.operands().next()).filter(|it| it.is_binding());
        let names = [Some(node), holder].into_iter().flatten();
        is_kept
            && matches!(node.kind(), Kind::Name | Kind::Index | Kind::Member)
            && names.flat_map(|it| self.mentions(it.text())).any(is_changed)
    }
}
