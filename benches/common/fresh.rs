//! Cases that the default run has not seen.

use gridwalk::grid::Point;
use gridwalk_judge::{Rng, Rules};
use gridwalk_problems::Definition;
use gridwalk_problems::snake::{Snake, SnakeCase, SnakeRules, random_side};
use gridwalk_problems::turtle::Turtle;

const COUNT: usize = 10_000;
/// Heavier turtle cases only take longer.
const MOST_LETTERS: u64 = 100_000;

/// A problem with small cases that are drawn blindly, and so owe nothing to the steering.
pub trait Blind: Definition {
    fn blind(rng: &mut Rng) -> Self::Case;

    fn is_light(_case: &Self::Case) -> bool {
        true
    }
}

/// Other seeds' suites, every kind of `gen`, and blind cases, shuffled.
pub fn cases<P: Blind>() -> Vec<P::Case> {
    let rng = &mut Rng::new(99, 0);
    let suites = (1000..).flat_map(|seed| P::default().suite(seed, 0));
    let mut cases: Vec<_> = suites.filter(P::is_light).take(COUNT / 2).collect();
    let mut kinds = P::kinds();
    kinds.retain(|&kind| kind != "many-programs");
    cases.extend((0..COUNT / 4).map(|_| P::generate(rng.pick(&kinds), rng).unwrap()));
    cases.extend((0..COUNT / 4).map(|_| rng.until(P::blind, P::is_legal)));
    rng.shuffle(&mut cases);
    cases
}

impl Blind for Turtle {
    fn blind(rng: &mut Rng) -> Self::Case {
        Self::generate("random", rng).unwrap()
    }

    fn is_light(case: &Self::Case) -> bool {
        Self::size(case).weight < MOST_LETTERS
    }
}

impl<S: Snake> Blind for SnakeRules<S> {
    fn blind(rng: &mut Rng) -> SnakeCase {
        let size = rng.range(1..=7);
        let turns = (0..rng.range(0..=12)).map(|_| (rng.range(1..=3), random_side(rng))).collect();
        let cells = (1..(size * size) as i64)
            .map(|cell| Point::from_row_column(cell / size as i64 + 1, cell % size as i64 + 1));
        let apples = cells.filter(|_| S::FORMAT.most_apples.is_some() && rng.one_in(2)).collect();
        SnakeCase { format: S::FORMAT, size, apples, turns }
    }
}
