//! Does the default run catch and explain what nobody listed? It judges mechanical mutants of right
//! solutions, and slips that were written without sight of the catalogue.
//!
//! `cargo bench --bench mutants [-- FILTER…]`, where a filter is a part of a name such as
//! `fresh/turtle` or `slips`. `MUTANTS` sets how many are drawn from each solution, and `SEED` which.

#[path = "../common/mod.rs"]
mod common;
mod fresh;
mod mutate;
mod score;

use std::process::ExitCode;
use std::time::Duration;

use gridwalk_judge::{Rng, Settings, Verdict, judge};
use gridwalk_problems::apple_snake::AppleSnake;
use gridwalk_problems::growing_snake::GrowingSnake;
use gridwalk_problems::snake::SnakeRules;
use gridwalk_problems::turtle::Turtle;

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
        println!("{set}: {total:#?}");
        is_sound &= total.meets_targets();
    }
    if is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn measure<P: Blind>(set: &str, score: &mut Score) {
    if !common::is_wanted(&format!("{set}/{}", P::PROBLEM)) {
        return;
    }
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let (each, seed) = (setting("MUTANTS", 40), setting("SEED", 1));
    let cases = fresh::cases::<P>();
    for path in common::sources(set, P::PROBLEM) {
        let source = std::fs::read_to_string(&path).unwrap();
        let name = path.file_name().unwrap().display();
        let original = || common::build(P::PROBLEM, &path, &source, None).unwrap();
        if set == "slips" {
            score.add::<P>(&name.to_string(), &original(), &cases);
        } else if source.contains("stdio") && !source.contains("iostream") {
            let program = original();
            let accepts = |seed| {
                let report = judge::<P>(&program, &Settings { seed, ..Settings::default() });
                report.unwrap().verdict() == Verdict::Accepted
            };
            assert!((1..=20).all(accepts), "{name} is not accepted on 20 seeds");

            let mut mutants = mutate::all(&source);
            Rng::new(seed, 0).shuffle(&mut mutants);
            let built = mutants.iter().filter_map(|it| {
                Some((it, common::build(P::PROBLEM, &path, &it.text, Some(TIME_LIMIT))?))
            });
            for (mutant, program) in built.take(each as usize) {
                score.add::<P>(&format!("{name}:{}", mutant.change), &program, &cases);
            }
        }
    }
}
