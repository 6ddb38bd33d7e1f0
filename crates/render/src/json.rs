//! The shapes that all our JSON shares. Whatever can pass 2^53 is a string.

use gridwalk_engine::Problem;
use gridwalk_engine::grid::Point;
use gridwalk_engine::snake::{Cause, Outcome};
use gridwalk_engine::turtle::Walk;
use gridwalk_task::heading_name;
use gridwalk_task::timeline::Axes;
use serde_json::{Value, json};

use crate::text::is_unsafe;

pub const SCHEMA: u32 = 1;

/// An object that starts with `schema` and `problem`, and goes on with those of `fields`.
pub fn record(problem: impl Into<Option<Problem>>, fields: Value) -> Value {
    let mut record = json!({ "schema": SCHEMA, "problem": problem.into().map(Problem::name) });
    if let (Value::Object(record), Value::Object(fields)) = (&mut record, fields) {
        record.extend(fields);
    }
    record
}

/// One line, in which nothing acts on a terminal. JSON itself escapes only the C0 controls.
pub fn line(value: &Value) -> String {
    let mut line = String::new();
    for character in value.to_string().chars() {
        match is_unsafe(character) {
            true => line += &format!("\\u{:04x}", u32::from(character)),
            false => line.push(character),
        }
    }
    line
}

/// A cell in its problem's own coordinates.
pub fn cell(axes: Axes, cell: Point) -> Value {
    axes.coordinates(cell).into_iter().map(|(name, value)| (name, value.to_string())).collect()
}

pub fn walk(problem: Problem, program: u64, walk: &Walk) -> Value {
    let (axes, bounds) = (Axes::Cartesian, walk.bounds());
    let fields = json!({
        "program": program,
        "answer": walk.area().to_string(),
        "width": bounds.width().to_string(),
        "height": bounds.height().to_string(),
        "bounds": { "min": cell(axes, bounds.low()), "max": cell(axes, bounds.high()) },
        "position": cell(axes, walk.position()),
        "heading": heading_name(walk.heading()),
    });
    record(problem, fields)
}

pub fn outcome(problem: Problem, axes: Axes, outcome: &Outcome) -> Value {
    let (cause, entered) = match outcome.cause() {
        Cause::Wall => ("wall", None),
        Cause::Body { entered } => ("body", Some(entered.to_string())),
    };
    let fields = json!({
        "answer": outcome.second().to_string(),
        "cause": cause,
        "cell": cell(axes, outcome.cell()),
        "heading": heading_name(outcome.heading()),
        "length": outcome.length().to_string(),
        "apples_eaten": outcome.apples_eaten(),
        "turns_taken": outcome.turns_taken(),
        "entered_at": entered,
    });
    record(problem, fields)
}
