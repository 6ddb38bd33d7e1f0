//! JavaScript's pitfalls.

use crate::languages::pitfall::Pitfalls;
use crate::syntax::{Kind, Node};

const CONVERSIONS: &[&str] = &["Number", "parseInt", "BigInt", "+"];

pub fn find<'t>(found: &mut Pitfalls<'_, 't>, node: Node<'t>) {
    let (text, argument) = (node.text(), node.arguments().next());
    found.split_chain(node);
    found.repeat_subject(node);
    found.quote_digit(node);
    found.call_main(node, ";");
    found.use_statement(node);
    found.multiply_squares(node);
    let receiver = node.receiver().map_or("", Node::text);
    match (node.callee().map_or(text, Node::text), argument) {
        ("toString", _) if node.is(Kind::Call) => {
            found.because("keeps-line-end", |it| it.replace(8, node, format!("{text}.trim()")));
        }
        ("split", Some(_)) => {
            found.because("stays-text", |it| it.replace(4, node, format!("{text}.map(Number)")));
        }
        // Each row would be the same array.
        ("fill", Some(row)) if matches!(row.kind(), Kind::Call | Kind::List) => {
            found.separate_rows(node, format!("{receiver}.fill().map(() => {})", row.text()));
        }
        ("sort", _) if node.is(Kind::Call) => {
            let by_value = format!("{receiver}.sort((a, b) => a - b)");
            found.because("sorts-as-text", |it| it.replace(-1, node, by_value));
        }
        ("in", _) if node.has_parent(Kind::Loop) => found.replace(2, node, "of"),
        _ if found.is_unconverted(node, CONVERSIONS) => {
            found.because("stays-text", |it| it.replace(2, node, format!("Number({text})")));
        }
        _ if found.is_aliased(node) => found.because("shares-list", |it| {
            it.replace(6, node, format!("[...{text}]"));
            it.replace(6, node, format!("{{ ...{text} }}"));
        }),
        _ => {}
    }
}
