//! Values that are almost never meant, though the code that met them is ordinary.

use std::collections::HashSet;

use gridwalk_judge::{Evidence, Fact, Note};

use crate::source::{Source, note};
use crate::syntax::{Kind, Node, NodeId};
use crate::trace::{Event, Role, Trace, Value};

/// Fewer passing runs than this do not show what is normal.
const LEAST_PASSES: usize = 5;
const SIGNS: [&str; 7] = ["<", "<=", ">", ">=", "+", "+=", "-"];

/// The first operation on a text that stands for a number, if it gave what no number would.
pub fn text_for_number<'t>(source: &Source<'t>, trace: &Trace<'t>) -> Option<Note> {
    trace.all().find_map(|(index, event)| {
        let is_stored = event.role == Role::Write;
        let operation = if is_stored { event.node.parent()? } else { event.node };
        let sign = Some(operation.operator()).filter(|it| SIGNS.contains(it))?;
        let [left, right] = Vec::from_iter(operation.operands())[..] else { return None };
        let one = match is_stored {
            true => Value::Integer(source.scopes.resolve(left)?.initial_value()?.integer()?),
            false => trace.value_of(left, index)?,
        };
        let other = trace.value_of(right, index)?;
        let id = mistaken_operation(sign, [&one, &other], &event.value)?;
        let is_meant = operation.subtree().any(|it| it.is(Kind::Text) || it.is(Kind::Call));
        let text = if matches!(other, Value::Text(_)) { &other } else { &one };
        let fact = Fact::new(id).with("left", one.to_string()).with("right", other.to_string());
        (!is_meant).then(|| note(Evidence::Suspect, operation, fact.with("text", text.to_string())))
    })
}

fn mistaken_operation(sign: &str, operands: [&Value; 2], result: &Value) -> Option<&'static str> {
    let spelt = |value: &Value| match value {
        Value::Text(text) if !value.may_be_cut() => text.parse::<i64>().ok(),
        _ => None,
    };
    match (sign, operands, result) {
        ("-", [Value::Text(_), Value::Text(_)], Value::Number(it)) if it == "NaN" => {
            Some("subtracts-words")
        }
        ("+" | "+=", [Value::Integer(_), text] | [text, Value::Integer(_)], Value::Text(sum)) => {
            (spelt(text).is_some() && sum.len() > 1).then_some("adds-text")
        }
        (_, [one, other], &Value::Truth(was)) => {
            let (one, other) = (spelt(one)?, spelt(other)?);
            let is_in_order = if sign.starts_with('<') { one < other } else { one > other };
            (one != other && was != is_in_order).then_some("compares-text")
        }
        _ => None,
    }
}

/// The first subscript that is negative in the `failing` run, and in none of those that pass.
pub fn negative_subscript(failing: &Trace, passing: &[&Trace]) -> Option<Note> {
    let is_negative = |event: &&Event| {
        let is_subscript = |it: Node| it.has_parent(Kind::Index) && !it.is_base();
        matches!(event.value, Value::Integer(..0)) && is_subscript(event.node.bracketed())
    };
    let usual = passing.iter().flat_map(|it| &it.events).filter(is_negative);
    let usual: HashSet<NodeId> = usual.map(|it| it.node.id).collect();
    let mut unusual = failing.events.iter().filter(is_negative);
    let first = unusual.find(|it| passing.len() >= LEAST_PASSES && !usual.contains(&it.node.id))?;
    let fact = Fact::new("negative-subscript").with("value", first.value.to_string());
    Some(note(Evidence::Trace, first.node, fact.with("passes", passing.len() as i128)))
}
