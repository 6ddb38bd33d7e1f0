//! The models of the mistakes, and the catalogue.

use gridwalk::Problem::{self, AppleSnake, GrowingSnake, Turtle};
use gridwalk::tool::cases::{Case, suite};
use gridwalk::tool::mistakes::{Belief, Contrast, Mistake};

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
    (Turtle, "start-left-out", "1", "0"),
    (Turtle, "maxima-only", "1", "0"),
    (Turtle, "end-point-only", "1", "0"),
    (Turtle, "counts-cells", "0", "2"),
    (Turtle, "back-turns-around", "1", "2"),
    (Turtle, "box-carries-over", "1/0", "1/1"),
];

pub fn rules() -> impl Iterator<Item = (Problem, Mistake)> {
    Problem::ALL.iter().flat_map(|&problem| {
        Mistake::all(problem).into_iter().filter(|it| !it.is_symptom()).map(move |it| (problem, it))
    })
}

#[test]
fn each_example_has_its_right_and_its_wrong_answer() {
    assert_eq!(rules().count(), ANSWERS.len());
    for (problem, rule) in rules() {
        let &(.., right, wrong) =
            ANSWERS.iter().find(|row| (row.0, row.1) == (problem, rule.id())).unwrap();
        let (case, belief) = (rule.example(problem).unwrap(), Belief::only(problem, rule));
        assert_answer(problem.name(), case.to_string().trim_end(), right);
        let predicted: Vec<String> =
            belief.predict(&case).unwrap().answers.iter().map(i128::to_string).collect();
        assert_eq!(predicted.join("/"), wrong, "{problem} {rule:?}");
        assert_eq!(
            Contrast::of(&belief, &case).unwrap().parting.is_none(),
            rule == Mistake::Overflow32,
            "{rule:?}"
        );
    }
}

#[test]
fn inputs_that_catch_mistakes_without_names() {
    assert_answer("growing-snake", "1/2/1 L/2 R", "3");
    assert_answer("growing-snake", "1/2/1 L/1 R", "3");
    assert_answer("growing-snake", "200000/1/1 L", "200002");
    assert_answer("apple-snake", "2/0/1/2 D", "2");
    assert_answer("apple-snake", "3/3/2 2/2 3/1 2/3/2 D/3 D/4 D", "5");
    assert_answer("turtle", "1/FBB", "0");
}

#[test]
fn with_no_mistake_the_simulators_agree_with_the_engine() {
    for (_, case) in Problem::ALL
        .iter()
        .flat_map(|&problem| (0..3).flat_map(move |round| suite(problem, 5, round)))
    {
        assert_eq!(Belief::default().predict(&case).unwrap().answers, case.answers(), "{case}");
    }
}

#[test]
fn every_form_of_every_mistake_is_caught_on_twenty_seeds() {
    for &problem in Problem::ALL {
        for cases in (1..=20).map(|seed| suite(problem, seed, 0)) {
            for belief in Belief::all(problem, 1) {
                assert!(
                    cases.iter().any(|(_, case)| belief
                        .predict(case)
                        .is_some_and(|it| it.answers != case.answers())),
                    "{belief:?}"
                );
            }
        }
    }
}

#[test]
fn a_model_gives_up_on_endless_work() {
    let drifting = Case::literal(GrowingSnake, "100000000/2/1 L/1 R");
    assert_eq!(Belief::only(GrowingSnake, Mistake::RepeatsTurns).predict(&drifting), None);
}

#[test]
fn the_catalogue_explains_every_entry_in_both_languages() {
    let mut english = gridwalk(&["mistakes"], "").stdout;
    for (problem, mistake) in Problem::ALL.iter().flat_map(|&problem| {
        Mistake::all(problem).into_iter().map(move |it| (problem.name(), it.id()))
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
