//! The ways in which a contestant would solve the problems.

use std::collections::{HashSet, VecDeque};

use gridwalk::Problem;
use gridwalk::grid::{Heading, Point, Rect};
use gridwalk::snake::Game;

/// The sum of the areas: one letter at a time, with no branch on it and no validation.
pub fn turtle(text: &[u8]) -> u128 {
    let (mut turns, mut paces) = ([0; 256], [0; 256]);
    (turns[usize::from(b'R')], turns[usize::from(b'L')]) = (1, 3);
    (paces[usize::from(b'F')], paces[usize::from(b'B')]) = (1, -1);
    let area = |line: &[u8]| {
        let (mut place, mut heading, mut bounds) =
            (Point::ORIGIN, 0, Rect::spanning(Point::ORIGIN, Point::ORIGIN));
        for &letter in line {
            heading += turns[usize::from(letter)];
            let (pace, (east, north)) =
                (paces[usize::from(letter)], Heading::ALL[heading % 4].step());
            place = Point::new(place.x + pace * east, place.y + pace * north);
            bounds = bounds.including(place);
        }
        bounds.area()
    };
    text.split(|&byte| byte == b'\n').skip(1).map(area).sum()
}

/// Each leg's heading and length, the last being endless.
fn legs(game: &Game) -> impl Iterator<Item = (Heading, u64)> {
    let (mut heading, mut origin, counts_from_start) =
        (Heading::East, 0, game.problem() == Problem::AppleSnake);
    game.turns().map(Some).chain([None]).map(move |turn| {
        let leg = (heading, turn.map_or(2 * game.size() + 1, |turn| turn.time() - origin));
        if let Some(turn) = turn {
            (heading, origin) =
                (heading.turned(turn.side()), if counts_from_start { turn.time() } else { 0 });
        }
        leg
    })
}

/// Second by second, with hash sets for a board.
pub fn stepping(game: &Game) -> u128 {
    let (mut head, board, mut now) = (game.start(), game.board(), 0);
    let (mut body, mut taken) = (VecDeque::from([head]), HashSet::from([head]));
    let mut apples: HashSet<Point> = game.apples().iter().copied().collect();
    for (east, north) in
        legs(game).flat_map(|(heading, steps)| std::iter::repeat_n(heading.step(), steps as usize))
    {
        (head, now) = (Point::new(head.x + east, head.y + north), now + 1);
        if !board.contains(head) || !taken.insert(head) {
            break;
        }
        body.push_back(head);
        if game.problem() == Problem::AppleSnake && !apples.remove(&head) {
            taken.remove(&body.pop_front().unwrap());
        }
    }
    now
}

/// Every leg against every apple and every earlier leg.
pub fn all_pairs(game: &Game) -> u128 {
    let (mut head, mut now, mut apples) = (game.start(), 0, game.apples().to_vec());
    let (mut earlier, mut meals) = (Vec::<(Point, Rect, u128)>::new(), Vec::new());
    for (heading, steps) in legs(game) {
        let (east, north) = heading.step();
        let ahead =
            |steps: u64| Point::new(head.x + east * steps as i64, head.y + north * steps as i64);
        let distance = |one: Point, other: Point| {
            u128::from(one.x.abs_diff(other.x) + one.y.abs_diff(other.y))
        };
        let clamped = |cell: Point, area: Rect| {
            Point::new(
                cell.x.clamp(area.low().x, area.high().x),
                cell.y.clamp(area.low().y, area.high().y),
            )
        };
        let entered = Rect::spanning(ahead(1), ahead(steps));
        meals.extend(
            apples
                .extract_if(.., |apple| entered.contains(*apple))
                .map(|apple| now + distance(head, apple)),
        );
        meals.sort_unstable();
        let bites = earlier.iter().filter_map(|&(start, cells, departure)| {
            let cell = clamped(ahead(1), cells);
            let second = now + distance(head, cell);
            let length = 1 + meals.partition_point(|&meal| meal < second) as u128;
            let is_body = game.problem() == Problem::GrowingSnake
                || second - departure - distance(start, cell) <= length;
            (entered.contains(cell) && is_body).then_some(second)
        });
        let wall = (!game.board().contains(ahead(steps)))
            .then(|| now + distance(head, clamped(ahead(steps), game.board())) + 1);
        if let Some(second) = bites.chain(wall).min() {
            return second;
        }
        earlier.push((head, Rect::spanning(head, ahead(steps)), now));
        (head, now) = (ahead(steps), now + u128::from(steps));
    }
    unreachable!("the last leg reaches a wall")
}
