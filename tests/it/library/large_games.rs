//! Games large enough for the radix sort, the threads and the prefixes, and the edges of the range.

use gridwalk::grid::{Point, Side};
use gridwalk::input::{ErrorKind, MAX_RECORDS, MAX_VALUE};
use gridwalk::snake::{Cause, Game, Turn};

use super::engine::assert_outcome;
use crate::support::games::game;

/// Teeth of `length`, two cells apart, starting eastwards and moving south.
fn comb(teeth: usize, length: u64) -> Vec<(u64, Side)> {
    let side = |tooth: usize| [Side::Right, Side::Left][tooth % 2];
    (0..teeth).flat_map(|tooth| [(length, side(tooth)), (2, side(tooth))]).collect()
}

#[test]
fn a_bite_is_found_wherever_it_is_in_a_long_comb() {
    for teeth in [2, 126, 128, 130, 2050, 20_000] {
        let mut gaps = comb(teeth, 3);
        gaps.push((1, Side::Left));
        gaps.extend(comb(20_000, 3));
        assert_outcome(&game(1 << 40, None, &gaps));
        for eaten in [2, 4, 6, 5 * teeth / 2] {
            let path = game(1 << 40, Some(&[]), &comb(teeth, 3)).run();
            let apples: Vec<Point> =
                (1..=eaten as u128).map(|second| path.head_at(second)).collect();
            assert_outcome(&game(50_000, Some(&apples), &gaps));
        }
    }
}

#[test]
fn a_body_of_many_legs_crosses_its_trail_and_bites_only_when_it_is_long_enough() {
    // Down a comb, then north through all its teeth; the nearest of them is `gap` steps back.
    for detour in [10, 3000] {
        let mut gaps = comb(1000, 4);
        gaps.pop();
        gaps.extend([(detour, Side::Left), (2, Side::Left)]);
        let path = game(1 << 20, Some(&[]), &gaps).run();
        for eaten in [2 * detour + 2, 2 * detour + 3, 5] {
            let apples: Vec<Point> =
                (1..=u128::from(eaten)).map(|second| path.head_at(second)).collect();
            assert_outcome(&game(1 << 20, Some(&apples), &gaps));
        }
    }
}

#[test]
fn every_meal_counts_once_whichever_prefix_first_comes_near_it() {
    let gaps = comb(5000, 3);
    let path = game(1 << 20, Some(&[]), &gaps).run();
    // The first prefix ends at second 1562. Apples out of reach decide when all are stocked.
    for (seconds, far) in [(1..40, 0), (1..40, 500), (1500..1600, 500), (9000..9040, 500)] {
        for late in [0, 10, 400] {
            let meals: Vec<u128> = seconds.clone().chain(20_000..20_000 + late).collect();
            let eaten = meals.iter().map(|&second| path.head_at(second));
            let apples: Vec<Point> =
                eaten.chain((0..far).map(|row| Point::from_row_column(row + 1, 99))).collect();
            let game = game(20_000, Some(&apples), &gaps);
            assert_eq!(game.run().meals().collect::<Vec<_>>(), meals);
            assert_outcome(&game);
        }
    }
}

#[test]
fn times_pass_64_bits() {
    let outcome = Game::growing(
        MAX_VALUE,
        comb(100, MAX_VALUE).into_iter().map(|(gap, side)| Turn::new(gap, side)),
    );
    let outcome = outcome.unwrap().run().outcome();
    assert_eq!(
        (outcome.second(), outcome.cause()),
        (101 * u128::from(MAX_VALUE) + 201, Cause::Wall)
    );
}

#[test]
fn the_largest_apple_board() {
    let far = MAX_VALUE as i64;
    let apples = [
        Point::from_row_column(far, far),
        Point::from_row_column(1, far),
        Point::from_row_column(far, 1),
    ];
    let game =
        Game::with_apples(MAX_VALUE, apples, [Turn::new(MAX_VALUE - 1, Side::Right)]).unwrap();
    let outcome = game.run().outcome();
    assert_eq!((outcome.second(), outcome.length()), (2 * u128::from(MAX_VALUE) - 1, 3));
}

#[test]
fn values_are_validated() {
    let turn = |time| Turn::new(time, Side::Left);
    let kind = |game: Result<Game, gridwalk::input::Error>| game.unwrap_err().to_string();
    assert_eq!(kind(Game::growing(1, [turn(0)])), "the time before a turn must be at least 1");
    assert!(kind(Game::growing(MAX_VALUE + 1, [])).contains("at most 1000000000000000000"));
    assert!(kind(Game::with_apples(0, [], [])).contains("at least 1"));
    assert!(kind(Game::with_apples(3, [Point::new(i64::MIN, i64::MIN)], [])).contains("off the"));
    assert!(kind(Game::with_apples(3, [], [turn(2), turn(2)])).contains("count from the start"));
    let endless = Game::growing(1, std::iter::repeat(turn(1))).unwrap_err();
    assert!(
        matches!(endless.kind(), ErrorKind::TooLarge { most, .. } if *most == MAX_RECORDS as u64)
    );
}
