//! Code that does not mean, in its language, what it seems to say, and what was meant.

use crate::syntax::{Change, Kind, Node, Scopes};

/// Gathers the rewrites of one node.
pub struct Pitfalls<'a, 't> {
    pub scopes: &'a Scopes<'t>,
    /// Whether the author puts spaces around signs.
    #[cfg_attr(not(feature = "compiled-languages"), expect(dead_code))]
    pub is_spaced: bool,
    /// Each with how much less likely it is than the usual pitfall.
    pub rewrites: Vec<(i32, Vec<Change>)>,
}

impl<'t> Pitfalls<'_, 't> {
    pub fn add(&mut self, surcharge: i32, changes: impl Into<Vec<Change>>) {
        self.rewrites.push((surcharge, changes.into()));
    }

    pub fn replace(&mut self, surcharge: i32, node: Node, text: impl Into<String>) {
        self.add(surcharge, [Change::replace(node, text)]);
    }

    /// Whether `node` is a word of the input that was never made a number, or a list's element
    /// that is one. `conversions` are the names that make numbers.
    pub fn is_unconverted(&self, node: Node<'t>, conversions: &[&str]) -> bool {
        let name = if node.is(Kind::Index) { node.subscripts().0 } else { node };
        let is_conversion = |it: Node| conversions.contains(&it.text());
        let is_raw =
            |value: Node| value.text().contains("split(") && !value.subtree().any(is_conversion);
        !node.is_base()
            && !node.is_binding()
            && !node.lineage().take(3).filter_map(Node::callee).any(is_conversion)
            && self.scopes.resolve(name).and_then(|it| it.initial_value()).is_some_and(is_raw)
    }

    /// Whether `node` is a list or an object that gets a second name here, and not a copy.
    pub fn is_aliased(&self, node: Node<'t>) -> bool {
        let is_kept = node.has_parent(Kind::Arguments)
            || node.has_parent(Kind::List)
            || matches!(node.field(), "value" | "right") && !node.has_parent(Kind::Loop);
        let is_changed = |it: Node| it.is_base() && it.parent().is_some_and(Node::is_target);
        let holder = node.parent().and_then(|it| it.operands().next()).filter(|it| it.is_binding());
        let names = [Some(node), holder].into_iter().flatten();
        is_kept
            && matches!(node.kind(), Kind::Name | Kind::Index | Kind::Member)
            && names.flat_map(|it| it.namesakes()).any(is_changed)
    }
}
