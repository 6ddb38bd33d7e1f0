//! What a statement calls: the program's own functions, and those by which it deals with the world.

use super::kind::Kind;
use super::lexicon::Lexicon;
use super::tree::Node;

/// Whether `node` belongs to a call that opens a file or sets up the runtime. Those are never
/// edited.
pub fn is_frozen(node: Node) -> bool {
    let is_worldly = |call: Node| {
        call.callee().is_some_and(|it| node.tree.lexicon().worldly_calls.contains(&it.text()))
    };
    node.lineage().any(is_worldly)
        || matches!(node.kind(), Kind::Statement | Kind::If) && node.subtree().any(is_worldly)
}

/// Whether a statement writes to standard output.
pub fn prints(statement: Node) -> bool {
    let Lexicon { printers, error_streams, .. } = statement.tree.lexicon();
    // A stream is written to with a sign, and not called.
    let is_stream = |it: Node| it.lineage().take(3).any(|it| it.operator() == "<<");
    let is_print = |node: Node| {
        let name = node.callee().or(Some(node).filter(|&it| it.is(Kind::Name) && is_stream(it)));
        name.is_some_and(|it| printers.contains(&it.text()))
    };
    statement.is(Kind::Statement)
        && statement.subtree().any(is_print)
        && !error_streams.iter().any(|it| statement.text().contains(it))
}

/// Whether `node` reads from standard input.
pub fn reads(node: Node) -> bool {
    node.subtree().any(|it| node.tree.lexicon().readers.contains(&it.text()))
}

/// Whether a statement or a header calls one of the program's own functions.
pub fn calls(unit: Node, function: Node) -> bool {
    let name = function.function_name().map(Node::text);
    !unit.is(Kind::Function)
        && unit.head().filter_map(Node::callee).any(|it| Some(it.text()) == name)
}

/// Whether it is a function that calls itself.
pub fn is_recursive(node: Node) -> bool {
    node.is(Kind::Function) && node.subtree().any(|it| it.is(Kind::Call) && calls(it.unit(), node))
}
