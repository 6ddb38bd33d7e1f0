//! The shrinker, on functions that have one mistake each.

use std::convert::Infallible;

use gridwalk::Problem;
use gridwalk_judge::{Belief, Mistake, Rng, Rules, Shrunk, Tested, shrink};
use gridwalk_problems::Definition;
use gridwalk_problems::snake::random_side;

use super::{AppleSnake, GrowingSnake, Turtle, mistake, quantity};

const STARTS: usize = 10;

fn shrink_while<R: Rules + Default>(
    start: R::Case,
    seed: u64,
    fails: impl Fn(&R::Case) -> bool,
) -> Shrunk<R::Case> {
    let test = |cases: &[R::Case]| {
        Ok(cases.iter().find(|it| fails(it)).cloned().map_or(Tested::NoneFails, Tested::Fails))
    };
    let Ok(shrunk) = shrink::<_, Infallible>(&R::default(), start, seed, |_| true, test);
    shrunk
}

/// For each misread rule, in how many of its starts the shrinker reaches the catalogue's lines.
fn reached<P: Definition>(
    generate: impl Fn(Mistake, &mut Rng) -> P::Case,
) -> Vec<(Mistake, usize)> {
    let count = |&rule: &Mistake| {
        let (belief, rng) = (Belief::of(&[rule]), &mut Rng::new(1, 0));
        let fails =
            |case: &P::Case| P::predict(&belief, case).is_some_and(|it| it != P::answers(case));
        let is_long = |case: &P::Case| {
            ["turns", "letters"].iter().any(|id| quantity::<P>(case, id) >= 20)
                && P::size(case).length < 200
        };
        let reaches = |&seed: &u64| {
            let start = rng
                .until(|rng| generate(rule, rng), |it| P::is_legal(it) && fails(it) && is_long(it));
            let Shrunk { case, is_smallest } = shrink_while::<P>(start, seed, fails);
            assert!(is_smallest && P::is_legal(&case) && fails(&case), "{rule:?} {case}");
            assert!(!P::simpler(&case).any(|simpler| fails(&simpler)), "{rule:?} {case}");
            P::size(&case).length <= rule.example().unwrap().lines().count()
        };
        (rule, (1..=STARTS as u64).filter(reaches).count())
    };
    P::MISREADINGS.iter().map(count).collect()
}

/// `cargo test shrinking -- --nocapture` prints the figure.
#[test]
fn long_failures_shrink_to_the_catalogues_size() {
    let turtle = reached::<Turtle>(|_, rng| Turtle::generate("random", rng).unwrap());
    let growing = reached::<GrowingSnake>(|rule, rng| {
        GrowingSnake::generate(
            if rule.id() == "overflow-32" { "past-32-bits" } else { "random" },
            rng,
        )
        .unwrap()
    });
    let apple = reached::<AppleSnake>(|rule, rng| {
        // This one needs a snake that dies young, so its turn list is filled up.
        if rule == mistake(Problem::AppleSnake, "start-cell-free") {
            let mut case = AppleSnake::generate("start-cell", rng).unwrap();
            case.turns.resize_with(25, || (rng.range(1..=9), random_side(rng)));
            return case;
        }
        AppleSnake::generate("random", rng).unwrap()
    });
    let all = [turtle, growing, apple].concat();
    let (total, short): (usize, Vec<_>) =
        (all.iter().map(|it| it.1).sum(), all.iter().filter(|it| it.1 < STARTS).collect());
    println!(
        "{total} of {} reach the catalogue's number of lines; the rest: {short:?}",
        STARTS * all.len()
    );
    assert!(
        short.iter().all(|&&(rule, count)| rule.id() == "overflow-32" && count >= 8),
        "{short:?}"
    );
}

#[test]
fn a_failure_that_needs_a_late_turn_leaps_to_a_short_case() {
    let fails =
        |case: &<AppleSnake as Rules>::Case| case.run().legs().any(|leg| leg.departure() > 127);
    for seed in 0..STARTS as u64 {
        let start = AppleSnake::generate("most-turns", &mut Rng::new(seed, 0)).unwrap();
        assert_eq!(shrink_while::<AppleSnake>(start, seed, fails).case.size().length, 5);
    }
}

#[test]
fn when_the_budget_runs_out_the_smallest_so_far_is_returned() {
    let (start, mut budget) = (Turtle::literal("1/FFFFFFFFLFFFFFFFF"), 1);
    let test = |cases: &[_]| {
        budget -= 1;
        Ok(if budget < 0 { Tested::OutOfBudget } else { Tested::Fails(Clone::clone(&cases[0])) })
    };
    let Ok(shrunk) = shrink::<_, Infallible>(&Turtle, start.clone(), 1, |_| true, test);
    assert!(Some(shrunk.case) == Turtle::simpler(&start).next() && !shrunk.is_smallest);
}

#[test]
fn far_walls_come_in_to_the_path_in_one_step() {
    let on_board = |size| GrowingSnake::literal(&format!("{size}/4/191 R/1 L/1 L/1 L"));
    assert!(GrowingSnake::simpler(&on_board(100_000_000)).any(|case| case == on_board(193)));
}
