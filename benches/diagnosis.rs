//! Are mistakes named rightly? The programs in `tests/programs/mistaken` were written apart from
//! the models, and have a switch for each mistake.
//!
//! `cargo bench --bench diagnosis [-- FILTER…]`, where a filter is a part of a name such as
//! `turtle/switches.py`. Every single mistake is tried in each language, and every pair in C++.

mod common;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use gridwalk::Problem;
use gridwalk_judge::{Ending, Fidelity, Job, Mistake, Settings};
use gridwalk_problems::registry;
use gridwalk_runner::Program;

/// A report takes longer in Python or Java, so they get one pair in this many.
const SLOW_SAMPLE: usize = 20;

fn main() -> ExitCode {
    let mut is_sound = true;
    for &problem in Problem::ALL {
        let paths = common::files("tests/programs/mistaken", problem);
        let is_wanted = |path: &&PathBuf| common::is_wanted(&path.to_string_lossy());
        let Some(compiled) = paths
            .iter()
            .find(|it| it.ends_with("switches.cpp"))
            .filter(|_| paths.iter().any(|it| is_wanted(&it)))
        else {
            continue;
        };
        let rules: Vec<Mistake> = registry::get(problem)
            .mistakes()
            .into_iter()
            .filter(|it| it.example().is_some())
            .collect();
        let pairs = distinct_pairs(problem, compiled, &rules);
        for (index, path) in paths.iter().enumerate().filter(|pair| is_wanted(&pair.1)) {
            let mut slowest = Duration::ZERO;
            let mut is_named = |mistakes: &[Mistake]| {
                let (started, program) = (Instant::now(), switched(problem, path, mistakes));
                let report =
                    registry::get(problem).task().judge(&program, &Settings::default()).unwrap();
                slowest = slowest.max(started.elapsed());
                let named = report.mistakes();
                // Where several sets cannot be told apart, the true one must be among them.
                let mut sets = report.diagnosis.iter().flat_map(|it| {
                    it.alternatives.iter().cloned().chain([it.belief.mistakes().collect()])
                });
                let is_in_full = |set: Vec<Mistake>| {
                    set.len() == mistakes.len()
                        && mistakes.iter().all(|it| set.contains(it) && named.contains(it))
                };
                let is_right = if mistakes.is_empty() {
                    report.findings.is_empty()
                } else {
                    sets.any(is_in_full)
                };
                if !is_right {
                    println!("    {mistakes:?} was named {named:?}");
                }
                is_right
            };
            let is_clean = is_named(&[]);
            let singles = rules.iter().filter(|&&rule| is_named(&[rule])).count();
            let tried: Vec<_> = if path == compiled {
                pairs.iter().collect()
            } else {
                pairs.iter().skip(index).step_by(SLOW_SAMPLE).collect()
            };
            let named = tried.iter().filter(|pair| is_named(&pair[..])).count();
            let name = path.file_name().unwrap().display();
            println!(
                "{problem}/{name}: {singles} of {} singles, {named} of {} pairs; slowest report {slowest:.1?}",
                rules.len(),
                tried.len()
            );
            is_sound &= is_clean
                && singles == rules.len()
                && (path != compiled || 10 * named >= 9 * tried.len());
        }
    }
    if is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn switched(problem: Problem, path: &Path, mistakes: &[Mistake]) -> Program {
    let ids = mistakes.iter().map(|mistake| mistake.id()).collect::<Vec<_>>().join(",");
    common::build(
        problem,
        path,
        &std::fs::read_to_string(path).unwrap().replace("@MISTAKES@", &ids),
        None,
    )
    .unwrap()
}

/// The pairs with which the real program answers differently than with any one mistake, or none.
fn distinct_pairs(problem: Problem, path: &Path, rules: &[Mistake]) -> Vec<[Mistake; 2]> {
    let cases: Vec<String> = (500..503)
        .flat_map(|seed| registry::get(problem).suite(seed))
        .map(|it| it.1.input)
        .collect();
    let outputs = |mistakes: &[Mistake]| -> Vec<Option<String>> {
        let program = switched(problem, path, mistakes);
        let (time_limit, fidelity) = (Duration::from_millis(10), Fidelity::Exact);
        let job = |input: &String| Job::new(input, time_limit, fidelity);
        let attempts = cases.iter().map(|case| program.attempt(&job(case)).unwrap());
        attempts
            .map(|attempt| (attempt.ending == Ending::Finished).then_some(attempt.output))
            .collect()
    };
    let simpler: Vec<_> =
        rules.iter().map(|&rule| outputs(&[rule])).chain([outputs(&[])]).collect();
    let is_distinct = |pair: &[Mistake; 2]| {
        let own = outputs(pair);
        simpler.iter().all(|other| {
            own.iter()
                .zip(other)
                .any(|(one, other)| one.is_some() && other.is_some() && one != other)
        })
    };
    let pairs = rules
        .iter()
        .enumerate()
        .flat_map(|(index, &one)| rules[index + 1..].iter().map(move |&other| [one, other]));
    pairs.filter(is_distinct).collect()
}
