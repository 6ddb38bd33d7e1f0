//! The kinds of case that every snake has, by the names that `gridwalk gen` takes.

use gridwalk_engine::grid::Side;
use gridwalk_judge::Rng;

use super::case::SnakeCase;
use super::coverage::{self, Feature, Survival};
use super::death::{Collision, Death, Phase};
use super::steering::{Plan, random_side};
use super::variant::{Generator, Snake};

pub const TINY: &str = "tiny";
pub const RANDOM: &str = "random";
pub const LONGEST_GAME: &str = "longest-game";
pub const MOST_TURNS: &str = "most-turns";

pub fn all<S: Snake>() -> Vec<(&'static str, Generator)> {
    use Collision::*;
    let shared: [(&str, Generator); 9] = [
        (TINY, |_, rng| tiny::<S>(rng)),
        (RANDOM, |_, rng| S::large(rng)),
        (Wall.name(), |_, rng| ending_in(Wall, S::small_plan, rng)),
        (Crossing.name(), |_, rng| ending_in(Crossing, S::small_plan, rng)),
        (Corner.name(), |_, rng| ending_in(Corner, S::small_plan, rng)),
        (HeadOn.name(), |_, rng| ending_in(HeadOn, S::small_plan, rng)),
        (StartCell.name(), |_, rng| ending_in(StartCell, S::small_plan, rng)),
        (SeveralAhead.name(), |_, rng| ending_in(SeveralAhead, S::small_plan, rng)),
        ("near-miss", |_, rng| near_miss::<S>(rng)),
    ];
    [&shared, S::KINDS].concat()
}

/// Calls `generate`, and moves the death to a random phase of the turn list.
pub fn in_any_phase(
    generate: impl FnOnce(Side, &mut Rng) -> SnakeCase,
    rng: &mut Rng,
) -> SnakeCase {
    let (side, phase) = (random_side(rng), rng.pick(&Phase::ALL));
    generate(side, rng).in_phase(phase, rng)
}

/// On one of the two smallest boards.
pub fn tiny<S: Snake>(rng: &mut Rng) -> SnakeCase {
    let size = S::FORMAT.sizes.start() + rng.range(0..=1);
    Plan { size, turns: rng.range(1..=5), ..S::small_plan(rng) }.steer(rng)
}

pub fn small<S: Snake>(rng: &mut Rng) -> SnakeCase {
    S::small_plan(rng).steer(rng)
}

pub fn ending_in(collision: Collision, plan: fn(&mut Rng) -> Plan, rng: &mut Rng) -> SnakeCase {
    rng.until(
        |rng| plan(rng).steer(rng),
        |case| Death::of(case, &case.run()).collisions.contains(&collision),
    )
}

fn near_miss<S: Snake>(rng: &mut Rng) -> SnakeCase {
    let is_near_miss = |feature: &Feature| {
        matches!(
            feature,
            Feature::Survival { what: Survival::FollowsTail | Survival::TurnsAtBody(_), .. }
        )
    };
    rng.until(small::<S>, |case| coverage::features(case).iter().any(is_near_miss))
}
