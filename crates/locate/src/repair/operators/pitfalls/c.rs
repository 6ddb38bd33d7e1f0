//! The pitfalls of C and C++.

use std::iter;

use crate::repair::edit::Change;
use crate::repair::operators::Generator;
use crate::syntax::{Kind, Node};

impl<'t> Generator<'_, 't> {
    pub(super) fn avoid_c_pitfalls(&mut self, node: Node<'t>) {
        match node.grammar() {
            "string_literal" => self.mend_format(node),
            "declaration" if node.is_in_sequence() => match node.text().strip_prefix("static ") {
                // It is initialised by the first call alone.
                Some(automatic) => self.replace(12, node, automatic),
                None => self.initialise(node),
            },
            "for_range_loop" | "parameter_declaration" if self.source.language.id == "cpp" => {
                self.take_by_reference(node);
            }
            _ => {}
        }
    }

    /// `%c` reads the space before a letter, and `%d` takes half of a `long long`.
    fn mend_format(&mut self, format: Node<'t>) {
        let text = format.text();
        let is_wide = self.source.tree.text.contains("long");
        for (written, meant) in iter::once(("%c", " %c")).chain(is_wide.then_some(("%d", "%lld"))) {
            for (at, _) in text.match_indices(written) {
                self.replace(9, format, [&text[..at], meant, &text[at + written.len()..]].concat());
            }
        }
    }

    /// A local variable has no value until it is given one.
    fn initialise(&mut self, declaration: Node<'t>) {
        let is_read_first = |name: Node<'t>| {
            let is_stored = |it: Node| {
                it.is_target()
                    && it.parent().is_some_and(|it| ["=", "&", ">>"].contains(&it.operator()))
            };
            self.mentions(name.text()).find(|it| it.id > name.id).is_some_and(|it| !is_stored(it))
        };
        let is_number = |name: Node<'t>| {
            self.source.scopes.resolve(name).is_some_and(|it| it.shape.is_number())
        };
        let zeroed = |it: Node<'t>| match it.grammar() {
            "identifier" if is_number(it) && is_read_first(it) => Some(("0", it)),
            "array_declarator" if it.operands().any(|it| it.grammar() == "array_declarator") => {
                Some(("{0}", it))
            }
            _ => None,
        };
        let changes: Vec<Change> = (declaration.operands().filter_map(zeroed))
            .map(|(zero, it)| Change::replace(it, self.infix(it.text(), "=", zero)))
            .collect();
        if !changes.is_empty() {
            self.add(6, changes);
        }
    }

    /// What is stored into a copy is lost with it.
    fn take_by_reference(&mut self, owner: Node<'t>) {
        let Some(name) = owner.child("declarator").filter(|it| it.is(Kind::Name)) else { return };
        let is_changed = |it: Node<'t>| {
            self.source.scopes.resolve(it).is_some_and(|it| it.name == name)
                && it.lineage().take_while(|it| !it.is(Kind::Assignment)).any(Node::is_target)
        };
        if self.mentions(name.text()).any(is_changed) {
            self.replace(8, name, format!("&{}", name.text()));
        }
    }
}
