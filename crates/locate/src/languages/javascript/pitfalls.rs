//! JavaScript's pitfalls.

use crate::languages::pitfall::{CERTAIN, Pitfalls};
use crate::syntax::{Construct, Kind, Node, prints};

const CONVERSIONS: &[&str] = &["Number", "parseInt", "BigInt", "+"];

pub fn find<'t>(found: &mut Pitfalls<'_, 't>, node: Node<'t>) {
    let (text, argument) = (node.text(), node.arguments().next());
    found.split_chain(node);
    found.repeat_subject(node);
    found.quote_digit(node);
    found.call_main(node, ";");
    found.use_statement(node);
    found.multiply_squares(node);
    found.assign_together(node, |targets, values| format!("[{targets}] = [{values}];"));
    found.because("cuts-to-32-bits", |it| round_widely(it, node));
    found.because("replaces-zero", |it| keep_zero(it, node));
    found.because("shares-counter", |it| declare_counter(it, node));
    found.print_greatest(node, "Math.max(...{})");
    join_printed(found, node);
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
        (method @ ("includes" | "indexOf"), Some(item)) if found.scopes.is_unshared(item) => {
            let search = if method == "includes" { "some" } else { "findIndex" };
            let by_value =
                format!("{receiver}.{search}((it) => String(it) === String({}))", item.text());
            found.replace(CERTAIN, node, by_value);
        }
        ("forEach", Some(callback)) => {
            found.because("leaves-callback", |it| loop_in_place(it, node, callback));
        }
        ("Number" | "parseInt", Some(letter))
            if letter.is(Kind::Index) && letter.text().ends_with("[0]") =>
        {
            let word = format!("{}.split(' ')[0]", letter.operands().next().map_or("", Node::text));
            found.because("takes-one-digit", |it| it.replace(4, letter, word));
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

/// `~~x` and `x | 0` drop the fraction, and with it every bit above the 32nd.
fn round_widely<'t>(found: &mut Pitfalls<'_, 't>, node: Node<'t>) -> Option<()> {
    let rounded = match (node.operator(), node.operands().next()?) {
        ("~", inner) if inner.operator() == "~" => inner.operands().next()?,
        ("|" | ">>", value) if node.child("right")?.text() == "0" => value,
        _ => return None,
    };
    found.replace(0, node, format!("Math.trunc({})", rounded.bare().text()));
    Some(())
}

/// `x || -1` is meant for a missing value, but 0 is false too.
fn keep_zero<'t>(found: &mut Pitfalls<'_, 't>, node: Node<'t>) -> Option<()> {
    let (value, default) = (node.child("left")?, node.child("right")?);
    let is_default = node.operator() == "||" && default.subtree().all(|it| !it.is(Kind::Name));
    (is_default && !value.is(Kind::Binary)).then(|| {
        found.replace(2, node, found.infix(value.text(), "??", default.text()));
    })
}

/// A counter that is not declared is global, so a call from inside its loop may change it.
fn declare_counter<'t>(found: &mut Pitfalls<'_, 't>, start: Node<'t>) -> Option<()> {
    let is_start = start.is(Kind::Assignment) && start.field() == "initializer";
    let counter =
        start.child("left").filter(|_| is_start && start.enclosing(Kind::Function).is_some())?;
    found
        .scopes
        .resolve(counter)
        .is_none()
        .then(|| found.replace(0, start, format!("let {}", start.text())))
}

/// `return` in a callback cannot leave the function that calls `forEach`.
fn loop_in_place<'t>(
    found: &mut Pitfalls<'_, 't>,
    call: Node<'t>,
    callback: Node<'t>,
) -> Option<()> {
    let statement = call.parent().filter(|it| it.is(Kind::Statement))?;
    let body = callback.child("body").filter(|it| it.is(Kind::Block))?;
    body.subtree().find(|it| it.is(Kind::Jump) && it.operator() == "return")?;
    let item =
        callback.child("parameter").or_else(|| callback.child("parameters")?.operands().next())?;
    let (item, list) = (item.text(), call.receiver()?.text());
    found.replace(-2, statement, format!("for (const {item} of {list}) {}", body.text()));
    Some(())
}

/// An array is printed with commas, and `console.log` adds brackets.
fn join_printed<'t>(found: &mut Pitfalls<'_, 't>, node: Node<'t>) -> Option<()> {
    (node.has_parent(Kind::Arguments) && prints(node.unit())).then_some(())?;
    let list = if node.callee().is_some_and(|it| it.text() == "toString") {
        node.receiver()?
    } else {
        node
    };
    found.scopes.resolve(list)?.initial_value().filter(|it| it.is_a(Construct::Allocation))?;
    for separator in ["\\n", " ", ""] {
        found.replace(2, node, format!("{}.join('{separator}')", list.text()));
    }
    Some(())
}
