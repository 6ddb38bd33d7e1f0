//! Does the default run catch what nobody listed? Right solutions are mutated mechanically, and
//! each mutant that it accepts gets a search fifty times as long.
//!
//! `cargo bench --bench mutants [-- FILTER…]`, where a filter is a part of a name such as
//! `fresh/turtle`. `MUTANTS` sets how many are drawn from each solution, and `SEED` which.

#[path = "../common/mod.rs"]
mod common;
mod mutate;

use std::process::ExitCode;
use std::time::Duration;

use gridwalk::Problem;
use gridwalk::grid::Point;
use gridwalk::tool::cases::kinds::Kind;
use gridwalk::tool::cases::{Case, Dice, SnakeCase, suite};
use gridwalk::tool::judge::{Diagnosis, Settings, Verdict, judge};
use gridwalk::tool::runner::{Ending, Program, Subject};

/// The solutions need a few milliseconds, and mutants that never end are common.
const TIME_LIMIT: Duration = Duration::from_millis(200);
const LONG_SEARCH: usize = 10_000;
const FRESH_CASES: usize = 2000;

#[derive(Debug, Default)]
struct Score {
    mutants: usize,
    caught: usize,
    /// Caught by the long search alone.
    missed: usize,
    named: usize,
    wrongly_named: usize,
}

fn main() -> ExitCode {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let (each, seed) = (setting("MUTANTS", 40), setting("SEED", 1));
    let mut is_sound = true;
    for set in ["right", "fresh"] {
        for &problem in
            Problem::ALL.iter().filter(|problem| common::is_wanted(&format!("{set}/{problem}")))
        {
            let (long_search, mut score) = (long_search(problem), Score::default());
            let is_mutable = |text: &str| text.contains("stdio");
            for path in common::sources(set, problem) {
                let source = std::fs::read_to_string(&path).unwrap();
                if !is_mutable(&source) || source.contains("iostream") {
                    continue;
                }
                let program = common::build(problem, &path, &source, None).unwrap();
                let accepts = |seed| {
                    judge(&program, program.limits, &Settings { seed, ..Settings::new(problem) })
                        .unwrap()
                        .verdict()
                        == Verdict::Accepted
                };
                assert!((1..=20).all(accepts), "{} is not accepted on 20 seeds", path.display());

                let mut mutants = mutate::all(&source);
                Dice::new(seed, 0).shuffle(&mut mutants);
                let built = mutants.iter().filter_map(|it| {
                    Some((it, common::build(problem, &path, &it.text, Some(TIME_LIMIT))?))
                });
                for (mutant, program) in built.take(each as usize) {
                    if let Some(fault) = examine(problem, &program, &long_search, &mut score) {
                        println!(
                            "{}:{}\n    {fault}",
                            path.file_name().unwrap().display(),
                            mutant.change
                        );
                    }
                }
            }
            println!("{set}/{problem}: {score:?}");
            is_sound &= score.missed == 0 && score.wrongly_named == 0;
        }
    }
    if is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// What went wrong with the default run, if anything did.
fn examine(
    problem: Problem,
    program: &Program,
    long_search: &[Case],
    score: &mut Score,
) -> Option<String> {
    let report = judge(program, program.limits, &Settings::new(problem)).unwrap();
    score.mutants += 1;
    if report.verdict() == Verdict::Accepted {
        let settings = Settings { only: Some(long_search.to_vec()), ..Settings::new(problem) };
        let finding =
            judge(program, program.limits, &settings).unwrap().findings.into_iter().next()?;
        score.missed += 1;
        return Some(format!(
            "missed: {} on {:.200}",
            finding.verdict.id(),
            finding.case.to_string().replace('\n', "/")
        ));
    }
    score.caught += 1;
    let Diagnosis { belief, .. } = report.diagnosis?;
    score.named += 1;
    let refutes = |case: &&Case| {
        let attempt = program.attempt(&case.to_string(), TIME_LIMIT / 10).unwrap();
        let printed: Vec<&str> = attempt.output.split_whitespace().collect();
        let is_answer =
            attempt.ending == Ending::Exited(0) && printed.len() == case.answers().len();
        is_answer
            && belief
                .predict(case)
                .is_some_and(|it| !it.answers.iter().map(i128::to_string).eq(printed))
    };
    let case = long_search.iter().take(FRESH_CASES).find(refutes)?;
    score.wrongly_named += 1;
    Some(format!("{belief:?} is refuted by {:.200}", case.to_string().replace('\n', "/")))
}

/// Other seeds' suites, every kind of `gen`, and small games drawn blindly, which owe nothing to
/// the steering.
fn long_search(problem: Problem) -> Vec<Case> {
    let dice = &mut Dice::new(99, 0);
    let is_light = |case: &Case| case.size().1 < 100_000 || problem != Problem::Turtle;
    let mut cases: Vec<Case> = (1000..)
        .flat_map(|seed| suite(problem, seed, 0))
        .map(|it| it.1)
        .filter(is_light)
        .take(LONG_SEARCH / 2)
        .collect();
    let kinds: Vec<Kind> = Kind::all(problem)
        .into_iter()
        .filter(|kind| ![Kind::Sample, Kind::ManyPrograms].contains(kind))
        .collect();
    cases.extend((0..LONG_SEARCH / 4).map(|_| dice.pick(&kinds).make(problem, dice)));
    cases.extend(
        (0..LONG_SEARCH / 4).map(|_| dice.until(|dice| blind(problem, dice), Case::is_legal)),
    );
    dice.shuffle(&mut cases);
    cases
}

fn blind(problem: Problem, dice: &mut Dice) -> Case {
    if problem == Problem::Turtle {
        return Kind::Random.make(problem, dice);
    }
    let size = dice.roll(1..=7);
    let turns = (0..dice.roll(0..=12)).map(|_| (dice.roll(1..=3), dice.side())).collect();
    let cells = (1..(size * size) as i64)
        .map(|cell| Point::from_row_column(cell / size as i64 + 1, cell % size as i64 + 1));
    let apples = cells.filter(|_| problem == Problem::AppleSnake && dice.one_in(2)).collect();
    Case::Snake(SnakeCase { problem, size, apples, turns })
}
