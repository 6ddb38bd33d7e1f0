//! JavaScript's pitfalls.

use crate::repair::operators::Generator;
use crate::syntax::{Kind, Node};

const CONVERSIONS: &[&str] = &["Number", "parseInt", "BigInt", "+"];

impl<'t> Generator<'_, 't> {
    pub(super) fn avoid_javascript_pitfalls(&mut self, node: Node<'t>) {
        let (text, argument) = (node.text(), node.arguments().next());
        let receiver = node.receiver().map_or("", Node::text);
        match (node.callee().map_or(text, Node::text), argument) {
            ("toString", _) if node.is(Kind::Call) => {
                self.replace(16, node, format!("{text}.trim()"))
            }
            ("split", Some(_)) => self.replace(12, node, format!("{text}.map(Number)")),
            // Each row would be the same array.
            ("fill", Some(row)) if matches!(row.kind(), Kind::Call | Kind::List) => {
                self.replace(7, node, format!("{receiver}.fill().map(() => {})", row.text()));
            }
            // By default numbers are sorted as texts, and a comparator must give a number.
            ("sort", _) if node.is(Kind::Call) => {
                self.replace(7, node, format!("{receiver}.sort((a, b) => a - b)"));
            }
            ("in", _) if node.has_parent(Kind::Loop) => self.replace(10, node, "of"),
            _ if self.is_unconverted(node, CONVERSIONS) => {
                self.replace(10, node, format!("Number({text})"))
            }
            _ if self.is_aliased(node) => {
                self.replace(14, node, format!("[...{text}]"));
                self.replace(14, node, format!("{{ ...{text} }}"));
            }
            _ => {}
        }
    }
}
