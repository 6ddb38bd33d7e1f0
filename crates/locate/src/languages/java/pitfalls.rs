//! Java's pitfalls.

use crate::languages::pitfall::Pitfalls;
use crate::syntax::{Kind, Node};

pub fn find<'t>(found: &mut Pitfalls<'_, 't>, node: Node<'t>) {
    let operands: Vec<Node> = node.operands().collect();
    let is_character = |it: Node| it.grammar() == "character_literal";
    let is_primitive = |it: Node| it.is(Kind::Number) || is_character(it) || it.text() == "null";
    let calls = |call: Node, method| call.callee().is_some_and(|it| it.text() == method);
    match (node.operator(), &operands[..]) {
        (sign @ ("==" | "!="), &[left, right]) if !is_primitive(left) && !is_primitive(right) => {
            let not = if sign == "!=" { "!" } else { "" };
            found.replace(-1, node, format!("{not}{}.equals({})", left.text(), right.text()));
        }
        // A number may have more than one digit.
        ("-", &[digit, zero]) if calls(digit, "charAt") && zero.text() == "'0'" => {
            let word = digit.receiver().map_or("", Node::text);
            found.replace(0, node, format!("Integer.parseInt({word})"));
        }
        // A string never equals a character.
        (_, &[.., arguments])
            if calls(node, "equals") && arguments.operands().any(is_character) =>
        {
            found.replace(-1, arguments, arguments.text().replace('\'', "\""));
        }
        _ => {}
    }
}
