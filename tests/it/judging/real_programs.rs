//! Whole reports on the programs in `tests/programs`. The benchmarks try many more.

use std::path::Path;

use gridwalk::Problem;
use serde_json::{Value, json};

use super::models::rules;
use super::{Folder, fixture};
use crate::support::command::gridwalk;

fn judge(problem: Problem, path: &Path) -> Vec<Value> {
    gridwalk(&["judge", problem.name(), path.to_str().unwrap(), "--json"], "").json_lines()
}

#[test]
#[ignore = "needs gcc, g++, a JDK, Python and Node"]
fn right_programs_are_accepted() {
    for &problem in Problem::ALL {
        for report in ["right", "fresh"]
            .iter()
            .flat_map(|set| judge(problem, &fixture(set).join(problem.name())))
        {
            assert_eq!(
                (&report["verdict"], &report["mistakes"]),
                (&json!("accepted"), &json!([])),
                "{report}"
            );
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn every_misread_rule_is_named() {
    let folder = Folder::new();
    for (problem, rule) in rules() {
        let source =
            std::fs::read_to_string(fixture(&format!("mistaken/{problem}/switches.cpp"))).unwrap();
        let report = &judge(
            problem,
            folder.write("a.cpp", source.replace("@MISTAKES@", rule.id())).as_ref(),
        )[0];
        assert_eq!(report["diagnosis"]["rules"], json!([rule.id()]), "{problem}");
    }
}

#[test]
#[ignore = "needs gcc and Python"]
fn mistakes_without_names_are_caught_and_not_named() {
    for report in Problem::ALL
        .iter()
        .flat_map(|&problem| judge(problem, &fixture("unnamed").join(problem.name())))
    {
        assert_eq!(
            (&report["verdict"], &report["mistakes"]),
            (&json!("wrong-answer"), &json!([])),
            "{}",
            report["source"]
        );
    }
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn every_symptom_is_named() {
    for report in Problem::ALL
        .iter()
        .flat_map(|&problem| judge(problem, &fixture("symptoms").join(problem.name())))
    {
        // Each file, or its folder, is named for its mistakes.
        let path = Path::new(report["source"].as_str().unwrap().trim_end_matches("Main.java"));
        assert_eq!(
            report["mistakes"],
            json!(path.file_stem().unwrap().to_str().unwrap().split('+').collect::<Vec<_>>()),
            "{path:?}"
        );
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_beginners_java_gets_its_whole_story() {
    let (folder, source) = (Folder::new(), Path::new("examples/Snake.java"));
    for (index, sample) in
        gridwalk_problems::registry::get(Problem::GrowingSnake).contest().samples.iter().enumerate()
    {
        folder.write(&format!("{index}.in"), sample);
    }
    assert_eq!(
        gridwalk(&["judge", "10875", source.to_str().unwrap(), "--input", &folder.path("")], "")
            .status,
        0
    );

    let report = &judge(Problem::GrowingSnake, source)[0];
    for id in ["one-way-turns", "repeats-turns", "reads-past-turns", "cost-grows-with-board"] {
        let finding =
            report["findings"].as_array().unwrap().iter().find(|it| it["mistakes"][0] == id);
        assert!(
            finding.is_some_and(|it| it["input"].as_str().unwrap().lines().count() <= 5),
            "{id}: {report}"
        );
    }
}
