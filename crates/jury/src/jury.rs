//! The jury's cases and programs, as the judge's [`Rules`].

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use gridwalk_judge::{
    Answer, Attempt, Comparison, Defect, Error, Fidelity, Flaw, MEGABYTE, Rng, Rules, Size, Supply,
    Usage,
};
use gridwalk_task::{Info, RulesTask};

use crate::case::{Case, GivenCase, Origin};
use crate::helpers::Helpers;
use crate::inspection::{Refusal, inspect, silent};
use crate::oracle::{Oracle, Patience};
use crate::suite::{self, Maker};
use crate::text::{self, Table};

/// So many of the first cases stand in for the samples.
const SAMPLES: usize = 3;
/// The numbers of an input's first line are mostly the sizes that arrays must hold.
const MOST_BOUNDS: usize = 3;
const MOST_LETTERS: usize = 8;
/// A case is left out if the reference prints twice as much.
const LONGEST_ANSWER: u64 = 8 * MEGABYTE;

pub struct Terms {
    /// Before any language's allowance.
    pub limits: Usage,
    pub comparison: Comparison,
    /// It decides the cases of every round. The seeds that [`Rules`] are given later play no part.
    pub seed: u64,
    /// Whether slow helpers get to make fewer cases. If not, no clock decides which cases there are.
    pub is_hurried: bool,
}

pub struct Jury {
    maker: Maker,
    first_round: Vec<Case>,
    /// The others of the default run, once they have been asked for.
    later_rounds: RefCell<BTreeMap<u64, Vec<Case>>>,
}

impl Jury {
    /// Tries the helpers, and makes the first round.
    pub fn task(
        helpers: Helpers,
        given: Vec<GivenCase>,
        terms: &Terms,
    ) -> Result<RulesTask<Self>, Refusal> {
        let mut given: Vec<Case> = given.into_iter().map(Case::from).collect();
        given.sort_by_key(|case| case.size);
        let longest_given = given.iter().filter_map(Case::given_answer).map(str::len).max();
        let longest_made = if helpers.references.is_empty() { 0 } else { LONGEST_ANSWER };
        let mut oracle = Oracle::new(helpers, terms.comparison);
        inspect(&mut oracle, &given)?;
        let mut maker = Maker::new(oracle, given, terms.seed, terms.is_hurried)?;
        let first_round = maker.first_round()?;
        if first_round.is_empty() {
            return Err(Refusal::NoCases);
        }

        // Without a validator, nothing says that the problem has only one input.
        if let ([only], []) = (&first_round[..], &maker.oracle.helpers.validators[..])
            && let Origin::Generator(name) = &only.origin
        {
            return Err(Flaw::ConstantGenerator(name.clone()).into());
        }

        let is_blank = |case: &Case| {
            case.given_answer().is_none() && Self::answer(case).text().trim().is_empty()
        };
        if let Some(reference) = maker.oracle.helpers.references.first()
            && first_round.iter().all(is_blank)
        {
            return Err(silent(&reference.helper));
        }

        let inputs = || first_round.iter().map(|it| it.text.as_str());
        let info = Info {
            limits: terms.limits,
            longest_answer: longest_made.max(longest_given.unwrap_or(0) as u64),
            bounds: maker.largest_counts().unwrap_or_else(|| bounds(inputs())),
            letters: letters(inputs()),
            ..Info::default()
        };
        Ok(RulesTask { rules: Self { maker, first_round, later_rounds: RefCell::default() }, info })
    }

    /// The run of the helper that refuses `input` or fails on it, if one does.
    pub fn objection(&self, input: &str) -> Result<Option<(String, Attempt)>, Error> {
        let (oracle, case) = (&self.maker.oracle, Case::new(input.into(), Origin::Stated));
        let refused = oracle.helpers.objections(&[&case], &oracle.meter)?.pop().flatten();
        if let Some((validator, attempt)) = refused {
            return Ok(Some((validator.name.clone(), attempt)));
        }
        let Some(reference) = oracle.helpers.references.first().map(|it| &it.helper) else {
            return Ok(None);
        };
        let attempt = reference.run_once(reference.job(input, Fidelity::Exact))?;
        Ok((attempt.status() != Some(0)).then(|| (reference.name.clone(), attempt)))
    }
}

impl Rules for Jury {
    type Case = Case;

    const ROUNDS: u64 = suite::ROUNDS;
    const IS_EFFORT_KNOWN: bool = false;

    fn parse(&self, text: &str) -> Option<Case> {
        let case = Case::new(text.into(), Origin::Stated);
        self.maker.oracle.recall(&case).filter(Case::is_admitted).or(Some(case))
    }

    fn supply(&self) -> Supply {
        self.maker.supply()
    }

    fn answer(case: &Case) -> Answer {
        case.answer.get().cloned().flatten().expect("only an admitted case is judged on")
    }

    fn answers(_case: &Case) -> Vec<i128> {
        Vec::new()
    }

    fn name(case: &Case) -> Option<String> {
        matches!(case.origin, Origin::File { .. }).then(|| case.author().map(String::from))?
    }

    fn samples(&self) -> Vec<Case> {
        self.first_round.iter().take(SAMPLES).cloned().collect()
    }

    fn suite(&self, _seed: u64, _round: u64) -> Vec<Case> {
        self.first_round.clone()
    }

    fn later_round(&self, _seed: u64, round: u64) -> Result<Vec<Case>, Error> {
        if let Some(cases) = self.later_rounds.borrow().get(&round) {
            return Ok(cases.clone());
        }
        let cases = self.maker.later_round(round)?;
        if round < Self::ROUNDS {
            self.maker.oracle.remember(&cases);
            self.later_rounds.borrow_mut().insert(round, cases.clone());
        }
        Ok(cases)
    }

    fn fresh(&self, rng: &mut Rng, count: usize) -> Result<Vec<Case>, Error> {
        self.maker.fresh(rng, count)
    }

    fn admit(&self, cases: &[&Case]) -> Result<Vec<bool>, Error> {
        self.maker.oracle.admit(cases, Patience::Little)?;
        Ok(cases.iter().map(|it| it.is_admitted()).collect())
    }

    fn vouch(&self, case: &Case) -> Result<bool, Error> {
        self.maker.oracle.vouch(case)
    }

    fn is_authored(case: &Case) -> bool {
        case.is_authored()
    }

    fn defects(&self) -> Result<Vec<Defect>, Error> {
        self.maker.oracle.defects.all()
    }

    fn random(&self, rng: &mut Rng) -> Case {
        self.first_round[rng.index(self.first_round.len())].clone()
    }

    fn mutate(case: &Case, rng: &mut Rng) -> Option<Case> {
        Some(Case::derived(text::varied(Table::of(&case.text), &[], rng)))
    }

    fn simpler(case: &Case) -> impl Iterator<Item = Case> {
        text::simpler(Table::of(&case.text)).map(Case::derived).filter(|it| it.size < case.size)
    }

    fn size(case: &Case) -> Size {
        case.size
    }

    fn effort(case: &Case) -> u128 {
        case.effort
    }
}

/// The largest value that each of the first few tokens takes.
fn bounds<'a>(inputs: impl Iterator<Item = &'a str> + Clone) -> Vec<i64> {
    let token = |input: &str, index| {
        input.lines().next()?.split_whitespace().nth(index)?.parse::<i32>().ok()
    };
    let largest =
        (0..MOST_BOUNDS).filter_map(|index| inputs.clone().filter_map(|it| token(it, index)).max());
    largest.map(i64::from).filter(|&it| it > 0).collect::<BTreeSet<_>>().into_iter().collect()
}

/// The letters that stand alone, if they are few enough to be commands.
fn letters<'a>(inputs: impl Iterator<Item = &'a str>) -> Vec<char> {
    let alone =
        inputs.flat_map(str::split_ascii_whitespace).filter_map(|it| it.parse::<char>().ok());
    let letters: BTreeSet<char> = alone.filter(char::is_ascii_alphabetic).collect();
    if letters.len() <= MOST_LETTERS { letters.into_iter().collect() } else { Vec::new() }
}
