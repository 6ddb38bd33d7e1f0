//! Where the program's names can be used, and where they are.

use super::generator::Generator;
use crate::syntax::{Construct, Gap, Kind, Node, Variable, words};

impl<'a, 't> Generator<'a, 't> {
    pub(super) fn mentions(&self, name: &str) -> impl Iterator<Item = Node<'t>> {
        self.source.tree.all(Kind::Name).filter(move |it| it.text() == name)
    }

    /// The variables that are given a computed value, and never mentioned again.
    pub(super) fn unused(&self) -> impl Iterator<Item = &'t str> {
        let is_set = |it: &&Variable| {
            it.initial_value().is_some_and(|it| !it.is_literal()) && !it.name.has_parent(Kind::Loop)
        };
        let names = self.source.scopes.variables.iter().filter(is_set).map(|it| it.name.text());
        names.filter(|name| self.mentions(name).count() == 1)
    }

    /// The variables that have a value at `place`.
    pub(super) fn readable_at(&self, place: Node<'t>) -> Vec<&'a Variable<'t>> {
        let is_ready = |it: &&Variable| !it.initial_value().is_some_and(|it| it.contains(place));
        self.source.scopes.visible_at(place).filter(is_ready).collect()
    }

    pub(super) fn is_never_changed(&self, variable: &Variable<'t>) -> bool {
        self.mentions(variable.name.text()).all(|it| !it.is_target() || it == variable.name)
    }

    /// Whether its name means something of its kind wherever it is used, as far as a compiler minds.
    pub(super) fn is_unambiguous(&self, variable: &Variable<'t>) -> bool {
        let mut namesakes = self.source.scopes.named(variable.name.text());
        !variable.name.tree.lexicon().is_typed() || namesakes.all(|it| it.shape == variable.shape)
    }

    /// Whether it is an argument that a function may store into, and so must stay a variable.
    pub(super) fn is_lent(&self, argument: Node<'t>) -> bool {
        let call = argument.parent().filter(|it| it.is(Kind::Arguments)).and_then(Node::parent);
        let is_reference = |function: Node| {
            let place = call?.arguments().position(|it| it == argument)?;
            let parameters = function.child("declarator")?.child("parameters")?;
            let parameter = parameters.operands().nth(place)?.text();
            Some(parameter.contains('&') && !parameter.starts_with("const"))
        };
        call.and_then(Node::callee).is_some_and(|name| {
            let mut own = self.source.tree.functions_named(name.text());
            name.tree.lexicon().mutators.contains(&name.text())
                || own.any(|it| is_reference(it) == Some(true))
        })
    }

    /// Whether each variable and each jump in `text` has a meaning at `place`.
    pub(super) fn is_in_scope(&self, text: &str, place: Node<'t>) -> bool {
        let scopes = &self.source.scopes;

        let is_within = |kind| place.enclosing(kind).is_some();
        words(text).all(|word| match word {
            "break" => is_within(Kind::Loop) || is_within(Kind::Switch),
            "continue" => is_within(Kind::Loop),
            "return" => {
                let declared = place.enclosing(Kind::Function).and_then(|it| it.child("type"));
                let is_bare =
                    text.split("return").skip(1).any(|it| it.trim_start().starts_with(';'));
                declared.is_none_or(|it| (it.text() == "void") == is_bare)
            }
            _ if word == self.source.language.spelling.receiver => {
                place.enclosing(Kind::Function).is_some_and(|it| it.text().contains(word))
            }
            _ => scopes.named(word).next().is_none() || scopes.look_up(word, place).is_some(),
        })
    }

    pub(super) fn is_in_scope_at(&self, text: &str, gap: Gap) -> bool {
        let anchor = self.source.tree.node(gap.anchor);
        // After a simple statement, what it declares can be seen too.
        let end =
            anchor.subtree().next_back().filter(|_| gap.is_after && anchor.is_simple_statement());
        // In Java, nothing may come before a call of `super`.
        let is_first = !gap.is_after && anchor.is_a(Construct::ConstructorCall);
        !is_first && self.is_in_scope(text, end.unwrap_or(anchor))
    }
}
