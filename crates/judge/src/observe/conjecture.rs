//! Guesses the simplest claim of each family that fits all the runs so far.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::condition::{Atom, Condition};
use super::statement::{Claim, Subject, SubjectKind};
use crate::fact::Property;
use crate::rules::Rules;
use crate::trial::{Failure, Trial};

/// Any game needs a few turns or cells to go wrong at all, so a lower bound is not worth saying.
const LEAST_BOUND: u128 = 20;
/// A condition must rule out at least this share of the passes.
const LEAST_RULED_OUT: f64 = 0.3;
/// A second atom must leave no more than this share of the passes that the best single one leaves.
const PAIR_PENALTY: f64 = 0.5;
/// One pass in this many is added to each count, so that a second atom is not chosen to rule out a
/// few passes that are right by luck.
const CHANCE_PASSES: usize = 25;
/// Like [`PAIR_PENALTY`], for each qualifier such as a heading.
const QUALIFIER_PENALTY: f64 = 0.95;
/// Like [`PAIR_PENALTY`], for saying what the failures lack, which is harder to act on.
const ABSENCE_PENALTY: f64 = 0.6;

/// The trials that can tell whether the program fails in the subject's way.
pub struct Evidence<'a, R: Rules> {
    subject: &'a Subject,
    /// The counterexample that the report shows. A claim must apply to it.
    shown: &'a Trial<R>,
    pub failing: Vec<&'a Trial<R>>,
    passing: Vec<&'a Trial<R>>,
}

pub type Family<R> = fn(&Evidence<R>) -> Option<Claim>;

impl<'a, R: Rules> Evidence<'a, R> {
    pub fn new(subject: &'a Subject, shown: &'a Trial<R>, trials: &'a [Rc<Trial<R>>]) -> Self {
        let (mut failing, mut passing) = (Vec::new(), Vec::new());
        for trial in trials {
            match subject.is_shown_by(trial) {
                Some(true) => failing.push(&**trial),
                Some(false) => passing.push(&**trial),
                None => {}
            }
        }
        Self { subject, shown, failing, passing }
    }

    fn all(&self) -> impl Iterator<Item = &'a Trial<R>> {
        self.failing.iter().chain(&self.passing).copied()
    }

    /// A program that ignores its input.
    pub fn constant(&self) -> Option<Claim> {
        let is_wrong_answer = self.subject.kind == SubjectKind::Failure(Failure::WrongAnswer);
        if !is_wrong_answer {
            return self.passing.is_empty().then_some(Claim::Always);
        }
        let number = self.subject.moment(self.shown)?;
        let mut numbers =
            self.all().filter_map(|trial| self.subject.known_faults.printed(trial)).flatten();
        numbers.all(|&other| other == number).then_some(Claim::AlwaysPrints(number))
    }

    pub fn offset(&self) -> Option<Claim> {
        let difference = self.subject.difference(self.shown)?;
        let is_same = |trial: &&Trial<R>| self.subject.difference(trial) == Some(difference);
        self.failing.iter().all(is_same).then_some(Claim::OffBy(difference))
    }

    /// The event that the program never outlives, and that accounts for the most failures.
    pub fn stopping_event(&self) -> Option<Claim> {
        let order = |trial: &Trial<R>, event: &Property| {
            Some(self.subject.moment(trial)?.cmp(trial.profile().first_times.get(event)?))
        };
        let stops_there =
            |trial: &Trial<R>, event: &_| order(trial, event).is_some_and(|it| it.is_eq());
        let events = self.shown.profile().first_times.keys().filter(|event| {
            stops_there(self.shown, event)
                && self.all().all(|trial| order(trial, event).is_none_or(|it| it.is_le()))
        });
        let explained = |event| self.failing.iter().filter(|it| stops_there(it, event)).count();
        let best =
            events.min_by_key(|&event| (usize::MAX - explained(event), event.qualifier_count()))?;
        (4 * explained(best) >= self.failing.len()).then_some(Claim::StopsAt(*best))
    }

    /// The rarest event that happens at every moment at which the program stops too early.
    pub fn event_at_every_stop(&self) -> Option<Claim> {
        let events = |trial: &Trial<R>| {
            self.subject.moment(trial).map(|it| R::events_at(&trial.case, it)).unwrap_or_default()
        };
        let mut shared = events(self.shown);
        for trial in &self.failing {
            if shared.is_empty() {
                break;
            }
            let own = events(trial);
            shared.retain(|event| own.contains(event));
        }
        let rarest = shared.into_iter().min_by_key(|&event| self.passes_with(Atom::Has(event)));
        rarest.map(Claim::StopsOnlyAt)
    }

    /// The condition that every failure meets and the fewest passes do, with a penalty for length.
    pub fn necessary_condition(&self) -> Option<Claim> {
        let mut best = (self.passing.len() as f64 * (1.0 - LEAST_RULED_OUT), None);
        let mut consider = |condition: Condition, atoms: &[Atom]| {
            let passes = self.passing.iter().filter(|it| condition.holds(it.profile())).count();
            let mut score = self.score(passes) / PAIR_PENALTY.powi(atoms.len() as i32 - 1);
            for atom in atoms {
                if let Atom::Has(property) = atom {
                    score /= QUALIFIER_PENALTY.powi(property.qualifier_count() as i32);
                }
            }
            if score < best.0 {
                best = (score, Some((condition, passes)));
            }
        };
        let necessary = self.necessary_atoms();
        for (index, &first) in necessary.iter().enumerate() {
            consider(Condition::One(first), &[first]);
            for &second in &necessary[..index] {
                consider(Condition::Both(second, first), &[first, second]);
            }
        }
        for (first, second) in self.covering_pairs() {
            consider(Condition::Either(first, second), &[first, second]);
        }

        let is_certain = self.subject.is_certain();
        if is_certain && let Some(atom) = self.exact_bound() {
            return Some(Claim::JustWhen(Condition::One(atom)));
        }
        if let Some((property, passes)) = self.safest_property()
            && self.score(passes) / ABSENCE_PENALTY < best.0
        {
            return Some(Claim::NeverWhen(property));
        }
        best.1.map(|(condition, passes)| match passes {
            0 if is_certain => Claim::JustWhen(condition),
            _ => Claim::OnlyWhen(condition),
        })
    }

    /// Lower is better: the passes that a condition fails to rule out.
    fn score(&self, passes: usize) -> f64 {
        (passes + 1 + self.passing.len() / CHANCE_PASSES) as f64
    }

    /// The commonest property that no failure has, with the number of passes that lack it too.
    fn safest_property(&self) -> Option<(Property, usize)> {
        let mut counts: BTreeMap<Property, usize> = BTreeMap::new();
        for &property in self.passing.iter().flat_map(|trial| &trial.profile().properties) {
            *counts.entry(property).or_default() += 1;
        }
        for property in self.failing.iter().flat_map(|trial| &trial.profile().properties) {
            counts.remove(property);
        }
        let (property, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
        Some((property, self.passing.len() - count))
    }

    fn passes_with(&self, atom: Atom) -> usize {
        self.passing.iter().filter(|trial| atom.holds(trial.profile())).count()
    }

    /// The least value of each quantity among the failures.
    fn least_quantities(&self) -> impl Iterator<Item = (&'static str, u128)> {
        self.shown.profile().quantities().filter_map(|(quantity, _)| {
            Some((quantity, self.failing.iter().map(|it| it.profile().quantity(quantity)).min()?))
        })
    }

    /// The atoms that hold for every failure.
    fn necessary_atoms(&self) -> Vec<Atom> {
        let properties = self.shown.profile().properties.iter().map(|&it| Atom::Has(it));
        // The size at which time runs out depends on the machine, and on what else it is doing.
        let is_sharp = self.subject.kind != SubjectKind::Failure(Failure::TimeOut);
        let bounds = self.least_quantities().filter(|&(_, least)| is_sharp && least > LEAST_BOUND);
        let shared =
            properties.filter(|it| self.failing.iter().all(|trial| it.holds(trial.profile())));
        shared
            .chain(bounds.map(|(quantity, least)| Atom::Over(quantity, round_below(least))))
            .collect()
    }

    /// Each quantity that is greater in every failure than in any pass, with the greatest value
    /// that passes and the least that fails.
    fn separations(&self) -> impl Iterator<Item = (&'static str, u128, u128)> {
        self.least_quantities().filter_map(|(quantity, least)| {
            let most = self.passing.iter().map(|it| it.profile().quantity(quantity)).max()?;
            (least > LEAST_BOUND && most < least).then_some((quantity, most, least))
        })
    }

    pub fn separating_quantity(&self) -> Option<&'static str> {
        let is_certain = self.subject.is_certain();
        self.separations().next().filter(|_| is_certain).map(|(quantity, ..)| quantity)
    }

    fn exact_bound(&self) -> Option<Atom> {
        let (quantity, _, least) =
            self.separations().find(|&(_, most, least)| most + 1 == least)?;
        Some(Atom::AtLeast(quantity, least))
    }

    /// Pairs of properties of which each failure has one, and each is needed for a tenth of them.
    fn covering_pairs(&self) -> Vec<(Atom, Atom)> {
        let mut pairs = Vec::new();
        for first in &self.shown.profile().properties {
            let has = |trial: &Trial<R>, property| trial.profile().properties.contains(property);
            let rest: Vec<_> = self.failing.iter().filter(|trial| !has(trial, first)).collect();
            let is_needed = |count: usize| count >= (self.failing.len() / 10).max(5);
            if !is_needed(rest.len()) {
                continue;
            }
            let candidates: &BTreeSet<Property> = &rest[0].profile().properties;
            for second in candidates.iter().filter(|it| rest.iter().all(|trial| has(trial, it))) {
                if is_needed(self.failing.iter().filter(|trial| !has(trial, second)).count()) {
                    pairs.push((Atom::Has(*first), Atom::Has(*second)));
                }
            }
        }
        pairs
    }
}

/// The greatest round number below `number`. The least failing value seen is seldom the true
/// threshold, which tends to be an array's size or a type's range.
fn round_below(number: u128) -> u128 {
    let below = number - 1;
    let unit = 10_u128.pow(below.ilog10());
    let binary = if number > 100 { (1 << number.ilog2()) - 1 } else { 0 };
    (below / unit * unit).max(binary)
}

#[cfg(test)]
mod tests {
    #[test]
    fn bounds_are_rounded_down_to_likely_thresholds() {
        let bounds = [41, 100, 101, 113, 128, 198, 10_000, 40_000, 1 << 31].map(super::round_below);
        assert_eq!(bounds, [40, 90, 100, 100, 127, 127, 9000, 32_767, (1 << 31) - 1]);
    }
}
