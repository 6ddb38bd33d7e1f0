//! Which variables there are, where each can be seen, and which are of a kind.

use std::collections::HashMap;

use super::grammar::Construct;
use super::kind::{Kind, is_separator};
use super::tree::{Node, Tree};
use super::types::Type;

#[derive(Clone)]
pub struct Variable<'t> {
    /// Its name, where it is first declared or assigned.
    pub name: Node<'t>,
    pub scope: Node<'t>,
    pub shape: Shape,
}

/// Variables of one shape can stand in for each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Empty for any kind of integer, and where neither a type nor a truth value is given.
    pub element: String,
    /// The most subscripts that it is declared with, or given.
    pub rank: usize,
    pub has_members: bool,
}

pub struct Scopes<'t> {
    pub variables: Vec<Variable<'t>>,
    /// The indexes of those with each name.
    by_name: HashMap<&'t str, Vec<usize>>,
}

impl<'t> Variable<'t> {
    /// What it is first given, alone or as part of a pattern.
    pub fn initial_value(&self) -> Option<Node<'t>> {
        initial_value(self.name)
    }

    fn is_visible_at(&self, place: Node<'t>) -> bool {
        let Self { name, scope, .. } = *self;
        // A function runs after the code around it, and a comprehension's body after its loop.
        let is_deferred = || {
            place
                .enclosing(Kind::Function)
                .is_some_and(|it| !it.contains(name) && scope.contains(it))
                || scope.operands().any(|it| it.is_a(Construct::Comprehension))
        };
        scope.contains(place) && (name.id <= place.id || is_deferred())
    }

    pub fn is_constant(&self) -> bool {
        let owner = self
            .name
            .lineage()
            .take(4)
            .find(|it| it.is(Kind::Declaration) || it.is_a(Construct::Macro));
        let is_fixed =
            |it: Node| it.is(Kind::Token) && it.tree.lexicon().constant_marks.contains(&it.text());
        owner.is_some_and(|it| it.subtree().take_while(|it| *it != self.name).any(is_fixed))
    }
}

impl Shape {
    pub fn is_number(&self) -> bool {
        self.element.is_empty() && self.rank == 0 && !self.has_members
    }
}

impl<'t> Scopes<'t> {
    pub fn of(tree: &'t Tree) -> Self {
        let mut variables: Vec<Variable> = Vec::new();
        for name in tree.nodes().filter(|node| node.is_binding()) {
            let scope = scope_of(name);
            let is_global = |node: Node| {
                node.is_a(Construct::OuterNames)
                    && node.operands().any(|it| it.text() == name.text())
            };
            let is_known =
                variables.iter().any(|it| it.scope == scope && it.name.text() == name.text());
            if !is_known && (scope.id == 0 || !scope.subtree().any(is_global)) {
                variables.push(Variable { name, scope, shape: shape(name, scope) });
            }
        }
        let mut by_name = HashMap::<_, Vec<usize>>::new();
        for (index, variable) in variables.iter().enumerate() {
            by_name.entry(variable.name.text()).or_default().push(index);
        }
        Self { variables, by_name }
    }

    pub fn named(&self, name: &str) -> impl Iterator<Item = &Variable<'t>> + use<'_, 't> {
        self.by_name.get(name).into_iter().flatten().map(|&it| &self.variables[it])
    }

    /// The variables that code at `place` can use, the innermost last.
    pub fn visible_at(&self, place: Node<'t>) -> impl DoubleEndedIterator<Item = &Variable<'t>> {
        self.variables.iter().filter(move |it| it.is_visible_at(place))
    }

    /// The variable that `name` would mean at `place`.
    pub fn look_up(&self, name: &str, place: Node<'t>) -> Option<&Variable<'t>> {
        self.named(name).filter(|it| it.is_visible_at(place)).max_by_key(|it| it.scope.id)
    }

    /// Whether it is an array or an object that was just made, so that nothing else can hold it yet.
    pub fn is_unshared(&self, value: Node<'t>) -> bool {
        let is_made = |it: Node| it.is_a(Construct::Allocation);
        let is_kept_close = |variable: &Variable<'t>| {
            let since = variable.name.id + 1..value.id;
            let is_whole =
                !variable.name.has_parent(Kind::List) && !variable.name.has_parent(Kind::Loop);
            is_whole
                && variable.initial_value().is_some_and(is_made)
                && [Kind::Loop, Kind::Function]
                    .iter()
                    .all(|&it| variable.name.enclosing(it) == value.enclosing(it))
                && value.namesakes().all(|it| !since.contains(&it.id) || it.is_base())
        };
        is_made(value) || value.is(Kind::Name) && self.resolve(value).is_some_and(is_kept_close)
    }

    pub fn resolve(&self, name: Node<'t>) -> Option<&Variable<'t>> {
        self.look_up(name.text(), name).filter(|_| name.is(Kind::Name))
    }
}

impl Tree {
    /// `binds` is given each name, and the parent and the field of the whole pattern that it is in.
    pub fn mark_bindings(&mut self, binds: fn(Node, Node, &str) -> bool) {
        let is_pattern = |it: &Node| it.has_parent(Kind::List) || it.is_under(Construct::Pattern);
        let is_binding = |name: &Node| {
            let whole = name.lineage().find(|it| !is_pattern(it)).unwrap_or(*name);
            whole.parent().is_some_and(|parent| binds(*name, parent, whole.field()))
        };
        let names = self.nodes().filter(|it| matches!(it.kind(), Kind::Name | Kind::Label));
        for id in Vec::from_iter(names.filter(is_binding).map(|it| it.id)) {
            self.mark(id, Construct::Binding);
        }
    }
}

impl Node<'_> {
    pub fn is_binding(self) -> bool {
        self.is_a(Construct::Binding)
    }
}

fn scope_of(name: Node) -> Node {
    let encloses = |node: &Node| match node.kind() {
        Kind::Function => true,
        Kind::Block | Kind::Loop => name.tree.grammar.has_block_scope,
        _ => {
            node.is_a(Construct::Members)
                || node.operands().any(|it| it.is_a(Construct::Comprehension) && it.contains(name))
        }
    };
    name.lineage().find(encloses).unwrap_or(name.tree.node(0))
}

fn initial_value(name: Node) -> Option<Node> {
    let owner = name.lineage().skip(1).find(|it| !it.is(Kind::List))?;
    owner.child("value").or(owner.child("right"))
}

fn shape(name: Node, scope: Node) -> Shape {
    let declared = name.lineage().take_while(|it| *it != scope).find_map(|it| it.child("type"));
    let words = declared.iter().flat_map(|it| it.text().split(is_separator));
    let element = match initial_value(name).filter(|_| declared.is_none()).map(Node::kind) {
        Some(Kind::Boolean) => "bool".into(),
        _ => words.filter(|word| !name.tree.lexicon().integer_types.contains(word)).collect(),
    };
    let rank = Type::declared(name).map_or(0, |it| it.rank);
    let mut shape = Shape { element, rank, has_members: false };
    for mention in scope.subtree().filter(|it| it.is(Kind::Name) && it.text() == name.text()) {
        let is_indexed = |it: &Node| {
            it.is_base() && it.has_parent(Kind::Index)
                || it.field() == "declarator" && it.is_under(Construct::ArrayDeclarator)
        };
        shape.rank = shape.rank.max(mention.lineage().take_while(is_indexed).count());
        let is_searched = mention.field() == "right" && mention.has_parent(Kind::Loop);
        shape.has_members |= is_searched || mention.is_base() && !mention.has_parent(Kind::Index);
    }
    shape
}
