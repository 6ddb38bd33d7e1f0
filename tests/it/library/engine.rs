//! The snake engine against the plain simulator.

use gridwalk::Problem;
use gridwalk::grid::{Point, Side};
use gridwalk::snake::{Cause, Game, Run, Turn};
use proptest::prelude::*;

use crate::support::games::{self, game};
use crate::support::plain::Snake;
use crate::support::seeded;

pub fn assert_outcome(game: &Game) {
    let (outcome, mut snake) = (game.run().outcome(), Snake::new(game));
    let cause = std::iter::repeat_with(|| snake.step()).flatten().next().unwrap();
    assert_eq!(
        (outcome.second(), outcome.cause(), outcome.cell(), outcome.heading()),
        (snake.second, cause, snake.next_cell(snake.heading), snake.heading),
        "{}",
        games::text(game)
    );
    assert_eq!(outcome.length(), snake.body.len() as u128);
    assert_eq!(outcome.apples_eaten(), game.apples().len() - snake.apples.len());
    assert_eq!(outcome.turns_taken(), snake.turns_taken);
}

fn body(run: &Run, second: u128) -> Vec<Point> {
    let cells =
        |leg: gridwalk::grid::Leg| (leg.departure()..=leg.arrival()).map(move |it| leg.cell_at(it));
    let mut body: Vec<Point> = run.body_at(second).flat_map(cells).collect();
    body.dedup();
    body
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn random_snakes(game in games::random()) {
        assert_outcome(&game);
    }

    #[test]
    fn steered_snakes_on_small_boards(game in games::steered(9, 300)) {
        assert_outcome(&game);
    }

    #[test]
    fn steered_snakes_on_larger_boards(game in games::steered(60, 3000)) {
        assert_outcome(&game);
    }

    #[test]
    fn the_body_at_every_second(game in games::steered(12, 200)) {
        let (run, mut snake) = (game.run(), Snake::new(&game));
        loop {
            let second = snake.second;
            prop_assert_eq!(&snake.body, &body(&run, second));
            prop_assert_eq!((run.head_at(second), run.heading_at(second)), (snake.head(), snake.heading));
            prop_assert_eq!(run.length_at(second), snake.body.len() as u128);
            if snake.step().is_some() {
                break;
            }
        }
        prop_assert_eq!(&snake.body, &body(&run, u128::MAX));
        prop_assert_eq!(run.legs().len(), snake.turns_taken + 1);
        prop_assert_eq!(run.legs().last().unwrap().end(), run.outcome().cell());
    }

    #[test]
    fn mirrored_and_stretched_games(game in games::steered(20, 400), factor in 1..=10u64.pow(16)) {
        let outcome = game.run().outcome();
        if game.problem() == Problem::GrowingSnake {
            let turns = game.turns().map(|turn| Turn::new(turn.time() * factor, turn.side().opposite()));
            let stretched = Game::growing(game.size() * factor, turns).unwrap().run().outcome();
            let factor = u128::from(factor);
            prop_assert_eq!((stretched.second(), stretched.cause()), match outcome.cause() {
                Cause::Wall => ((outcome.second() - 1) * factor + 1, Cause::Wall),
                Cause::Body { entered } => (outcome.second() * factor, Cause::Body { entered: entered * factor }),
            });
        } else {
            // Mirrored in the diagonal it starts southwards, which one step east and a turn arrange.
            let cell = |it: &Point| Point::from_row_column(it.column(), it.row() + 1);
            let detour = [Turn::new(1, Side::Right)];
            let turns = game.turns().map(|turn| Turn::new(turn.time() + 1, turn.side().opposite()));
            let apples = game.apples().iter().map(cell);
            let mirrored = Game::with_apples(game.size() + 1, apples, detour.into_iter().chain(turns)).unwrap();
            if outcome.cause() != Cause::Wall {
                prop_assert_eq!(mirrored.run().outcome().second(), outcome.second() + 1);
            }
        }
    }
}

/// Every list of up to `turns` turns with gaps up to `longest`.
fn turn_lists(turns: u32, longest: u64) -> impl Iterator<Item = Vec<(u64, Side)>> {
    let choices = 2 * longest;
    (0..=turns).flat_map(move |count| {
        (0..choices.pow(count)).map(move |code| {
            let digits = (0..count).map(|place| code / choices.pow(place) % choices);
            digits
                .map(|digit| (1 + digit / 2, [Side::Left, Side::Right][digit as usize % 2]))
                .collect()
        })
    })
}

#[test]
fn every_tiny_growing_game() {
    for reach in 0..=2 {
        turn_lists(6, 3).for_each(|gaps| assert_outcome(&game(reach, None, &gaps)));
    }
}

#[test]
fn every_tiny_apple_game() {
    for size in 1..=3_i64 {
        for layout in 0..1 << (size * size - 1) {
            let cells = (1..size * size).filter(|cell| layout >> (cell - 1) & 1 == 1);
            let apples: Vec<Point> = cells
                .map(|cell| Point::from_row_column(cell / size + 1, cell % size + 1))
                .collect();
            turn_lists(5, 2)
                .for_each(|gaps| assert_outcome(&game(size as u64, Some(&apples), &gaps)));
        }
    }
}
