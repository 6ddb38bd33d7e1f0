//! What is said of a failure that has no name.

use gridwalk::Problem;
use gridwalk::grid::{Heading, Side};
use gridwalk_judge::{Attempt, Belief, Fact, Property, Rng, Rules, Settings, Value};
use gridwalk_problems::Definition;
use gridwalk_problems::snake::SnakeCase;
use gridwalk_problems::vocabulary::{headed, turning};
use gridwalk_render::facts;
use gridwalk_render::words::Locale;

use super::{
    AppleSnake, GrowingSnake, Turtle, crash, diagnose, for_each_problem, has, ids, judge_function,
    mistake, printing_numbers, quantity, right, text,
};

#[track_caller]
fn assert_says(program: impl Fn(&SnakeCase) -> Attempt, words: &str) {
    let text = text(Problem::AppleSnake, &diagnose::<AppleSnake>(program));
    assert!(text.contains(words), "{text}");
}

fn wrong_if(is_wrong: impl Fn(&SnakeCase) -> bool) -> impl Fn(&SnakeCase) -> Attempt {
    move |case| if is_wrong(case) { Attempt::printing("0") } else { right::<AppleSnake>(case) }
}

#[test]
fn the_simplest_condition_of_failure_is_said() {
    assert_says(
        wrong_if(|case| case.turns.len() > 40),
        "only when the number of turns is over 40.",
    );
    let dies_west = |case: &_| has::<AppleSnake>(case, headed("dies-heading", Heading::West));
    assert_says(wrong_if(dies_west), "It is wrong only when the snake dies heading west.");
    let left_from_north =
        |case: &_| has::<AppleSnake>(case, turning(Side::Left, Heading::North)[2]);
    assert_says(wrong_if(left_from_north), "only when it turns left while heading north.");
    let both =
        |case: &_| dies_west(case) && has::<AppleSnake>(case, Property::new("eats-and-turns"));
    assert_says(wrong_if(both), "heading west, and an apple and a turn come in the same second.");
}

#[test]
fn nothing_general_is_said_of_failures_that_share_nothing() {
    let report = diagnose::<AppleSnake>(wrong_if(|case| case.size().weight % 3 == 0));
    assert!(
        report.findings[0].observations.iter().all(|it| it.statement().is_none()),
        "{report:?}"
    );
}

#[test]
fn a_crash_is_pinned_to_its_bound() {
    let program = |case: &_| match quantity::<AppleSnake>(case, "turn-time") {
        10_000 => crash("IndexError"),
        _ => right::<AppleSnake>(case),
    };
    assert_says(program, "It crashes like this just when some X is at least 10000.");
}

#[test]
fn the_event_at_which_it_stops_is_said_and_drawn() {
    let program = |case: &_| match AppleSnake::profile(case)
        .first_times
        .get(&Property::new("returns-to-apple"))
    {
        Some(&second) => printing_numbers(&[second]),
        None => right::<AppleSnake>(case),
    };
    assert_says(program, "It stops whenever the head comes back to where it ate an apple.");
    assert_says(program, "At second 5 the head is at (1, 2)");
}

#[test]
fn a_known_mistake_behind_an_unknown_one_is_marked_as_partial() {
    let belief = Belief::of(&[mistake(Problem::AppleSnake, "rows-columns-swapped")]);
    let report = diagnose::<AppleSnake>(|case| match case.turns[0] {
        (second, Side::Left) => printing_numbers(&[second.into()]),
        _ => printing_numbers(&AppleSnake::predict(&belief, case).unwrap()),
    });
    let text = text(Problem::AppleSnake, &report);
    assert!(
        ids(&report).is_empty() && text.contains("(rows-columns-swapped). That mistake gives"),
        "{text}"
    );
    assert!(
        text.contains("this does not explain only when the first turn is to the left"),
        "{text}"
    );
}

#[test]
fn one_fault_that_resembles_a_mistake_is_no_partial_match() {
    // Every other left turn goes right, so `one-way-turns` predicts many of its answers.
    let report = diagnose::<AppleSnake>(|case| {
        let (mut played, mut heading) = (case.clone(), Heading::East);
        for (_, side) in &mut played.turns {
            if !heading.is_horizontal() {
                *side = Side::Right;
            }
            heading = heading.turned(*side);
        }
        right::<AppleSnake>(&played)
    });
    let text = text(Problem::AppleSnake, &report);
    assert!(text.contains("turns left while heading") && !text.contains("Partial"), "{text}");
}

#[test]
fn a_crash_may_need_something_not_to_happen() {
    let program = |case: &_| match has::<AppleSnake>(case, Property::new("eats")) {
        true => right::<AppleSnake>(case),
        false => crash("free"),
    };
    assert_says(program, "only if it never happens that the snake eats an apple.");
}

#[test]
fn an_answer_is_read_as_a_moment_or_as_a_box() {
    fn said<P: Definition>(input: &str, printed: i128) -> String {
        let facts = P::interpret(&P::literal(input), &[printed]);
        facts.iter().map(|fact| facts::words(P::PROBLEM, fact)).collect::<Vec<_>>().join(" ")
    }
    for (said, words) in [
        (
            said::<AppleSnake>("2/0/3/1 D/2 D/3 D", 4),
            "alive at (1, 1). The tail left that cell at second 1.",
        ),
        (
            said::<AppleSnake>("3/1/1 3/1/2 D", 2),
            "in the last column, which is still on the board. It eats an apple there. It takes its last turn there.",
        ),
        (
            said::<AppleSnake>("5/0/1/2 D", 5),
            "missed the turn at second 2 would hit the wall just then",
        ),
        (
            said::<AppleSnake>("3/3/1 3/2 3/2 2/3/2 D/3 D/4 D", 6),
            "later than second 5, when the head runs into the body at (1, 2). A snake that went on would be off the board at (0, 2)",
        ),
        (
            said::<GrowingSnake>("3/5/2 L/1 L/1 L/2 R/1 R", 8),
            "run into its body at (0, 0) at your second 8",
        ),
        (said::<GrowingSnake>("3/3/1 L/1 L/1 L", 5), "Nothing would kill"),
        (said::<GrowingSnake>("1/0", -7), "No game ends at second -7."),
        (said::<Turtle>("1/LF", 1), "the south limit to be y = -1. It is y = 0."),
        (said::<Turtle>("1/FFLFF", 0), "you print 0, as if you took the"),
        (said::<Turtle>("1/FFLFF", 3), "is 2 × 2, and moving one side does not give your area 3."),
    ] {
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn without_hints_nothing_is_observed_but_standard_error_is_shown() {
    let settings = Settings { gives_hints: false, ..Settings::default() };
    let report = judge_function::<AppleSnake>(&settings, |_, _| Attempt {
        errors: "head=1,1".into(),
        ..Attempt::printing("1")
    });
    let text = text(Problem::AppleSnake, &report);
    assert!(
        report.findings.iter().all(|it| it.observations.is_empty()) && !text.contains("Yours"),
        "{text}"
    );
    assert!(text.contains("head=1,1") && text.contains("By the rules"), "{text}");
}

/// Message keys are made from ids at run time, so only a search finds one that is missing.
#[test]
fn everything_that_can_be_observed_has_words() {
    fn check<P: Definition>() {
        let (rng, mut facts) = (&mut Rng::new(1, 0), Vec::new());
        for _ in 0..3000 {
            let case = P::default().random(rng);
            let (profile, printed) = (P::profile(&case), i128::from(rng.range(0..=30)));
            let over = |(id, _): (&'static str, u128)| {
                Fact::new("over").with("quantity", id).with("bound", Value::Number(0))
            };
            facts.extend(profile.quantities().map(over));
            facts.extend(
                profile.properties.into_iter().chain(P::events_at(&case, printed)).map(Fact::from),
            );
            facts.extend(P::interpret(&case, &[printed]));
        }
        for fact in facts {
            assert!(Locale::English.has(&format!("fact-{}", fact.id)), "{fact:?}");
            assert!(!facts::words(P::PROBLEM, &fact).contains('{'), "{fact:?}");
        }
    }
    for_each_problem!(check());
}
