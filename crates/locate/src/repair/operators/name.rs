//! Puts one variable, field or function in the place of another.

use super::generator::Generator;

use super::vocabulary::are_alike;
use crate::syntax::{Kind, Node, Variable, reads};

impl<'t> Generator<'_, 't> {
    pub(super) fn edit_name(&mut self, node: Node<'t>) {
        match node.kind() {
            Kind::Name => self.change_name(node),
            Kind::Label => self.change_label(node),
            Kind::Index | Kind::Member | Kind::Binary if !node.is_target() && !node.is_base() => {
                for variable in self.source.scopes.visible_at(node) {
                    if is_computed_from(variable, node)
                        && self.source.scopes.are_interchangeable(variable.name, node)
                    {
                        self.replace(5, node, variable.name.text());
                    }
                }
            }
            _ => {}
        }
    }

    /// Whether the last store to `variable` before `place` is dead, which suggests that `place`
    /// should read it.
    fn is_unread(&self, variable: &Variable<'t>, place: Node<'t>) -> bool {
        let is_store = |it: Node| {
            it.is_target() && it.parent().is_some_and(|it| it.operator() == "=")
                || it == variable.name && variable.initial_value().is_some()
        };
        let mentions =
            || self.mentions(variable.name.text()).filter(|&it| variable.scope.contains(it));
        let (last, next) = (
            mentions().filter(|it| it.id < place.id).last(),
            mentions().find(|it| it.id > place.id),
        );
        let is_repeated =
            |it: Node| it.enclosing(Kind::Loop).is_some_and(|it| !it.contains(variable.name));
        // A script often reads the length of a list only to get past its line.
        let is_skipped = |it: Node| !it.has_parent(Kind::List) && it.parent().is_some_and(reads);
        last.is_some_and(|it| is_store(it) && !is_repeated(it) && !it.has_parent(Kind::Loop))
            && !last.is_some_and(is_skipped)
            && next.is_none_or(is_store)
    }

    fn change_name(&mut self, name: Node<'t>) {
        let scopes = &self.source.scopes;
        let Some(variable) = scopes.resolve(name) else { return self.change_label(name) };
        if name.is_binding()
            && (self.source.language.has_braces
                || variable.name == name && name.has_parent(Kind::Loop))
        {
            return;
        }
        let is_declared_beside = |other: Node| {
            other.statement().or(other.enclosing(Kind::Declaration))
                == variable.name.statement().or(variable.name.enclosing(Kind::Declaration))
        };
        // What is passed whole has no subscripts to show its shape.
        let is_whole = name.has_parent(Kind::Arguments) && variable.shape.rank > 0;
        let fits = |it: &&Variable<'t>| {
            let is_alike = is_whole && are_alike(name.text(), it.name.text());
            // A shape is learnt from a variable's uses, and this very slip may have left it with none.
            let is_unused = || self.mentions(it.name.text()).count() == 1 && !name.is_target();
            let has_type = || scopes.type_of(name) == scopes.type_of(it.name);
            (it.shape == variable.shape && scopes.are_interchangeable(name, it.name)
                || is_unused() && has_type() && it.initial_value().is_some()
                || is_alike && scopes.is_object(name) == scopes.is_object(it.name))
                && !(name.is_target() && it.is_constant())
        };
        for sibling in Vec::from_iter(self.readable_at(name).into_iter().filter(fits)) {
            let is_alike = are_alike(name.text(), sibling.name.text());
            let is_unread = !name.is_target() && self.is_unread(sibling, name);
            let surcharge = if is_alike {
                0
            } else if is_computed_from(sibling, name) || is_unread {
                4
            } else if is_declared_beside(sibling.name) {
                10
            } else {
                17
            };
            let is_other_kind = sibling.is_constant() != variable.is_constant();
            self.replace(surcharge + 10 * i32::from(is_other_kind), name, sibling.name.text());
            // The author may have meant to take the lesser or the greater of the two.
            if is_unread && variable.shape.is_number() && sibling.name != variable.name {
                for best in ["min", "max"] {
                    self.replace(6, name, self.extreme(best, name, sibling.name));
                }
            }
        }
        if variable.shape.is_number() && !name.is_target() && !self.is_lent(name) {
            ["0", "1"].into_iter().for_each(|constant| self.replace(22, name, constant));
        }
    }

    fn change_label(&mut self, label: Node<'t>) {
        let is_defined = |it: &&str| {
            let holder = label
                .enclosing(Kind::Call)
                .filter(|it| it.callee() == Some(label))
                .and_then(Node::receiver);
            (self.source.language.math_prefix.is_some() || self.words.mentioned.contains(it))
                && holder.is_none_or(|holder| self.source.scopes.may_call(holder, it))
        };
        let others: Vec<&str> =
            label.tree.lexicon().counterparts(label.text()).filter(is_defined).collect();
        others.into_iter().for_each(|other| self.replace(1, label, other));
        if label.has_parent(Kind::Member) && self.words.fields.contains(label.text()) {
            let fields = self.words.fields.iter().copied();
            for other in Vec::from_iter(fields.filter(|it| self.may_be_sibling(label, it))) {
                self.replace(if are_alike(label.text(), other) { 0 } else { 12 }, label, other);
            }
        }
    }

    /// Whether the object that has the field `label` may have an `other` that can stand for it.
    fn may_be_sibling(&self, label: Node<'t>, other: &str) -> bool {
        let scopes = &self.source.scopes;
        let is_beside = |own: &Variable<'t>| {
            let mut others = scopes.fields(other);
            others.any(|it| it.scope == own.scope && scopes.are_interchangeable(it.name, own.name))
        };
        let is_declared = |name| scopes.fields(name).next().is_some();
        !label.tree.lexicon().is_typed()
            || !is_declared(label.text()) && !is_declared(other)
            || scopes.fields(label.text()).any(is_beside)
    }
}

/// Whether `variable` is a corrected form of `node`, as `size` is of `half` in `size = 2 * half`.
fn is_computed_from(variable: &Variable, node: Node) -> bool {
    variable.initial_value().is_some_and(|value| {
        !value.contains(node)
            && value
                .subtree()
                .skip(usize::from(!node.is(Kind::Name)))
                .any(|it| it.text() == node.text())
    })
}
