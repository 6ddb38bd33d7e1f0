//! Does the default run catch and explain what nobody listed? It judges mechanical mutants of right
//! solutions, and slips that were written without sight of the catalogue.
//!
//! `cargo bench --bench mutants [-- FILTER…]`, where a filter is a part of a name such as
//! `fresh/turtle` or `slips`. `MUTANTS` sets how many are drawn from each solution, and `SEED`
//! which. With `CATCH_ONLY=1` it only counts how many are caught, which is several times as quick.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/fresh.rs"]
mod fresh;
mod score;

use std::process::ExitCode;
use std::time::Duration;

use gridwalk_judge::{Rng, Settings, Verdict, judge};
use gridwalk_locate::languages;
use gridwalk_problems::apple_snake::AppleSnake;
use gridwalk_problems::growing_snake::GrowingSnake;
use gridwalk_problems::snake::SnakeRules;
use gridwalk_problems::turtle::Turtle;
use gridwalk_runner::Program;

use self::fresh::Blind;
use self::score::Score;

/// The solutions need a few milliseconds, and mutants that never end are common.
const TIME_LIMIT: Duration = Duration::from_millis(200);

fn main() -> ExitCode {
    let mut is_sound = true;
    for set in ["slips", "right", "fresh"] {
        let mut total = Score::default();
        measure::<Turtle>(set, &mut total);
        measure::<SnakeRules<GrowingSnake>>(set, &mut total);
        measure::<SnakeRules<AppleSnake>>(set, &mut total);
        is_sound &= is_catch_only() || total.meets_targets();
    }
    if is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn is_catch_only() -> bool {
    std::env::var_os("CATCH_ONLY").is_some()
}

fn measure<P: Blind>(set: &str, score: &mut Score) {
    if !common::is_wanted(&format!("{set}/{}", P::PROBLEM)) {
        return;
    }
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let (each, seed) = (setting("MUTANTS", 40), setting("SEED", 1));
    let cases = (!is_catch_only()).then(fresh::cases::<P>);
    let mut add = |name: &str, program: &Program| match &cases {
        Some(cases) => score.add::<P>(name, program, cases),
        None => score.add_verdict::<P>(program),
    };
    for path in common::files(&format!("tests/programs/{set}"), P::PROBLEM) {
        let source = std::fs::read_to_string(&path).unwrap();
        let name = path.file_name().unwrap().display();
        let original = || common::build(P::PROBLEM, &path, &source, None).unwrap();
        if set == "slips" {
            add(&name.to_string(), &original());
        } else if source.contains("stdio") && !source.contains("iostream") {
            let program = original();
            let accepts = |seed| {
                let report =
                    judge(&P::default(), &program, &Settings { seed, ..Settings::default() });
                report.unwrap().verdict() == Verdict::Accepted
            };
            assert!(is_catch_only() || (1..=20).all(accepts), "{name} is not accepted on 20 seeds");

            let mut mutants = gridwalk_locate::mutants(languages::get("c").unwrap(), &source);
            Rng::new(seed, 0).shuffle(&mut mutants);
            let built = mutants.iter().filter_map(|(line, text)| {
                Some((line, text, common::build(P::PROBLEM, &path, text, Some(TIME_LIMIT))?))
            });
            for (line, text, program) in built.take(each as usize) {
                add(
                    &format!(
                        "{name}:{line}: {}",
                        text.lines().nth(line - 1).unwrap_or_default().trim()
                    ),
                    &program,
                );
            }
        }
    }
    println!("{set}, up to {}: {score:?}", P::PROBLEM);
}
