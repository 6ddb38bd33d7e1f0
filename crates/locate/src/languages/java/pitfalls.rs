//! Java's pitfalls.

use crate::languages::pitfall::Pitfalls;
use crate::syntax::{Change, Construct, Kind, Node, Type};

const PRIMITIVES: &[&str] = &["boolean", "byte", "char", "double", "float", "int", "long", "short"];

pub fn find<'t>(found: &mut Pitfalls<'_, 't>, node: Node<'t>) {
    found.convert_digit(node);
    found.quote_digit(node);
    found.use_statement(node);
    if seeks_new_object(node) {
        found.fault = Some("seeks-new-object");
    }
    let operands: Vec<Node> = node.operands().collect();
    let is_character = |it: Node| it.grammar() == "character_literal";
    let is_primitive = |it: Node<'t>| {
        let is_known =
            |it: Type| it == Type::NUMBER || it.rank == 0 && PRIMITIVES.contains(&it.base);
        found.scopes.type_of(it).is_some_and(is_known) || is_character(it) || it.text() == "null"
    };
    let calls = |call: Node, method| call.callee().is_some_and(|it| it.text() == method);
    match (node.operator(), &operands[..]) {
        (sign @ ("==" | "!="), &[left, right]) if !is_primitive(left) && !is_primitive(right) => {
            let not = if sign == "!=" { "!" } else { "" };
            found.replace(-1, node, format!("{not}{}.equals({})", left.text(), right.text()));
        }
        ("^", _) => found.multiply_squares(node),
        ("/", _) => found.divide_exactly(node),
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
        _ if node.grammar() == "class_declaration" => _ = add_equals(found, node),
        _ => {}
    }
}

/// Whether `call` looks for a new object of one of the program's classes that has no `equals`.
fn seeks_new_object(call: Node) -> bool {
    let lacks_equals = |class: Node, made: Node| {
        let mut names = class.subtree().filter_map(|it| it.child("name"));
        class.is_a(Construct::Class)
            && class.child("name").map(Node::text) == made.child("type").map(Node::text)
            && class.child("superclass").is_none()
            && !names.any(|it| ["equals", "compareTo"].contains(&it.text()))
    };
    call.callee().is_some_and(|it| it.tree.lexicon().searches.contains(&it.text()))
        && call.arguments().any(|made| {
            made.operator() == "new" && call.tree.nodes().any(|it| lacks_equals(it, made))
        })
}

/// Without `equals` and `hashCode`, a container never finds an object that was just made.
fn add_equals<'t>(found: &mut Pitfalls<'_, 't>, class: Node<'t>) -> Option<()> {
    let (name, body) = (class.child("name")?, class.child("body")?);
    let (own, brace, text) = (name.text(), body.children().last()?, &class.tree.text);
    let is_sought = ["contains", "containsKey", "indexOf", "remove", "get"]
        .iter()
        .any(|it| text.contains(&format!(".{it}(new {own}(")));
    let declarations =
        body.operands().filter(|it| it.is(Kind::Declaration) && !it.text().contains("static"));
    let fields: Vec<&str> =
        declarations.flat_map(Node::subtree).filter(|it| it.is_binding()).map(Node::text).collect();
    (is_sought && !fields.is_empty() && !body.text().contains("hashCode")).then_some(())?;

    let tests: String =
        fields.iter().map(|it| format!(" && {it} == (({own}) other).{it}")).collect();
    let margin = brace.margin().trim_end_matches(|it: char| !it.is_whitespace());
    let (margin, end) = (
        if margin.trim().is_empty() { margin } else { "" },
        if text.contains("\r\n") { "\r\n" } else { "\n" },
    );
    let step = if text.contains('\t') { "\t" } else { "    " };
    let methods = [
        format!("public boolean equals(Object other) {{ return other instanceof {own}{tests}; }}"),
        format!(
            "public int hashCode() {{ return java.util.Objects.hash({}); }}",
            fields.join(", ")
        ),
    ];
    let added: String = methods.iter().map(|it| format!("{step}{it}{end}{margin}")).collect();
    // The first change names the line.
    found.add(-8, [Change::replace(name, own), Change::replace(brace, added + "}")]);
    Some(())
}
