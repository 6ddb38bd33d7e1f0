//! The calls by which a program deals with the world.

use super::kind::Kind;
use super::tree::Node;

/// Whether `node` belongs to a call that opens a file or sets up the runtime. Those are never
/// edited.
pub fn is_frozen(node: Node) -> bool {
    const WORLDLY: &[&str] = &[
        "open",
        "fopen",
        "freopen",
        "system",
        "require",
        "readFileSync",
        "setrecursionlimit",
        "sync_with_stdio",
        "tie",
    ];
    let is_worldly = |call: Node| call.callee().is_some_and(|it| WORLDLY.contains(&it.text()));
    node.lineage().any(is_worldly)
        || matches!(node.kind(), Kind::Statement | Kind::If) && node.subtree().any(is_worldly)
}

/// Whether a statement writes to standard output.
pub fn prints(statement: Node) -> bool {
    const PRINTS: &[&str] =
        &["print", "println", "printf", "puts", "putchar", "pprint", "log", "write"];
    let text = statement.text();
    let is_print = |node: Node| {
        node.text() == "cout" || node.callee().is_some_and(|it| PRINTS.contains(&it.text()))
    };
    statement.is(Kind::Statement)
        && statement.subtree().any(is_print)
        && !text.contains("stderr")
        && !text.contains("System.err")
}

/// Whether `node` reads from standard input.
pub fn reads(node: Node) -> bool {
    const READERS: &[&str] = &[
        "input",
        "scanf",
        "cin",
        "readline",
        "readLine",
        "nextInt",
        "nextToken",
        "next",
        "getchar",
    ];
    node.subtree().any(|it| READERS.contains(&it.text()))
}
