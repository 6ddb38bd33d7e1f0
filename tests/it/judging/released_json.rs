//! The JSON as released. Fields may be added to it, but every one here keeps its name and type.

use serde_json::{Value, json};

use super::{Folder, fixture};
use crate::support::command::gridwalk;

/// Whether `actual` has every field of `shape`, with a value of the same type.
fn has_shape(actual: &Value, shape: &Value) -> bool {
    match (actual, shape) {
        (Value::Object(actual), Value::Object(shape)) => {
            shape.iter().all(|(key, shape)| actual.get(key).is_some_and(|it| has_shape(it, shape)))
        }
        (Value::Array(items), Value::Array(shapes)) => match &shapes[..] {
            [shape] => !items.is_empty() && items.iter().all(|item| has_shape(item, shape)),
            _ => items.is_empty(),
        },
        _ => std::mem::discriminant(actual) == std::mem::discriminant(shape),
    }
}

#[track_caller]
fn assert_shape(actual: &Value, shape: &Value) {
    assert!(
        actual["schema"] == 1 && actual["problem"].is_string() && has_shape(actual, shape),
        "{actual}"
    );
}

#[test]
fn solve_and_show() {
    let (point, cell) = (json!({ "x": "", "y": "" }), json!({ "row": "", "column": "" }));
    let outcome = |cell: &Value, entered: Value| {
        json!({
            "answer": "", "cause": "", "cell": cell, "heading": "", "length": "",
            "apples_eaten": 0, "turns_taken": 0, "entered_at": entered,
        })
    };
    let walk = json!({
        "program": 0, "answer": "", "width": "", "height": "",
        "bounds": { "min": point, "max": point }, "position": point, "heading": "",
    });
    let event = |cell: &Value| json!({ "second": "", "event": "", "cell": cell, "heading": "" });
    for (problem, input, solved, shown) in [
        ("turtle", "1\nFLF\n", walk, event(&point)),
        ("growing-snake", "1 3 1 L 1 L 1 L", outcome(&point, json!("")), event(&point)),
        ("apple-snake", "2 1 1 2 1 1 D", outcome(&cell, Value::Null), event(&cell)),
    ] {
        assert_shape(&gridwalk(&["solve", problem, "--json"], input).json(), &solved);
        for event in gridwalk(&["show", problem, "--json"], input).json_lines() {
            assert_shape(&event, &shown);
            assert_eq!(event["length"].is_string(), problem != "turtle");
        }
    }
}

#[test]
fn judge() {
    let folder = Folder::new();
    let right = std::fs::read_to_string(fixture("right/turtle/matching.rs")).unwrap();
    let sources = [
        folder.write("a.rs", &right),
        folder.write("b.rs", super::command::turtle("east * north")),
        folder.write("c.rs", "fn"),
        folder.path("missing.rs"),
    ];
    let arguments =
        ["judge", "turtle", "--json"].into_iter().chain(sources.iter().map(String::as_str));
    let reports = gridwalk(&arguments.collect::<Vec<_>>(), "").json_lines();

    let usage = json!({ "milliseconds": "", "bytes": "" });
    let finding = json!({
        "verdict": "", "input": "", "expected": "", "output": "", "stderr": "",
        "mistakes": [""], "shrunk": true, "deterministic": true,
    });
    let diagnosis = json!({ "rules": [""], "alternatives": [], "answers_predicted": 0, "wrong_answers_predicted": 0 });
    let shapes = [
        json!({ "verdict": "", "mistakes": [], "findings": [], "worst": usage, "limits": usage, "diagnosis": null }),
        json!({ "verdict": "", "mistakes": [""], "findings": [finding], "worst": usage, "limits": usage, "diagnosis": diagnosis }),
        json!({ "verdict": "", "mistakes": [], "findings": [], "compiler_output": "" }),
        json!({ "verdict": null, "mistakes": [], "findings": [], "error": "" }),
    ];
    assert_eq!(reports.len(), shapes.len());
    for (report, shape) in reports.iter().zip(&shapes) {
        assert_shape(report, shape);
        assert_shape(
            report,
            &json!({ "source": "", "seed": "", "cases_run": 0, "cases_skipped": 0 }),
        );
    }
}

#[test]
fn every_released_mistake_keeps_its_id() {
    let everywhere = "extra-output deep-recursion reads-a-file other-problem literal-newline";
    let snakes = "stops-after-last-turn last-run-ignores-body start-cell-free one-way-turns one-second-short reads-past-turns";
    for (problem, own, shared) in [
        (
            "turtle",
            "start-left-out maxima-only end-point-only counts-cells back-turns-around box-carries-over",
            "",
        ),
        (
            "growing-snake",
            "repeats-turns last-run-too-short wall-one-early wall-before-body misses-same-line oldest-hit overflow-32 cost-grows-with-board",
            snakes,
        ),
        (
            "apple-snake",
            "apple-stays tail-leaves-first times-as-gaps turn-before-move rows-columns-swapped apples-zero-based left-right-swapped",
            snakes,
        ),
    ] {
        for id in [own, shared, everywhere].iter().flat_map(|ids| ids.split_whitespace()) {
            assert_eq!(super::mistake(problem.parse().unwrap(), id).id(), id);
        }
    }
}
