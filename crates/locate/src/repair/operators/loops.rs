//! Changes the order in which loops visit their values, and when they end.

use std::iter;

use super::generator::Generator;
use crate::languages::Language;
use crate::syntax::{Change, Construct, Kind, Node};

impl<'t> Generator<'_, 't> {
    pub(super) fn exchange_loops(&mut self, outer: Node<'t>) {
        let header = |node: Node<'t>| {
            Some(node.tree.text[node.span().start..node.child("body")?.span().start].trim_end())
        };
        let only_loop = |node: &Node<'t>| {
            let body = node.child("body")?;
            let inner = if body.is(Kind::Block) {
                body.statements().next().filter(|_| body.statements().count() == 1)?
            } else {
                body
            };
            inner.is(Kind::Loop).then_some(inner)
        };
        let headers: Vec<&str> =
            iter::successors(Some(outer), only_loop).map_while(header).collect();
        for (depth, inner) in
            headers.iter().enumerate().skip(1).filter(|it| it.1.starts_with("for"))
        {
            let (mut text, mut rest) = (String::new(), outer.text());
            for (old, new) in headers[..=depth].iter().zip(iter::once(inner).chain(&headers)) {
                let (before, after) = rest.split_once(old).unwrap_or_default();
                text.extend([before, new]);
                rest = after;
            }
            self.replace(0, outer, text + rest);
        }
    }

    /// A loop that has its own way out may only be cut short by its test.
    pub(super) fn loop_forever(&mut self, repeating: Node<'t>) {
        let leaves = |it: Node| it.is(Kind::Jump) && it.operator() != "continue";
        if let Some(test) = repeating.child("condition").map(Node::bare)
            && repeating.is_a(Construct::While)
            && !test.is_literal()
            && repeating.subtree().any(leaves)
        {
            // C has no `true` without a header.
            let Language { has_numeric_flags, spelling, .. } = self.source.language;
            self.replace(0, test, if *has_numeric_flags { "1" } else { spelling.booleans[1] });
        }
    }

    /// In a table that is filled from itself, the direction decides whether an item is used once or often.
    pub(super) fn reverse_loop(&mut self, counting: Node<'t>) {
        let cells = || counting.subtree().filter(|it| it.is(Kind::Index) && !it.is_base());
        let reads_other_cell = |stored: Node| {
            let table = stored.subscripts().0.key();
            cells().any(|it| it.subscripts().0.key() == table && it.key() != stored.key())
        };
        if cells().any(|it| it.is_target() && reads_other_cell(it)) {
            let changes = self.reversed_range(counting).or_else(|| self.reversed_header(counting));
            changes.into_iter().for_each(|it| self.add(0, it));
        }
    }

    /// For a loop over `range(a, b)` or `range(a, b, -1)`.
    fn reversed_range(&self, counting: Node<'t>) -> Option<Vec<Change>> {
        let range = counting.child("right")?;
        let name =
            range.callee().map(Node::text).filter(|it| range.tree.lexicon().ranges.contains(it))?;
        let bounds = match Vec::from_iter(range.arguments())[..] {
            [end] => format!("{}, -1, -1", self.stepped(end, -1)),
            [start, end] => format!("{}, {}, -1", self.stepped(end, -1), self.stepped(start, -1)),
            [start, end, step] if step.text() == "-1" => {
                format!("{}, {}", self.stepped(end, 1), self.stepped(start, 1))
            }
            _ => return None,
        };
        Some(vec![Change::replace(range, format!("{name}({bounds})"))])
    }

    /// For a header such as `for (i = a; i < b; i++)`.
    fn reversed_header(&self, counting: Node<'t>) -> Option<Vec<Change>> {
        let test = counting.child("condition").filter(|it| it.is_comparison())?;
        let (counter, limit) = (test.child("left")?, test.child("right")?);
        let mut header = counting.head();
        let start =
            header.clone().find(|it| matches!(it.field(), "value" | "right") && it.id < test.id)?;
        let update = header.find(|it| it.is(Kind::Update) && it.span().start >= test.span().end)?;
        let (first, sign, step) = match test.operator() {
            "<" => (self.stepped(limit, -1), ">=", "--"),
            "<=" => (limit.text().into(), ">=", "--"),
            ">" => (self.stepped(limit, 1), "<=", "++"),
            ">=" => (limit.text().into(), "<=", "++"),
            _ => return None,
        };
        let [before, between] =
            [counting.span().start..start.span().start, start.span().end..test.span().start];
        let text = &counting.tree.text;
        let reversed = [
            &text[before],
            &first,
            &text[between],
            &self.infix(counter.text(), sign, start.text()),
            &text[test.span().end..update.span().start],
            counter.text(),
            step,
            &text[update.span().end..counting.span().end],
        ];
        Some(vec![Change::replace(counting, reversed.concat())])
    }

    /// The bound with `step`, which is 1 or -1, added as a person would write it.
    fn stepped(&self, bound: Node<'t>, step: i64) -> String {
        let (sign, opposite) = if step > 0 { ("+", "-") } else { ("-", "+") };
        match (bound.text().parse::<i64>(), bound.child("left"), bound.child("right")) {
            (Ok(number), ..) => number.saturating_add(step).to_string(),
            (_, Some(rest), Some(one)) if bound.operator() == opposite && one.text() == "1" => {
                rest.text().into()
            }
            _ => self.infix(bound.text(), sign, "1"),
        }
    }
}
