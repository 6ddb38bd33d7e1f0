//! The shapes that all our JSON shares. Whatever can pass 2^53 is a string.

use serde_json::{Value, json};

use crate::Problem;
use crate::grid::{Heading, Point};
use crate::snake::{Cause, Outcome};
use crate::turtle::Walk;

pub const SCHEMA: u32 = 1;

/// An object that starts with `schema` and `problem`, and goes on with those of `fields`.
pub fn record(problem: Problem, fields: Value) -> Value {
    let mut record = json!({ "schema": SCHEMA, "problem": problem.name() });
    if let (Value::Object(record), Value::Object(fields)) = (&mut record, fields) {
        record.extend(fields);
    }
    record
}

/// A cell in its problem's own coordinates.
pub fn cell(problem: Problem, cell: Point) -> Value {
    match problem {
        Problem::AppleSnake => {
            json!({ "row": cell.row().to_string(), "column": cell.column().to_string() })
        }
        _ => json!({ "x": cell.x.to_string(), "y": cell.y.to_string() }),
    }
}

pub const fn heading(heading: Heading) -> &'static str {
    ["north", "east", "south", "west"][heading as usize]
}

pub fn walk(program: u64, walk: &Walk) -> Value {
    let (problem, bounds) = (Problem::Turtle, walk.bounds());
    let fields = json!({
        "program": program,
        "answer": walk.area().to_string(),
        "width": bounds.width().to_string(),
        "height": bounds.height().to_string(),
        "bounds": { "min": cell(problem, bounds.low()), "max": cell(problem, bounds.high()) },
        "position": cell(problem, walk.position()),
        "heading": heading(walk.heading()),
    });
    record(problem, fields)
}

pub fn outcome(problem: Problem, outcome: &Outcome) -> Value {
    let (cause, entered) = match outcome.cause() {
        Cause::Wall => ("wall", None),
        Cause::Body { entered } => ("body", Some(entered.to_string())),
    };
    let fields = json!({
        "answer": outcome.second().to_string(),
        "cause": cause,
        "cell": cell(problem, outcome.cell()),
        "heading": heading(outcome.heading()),
        "length": outcome.length().to_string(),
        "apples_eaten": outcome.apples_eaten(),
        "turns_taken": outcome.turns_taken(),
        "entered_at": entered,
    });
    record(problem, fields)
}
