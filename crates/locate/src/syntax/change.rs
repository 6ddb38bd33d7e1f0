//! A change to one node of a tree, before it is written in the author's layout.

use super::tree::{Node, NodeId, Tree};

#[derive(Clone, Debug)]
pub enum Change {
    Replace(NodeId, String),
    /// Of a statement.
    Delete(NodeId),
    /// Of a statement, whose later lines are indented relative to its first.
    Insert(Gap, String),
}

/// A place beside a statement of a block, or after the opening brace of an empty one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    pub anchor: NodeId,
    pub is_after: bool,
}

impl Gap {
    pub fn before(anchor: Node) -> Self {
        Self { anchor: anchor.id, is_after: false }
    }

    pub fn after(anchor: Node) -> Self {
        Self { anchor: anchor.id, is_after: true }
    }

    pub fn position(self, tree: &Tree) -> usize {
        let span = tree.node(self.anchor).span();
        if self.is_after { span.end } else { span.start }
    }
}

impl Change {
    pub fn replace(node: Node, text: impl Into<String>) -> Self {
        Self::Replace(node.id, text.into())
    }

    /// What it changes, or is made beside.
    pub fn node<'t>(&self, tree: &'t Tree) -> Node<'t> {
        let (Self::Replace(id, _) | Self::Delete(id) | Self::Insert(Gap { anchor: id, .. }, _)) =
            *self;
        tree.node(id)
    }

    pub fn position(&self, tree: &Tree) -> usize {
        match *self {
            Self::Replace(id, _) | Self::Delete(id) => tree.node(id).span().start,
            Self::Insert(gap, _) => gap.position(tree),
        }
    }
}
