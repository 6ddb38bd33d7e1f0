//! Does the report give the faulty line, and does `--show-fix` mend it? The faults are planted, so
//! this only guards against regressions.
//!
//! `cargo bench --bench lines [-- FILTER…]`, where a filter is a part of a name such as
//! `lines:unseen/turtle`. The rows are `heads`, `lines`, `fixes` and `pairs`.
//! The `lines` rows end with what each edit operator mends and costs.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/fresh.rs"]
mod fresh;
mod operators;
mod plant;

use std::collections::BTreeMap;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

use gridwalk::Problem;
use gridwalk_judge::{Settings, Verdict};
use gridwalk_locate::{followed_variables, languages};
use gridwalk_problems::apple_snake::AppleSnake;
use gridwalk_problems::growing_snake::GrowingSnake;
use gridwalk_problems::registry;
use gridwalk_problems::snake::SnakeRules;
use gridwalk_problems::turtle::Turtle;
use serde_json::Value;

use self::operators::Accounts;
use self::plant::{Fault, Subject};

/// Each figure, with the least and the greatest share that the unseen programs may have of it.
const TARGETS: &[(&str, f64, f64)] = &[
    ("heads: recognised", 0.85, 1.0),
    ("lines: first place", 0.75, 1.0),
    ("lines: one of three", 0.80, 1.0),
    ("lines: all wrong", 0.0, 0.10),
    ("lines: over 30 s", 0.0, 0.0),
    ("fixes: mended", 0.70, 1.0),
    ("fixes: refuted", 0.0, 0.0),
    ("pairs: mended", 0.35, 1.0),
    ("pairs: refuted", 0.0, 0.0),
];

/// Outcomes and times, by figure or row, and then by language. The language `all` holds every one.
#[derive(Default)]
struct Tally {
    outcomes: BTreeMap<String, BTreeMap<String, Vec<bool>>>,
    times: BTreeMap<String, BTreeMap<String, Vec<Duration>>>,
    operators: Accounts,
}

fn main() -> ExitCode {
    let mut meets_targets = true;
    for set in ["seen", "unseen"] {
        let mut tally = Tally::default();
        for subject in plant::subjects(set) {
            measure(set, &subject, &mut tally);
        }
        tally.print(set);
        meets_targets &= set == "seen" || tally.meets_targets();
    }
    if meets_targets { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn measure(set: &str, subject: &Subject, tally: &mut Tally) {
    let name = format!("{set}/{}/{}", subject.problem, subject.path.file_name().unwrap().display());
    // The colon keeps `seen` from also naming `unseen`.
    let is_wanted = |row: &str, detail: &str| common::is_wanted(&format!("{row}:{name}{detail}"));
    if is_wanted("heads", "") {
        let variables = variables(subject);
        println!("heads:{name}  {variables:?}");
        tally.count(subject, "heads: recognised", variables.is_some());
    }
    for fault in &subject.faults {
        let detail = format!(":{}", fault.line);
        if is_wanted("lines", &detail) {
            measure_lines(&format!("lines:{name}{detail}"), subject, fault, tally);
        }
        if is_wanted("fixes", &detail) {
            measure_fix("fixes", &format!("{name}{detail}"), subject, &[fault], tally);
        }
    }
    if is_wanted("pairs", "") {
        measure_fix("pairs", &name, subject, &[&subject.faults[0], &subject.faults[1]], tally);
    }
}

fn variables(subject: &Subject) -> Option<Vec<(&'static str, String)>> {
    let (program, workspace) =
        common::build_with_workspace(subject.problem, &subject.path, &subject.text, None)?;
    followed_variables(&gridwalk_locate::Subject {
        task: &*registry::task(subject.problem),
        language: languages::get(workspace.source.language.id)?,
        name: &workspace.source.name(),
        text: &subject.text,
        program: &program,
        builder: &workspace,
        timer: &(),
        seed: 1,
    })
}

fn measure_lines(name: &str, subject: &Subject, fault: &Fault, tally: &mut Tally) {
    let planted = subject.plant(&[fault]);
    let (report, took) = judge(subject, &planted.text, &[]);
    let locations = report["locations"].as_array().unwrap();
    let is_right = |location: &Value| planted.lines.iter().any(|&line| location["line"] == line);
    let (is_first, is_among) =
        (locations.first().is_some_and(is_right), locations.iter().any(is_right));
    let places: Vec<String> = locations
        .iter()
        .map(|it| format!("{} {}", it["line"], it["notes"][0]["id"].as_str().unwrap()))
        .collect();
    let mark = if is_first {
        "first"
    } else if is_among {
        "later"
    } else {
        "MISS "
    };
    println!(
        "{mark} {:4.1} s  {name}  {}: {:?} {places:?}",
        took.as_secs_f64(),
        fault.kind,
        planted.lines
    );
    tally.count(subject, "lines: first place", is_first);
    tally.count(subject, "lines: one of three", is_among);
    tally.count(subject, "lines: all wrong", !is_among && !locations.is_empty());
    tally.count(subject, "lines: over 30 s", took > Duration::from_secs(30));
    tally.time(subject, "lines", took);
    tally.operators.add(subject, &planted.text, locations.iter().filter(|it| is_right(it)));
}

fn measure_fix(row: &str, name: &str, subject: &Subject, faults: &[&Fault], tally: &mut Tally) {
    let (report, took) = judge(subject, &subject.plant(faults).text, &["--show-fix"]);
    let mended = report["fix"]["source"].as_str();
    println!(
        "{} {:4.1} s  {row}:{name}",
        if mended.is_some() { "mended" } else { "MISS  " },
        took.as_secs_f64()
    );
    tally.count(subject, &format!("{row}: mended"), mended.is_some());
    tally.time(subject, row, took);
    if let Some(mended) = mended {
        // A fix that restores the right program word for word has nothing to refute.
        let is_original = mended.split_whitespace().collect::<String>()
            == subject.text.split_whitespace().collect::<String>();
        let refuter = (!is_original).then(|| refuter(subject, mended)).flatten();
        refuter.iter().for_each(|input| {
            println!(
                "    refuted by {:.200}\n{}",
                input.replace('\n', "/"),
                report["fix"]["diff"].as_str().unwrap()
            )
        });
        tally.count(subject, &format!("{row}: refuted"), refuter.is_some());
    }
}

fn judge(subject: &Subject, text: &str, flags: &[&str]) -> (Value, Duration) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(subject.path.file_name().unwrap());
    std::fs::write(&path, text).unwrap();
    let started = Instant::now();
    let output = Command::new(common::GRIDWALK)
        .args(["judge", subject.problem.name(), "--json"])
        .args(flags)
        .arg(path)
        .output()
        .unwrap();
    let report = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    (report, started.elapsed())
}

/// An input among 10,000 further cases that `text` gets wrong.
fn refuter(subject: &Subject, text: &str) -> Option<String> {
    let earlier = match subject.problem {
        Problem::Turtle => inputs::<Turtle>(),
        Problem::GrowingSnake => inputs::<SnakeRules<GrowingSnake>>(),
        _ => inputs::<SnakeRules<AppleSnake>>(),
    };
    let program = common::build(subject.problem, &subject.path, text, None).unwrap();
    let settings = Settings { earlier, fails_fast: true, ..Settings::default() };
    let report = registry::task(subject.problem).judge(&program, &settings).unwrap();
    (report.verdict() != Verdict::Accepted).then(|| report.findings[0].input.clone())
}

fn inputs<P: fresh::Blind>() -> Vec<String> {
    fresh::cases::<P>().iter().map(ToString::to_string).collect()
}

fn groups(subject: &Subject) -> [String; 2] {
    ["all".into(), subject.path.extension().unwrap().display().to_string()]
}

impl Tally {
    fn count(&mut self, subject: &Subject, figure: &str, holds: bool) {
        for group in groups(subject) {
            self.outcomes.entry(figure.into()).or_default().entry(group).or_default().push(holds);
        }
    }

    fn time(&mut self, subject: &Subject, row: &str, took: Duration) {
        for group in groups(subject) {
            self.times.entry(row.into()).or_default().entry(group).or_default().push(took);
        }
    }

    fn print(&mut self, set: &str) {
        self.operators.print(set);
        for (figure, groups) in &self.outcomes {
            let each = groups.iter().map(|(group, all)| {
                format!("{group} {}/{}", all.iter().filter(|&&it| it).count(), all.len())
            });
            println!("{set} {figure}: {}", each.collect::<Vec<_>>().join(", "));
        }
        for (row, groups) in &mut self.times {
            groups.values_mut().for_each(|times| times.sort());
            let each = groups.iter().map(|(group, times)| {
                format!("{group} {:.1}", times[times.len() / 2].as_secs_f64())
            });
            println!("{set} {row}: median seconds: {}", each.collect::<Vec<_>>().join(", "));
        }
    }

    fn meets_targets(&self) -> bool {
        TARGETS.iter().all(|&(figure, least, most)| {
            self.outcomes.get(figure).map(|groups| &groups["all"]).is_none_or(|all| {
                (least..=most)
                    .contains(&(all.iter().filter(|&&it| it).count() as f64 / all.len() as f64))
            })
        })
    }
}
