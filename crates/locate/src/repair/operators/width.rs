//! Wider integers. Each such edit needs a build of its own.

use super::declaration::UNSUPPORTED;
use super::generator::Generator;
use crate::syntax::{Change, Construct, Kind, Node, prints};

impl<'t> Generator<'_, 't> {
    pub(super) fn widen_type(&mut self, written: Node<'t>) {
        if self.wider(written).is_some()
            && written.field() != "element"
            && !written.is_under(Construct::Allocation)
        {
            let surcharge = match self.suspiciousness.suspects_width {
                true if self.is_total(written) => -6,
                true if !written.unit().is(Kind::Loop) => 0,
                _ => UNSUPPORTED + 20,
            };
            self.add(surcharge, self.widened(&[written]));
        }
    }

    /// One wide variable is often no use while what feeds it is narrow.
    pub(super) fn widen_all(&mut self) {
        let counts = |name: Node| {
            let is_size = |it: Node| {
                it.has_parent(Kind::Index) && !it.is_base()
                    || it.is_a(Construct::ArraySize)
                    || it.field() == "size"
            };
            let mut mentions = name.tree.nodes().filter(|it| it.text() == name.text());
            name.tree.lexicon().entry_points.contains(&name.text())
                || mentions.any(|it| it.lineage().any(is_size))
        };
        let holds_values = |&written: &Node<'t>| {
            self.wider(written).is_some()
                && !written.unit().is(Kind::Loop)
                && !declared(written).into_iter().any(counts)
        };
        let mut types: Vec<Node> = self.source.tree.nodes().filter(holds_values).collect();
        types.sort_by_key(|&it| !self.is_total(it));
        let Self { suspiciousness, .. } = *self;
        if types.len() > 1 && suspiciousness.suspects_width {
            let is_beyond = suspiciousness.largest > i32::MAX.into()
                || !suspiciousness.checked_lines.is_empty();
            self.add(if is_beyond { -4 } else { -1 }, self.widened(&types));
        }
    }

    fn wider(&self, written: Node) -> Option<&'static str> {
        let is_type = matches!(written.field(), "type" | "return_type" | "element");
        let mut types = self.source.language.wider_types.iter();
        types.find(|it| is_type && it.0 == written.text()).map(|it| it.1)
    }

    /// Whether one of its variables is a sum, a product or the answer.
    fn is_total(&self, written: Node<'t>) -> bool {
        let is_summed = |it: Node| {
            it.is_target() && it.parent().is_some_and(|it| matches!(it.operator(), "+=" | "*="))
        };
        let is_printed = |it: Node| it.statement().is_some_and(prints) && !it.is_base();
        declared(written)
            .into_iter()
            .flat_map(Node::namesakes)
            .any(|it| is_summed(it) || is_printed(it))
    }

    /// The calls and the formats that read or print the declared variables change with them.
    fn widened(&self, types: &[Node<'t>]) -> Vec<Change> {
        let names: Vec<&str> = types.iter().flat_map(|&it| declared(it)).map(Node::text).collect();
        let mentions = |node: Node| node.subtree().any(|it| names.contains(&it.text()));
        let mut changes: Vec<Change> =
            types.iter().filter_map(|&it| Some(Change::replace(it, self.wider(it)?))).collect();
        for call in self.source.tree.all(Kind::Call) {
            let target =
                call.parent().filter(|it| it.operator() == "=").and_then(|it| it.operands().next());
            let mut reads = self.source.language.wider_reads.iter();
            if let Some((narrow, wide)) =
                reads.find(|it| target.is_some_and(mentions) && call.text().contains(it.0))
            {
                changes.push(Change::replace(call, call.text().replacen(narrow, wide, 1)));
            }
            let mut arguments = call.arguments();
            let format = arguments.next().filter(|it| it.is(Kind::Text));
            let Some((format, wide)) = format.zip(self.source.language.wide_format) else {
                continue;
            };
            let mut pieces: Vec<String> = format.text().split('%').map(String::from).collect();
            for (piece, value) in pieces.iter_mut().skip(1).zip(arguments) {
                if piece.starts_with('d') && mentions(value) {
                    piece.insert_str(0, wide);
                }
            }
            if pieces.join("%") != format.text() {
                changes.push(Change::replace(format, pieces.join("%")));
            }
        }
        changes
    }
}

/// The variables or the function whose type has `written` in it.
fn declared(written: Node<'_>) -> Vec<Node<'_>> {
    let mut above = written.lineage().skip(1);
    let owner = above.find(|it| it.is(Kind::Function) || it.head().any(Node::is_binding));
    match owner {
        Some(function) if function.is(Kind::Function) => Vec::from_iter(function.function_name()),
        _ => owner.into_iter().flat_map(Node::head).filter(|it| it.is_binding()).collect(),
    }
}
