//! The models of the mistakes, and the catalogue.

use gridwalk::Problem::{self, AppleSnake, GrowingSnake, Turtle};
use gridwalk_judge::{Belief, Mistake};
use gridwalk_problems::{Definition, registry};

use super::{diagnose, for_each_problem, mistake, printing_numbers};
use crate::support::command::gridwalk;
use crate::tool::{assert_answer, assert_snapshot};

/// For each misread rule, the right answer to its example and the one that the mistake gives.
const ANSWERS: &[(Problem, &str, &str, &str)] = &[
    (GrowingSnake, "stops-after-last-turn", "2", "0"),
    (GrowingSnake, "repeats-turns", "3", "4"),
    (GrowingSnake, "last-run-ignores-body", "4", "6"),
    (GrowingSnake, "last-run-too-short", "5", "4"),
    (GrowingSnake, "wall-one-early", "3", "1"),
    (GrowingSnake, "wall-before-body", "4", "6"),
    (GrowingSnake, "start-cell-free", "4", "6"),
    (GrowingSnake, "misses-same-line", "6", "8"),
    (GrowingSnake, "oldest-hit", "6", "7"),
    (GrowingSnake, "one-way-turns", "3", "5"),
    (GrowingSnake, "overflow-32", "2200000001", "-2094967295"),
    (GrowingSnake, "one-second-short", "2", "1"),
    (AppleSnake, "apple-stays", "7", "6"),
    (AppleSnake, "tail-leaves-first", "5", "6"),
    (AppleSnake, "start-cell-free", "4", "5"),
    (AppleSnake, "times-as-gaps", "4", "3"),
    (AppleSnake, "turn-before-move", "3", "2"),
    (AppleSnake, "stops-after-last-turn", "3", "1"),
    (AppleSnake, "last-run-ignores-body", "4", "5"),
    (AppleSnake, "rows-columns-swapped", "5", "6"),
    (AppleSnake, "apples-zero-based", "4", "5"),
    (AppleSnake, "left-right-swapped", "3", "2"),
    (AppleSnake, "one-way-turns", "2", "3"),
    (AppleSnake, "one-second-short", "3", "2"),
    (AppleSnake, "tail-stays", "5", "4"),
    (AppleSnake, "never-grows", "4", "5"),
    (AppleSnake, "wall-one-early", "3", "1"),
    (AppleSnake, "wall-one-late", "2", "3"),
    (AppleSnake, "apple-skips-turn", "3", "2"),
    (Turtle, "start-left-out", "1", "0"),
    (Turtle, "maxima-only", "1", "0"),
    (Turtle, "end-point-only", "1", "0"),
    (Turtle, "counts-cells", "0", "2"),
    (Turtle, "back-turns-around", "1", "2"),
    (Turtle, "box-carries-over", "1/0", "1/1"),
    (Turtle, "position-carries-over", "1/0", "1/1"),
];

pub fn rules() -> impl Iterator<Item = (Problem, Mistake)> {
    Problem::ALL.iter().flat_map(|&problem| {
        registry::get(problem)
            .mistakes()
            .into_iter()
            .filter(|it| !it.is_symptom())
            .map(move |it| (problem, it))
    })
}

#[test]
fn each_example_has_its_right_and_its_wrong_answer() {
    assert_eq!(rules().count(), ANSWERS.len());
    for (problem, rule) in rules() {
        let &(.., right, wrong) =
            ANSWERS.iter().find(|row| (row.0, row.1) == (problem, rule.id())).unwrap();
        let (entry, input, belief) =
            (registry::get(problem), rule.example().unwrap(), Belief::of(&[rule]));
        assert_answer(problem.name(), input.trim_end(), right);
        let predicted: Vec<String> =
            entry.predict(&belief, &input).unwrap().iter().map(i128::to_string).collect();
        assert_eq!(predicted.join("/"), wrong, "{problem} {rule:?}");
        let divergence = (entry.walk().contrast)(&input, &belief).unwrap().divergence;
        assert_eq!(divergence.is_none(), rule.id() == "overflow-32", "{rule:?}");
    }
}

/// Each row is a slip that has no name: an input that shows it, the right answer and its own.
#[test]
fn a_slip_on_one_tiny_input_is_caught_by_the_default_cases_and_not_named() {
    fn check<P: Definition>(input: &str, right: i128, wrong: i128) {
        let slipping = P::literal(input);
        assert_eq!(P::answers(&slipping), [right]);
        let report = diagnose::<P>(|case| {
            printing_numbers(&if *case == slipping { vec![wrong] } else { P::answers(case) })
        });
        let inputs: Vec<&str> = report.findings.iter().map(|finding| &*finding.input).collect();
        assert_eq!((inputs, report.mistakes()), (vec![&*slipping.to_string()], Vec::new()));
    }
    check::<super::GrowingSnake>("1/2/1 L/2 R", 3, 4);
    check::<super::GrowingSnake>("1/2/1 L/1 R", 3, 2);
    check::<super::AppleSnake>("2/0/1/2 D", 2, 4);
    check::<super::AppleSnake>("2/0/1/1 L", 2, 1);
    assert_answer("growing-snake", "200000/1/1 L", "200002");
    assert_answer("apple-snake", "3/3/2 2/2 3/1 2/3/2 D/3 D/4 D", "5");
    assert_answer("turtle", "1/FBB", "0");
}

#[test]
fn with_no_mistake_the_simulators_agree_with_the_engine() {
    fn check<P: Definition>() {
        for case in (0..3).flat_map(|round| P::default().suite(5, round)) {
            assert_eq!(P::predict(&Belief::default(), &case).unwrap(), P::answers(&case), "{case}");
        }
    }
    for_each_problem!(check());
}

#[test]
fn every_form_of_every_mistake_is_caught_on_twenty_seeds() {
    fn check<P: Definition>() {
        for cases in (1..=20).map(|seed| P::default().suite(seed, 0)) {
            for belief in Belief::all(P::MISREADINGS, 1) {
                let is_caught =
                    |case| P::predict(&belief, case).is_some_and(|it| it != P::answers(case));
                assert!(cases.iter().any(is_caught), "{belief:?}");
            }
        }
    }
    for_each_problem!(check());
}

#[test]
fn no_belief_holds_mistakes_that_exclude_each_other() {
    for (problem, pair, is_held) in [
        (Turtle, ["start-left-out", "end-point-only"], false),
        (GrowingSnake, ["stops-after-last-turn", "repeats-turns"], false),
        (AppleSnake, ["left-right-swapped", "one-way-turns"], false),
        (AppleSnake, ["apple-stays", "one-way-turns"], true),
    ] {
        let mut pair = pair.map(|id| mistake(problem, id));
        for _ in 0..2 {
            assert_eq!(
                Belief::all(&pair, 2).iter().any(|belief| belief.mistakes().len() == 2),
                is_held
            );
            pair.reverse();
        }
    }
}

#[test]
fn a_model_gives_up_on_endless_work() {
    let repeating = Belief::of(&[mistake(GrowingSnake, "repeats-turns")]);
    assert_eq!(registry::get(GrowingSnake).predict(&repeating, "100000000 2 1 L 1 R"), None);
}

#[test]
fn the_catalogue_explains_every_entry_in_both_languages() {
    let mut english = gridwalk(&["mistakes"], "").stdout;
    for (problem, mistake) in Problem::ALL.iter().flat_map(|&problem| {
        registry::get(problem).mistakes().into_iter().map(move |it| (problem.name(), it.id()))
    }) {
        english += &format!("\n{}", gridwalk(&["mistakes", problem, mistake], "").stdout);
        assert!(
            gridwalk(&["mistakes", problem, mistake, "--locale", "ko"], "")
                .stdout
                .contains("힌트: "),
            "{mistake}"
        );
    }
    assert_snapshot("tests/snapshots/mistakes.txt", &english);
    gridwalk(&["mistakes", "turtle", "apple-stays"], "").assert_refused("start-left-out");
}

#[test]
fn a_turtle_that_has_gone_astray_faces_away_from_a_backward_step() {
    use gridwalk_judge::{OwnRun, Step};

    let input = "1\nBLLB\n";
    let real = (registry::walk(Problem::Turtle).replay)(input, 0).unwrap().timeline;
    let step = |(second, head)| Step {
        second,
        head,
        length: None,
        bounds: Some([head; 2]),
        line: 1,
        values: Vec::new(),
    };
    let steps = [(0, (0, 0)), (1, (0, -1)), (4, (1, -1))].map(step).into();
    let own =
        OwnRun { input: input.into(), steps, divergence: Some(3), end: None, others: Vec::new() };
    let drawn = gridwalk_task::timeline::Timeline::of_own_run(&real, &own).unwrap();
    assert_eq!(drawn.pose(4).heading, gridwalk_engine::grid::Heading::West);
}
