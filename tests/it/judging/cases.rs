//! The cases: legal, repeatable, and covering what they claim to.

use std::collections::BTreeSet;

use gridwalk::Problem;
use gridwalk::grid::Heading;
use gridwalk::tool::cases::kinds::Kind;
use gridwalk::tool::cases::traits::{Measure, Profile};
use gridwalk::tool::cases::{Case, Death, Dice, Ending, Phase, suite};
use gridwalk::tool::contest::check::is_legal;

use crate::support::command::gridwalk;

fn assert_legal(case: &Case) {
    assert!(case.is_legal() && is_legal(case.problem(), case.to_string().as_bytes()), "{case}");
}

#[test]
fn every_case_is_legal_and_there_are_few() {
    for &problem in Problem::ALL {
        for seed in [0, 1, 2, u64::MAX] {
            let cases = suite(problem, seed, 0);
            assert!((80..250).contains(&cases.len()) && cases[0].0 == Kind::Sample);
            cases.iter().for_each(|(_, case)| assert_legal(case));
        }
        for (kind, seed) in
            Kind::all(problem).into_iter().flat_map(|kind| (0..12).map(move |seed| (kind, seed)))
        {
            let case = kind.make(problem, &mut Dice::new(seed, 0));
            assert_legal(&case);
            case.simpler().take(40).for_each(|simpler| assert_legal(&simpler));
            if let (Kind::Ending(ending), Case::Snake(snake)) = (kind, &case) {
                assert!(Death::of(snake, &snake.run()).endings.contains(&ending));
            }
        }
    }
}

/// Any machine that runs the tests must make the same ones.
#[test]
fn the_default_seed_gives_these_very_cases() {
    let fingerprint = |problem| {
        let text: String = suite(problem, 1, 0).iter().map(|(_, case)| case.to_string()).collect();
        format!(
            "{problem} {:016x}\n",
            text.bytes().fold(0_u64, |hash, byte| hash.wrapping_mul(1_000_003) ^ u64::from(byte))
        )
    };
    crate::tool::assert_snapshot(
        "tests/snapshots/cases.txt",
        &Problem::ALL.iter().map(|&it| fingerprint(it)).collect::<String>(),
    );
}

#[test]
fn every_heading_ending_and_phase_is_covered() {
    use Ending::*;
    for (problem, seed) in [Problem::GrowingSnake, Problem::AppleSnake]
        .into_iter()
        .flat_map(|it| (1..=5).map(move |seed| (it, seed)))
    {
        let mut seen = BTreeSet::new();
        for (_, case) in suite(problem, seed, 0) {
            let Case::Snake(snake) = case else { unreachable!() };
            let death = Death::of(&snake, &snake.run());
            seen.extend(death.endings.iter().map(|&ending| (death.heading, ending, death.phase)));
        }
        for (heading, ending) in Heading::ALL.into_iter().flat_map(|it| {
            [Wall, Crossing, Corner, HeadOn, StartCell, Tail, SeveralAhead]
                .map(|ending| (it, ending))
        }) {
            let is_possible = match (problem, ending) {
                // The second cell lies east of the start, and is body whenever the start is.
                (Problem::GrowingSnake, StartCell) => heading != Heading::West,
                (_, StartCell) => heading == Heading::North,
                (Problem::GrowingSnake, Tail) => false,
                _ => true,
            };
            for phase in Phase::ALL {
                assert_eq!(
                    seen.contains(&(heading, ending, phase)),
                    is_possible,
                    "{problem} {seed}: {heading:?} {ending:?} {phase:?}"
                );
            }
        }
    }
}

#[test]
fn every_extreme_is_reached() {
    for (problem, measure, extreme) in [
        (Problem::Turtle, Measure::Programs, 1000),
        (Problem::Turtle, Measure::Letters, 500),
        (Problem::Turtle, Measure::Answer, 250 * 249),
        (Problem::GrowingSnake, Measure::Turns, 1000),
        (Problem::GrowingSnake, Measure::Board, 100_000_000),
        (Problem::GrowingSnake, Measure::Answer, 199_000_000_000),
        (Problem::AppleSnake, Measure::Turns, 100),
        (Problem::AppleSnake, Measure::Length, 101),
        (Problem::AppleSnake, Measure::Answer, 10_000),
    ] {
        assert!(
            suite(problem, 1, 0)
                .iter()
                .any(|(_, case)| Profile::of(case).measure(measure) >= extreme),
            "{problem} {measure:?}"
        );
    }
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
