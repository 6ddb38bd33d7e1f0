//! A parsed source. Nodes are stored in preorder, so a subtree is a range of ids.

use std::iter;
use std::ops::Range;

use super::grammar::{Construct, Grammar};
use super::kind::Kind;
use super::lexicon::Lexicon;

/// Analyses walk up the tree from every node, so a deeper one would take them too long.
const MOST_DEPTH: usize = 200;

pub type NodeId = usize;

pub struct Tree {
    pub text: String,
    pub(super) grammar: &'static Grammar,
    nodes: Vec<Entry>,
    line_feeds: Vec<usize>,
}

struct Entry {
    kind: Kind,
    constructs: Vec<Construct>,
    grammar: String,
    field: String,
    span: Range<usize>,
    line: usize,
    parent: Option<NodeId>,
    /// The id after its last descendant.
    end: NodeId,
}

#[derive(Clone, Copy)]
pub struct Node<'t> {
    pub tree: &'t Tree,
    pub id: NodeId,
}

impl Tree {
    /// Comments are left out, and so are the insides of literals. A script's root is a block.
    pub fn parse(text: &str, grammar: &'static Grammar, is_script: bool) -> Option<Self> {
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&(grammar.parser)()).ok()?;
        let line_feeds = text.match_indices('\n').map(|it| it.0).collect();
        let mut tree = Self { text: text.into(), grammar, nodes: Vec::new(), line_feeds };
        tree.add(&mut parser.parse(text, None)?.walk(), None, 0)?;
        if is_script {
            tree.nodes[0].kind = Kind::Block;
        }

        Some(tree)
    }

    pub fn lexicon(&self) -> &'static Lexicon {
        self.grammar.lexicon
    }

    pub fn line_at(&self, position: usize) -> usize {
        1 + self.line_feeds.partition_point(|&it| it < position)
    }

    pub(super) fn mark(&mut self, id: NodeId, construct: Construct) {
        self.nodes[id].constructs.push(construct);
    }

    /// Makes a loop of a node. Its `body`, if it has none yet, is its next sibling.
    #[cfg(feature = "compiled-languages")]
    pub fn make_loop(&mut self, id: NodeId, body: Option<NodeId>) {
        self.nodes[id].kind = Kind::Loop;
        if let Some(body) = body {
            (self.nodes[id].end, self.nodes[id].span.end) =
                (self.nodes[body].end, self.nodes[body].span.end);
            (self.nodes[body].parent, self.nodes[body].field) = (Some(id), "body".into());
        }
    }

    fn add(
        &mut self,
        cursor: &mut tree_sitter::TreeCursor,
        parent: Option<NodeId>,
        depth: usize,
    ) -> Option<()> {
        let (node, id) = (cursor.node(), self.nodes.len());
        if node.is_extra() && !node.is_error() {
            return Some(());
        }
        let (grammar, field) = (node.kind(), cursor.field_name().unwrap_or_default());
        let above = parent.map_or("", |parent| &self.nodes[parent].grammar);
        let (kind, constructs) = match node.is_named() {
            true => (self.grammar.kind(grammar, field, above), self.grammar.constructs(grammar)),
            false => (Kind::Token, Vec::new()),
        };
        let is_kept = !constructs.contains(&Construct::Wrapper);
        if is_kept {
            let (grammar, field, span) = (grammar.into(), field.into(), node.byte_range());
            let line = node.start_position().row + 1;
            self.nodes.push(Entry {
                kind,
                constructs,
                grammar,
                field,
                span,
                line,
                parent,
                end: id + 1,
            });
        }
        if !matches!(kind, Kind::Text | Kind::Boolean | Kind::Token) && cursor.goto_first_child() {
            let parent = if is_kept { Some(id) } else { parent };
            (depth < MOST_DEPTH).then_some(())?;
            self.add(cursor, parent, depth + 1)?;
            while cursor.goto_next_sibling() {
                self.add(cursor, parent, depth + 1)?;
            }
            cursor.goto_parent();
        }
        if is_kept {
            self.nodes[id].end = self.nodes.len();
            // Python's blocks take in the comments that follow them.
            if let Some(last) = self.nodes[id + 1..].last().map(|it| it.span.end) {
                self.nodes[id].span.end = last;
            }
        }
        Some(())
    }

    pub fn node(&self, id: NodeId) -> Node<'_> {
        Node { tree: self, id }
    }

    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_>> + Clone {
        self.node(0).subtree()
    }

    pub fn all(&self, kind: Kind) -> impl DoubleEndedIterator<Item = Node<'_>> + Clone {
        self.nodes().filter(move |node| node.is(kind))
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'t> Node<'t> {
    fn entry(self) -> &'t Entry {
        &self.tree.nodes[self.id]
    }

    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    pub fn is_a(self, construct: Construct) -> bool {
        self.entry().constructs.contains(&construct)
    }

    /// Whether it holds text that the parser could not read.
    pub fn is_error(self) -> bool {
        self.grammar() == "ERROR"
    }

    /// Its name in its own language's grammar, which only that language's folder may ask for.
    pub fn grammar(self) -> &'t str {
        &self.entry().grammar
    }

    /// The name of its place in its parent, which may be empty.
    pub fn field(self) -> &'t str {
        &self.entry().field
    }

    pub fn span(self) -> Range<usize> {
        self.entry().span.clone()
    }

    pub fn text(self) -> &'t str {
        &self.tree.text[self.span()]
    }

    /// Its text without spaces, by which two expressions are the same.
    pub fn key(self) -> String {
        self.text().split_whitespace().collect()
    }

    /// Counted from 1.
    pub fn line(self) -> usize {
        self.entry().line
    }

    /// What stands before it on its line.
    pub fn margin(self) -> &'t str {
        self.tree.text[..self.span().start].rsplit('\n').next().unwrap_or_default()
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|id| self.tree.node(id))
    }

    pub fn has_parent(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.is(kind))
    }

    /// Itself first, and the root last.
    pub fn lineage(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |node| node.parent())
    }

    /// The nearest node of this kind above it.
    pub fn enclosing(self, kind: Kind) -> Option<Self> {
        self.lineage().skip(1).find(|node| node.is(kind))
    }

    /// Itself, and all below it.
    pub fn subtree(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (self.id..self.entry().end).map(move |id| self.tree.node(id))
    }

    pub fn contains(self, other: Self) -> bool {
        (self.id..self.entry().end).contains(&other.id)
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let within = move |id| (id < self.entry().end).then(|| self.tree.node(id));
        iter::successors(within(self.id + 1), move |child| within(child.entry().end))
    }

    /// Its children but for keywords and signs.
    pub fn operands(self) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(|child| !child.is(Kind::Token))
    }

    pub fn child(self, field: &str) -> Option<Self> {
        self.children().find(|child| child.field() == field)
    }

    /// Its first keyword or sign.
    pub fn operator(self) -> &'t str {
        self.children().find(|child| child.is(Kind::Token)).map_or("", Self::text)
    }
}
