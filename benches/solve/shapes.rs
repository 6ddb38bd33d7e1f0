//! Snakes of about `n` turns that try to make the engine slow.

use gridwalk::grid::Heading::{self, East, North, South, West};
use gridwalk::grid::{Point, Side};
use gridwalk::input::MAX_VALUE;
use gridwalk_judge::Rng;
use gridwalk_problems::apple_snake::AppleSnake;
use gridwalk_problems::growing_snake::GrowingSnake;
use gridwalk_problems::snake::{Snake, SnakeCase};

type Moves = Vec<(Heading, u64)>;
type Shape = fn(u64) -> SnakeCase;

pub const ALL: &[(&str, Shape)] = &[
    ("growing-outward", |n| growing(spiral((0..n).map(|leg| leg / 2 + 1)))),
    ("growing-inward", |n| growing(spiral((0..n).rev().map(|leg| leg / 2 + 2)))),
    ("growing-near-10^18", near_the_limit),
    ("growing-dense-comb", |n| growing(comb(n / 2, 3, [East, West], South, 1))),
    ("growing-one-line", |n| {
        growing(
            [East, North, East, South]
                .iter()
                .cycle()
                .take(n as usize)
                .map(|&way| (way, 1))
                .collect(),
        )
    }),
    ("growing-ragged", ragged),
    ("growing-dies-early", |n| {
        growing([spiral([5, 5, 2, 9]), comb(n / 2, 9, [East, West], South, 1)].concat())
    }),
    ("apple-short-body", |n| fed(spiral_laps(n, 2), 6)),
    ("apple-long-laps", |n| fed(spiral_laps(n, 1 << 20), 1 << 10)),
    ("apple-one-row", one_row),
    ("apple-uneaten", uneaten),
    ("apple-crosses-trail", crosses_trail),
    ("apple-dies-early", |n| scattered(fed(spiral_laps(n, 1), 3), n)),
];

/// Starts eastwards, and turns at every change of heading.
fn case<S: Snake>(moves: &Moves) -> SnakeCase {
    let turn = |pair: &[(Heading, u64)]| {
        (
            pair[0].1,
            if pair[0].0.turned(Side::Left) == pair[1].0 { Side::Left } else { Side::Right },
        )
    };
    SnakeCase {
        format: S::FORMAT,
        size: MAX_VALUE,
        apples: Vec::new(),
        turns: moves.windows(2).map(turn).collect(),
    }
}

fn growing(moves: Moves) -> SnakeCase {
    case::<GrowingSnake>(&moves)
}

/// With an apple on each of its first cells, listed in any order.
fn fed(moves: Moves, apples: u64) -> SnakeCase {
    let mut case = case::<AppleSnake>(&moves);
    let run = case.run();
    case.apples = (1..=apples).map(|second| run.head_at(second.into())).collect();
    Rng::new(1, 0).shuffle(&mut case.apples);
    case
}

fn spiral(lengths: impl IntoIterator<Item = u64>) -> Moves {
    [East, South, West, North].into_iter().cycle().zip(lengths).collect()
}

/// Round and round one square.
fn spiral_laps(legs: u64, side: u64) -> Moves {
    spiral((0..legs).map(|_| side))
}

fn comb(teeth: u64, length: u64, along: [Heading; 2], across: Heading, gap: u64) -> Moves {
    (0..teeth as usize).flat_map(|tooth| [(along[tooth % 2], length), (across, gap)]).collect()
}

/// Its coordinates lie in two tight clusters, so their top bits tell them apart least.
fn near_the_limit(n: u64) -> SnakeCase {
    let radius = MAX_VALUE / 2 - n;
    growing(spiral([radius, radius].into_iter().chain((0..n).map(|leg| 2 * radius + leg / 2))))
}

/// A comb with teeth of random lengths, which the sweep meets in no order that a cache likes.
fn ragged(n: u64) -> SnakeCase {
    let (rng, mut last) = (&mut Rng::new(1, 0), 0);
    let tooth = |tooth: u64| {
        let tip = rng.range(1..=1 << 50);
        [([East, West][tooth as usize % 2], tip + std::mem::replace(&mut last, tip)), (South, 1)]
    };
    growing((0..n / 2).flat_map(tooth).collect())
}

/// Half a million apples in the top row, which the snake passes again and again.
fn one_row(n: u64) -> SnakeCase {
    fed(spiral([n, 2].into_iter().cycle().take(n as usize)), n / 2)
}

/// Apples all over the path's area, most of which are never eaten, so every leg must look.
fn uneaten(n: u64) -> SnakeCase {
    scattered(case::<AppleSnake>(&comb(n / 2, n, [East, West], South, 2)), n)
}

/// Lays a comb of rows and, as soon as its tail has left them, a comb of columns across them all:
/// n^1.5 crossings, with a body of √n legs.
fn crosses_trail(n: u64) -> SnakeCase {
    let teeth = n.isqrt() / 2 * 2;
    let (width, body) = (2 * teeth, teeth * teeth);
    let (far, mut rows) = (body / 2, comb(teeth, width, [East, West], South, 2));
    // The first column is kept clear for the way home.
    rows[0].1 += 1;
    let detour = [(East, 2), (South, far), (East, 1), (North, far + width - 1)];
    let mut columns = comb(teeth, width, [North, South], East, 2);
    columns[0] = detour[3];
    columns[2..].iter_mut().step_by(2).for_each(|tooth| tooth.1 = width - 1);
    let home = [(North, 1), (East, 1), (South, far), (West, width + 5), (North, far + width - 1)];
    let lap = [&rows[..], &detour[..3], &columns, &home].concat();
    fed(
        lap.iter().copied().cycle().take((n as usize / lap.len()).max(1) * lap.len()).collect(),
        body - 1,
    )
}

fn scattered(mut case: SnakeCase, count: u64) -> SnakeCase {
    let rng = &mut Rng::new(2, 0);
    case.apples.extend(
        (0..count).map(|_| {
            Point::from_row_column(rng.range(3..=count) as i64, rng.range(3..=count) as i64)
        }),
    );
    case
}
