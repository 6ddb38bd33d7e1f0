//! The cases that a program is judged on: about two hundred, the most telling first.
//!
//! Thousands of small games are steered, which is cheap. Those are kept that fill the table of
//! headings × endings × phases, and among them those that show the most that is not yet shown.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::kinds::{Kind, enlarge};
use super::sights::{self, Sight};
use super::steering::Plan;
use super::{Case, Death, Dice, Phase, SnakeCase, extremes, turtle};
use crate::Problem;
use crate::grid::Side::{Left, Right};
use crate::tool::contest;
use crate::turtle::Command;

/// The least number of games steered. More are, until each ending has turned up in each heading.
const STEERED: usize = 3000;
/// How many games compete for each place in the table.
const RIVALS: usize = 12;
/// How many more are taken for what they show, if that many show anything new.
const EXTRAS: usize = 45;

/// The same on every machine. Round 0 is the default set, and each later round is a fresh one.
pub fn suite(problem: Problem, seed: u64, round: u64) -> Vec<(Kind, Case)> {
    let dice = &mut Dice::new(seed, round);
    let mut cases: Vec<_> = Case::samples(problem).map(|case| (Kind::Sample, case)).collect();
    cases.extend(tiniest(problem).iter().map(|text| (Kind::Tiny, Case::literal(problem, text))));
    cases.extend((0..16).map(|_| (Kind::Tiny, Kind::Tiny.make(problem, dice))));
    if problem == Problem::Turtle {
        cases.extend(turtles(dice));
    } else {
        let mut snakes = [extreme_snakes(problem, dice), chosen_snakes(problem, dice)].concat();
        // One of each kind in turn, so that a search that is cut short has seen them all. Within a
        // kind the fewest lines come first, since failures of scale are dear to shrink.
        snakes.sort_by_key(|(_, case)| case.size().0);
        let mut counts = BTreeMap::new();
        let mut places: Vec<_> = snakes
            .into_iter()
            .map(|(kind, case)| {
                (
                    *counts.entry(kind.name()).and_modify(|count| *count += 1).or_insert(0),
                    kind,
                    case,
                )
            })
            .collect();
        places.sort_by_key(|place| place.0);
        cases.extend(places.into_iter().map(|(_, kind, case)| (kind, Case::Snake(case))));
    }
    let mut seen = HashSet::new();
    cases.retain(|(_, case)| seen.insert(case.clone()));
    cases
}

const fn tiniest(problem: Problem) -> &'static [&'static str] {
    match problem {
        Problem::Turtle => {
            &["1/F", "1/B", "1/L", "1/R", "1/FLF", "1/FRF", "1/BLB", "1/BRB", "2/FRF/F", "2/R/FRF"]
        }
        Problem::GrowingSnake => &[
            "1/0",
            "2/0",
            "1/1/1 L",
            "1/1/1 R",
            "1/1/2 L",
            "1/1/3 R",
            "1/2/1 L/1 R",
            "1/2/1 R/1 R",
            "1/2/1 L/2 R",
        ],
        _ => &[
            "2/0/1/1 D",
            "2/0/1/1 L",
            "2/0/1/2 D",
            "2/0/1/3 L",
            "2/0/2/1 D/2 D",
            "2/0/2/1 D/2 L",
            "2/1/1 2/1/1 D",
        ],
    }
}

fn chosen_snakes(problem: Problem, dice: &mut Dice) -> Vec<(Kind, SnakeCase)> {
    let mut table = BTreeMap::<_, Vec<SnakeCase>>::new();
    // Six endings in four headings; then no growing snake reaches its start heading west, and an
    // apple snake has its tail as well, but reaches its start only heading north.
    let possible = if problem == Problem::AppleSnake { 25 } else { 23 };
    for index in 0.. {
        if index >= STEERED && table.len() >= possible {
            break;
        }
        let is_large = problem == Problem::AppleSnake && index % 4 == 0;
        let case = if is_large { Plan::large(problem, dice) } else { Plan::small(problem, dice) }
            .steer(dice);
        let death = Death::of(&case, &case.run());
        for ending in death.endings {
            let rivals = table.entry((ending, death.heading)).or_default();
            rivals.extend((rivals.len() < 3 * RIVALS).then(|| case.clone()));
        }
    }

    let (mut chosen, mut others, mut shown) = (Vec::new(), Vec::new(), BTreeSet::new());
    for (index, phase) in Phase::ALL.into_iter().enumerate() {
        for (&(ending, _), games) in &table {
            let mut rivals = Vec::new();
            for game in games.iter().cycle().skip(index * RIVALS).take(RIVALS) {
                let is_enlarged = problem == Problem::GrowingSnake && dice.one_in(4);
                let case = if is_enlarged { enlarge(game, dice) } else { game.clone() }
                    .in_phase(phase, dice);
                rivals.push(Rival { kind: Kind::Ending(ending), sights: sights::of(&case), case });
            }
            chosen.extend(take_best(&mut rivals, &mut shown));
            others.extend(rivals);
        }
    }
    chosen.extend((0..EXTRAS).map_while(|_| take_best(&mut others, &mut shown)));
    chosen.extend((0..12).filter_map(|_| match Kind::Random.make(problem, dice) {
        Case::Snake(case) => Some((Kind::Random, case)),
        Case::Turtle(_) => None,
    }));
    chosen
}

struct Rival {
    kind: Kind,
    case: SnakeCase,
    /// Those not shown yet, as of the last choice.
    sights: BTreeSet<Sight>,
}

fn take_best(rivals: &mut Vec<Rival>, shown: &mut BTreeSet<Sight>) -> Option<(Kind, SnakeCase)> {
    rivals.iter_mut().for_each(|rival| rival.sights.retain(|sight| !shown.contains(sight)));
    let best = (0..rivals.len()).max_by_key(|&index| rivals[index].sights.len())?;
    let Rival { kind, case, sights } = rivals.swap_remove(best);
    shown.extend(sights);
    Some((kind, case))
}

fn extreme_snakes(problem: Problem, dice: &mut Dice) -> Vec<(Kind, SnakeCase)> {
    let mut cases = Vec::new();
    if problem == Problem::AppleSnake {
        for (kind, make) in [
            (Kind::LongestBody, extremes::longest_body as fn(&mut Dice) -> SnakeCase),
            (Kind::MostTurns, extremes::most_apple_turns),
        ] {
            // One for each way that it can end; a hundred turns always end east or west.
            let mut ends = BTreeSet::new();
            let is_new = |case: &SnakeCase| {
                let death = Death::of(case, &case.run());
                ends.insert((death.heading, death.endings.last().copied()))
            };
            cases.extend(
                (0..24).map(|_| make(dice)).filter(is_new).take(8).map(|case| (kind, case)),
            );
        }
        for (turns, side) in [(97, Right), (98, Left), (99, Right), (100, Left), (100, Right)] {
            cases.push((Kind::LongestGame, extremes::laps(turns, side, dice)));
        }
        let mut last_second = extremes::laps(99, Right, dice);
        last_second.turns.push((199, Left));
        cases.push((Kind::LongestGame, last_second));
        return cases;
    }
    for (turns, side) in
        [(0, Left), (1, Left), (2, Left), (3, Left), (3, Right), (4, Right), (5, Left)]
    {
        let case = extremes::border(turns, side);
        cases.extend([
            (Kind::LongestLeg, case.clone().in_phase(Phase::DuringList, dice)),
            (Kind::LongestLeg, case),
        ]);
    }
    // Twelve turns pass 2^31 and twenty-three pass 2^32, and four in a row end in every heading.
    for (index, turns) in (11..=15).chain(23..=26).chain([130, 257]).enumerate() {
        let case = extremes::spiral(turns, Left, false, dice).in_phase(Phase::ALL[index % 3], dice);
        let bite = extremes::spiral(turns + 1, Right, true, dice)
            .in_phase(Phase::ALL[(index + 1) % 3], dice);
        cases.extend([(Kind::Past32Bits, case), (Kind::Past32Bits, bite)]);
    }
    let most = extremes::MOST_TURNS;
    cases.push((Kind::MostTurns, extremes::zigzag(most, dice.side(), dice)));
    for (turns, side, bites) in
        [(most - 1, Left, true), (most - 1, Right, false), (most, dice.side(), false)]
    {
        let mut case = extremes::spiral(turns, side, bites, dice);
        case.turns.resize(most as usize, (*contest::TURN_GAP.end(), Left));
        cases.push((Kind::LongestGame, case));
    }
    cases
}

fn turtles(dice: &mut Dice) -> Vec<(Kind, Case)> {
    let mut cases: Vec<_> =
        (0..30).map(|_| (Kind::Random, Kind::Random.make(Problem::Turtle, dice))).collect();
    cases.extend((0..20).map(|_| (Kind::Random, turtle::many(1, 30, dice))));
    cases.extend(
        [3, 4].map(|length| (Kind::Tiny, Case::Turtle(turtle::all_of_length(length).collect()))),
    );
    for (kind, first) in [
        (Kind::LongestLeg, turtle::LONGEST - 2),
        (Kind::LongestLeg, turtle::LONGEST),
        (Kind::LargestArea, turtle::LONGEST / 2),
    ] {
        cases.extend((0..4).map(|way| (kind, Case::Turtle(vec![turtle::elbow(way, first)]))));
        cases.push((kind, Case::Turtle((0..32).map(|way| turtle::elbow(way, first)).collect())));
    }
    for side in [Command::Left, Command::Right] {
        let programs = turtle::SPINNERS.repeat(8).into_iter().map(|make| make(side, dice));
        cases.push((Kind::Spinning, Case::Turtle(programs.collect())));
    }
    cases.extend(
        [8, 20].map(|longest| {
            (Kind::ManyPrograms, turtle::many(turtle::MOST_PROGRAMS, longest, dice))
        }),
    );
    let full = (0..turtle::MOST_PROGRAMS).map(|_| turtle::random(turtle::LONGEST, dice));
    cases.push((Kind::ManyPrograms, Case::Turtle(full.collect())));
    cases
}
