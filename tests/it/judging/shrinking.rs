//! The shrinker, on functions that have one mistake each.

use std::time::{Duration, Instant};

use gridwalk::Problem;
use gridwalk::tool::cases::kinds::Kind;
use gridwalk::tool::cases::traits::{Measure, Profile};
use gridwalk::tool::cases::{Case, Dice, Ending};
use gridwalk::tool::judge::shrink::shrink;
use gridwalk::tool::mistakes::{Belief, Mistake};

use super::models::rules;

const STARTS: usize = 10;

/// `cargo test shrinking -- --nocapture` prints the figure.
#[test]
fn long_failures_usually_shrink_to_the_catalogues_size() {
    let mut reached = 0;
    for (problem, rule) in rules() {
        let (belief, dice) = (Belief::only(problem, rule), &mut Dice::new(1, 0));
        let kind = match (problem, rule) {
            (Problem::AppleSnake, Mistake::StartCellFree) => Kind::Ending(Ending::StartCell),
            (_, Mistake::Overflow32) => Kind::Past32Bits,
            _ => Kind::Random,
        };
        let fails =
            |case: &Case| belief.predict(case).is_some_and(|it| it.answers != case.answers());
        let is_long = |case: &Case| {
            [Measure::Turns, Measure::Letters].iter().any(|&it| Profile::of(case).measure(it) >= 20)
                && case.size().0 < 200
        };
        for _ in 0..STARTS {
            let generate = |dice: &mut Dice| match kind.make(problem, dice) {
                // This one needs a snake that dies young, so its turn list is filled up.
                Case::Snake(mut snake) if matches!(kind, Kind::Ending(_)) => {
                    snake.turns.resize_with(25, || (dice.roll(1..=9), dice.side()));
                    Case::Snake(snake)
                }
                case => case,
            };
            let start =
                dice.until(generate, |case| case.is_legal() && is_long(case) && fails(case));
            let far = |_: &Case| Instant::now() + Duration::from_secs(600);
            let shrunk =
                shrink(start, |_| true, |cases| Ok(cases.iter().position(fails)), 2, far).unwrap();
            assert!(shrunk.is_finished && shrunk.case.is_legal() && fails(&shrunk.case));
            let is_small = shrunk.case.size().0 <= rule.example(problem).unwrap().size().0;
            reached += usize::from(is_small);
            if !is_small {
                println!("{}: {}", rule.id(), shrunk.case.to_string().replace('\n', "/"));
            }
        }
    }
    let total = STARTS * rules().count();
    println!("{reached} of {total} reach no more lines than the catalogue's example");
    assert!(10 * reached >= 8 * total);
}

#[test]
fn at_the_deadline_the_smallest_so_far_is_returned() {
    let start = Case::literal(Problem::Turtle, "1/FFLFF");
    let now = Instant::now();
    let shrunk = shrink(start.clone(), |_| true, |_| Ok(Some(0)), 1, |_| now).unwrap();
    assert!(shrunk.case == start && !shrunk.is_finished);
}

#[test]
fn far_walls_come_in_to_the_path_in_one_step() {
    let on_board =
        |size| Case::literal(Problem::GrowingSnake, &format!("{size}/4/191 R/1 L/1 L/1 L"));
    assert!(on_board(100_000_000).simpler().any(|case| case == on_board(193)));
}
