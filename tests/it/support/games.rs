//! Games to test on. A uniformly random snake dies at once, so most are steered.

use gridwalk::Problem;
use gridwalk::grid::{Point, Side};
use gridwalk::snake::{Game, Turn};
use proptest::prelude::*;
use proptest::test_runner::TestRng;

use super::plain::Snake;

/// A game from its turns' gaps; the apple snake if there is a list of apples.
pub fn game(size: u64, apples: Option<&[Point]>, gaps: &[(u64, Side)]) -> Game {
    let mut second = 0;
    let turns = gaps.iter().map(|&(gap, side)| {
        second = gap + if apples.is_some() { second } else { 0 };
        Turn::new(second, side)
    });
    match apples {
        Some(apples) => Game::with_apples(size, apples.iter().copied(), turns).unwrap(),
        None => Game::growing(size, turns).unwrap(),
    }
}

pub fn text(game: &Game) -> String {
    let mut text = format!("{}\n", game.size());
    let has_apples = game.problem() == Problem::AppleSnake;
    if has_apples {
        text += &format!("{}\n", game.apples().len());
        text.extend(game.apples().iter().map(|it| format!("{} {}\n", it.row(), it.column())));
    }
    text += &format!("{}\n", game.turns().len());
    let letter = |side| [['L', 'R'], ['L', 'D']][usize::from(has_apples)][side as usize];
    text.extend(game.turns().map(|turn| format!("{} {}\n", turn.time(), letter(turn.side()))));
    text
}

fn below(random: &mut TestRng, bound: u64) -> u64 {
    random.next_u64() % bound
}

fn side(random: &mut TestRng) -> Side {
    [Side::Left, Side::Right][below(random, 2) as usize]
}

/// Avoids death for up to `most_seconds`, and then takes some turns blindly.
pub fn steered(largest: u64, most_seconds: u64) -> impl Strategy<Value = Game> {
    (2..=largest, any::<bool>(), 0..=most_seconds).prop_perturb(
        |(size, has_apples, seconds), mut random| {
            let random = &mut random;
            let most_apples = 1 + below(random, size * size / 2);
            let apples: Vec<Point> = (0..below(random, most_apples))
                .map(|_| {
                    Point::from_row_column(
                        1 + below(random, size) as i64,
                        1 + below(random, size) as i64,
                    )
                })
                .collect();
            let apples = has_apples.then_some(&apples[..]);
            let (mut snake, mut gaps, mut gap) =
                (Snake::new(&game(size, apples, &[])), Vec::new(), 0);
            let (straightness, mut favourite) = (1 + below(random, 8), side(random));
            while snake.second < seconds.into() && snake.step().is_none() {
                gap += 1;
                // A snake that coils up soon traps itself, so it likes to turn left and right by turns.
                favourite = if below(random, 4) == 0 { side(random) } else { favourite };
                let is_safe = |heading| snake.danger(snake.next_cell(heading)).is_none();
                if (!is_safe(snake.heading) || below(random, straightness) == 0)
                    && let Some(side) = [favourite, favourite.opposite()]
                        .into_iter()
                        .find(|&it| is_safe(snake.heading.turned(it)))
                {
                    snake.heading = snake.heading.turned(side);
                    gaps.push((std::mem::take(&mut gap), side));
                    favourite = side.opposite();
                }
            }
            gaps.extend((0..below(random, 30)).map(|_| (1 + below(random, size), side(random))));
            game(size, apples, &gaps)
        },
    )
}

pub fn random() -> impl Strategy<Value = Game> {
    let side = prop::sample::select(&[Side::Left, Side::Right][..]);
    let gaps = prop::collection::vec((1..4u64, side), 0..40);
    (1..12i64, prop::option::of(prop::collection::vec((0..12i64, 0..12i64), 0..60)), gaps).prop_map(
        |(size, apples, gaps)| {
            let cell = |(row, column)| Point::from_row_column(row % size + 1, column % size + 1);
            let apples: Option<Vec<Point>> =
                apples.map(|apples| apples.into_iter().map(cell).collect());
            game(size as u64, apples.as_deref(), &gaps)
        },
    )
}
