//! The growing snake's own cases. Each extreme has an answer that depends on its last turn.

use gridwalk_engine::grid::Side::{self, Left, Right};
use gridwalk_judge::Rng;

use super::range::{FORMAT, MOST_GAP, MOST_REACH, MOST_TURNS};
use crate::snake::{Generator, Phase, Plan, SnakeCase, kinds, random_side};

const LONGEST_LEG: &str = "longest-leg";
const PAST_32_BITS: &str = "past-32-bits";

pub const KINDS: &[(&str, Generator)] = &[
    (kinds::LONGEST_GAME, |side, rng| spiral(MOST_TURNS, side, false, rng)),
    (kinds::MOST_TURNS, |side, rng| zigzag(MOST_TURNS, side, rng)),
    (LONGEST_LEG, |side, rng| border(rng.range(2..=4), side)),
    (PAST_32_BITS, |side, rng| spiral(rng.range(14..=30), side, rng.one_in(2), rng)),
];

pub const TINIEST: &[&str] = &[
    "1/0",
    "2/0",
    "1/1/1 L",
    "1/1/1 R",
    "1/1/2 L",
    "1/1/3 R",
    "1/2/1 L/1 R",
    "1/2/1 R/1 R",
    "1/2/1 L/2 R",
];

pub fn small_plan(rng: &mut Rng) -> Plan {
    Plan {
        format: &FORMAT,
        size: rng.range(2..=5),
        clearance: u64::MAX,
        turns: rng.range(1..=13),
        stride: rng.range(2..=4),
        curls: rng.one_in(3),
    }
}

pub fn large(rng: &mut Rng) -> SnakeCase {
    let (keeps_size, size) = (rng.one_in(2), rng.range(6..=30));
    let plan = Plan {
        format: &FORMAT,
        size,
        clearance: u64::MAX,
        turns: rng.range(8..=60),
        stride: rng.range(2..=size),
        curls: !rng.one_in(3),
    };
    let case = plan.steer(rng);
    if keeps_size { case } else { on_huge_board(&case, rng) }
}

/// The same game on a larger board, which is often the largest.
pub fn on_huge_board(case: &SnakeCase, rng: &mut Rng) -> SnakeCase {
    let reach = if rng.one_in(2) { MOST_REACH } else { rng.magnitude(MOST_REACH).max(case.size) };
    case.stretched(reach, rng)
}

pub fn extremes(rng: &mut Rng) -> Vec<(&'static str, SnakeCase)> {
    let mut cases = Vec::new();
    for (turns, side) in
        [(0, Left), (1, Left), (2, Left), (3, Left), (3, Right), (4, Right), (5, Left)]
    {
        let case = border(turns, side);
        cases.push((LONGEST_LEG, case.clone().in_phase(Phase::DuringList, rng)));
        cases.push((LONGEST_LEG, case));
    }
    // Twelve turns pass 2^31 and twenty-three pass 2^32, and four in a row end in every heading.
    for (index, turns) in (11..=15).chain(23..=26).chain([130, 257]).enumerate() {
        let case = spiral(turns, Left, false, rng).in_phase(Phase::ALL[index % 3], rng);
        let bite = spiral(turns + 1, Right, true, rng).in_phase(Phase::ALL[(index + 1) % 3], rng);
        cases.extend([(PAST_32_BITS, case), (PAST_32_BITS, bite)]);
    }
    cases.push((kinds::MOST_TURNS, zigzag(MOST_TURNS, random_side(rng), rng)));
    let most = MOST_TURNS;
    for (turns, side, bites) in
        [(most - 1, Left, true), (most - 1, Right, false), (most, random_side(rng), false)]
    {
        let mut case = spiral(turns, side, bites, rng);
        case.turns.resize(most as usize, (MOST_GAP, Left));
        cases.push((kinds::LONGEST_GAME, case));
    }
    cases
}

/// A game on the largest board. `turns` start to the left, and are mirrored if `first` is right.
fn growing(turns: impl IntoIterator<Item = (u64, Side)>, first: Side) -> SnakeCase {
    let turns = turns
        .into_iter()
        .map(|(gap, side)| (gap, if first == Left { side } else { side.opposite() }));
    SnakeCase::new(&FORMAT, MOST_REACH, turns.collect())
}

/// Along the walls of the largest board: the longest legs, and the longest last run.
fn border(turns: u64, side: Side) -> SnakeCase {
    growing(
        (0..turns).map(|index| (if index < 2 { MOST_REACH } else { 2 * MOST_REACH }, Left)),
        side,
    )
}

/// Outwards, with every leg nearly as long as the board is wide. It ends at a wall, or by turning
/// early into all its earlier laps.
fn spiral(turns: u64, side: Side, bites: bool, rng: &mut Rng) -> SnakeCase {
    let radius = MOST_REACH - turns / 4 - rng.range(1..=1000);
    let mut gaps: Vec<u64> = (0..turns)
        .map(|index| if index < 2 { radius } else { 2 * radius + (index - 2) / 2 })
        .collect();
    if let Some(last) = gaps.last_mut().filter(|_| bites) {
        *last = rng.range(MOST_TURNS..=radius);
    }
    growing(gaps.into_iter().map(|gap| (gap, Left)), side)
}

/// Back and forth, then down a lane beside it all and into the very first leg. It takes `turns`
/// turns, which must be a multiple of four.
fn zigzag(turns: u64, side: Side, rng: &mut Rng) -> SnakeCase {
    let (half, teeth) = (rng.range(MOST_REACH / 2..=MOST_REACH - 2), turns / 2 - 2);
    let mut list = vec![(half, Left), (1, Left)];
    for tooth in 0..teeth {
        let side = if tooth % 2 == 0 { Right } else { Left };
        list.extend([(2 * half, side), (1, side)]);
    }
    // The last tooth leads west, so the lane is on that side, and meets the first leg's line.
    list.extend([(2 * half + 1, Left), (teeth + 1, Left)]);
    growing(list, side)
}
