//! The calls on a container that may be missing.

use std::collections::BTreeSet;

use super::generator::Generator;
use crate::syntax::{Kind, Node, Variable, reads};

impl<'t> Generator<'_, 't> {
    /// Emptying a container, and adding or removing what it is searched for. Each has its cost.
    pub(super) fn container_steps(&self, variable: &Variable<'t>) -> Vec<(i32, String)> {
        let name = variable.name.text();
        let is_repeatable =
            |it: &Node| !reads(*it) && !it.subtree().any(|it| it.is(Kind::Function));
        let sought = self.mentions(name).filter_map(sought).flatten().filter(is_repeatable);
        let items: BTreeSet<&str> = sought.map(Node::text).collect();
        let is_container = match variable.shape.element.is_empty() {
            true => {
                (variable.shape.has_members || !items.is_empty())
                    && !self.mentions(name).any(has_field)
            }
            false => self.mentions(name).any(is_filled),
        };
        if !is_container || !self.is_unambiguous(variable) {
            return Vec::new();
        }
        let items: Vec<&str> = items.into_iter().chain(self.unused()).collect();
        let mut steps = Vec::new();
        for method in self.source.language.container_steps {
            // In `erase(v.begin() + i)`, it is `begin` that some containers lack.
            let needed = method.rsplit("{self}.").next().and_then(|it| it.split('(').next());
            if !self.source.scopes.may_call(variable.name, needed.unwrap_or_default()) {
                continue;
            }
            let call = format!("{name}.{}", method.replace("{self}", name));
            if call.contains("{}") {
                steps.extend(items.iter().map(|item| (24, call.replace("{}", item))));
            } else {
                steps.push((25, call));
            }
        }
        steps
    }
}

/// What a container is searched for where it is mentioned, and the name that its position gets.
fn sought(mention: Node) -> Option<impl Iterator<Item = Node>> {
    let user = mention.lineage().take(3).find(|it| {
        it.receiver() == Some(mention)
            || it.is(Kind::Index) && it.subscripts().0 == mention && is_scanned(*it)
            || it.operator().ends_with("in") && it.is_comparison()
    })?;
    let item = match user.kind() {
        Kind::Call => user.arguments().next(),
        Kind::Index => user.operands().last(),
        _ => user.operands().next().filter(|it| *it != mention),
    };
    let store = user.parent().filter(|_| matches!(user.field(), "value" | "right"));
    let position = store.and_then(|it| it.operands().find(|it| it.is_binding()));
    Some(item.into_iter().chain(position))
}

/// Whether an element is looked at by a loop's own counter.
fn is_scanned(element: Node) -> bool {
    let counter = element.operands().last().map(Node::text);
    let header = element.enclosing(Kind::Loop).into_iter().flat_map(Node::operands);
    let mut names = header.filter(|it| it.field() != "body").flat_map(Node::subtree);
    !element.is_target() && names.any(|it| it.is_binding() && Some(it.text()) == counter)
}

/// Whether a mention shows its variable to be a record, and no container.
fn has_field(mention: Node) -> bool {
    let member = mention.parent().filter(|it| it.is(Kind::Member) && !it.is_base());
    let label = member.and_then(|it| it.subtree().next_back());
    label.is_some_and(|it| !it.tree.lexicon().sizes.contains(&it.text()))
}

/// Whether something is put into it there.
fn is_filled(mention: Node) -> bool {
    let calls = mention.lineage().take(3).filter(|it| it.receiver() == Some(mention));
    calls
        .filter_map(Node::callee)
        .any(|it| it.tree.lexicon().fillers.iter().any(|start| it.text().starts_with(start)))
}
