//! The cases: legal, repeatable, and covering what they claim to.

use std::collections::BTreeSet;

use gridwalk::Problem;
use gridwalk::grid::Heading;
use gridwalk_judge::{Belief, Rng, Rules};
use gridwalk_problems::snake::{Collision, Death, Phase, SnakeCase};
use gridwalk_problems::{Definition, SAMPLE, registry};

use super::{AppleSnake, GrowingSnake, Turtle, for_each_problem, quantity};
use crate::support::command::gridwalk;

fn assert_legal<P: Definition>(case: &P::Case) {
    let checked = registry::get(P::PROBLEM).check(&mut case.to_string().as_bytes()).unwrap();
    assert!(P::is_legal(case) && checked.is_legal(), "{case}");
}

#[test]
fn every_case_is_legal_and_there_are_few() {
    fn check<P: Definition>() {
        for seed in [0, 1, 2, u64::MAX] {
            let cases = P::default().labelled_suite(seed, 0);
            assert!((80..250).contains(&cases.len()) && cases[0].0 == SAMPLE);
            cases.iter().for_each(|(_, case)| assert_legal::<P>(case));
        }
        for (kind, seed) in
            P::kinds().into_iter().flat_map(|kind| (0..12).map(move |seed| (kind, seed)))
        {
            let case = P::generate(kind, &mut Rng::new(seed, 0)).unwrap();
            assert_legal::<P>(&case);
            P::simpler(&case).take(40).for_each(|simpler| assert_legal::<P>(&simpler));
        }
    }
    for_each_problem!(check());
}

#[test]
fn fresh_mutated_and_steered_cases_are_legal_too() {
    fn check<P: Definition>() {
        let (rng, beliefs) = (&mut Rng::new(1, 0), Belief::all(P::MISREADINGS, 2));
        for _ in 0..1500 {
            let cases = [P::default().random(rng), P::default().short(rng)];
            let mutants = [&cases[0], &cases[1]].map(|case| P::mutate(case, rng));
            let steered = P::steer(&beliefs[rng.index(beliefs.len())], rng);
            cases
                .iter()
                .chain(mutants.iter().flatten())
                .chain(&steered)
                .for_each(assert_legal::<P>);
        }
    }
    for_each_problem!(check());
}

#[test]
fn a_kind_that_names_a_collision_ends_in_it() {
    fn check<P: Definition<Case = SnakeCase>>(collisions: &[Collision]) {
        for (collision, seed) in
            collisions.iter().flat_map(|it| (0..12).map(move |seed| (it, seed)))
        {
            let case = P::generate(collision.name(), &mut Rng::new(seed, 0)).unwrap();
            assert!(Death::of(&case, &case.run()).collisions.contains(collision));
        }
    }
    check::<GrowingSnake>(&COLLISIONS[..6]);
    check::<AppleSnake>(&COLLISIONS);
}

/// Any machine that runs the tests must make the same ones.
#[test]
fn the_default_seed_gives_these_very_cases() {
    let fingerprint = |&problem: &Problem| {
        let text: String =
            registry::get(problem).suite(1).into_iter().map(|(_, case)| case.input).collect();
        let hash =
            text.bytes().fold(0_u64, |hash, byte| hash.wrapping_mul(1_000_003) ^ u64::from(byte));
        format!("{problem} {hash:016x}\n")
    };
    crate::tool::assert_snapshot(
        "tests/snapshots/cases.txt",
        &Problem::ALL.iter().map(fingerprint).collect::<String>(),
    );
}

const COLLISIONS: [Collision; 7] = {
    use Collision::*;
    [Wall, Crossing, Corner, HeadOn, StartCell, SeveralAhead, Tail]
};

#[test]
fn every_heading_collision_and_phase_is_covered() {
    fn check<P: Definition<Case = SnakeCase>>(is_possible: fn(Heading, Collision) -> bool) {
        for seed in 1..=5 {
            let mut seen = BTreeSet::new();
            for case in P::default().suite(seed, 0) {
                let death = Death::of(&case, &case.run());
                seen.extend(death.collisions.iter().map(|&it| (death.heading, it, death.phase)));
            }
            let pairs =
                Heading::ALL.into_iter().flat_map(|heading| COLLISIONS.map(|it| (heading, it)));
            let possible = pairs.filter(|&(heading, collision)| is_possible(heading, collision));
            let expected =
                possible.flat_map(|(heading, it)| Phase::ALL.map(|phase| (heading, it, phase)));
            assert_eq!(seen, expected.collect(), "{} {seed}", P::PROBLEM);
        }
    }
    // The second cell lies east of the start, and is body whenever the start is.
    check::<GrowingSnake>(|heading, it| {
        it != Collision::Tail && (heading, it) != (Heading::West, Collision::StartCell)
    });
    check::<AppleSnake>(|heading, it| it != Collision::StartCell || heading == Heading::North);
}

#[test]
fn every_extreme_is_reached() {
    fn check<R: Rules + Default>(extremes: [(&str, u128); 3]) {
        for (id, extreme) in extremes {
            assert!(
                R::default().suite(1, 0).iter().any(|case| quantity::<R>(case, id) >= extreme),
                "{id}"
            );
        }
    }
    check::<Turtle>([("programs", 1000), ("letters", 500), ("answer", 250 * 249)]);
    check::<GrowingSnake>([("turns", 1000), ("board", 100_000_000), ("answer", 199_000_000_000)]);
    check::<AppleSnake>([("turns", 100), ("length", 101), ("answer", 10_000)]);
}

#[test]
fn gen_prints_each_kind_that_it_lists() {
    for problem in Problem::ALL.iter().map(|problem| problem.name()) {
        for kind in gridwalk(&["gen", problem, "--list"], "")
            .stdout
            .lines()
            .filter_map(|line| line.split(' ').next())
        {
            let input = gridwalk(&["gen", problem, "--kind", kind, "--seed", "7"], "").stdout;
            assert_eq!(gridwalk(&["check", problem], &input).status, 0, "{kind}");
        }
        let seeded = |seed| gridwalk(&["gen", problem, "--seed", seed], "").stdout;
        assert!(seeded("3") == seeded("3") && seeded("3") != seeded("4"));
        gridwalk(&["gen", problem, "--kind", "best"], "").assert_refused("sample, tiny");
    }
}
