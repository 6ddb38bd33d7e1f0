//! All that the judge knows of a problem.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::hash::Hash;

use crate::answer::Answer;
use crate::belief::{Belief, Mistake};
use crate::defect::Defect;
use crate::executor::Error;
use crate::fact::{Fact, Property};
use crate::rng::Rng;

/// A plain simulation never runs out of time, memory or stack on less [effort](Rules::effort).
pub(crate) const SMALL_EFFORT: u128 = 200;

/// A problem, as the judge sees it. The cases come from a value, and all else follows from a case
/// alone. The methods that can fail are for a problem whose cases and answers come from other
/// programs. The other methods that have defaults only make reports better.
pub trait Rules {
    /// One input. It displays as the contest writes it.
    type Case: Clone + Eq + Hash + Display + 'static;

    /// The table that [`misreadings!`](crate::misreadings) makes.
    const MISREADINGS: &'static [Mistake] = &[];
    /// How many rounds the default run has. Each is begun only if all before it have passed.
    const ROUNDS: u64 = 1;
    /// Whether [`Self::effort`] is more than a guess.
    const IS_EFFORT_KNOWN: bool = true;
    const CRASH_CAUSES: &'static [CrashCause<Self::Case>] = &[];

    fn parse(&self, text: &str) -> Option<Self::Case>;

    fn supply(&self) -> Supply {
        Supply::Free
    }

    /// The right output, for a case that has been [admitted](Self::admit).
    fn answer(case: &Self::Case) -> Answer;

    /// What the case is called, if it came from a file.
    fn name(_case: &Self::Case) -> Option<String> {
        None
    }

    /// What a program with this belief prints. `None` if such programs differ, or if working it
    /// out would take too long.
    fn predict(_belief: &Belief, _case: &Self::Case) -> Option<Vec<i128>> {
        None
    }

    fn samples(&self) -> Vec<Self::Case>;

    /// The cases to judge on, the most telling first. Round 0 is the default, and each later round
    /// is a fresh set.
    fn suite(&self, seed: u64, round: u64) -> Vec<Self::Case>;

    /// The suite of a round after the first.
    fn later_round(&self, seed: u64, round: u64) -> Result<Vec<Self::Case>, Error> {
        Ok(self.suite(seed, round))
    }

    /// At most `count` cases outside the suite, which are quick to run.
    fn fresh(&self, rng: &mut Rng, count: usize) -> Result<Vec<Self::Case>, Error> {
        let case = |_| if rng.one_in(4) { self.short(rng) } else { self.random(rng) };
        Ok((0..count).map(case).collect())
    }

    /// Whether each case is legal and has a known answer. No other is put to the program.
    fn admit(&self, cases: &[&Self::Case]) -> Result<Vec<bool>, Error> {
        Ok(vec![true; cases.len()])
    }

    /// Whether the case's answer is certain enough to fail a program on. It may be slow to tell.
    fn vouch(&self, _case: &Self::Case) -> Result<bool, Error> {
        Ok(true)
    }

    /// Whether the problem's author made the case, so that more than a validator speaks for it.
    fn is_authored(_case: &Self::Case) -> bool {
        true
    }

    /// What has been found wrong with the problem itself.
    fn defects(&self) -> Result<Vec<Defect>, Error> {
        Ok(Vec::new())
    }

    /// A case that is quick to run. Together they should cover every kind of situation.
    fn random(&self, rng: &mut Rng) -> Self::Case;

    /// A case of very few lines, whose numbers may be of any size.
    fn short(&self, rng: &mut Rng) -> Self::Case {
        self.random(rng)
    }

    /// `case` with one small random change. `None` if that is known to make it illegal.
    fn mutate(_case: &Self::Case, _rng: &mut Rng) -> Option<Self::Case> {
        None
    }

    /// A case that is as telling under `belief` as a random one is under the real rules.
    fn steer(_belief: &Belief, _rng: &mut Rng) -> Option<Self::Case> {
        None
    }

    /// Cases of smaller [size](Self::size) that mean nearly the same, the boldest change first.
    fn simpler(_case: &Self::Case) -> impl Iterator<Item = Self::Case> {
        std::iter::empty()
    }

    /// `case` with `factor` times the effort, or as near that as is legal.
    fn enlarged(_case: &Self::Case, _factor: u64) -> Option<Self::Case> {
        None
    }

    /// The right answers, where they are whole numbers.
    fn answers(case: &Self::Case) -> Vec<i128> {
        Self::answer(case).numbers().unwrap_or_default().into()
    }

    fn size(case: &Self::Case) -> Size;

    /// Roughly the steps that a plain simulation takes.
    fn effort(case: &Self::Case) -> u128;

    fn profile(_case: &Self::Case) -> Profile {
        Profile::default()
    }

    /// Where an answer is a moment: what happens at that moment of the real run.
    fn events_at(_case: &Self::Case, _moment: i128) -> Vec<Property> {
        Vec::new()
    }

    /// What the wrong answers `printed` would mean on this case.
    fn interpret(_case: &Self::Case, _printed: &[i128]) -> Vec<Fact> {
        Vec::new()
    }

    /// The symptom to name if this is the smallest case that exhausts time, memory or stack.
    fn cost_symptom(_case: &Self::Case) -> Option<Mistake> {
        None
    }
}

/// Which cases a problem has besides its suite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Supply {
    /// None.
    Fixed,
    /// More of the same, but none may be altered, since nothing could tell whether it stays legal.
    Generated,
    #[default]
    Free,
}

/// How hard a case is to follow by hand. Its length counts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    /// In lines, or in tokens for a problem whose lines may be long.
    pub length: usize,
    /// The sum of its numbers, or the count of its letters.
    pub weight: u64,
}

/// The vocabulary in which failing cases are told from passing ones.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub properties: BTreeSet<Property>,
    /// Quantities that a report gives to say how large the case is.
    pub dimensions: Vec<(&'static str, u128)>,
    /// Other quantities.
    pub measures: Vec<(&'static str, u128)>,
    /// Where an answer is a moment: when each event first happens.
    pub first_times: BTreeMap<Property, i128>,
}

/// A symptom that is named when a program's crashes follow one circumstance of the input.
pub struct CrashCause<Case> {
    pub symptom: Mistake,
    /// The program plays the case by the given belief.
    pub exposure: fn(&Case, &Belief) -> Exposure,
}

/// Whether a program with some symptom crashes on a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exposure {
    Never,
    Maybe,
    Always,
}

impl Profile {
    /// Dimensions and measures alike.
    pub fn quantities(&self) -> impl Iterator<Item = (&'static str, u128)> + '_ {
        self.dimensions.iter().chain(&self.measures).copied()
    }

    /// 0 for a quantity that the problem lacks.
    pub fn quantity(&self, id: &str) -> u128 {
        self.quantities().find(|&(name, _)| name == id).map_or(0, |(_, value)| value)
    }
}
