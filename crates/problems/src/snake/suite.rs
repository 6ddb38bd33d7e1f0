//! The cases that a snake is judged on: about two hundred, the most telling first.
//!
//! Thousands of small games are steered, which is cheap. The suite takes one for each heading,
//! collision and phase, and prefers those that add the most coverage features.

use std::collections::{BTreeMap, BTreeSet};

use gridwalk_engine::grid::Heading;
use gridwalk_judge::Rng;

use super::case::SnakeCase;
use super::coverage::{self, Feature};
use super::death::{Collision, Death, Phase};
use super::kinds::{self, RANDOM, TINY, in_any_phase};
use super::variant::Snake;

/// The least number of games steered. More are, until each collision has come in each heading.
const STEERED: usize = 3000;
/// How many games compete for each heading, collision and phase.
const RIVALS: usize = 12;
/// How many of the losers are then taken for their features.
const EXTRAS: usize = 45;

type Labelled = Vec<(&'static str, SnakeCase)>;

struct Candidate {
    kind: &'static str,
    case: SnakeCase,
    /// Those that were not yet covered at the last choice.
    features: BTreeSet<Feature>,
}

/// The cases that follow the samples and the tiniest games.
pub fn generate<S: Snake>(rng: &mut Rng) -> Labelled {
    let tiny = |rng: &mut Rng| (TINY, in_any_phase(|_, rng| kinds::tiny::<S>(rng), rng));
    let mut cases: Labelled = (0..16).map(|_| tiny(rng)).collect();
    let mut rest = [S::extremes(rng), covering::<S>(rng)].concat();
    rest.extend((0..12).map(|_| (RANDOM, in_any_phase(|_, rng| S::large(rng), rng))));
    cases.extend(interleaved(rest));
    cases
}

/// One of each kind in turn, so that a search that ends early has seen them all. Within a kind the
/// fewest lines come first, because long failures are slow to shrink.
fn interleaved(mut cases: Labelled) -> Labelled {
    cases.sort_by_cached_key(|(_, case)| case.size().length);
    let mut counts = BTreeMap::new();
    let mut rank = |kind| *counts.entry(kind).and_modify(|count| *count += 1).or_insert(0);
    let mut ranked: Vec<_> = cases.into_iter().map(|case| (rank(case.0), case)).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, case)| case).collect()
}

/// Some games for each collision and heading.
fn by_death<S: Snake>(rng: &mut Rng) -> BTreeMap<(Collision, Heading), Vec<SnakeCase>> {
    let mut table = BTreeMap::<_, Vec<SnakeCase>>::new();
    let mut index = 0;
    while index < STEERED || table.len() < S::POSSIBLE_DEATHS {
        let case = S::candidate(index, rng);
        let death = Death::of(&case, &case.run());
        for collision in death.collisions {
            let rivals = table.entry((collision, death.heading)).or_default();
            if rivals.len() < Phase::ALL.len() * RIVALS {
                rivals.push(case.clone());
            }
        }
        index += 1;
    }
    table
}

fn covering<S: Snake>(rng: &mut Rng) -> Labelled {
    let table = by_death::<S>(rng);
    let (mut chosen, mut losers, mut covered) = (Vec::new(), Vec::new(), BTreeSet::new());
    for (index, phase) in Phase::ALL.into_iter().enumerate() {
        for (&(collision, _), games) in &table {
            let candidate = |game| {
                let case = S::rescale(game, rng).in_phase(phase, rng);
                Candidate { kind: collision.name(), features: coverage::features(&case), case }
            };
            let games = games.iter().cycle().skip(index * RIVALS).take(RIVALS);
            let mut rivals = games.map(candidate).collect();
            chosen.extend(take_best(&mut rivals, &mut covered));
            losers.extend(rivals);
        }
    }
    chosen.extend((0..EXTRAS).map_while(|_| take_best(&mut losers, &mut covered)));
    chosen
}

/// Removes the candidate that adds the most to `covered`.
fn take_best(
    candidates: &mut Vec<Candidate>,
    covered: &mut BTreeSet<Feature>,
) -> Option<(&'static str, SnakeCase)> {
    for candidate in candidates.iter_mut() {
        candidate.features.retain(|feature| !covered.contains(feature));
    }
    let best = (0..candidates.len()).max_by_key(|&index| candidates[index].features.len())?;
    let Candidate { kind, case, features } = candidates.swap_remove(best);
    covered.extend(features);
    Some((kind, case))
}
