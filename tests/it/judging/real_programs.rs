//! Whole reports on the programs in `tests/programs`. The benchmarks try many more.

use std::path::{Path, PathBuf};

use gridwalk::Problem;
use gridwalk_judge::{MEGABYTE, Settings, Usage};
use gridwalk_problems::contest::Contest;
use gridwalk_problems::registry;
use gridwalk_render::report::{self, Entry, Outcome};
use gridwalk_runner::Setup;
use serde_json::{Value, json};
use walkdir::WalkDir;

use super::models::rules;
use super::{Folder, built, fixture};
use crate::support::command::{BINARY, gridwalk};

/// The JSON report on each source at or below `path`, without the search for a line.
fn judge(problem: Problem, path: &Path) -> Vec<Value> {
    let (entry, files) = (registry::get(problem), WalkDir::new(path).sort_by_file_name());
    let Contest { time_limit, memory_megabytes, .. } = *entry.contest();
    let setup =
        Setup::new(BINARY.into(), Usage { time: time_limit, memory: memory_megabytes * MEGABYTE });
    let report = |source: PathBuf| {
        let name = source.display().to_string();
        let program = built(&source, &setup);
        let outcome =
            Outcome::Judged(entry.task().judge(&program, &Settings::default()).unwrap().into());
        report::json::entry(&Entry::new(Some(registry::walk(problem)), name, outcome), 1)
    };
    let reports: Vec<Value> = files
        .into_iter()
        .map(|it| it.unwrap().into_path())
        .filter(|it| it.is_file())
        .map(report)
        .collect();
    assert!(!reports.is_empty());
    reports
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
    for (index, sample) in registry::get(Problem::GrowingSnake).contest().samples.iter().enumerate()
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
