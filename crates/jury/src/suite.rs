//! Makes the rounds of cases: small ones, many more of middling size, and then the largest.
//!
//! In each round the author's own cases come first, since only a validator speaks for the others.

use std::collections::HashSet;
use std::time::Duration;

use gridwalk_judge::{Ending, Error, Fidelity, Job, Rng, Sink, Supply};

use crate::case::Case;
use crate::draw::{Drawer, Scale};
use crate::helpers::Helper;
use crate::inspection::{generated, generator_job};
use crate::oracle::{Oracle, Patience};
use crate::text::{self, Growth, Table};

pub const ROUNDS: u64 = 3;
const MEDIUM_ROUND: u64 = 1;
const LARGE_ROUND: u64 = 2;
/// A given case of more tokens waits for the large round.
const MOST_SMALL_LENGTH: usize = 5000;
/// The cases that are varied and grown have at most this many tokens.
const MOST_PARENT_LENGTH: usize = 300;
/// Cases are made and admitted so many at a time, and the time is looked at in between.
const CHUNK: usize = 20;
const LARGE_CHUNK: usize = 2;

/// How many cases of each kind a round asks for. It gets fewer if the helpers use up the time first.
struct Mix {
    generated: usize,
    drawn: usize,
    varied: usize,
    grown: usize,
    scale: Scale,
    /// In processor time: one for the generated cases, and one for each of the other kinds.
    allowances: [Duration; 2],
}

const fn seconds(generated: u64, other: u64) -> [Duration; 2] {
    [Duration::from_secs(generated), Duration::from_secs(other)]
}

const SMALL: Mix = Mix {
    generated: 80,
    drawn: 100,
    varied: 40,
    grown: 0,
    scale: Scale::Tiny,
    allowances: seconds(4, 2),
};
const MEDIUM: Mix = Mix {
    generated: 500,
    drawn: 140,
    varied: 100,
    grown: 4,
    scale: Scale::Medium,
    allowances: seconds(16, 2),
};
const LARGE: Mix = Mix {
    generated: 0,
    drawn: 12,
    varied: 0,
    grown: 2,
    scale: Scale::Large,
    allowances: seconds(0, 3),
};

pub struct Maker {
    pub oracle: Oracle,
    /// In order of size.
    given: Vec<Case>,
    drawer: Option<Drawer>,
    /// The small cases of the first round that the author made.
    parents: Vec<Case>,
    seed: u64,
    is_hurried: bool,
}

impl Maker {
    pub fn new(
        oracle: Oracle,
        given: Vec<Case>,
        seed: u64,
        is_hurried: bool,
    ) -> Result<Self, Error> {
        let drawing = oracle.helpers.validators.iter().find(|it| it.can_draw);
        let drawing = drawing.filter(|_| !oracle.helpers.references.is_empty());
        let rng = &mut Rng::new(seed, u64::from(u32::MAX));
        let drawer =
            drawing.map(|it| Drawer::survey(it.helper.clone(), rng)).transpose()?.flatten();
        Ok(Self { oracle, given, drawer, parents: Vec::new(), seed, is_hurried })
    }

    pub fn supply(&self) -> Supply {
        let helpers = &self.oracle.helpers;
        match (helpers.references.len(), helpers.validators.len(), helpers.generators.len()) {
            (0, _, _) | (_, 0, 0) => Supply::Fixed,
            _ if self.oracle.can_validate() => Supply::Free,
            _ => Supply::Generated,
        }
    }

    /// The validator's upper bounds on the numbers that count something.
    pub fn largest_counts(&self) -> Option<Vec<i64>> {
        self.drawer.as_ref().map(Drawer::largest_counts).filter(|it| !it.is_empty())
    }

    pub fn first_round(&mut self) -> Result<Vec<Case>, Error> {
        let rng = &mut Rng::new(self.seed, 0);
        let mut authored = self.admitted(self.given(|case| !self.waits(case)), Patience::Much)?;
        authored.extend(self.generated(&SMALL, rng)?);
        let is_small = |case: &&Case| case.size.length <= MOST_PARENT_LENGTH;
        self.parents = authored.iter().filter(is_small).cloned().collect();
        // Two files may hold the same input, and each counts towards a score.
        let cases = match self.supply() {
            Supply::Fixed => authored,
            _ => {
                self.oracle.learn_format(&authored)?;
                in_order(authored, self.derived(&SMALL, rng)?)
            }
        };
        self.oracle.remember(&cases);
        Ok(cases)
    }

    pub fn later_round(&self, round: u64) -> Result<Vec<Case>, Error> {
        let rng = &mut Rng::new(self.seed, round);
        let (authored, mix) = match round {
            LARGE_ROUND => (self.large_authored()?, &LARGE),
            _ => (self.generated(&MEDIUM, rng)?, &MEDIUM),
        };
        let mut derived = self.derived(mix, rng)?;
        if round == MEDIUM_ROUND {
            derived.extend(self.extremes(rng)?);
        }
        Ok(in_order(authored, derived))
    }

    pub fn fresh(&self, rng: &mut Rng, count: usize) -> Result<Vec<Case>, Error> {
        // Each costs a run of every helper, so they are few.
        let few = count / 16;
        let mix = Mix { generated: few, drawn: few, varied: few, ..SMALL };
        let mut derived = self.derived(&mix, rng)?;
        derived.extend(
            self.derived(&Mix { drawn: few / 2, scale: Scale::Medium, varied: 0, ..mix }, rng)?,
        );
        let mut cases = in_order(self.generated(&mix, rng)?, derived);
        cases.retain(|it| it.size.length <= MOST_SMALL_LENGTH);
        Ok(cases)
    }

    fn given(&self, is_wanted: impl Fn(&Case) -> bool) -> Vec<Case> {
        self.given.iter().filter(|it| is_wanted(it)).cloned().collect()
    }

    /// Whether a given case is kept for the large round.
    fn waits(&self, case: &Case) -> bool {
        self.supply() != Supply::Fixed
            && case.size.length > MOST_SMALL_LENGTH
            && self.given.first() != Some(case)
    }

    fn large_authored(&self) -> Result<Vec<Case>, Error> {
        let mut cases = self.given(|case| self.waits(case));
        for generator in &self.oracle.helpers.single_generators {
            cases.extend(self.printed_by(generator, &[generator.job("", Fidelity::Exact)])?);
        }
        self.admitted(cases, Patience::Much)
    }

    fn generated(&self, mix: &Mix, rng: &mut Rng) -> Result<Vec<Case>, Error> {
        let mut generators = self.oracle.helpers.generators.iter().cycle();
        self.gathered(mix.generated, CHUNK, mix.allowances[0], Patience::Little, rng, |rng| {
            let Some(generator) = generators.next() else { return Ok(Vec::new()) };
            let job = |_| generator_job(generator, rng.range(1..=i32::MAX as u64));
            self.printed_by(generator, &Vec::from_iter((0..CHUNK).map(job)))
        })
    }

    fn printed_by(&self, generator: &Helper, jobs: &[Job]) -> Result<Vec<Case>, Error> {
        let mut cases = Vec::new();
        for (job, attempt) in jobs.iter().zip(self.oracle.meter.run(generator, jobs)?) {
            match attempt.ending {
                Ending::Finished => cases.push(generated(generator, &attempt.output)),
                // This limit is ours, and not the problem's.
                Ending::TooMuchOutput(Sink::Output { .. }) => {}
                _ => self.oracle.defects.add_failure(
                    &generator.name,
                    &job.arguments.concat(),
                    true,
                    &attempt,
                ),
            }
        }
        Ok(cases)
    }

    fn derived(&self, mix: &Mix, rng: &mut Rng) -> Result<Vec<Case>, Error> {
        let mut cases = Vec::new();
        if self.supply() != Supply::Free {
            return Ok(cases);
        }
        let (chunk, patience) = match mix.scale {
            Scale::Large => (LARGE_CHUNK, Patience::Much),
            _ => (CHUNK, Patience::Little),
        };
        let (allowance, mut drawn) = (mix.allowances[1], 0);
        let bounds = self.drawer.as_ref().map(Drawer::bounds).unwrap_or_default();
        if let Some(drawer) = &self.drawer {
            cases.extend(self.gathered(mix.drawn, chunk, allowance, patience, rng, |rng| {
                drawn += chunk;
                drawer.draw(mix.scale, drawn - chunk..drawn, rng, &self.oracle.meter)
            })?);
        }
        if self.parents.is_empty() {
            return Ok(cases);
        }
        let parent = |rng: &mut Rng| Table::of(&self.parents[rng.index(self.parents.len())].text);
        cases.extend(self.gathered(mix.varied, CHUNK, allowance, patience, rng, |rng| {
            let varied = |_| Case::derived(text::varied(parent(rng), &bounds, rng));
            Ok((0..CHUNK).map(varied).collect())
        })?);
        let growth = Growth {
            most_tokens: mix.scale.most_tokens(),
            bounds: &bounds,
            keeps_first_line: self.drawer.as_ref().is_some_and(Drawer::counts_tests),
            is_legal: &|table| Ok(!self.oracle.legal(&[&Case::derived(table)])?.is_empty()),
        };
        cases.extend(self.gathered(mix.grown, 1, allowance, patience, rng, |rng| {
            Ok(vec![Case::derived(growth.grown(parent(rng), rng)?)])
        })?);
        Ok(cases)
    }

    /// A validator that cannot draw does not say what its bounds are, so round ones are put to it.
    fn extremes(&self, rng: &mut Rng) -> Result<Vec<Case>, Error> {
        if self.supply() != Supply::Free || self.drawer.is_some() {
            return Ok(Vec::new());
        }
        let mut parents = Vec::from_iter(self.parents.iter().map(|it| Table::of(&it.text)));
        parents.sort_by_key(Table::token_count);
        let has_negative = parents.iter().flat_map(Table::numbers).any(|it| it.1 < 0);
        let signs: &[i64] = if has_negative { &[1, -1] } else { &[1] };
        let chosen = parents.first().into_iter().chain(parents.get(parents.len() / 2));
        let tables = Vec::from_iter(chosen.flat_map(|it| text::extremes(it, signs)));
        let mut rest = tables.iter().map(Case::derived);
        self.gathered(tables.len(), CHUNK, MEDIUM.allowances[1], Patience::Little, rng, |_| {
            Ok(rest.by_ref().take(CHUNK).collect())
        })
    }

    /// Calls `make` for `count` cases in chunks, or until the helpers have used the `allowance`.
    fn gathered(
        &self,
        count: usize,
        chunk: usize,
        allowance: Duration,
        patience: Patience,
        rng: &mut Rng,
        mut make: impl FnMut(&mut Rng) -> Result<Vec<Case>, Error>,
    ) -> Result<Vec<Case>, Error> {
        // How many chunks there is time for must not change what is drawn after them.
        let rng = &mut Rng::new(rng.range(0..=u64::MAX), 0);
        let (end, mut cases) = (self.oracle.meter.used() + allowance, Vec::new());
        let mut seen = HashSet::new();
        for _ in (0..count.div_ceil(chunk))
            .take_while(|_| !self.is_hurried || self.oracle.meter.used() < end)
        {
            let mut made = make(rng)?;
            made.retain(|it| seen.insert(it.text.clone()));
            cases.extend(self.admitted(made, patience)?);
        }
        Ok(cases)
    }

    fn admitted(&self, mut cases: Vec<Case>, patience: Patience) -> Result<Vec<Case>, Error> {
        self.oracle.admit(&Vec::from_iter(&cases), patience)?;
        cases.retain(Case::is_admitted);
        Ok(cases)
    }
}

/// Each kind by size, without repeats.
fn in_order(mut authored: Vec<Case>, mut derived: Vec<Case>) -> Vec<Case> {
    authored.sort_by_key(|it| it.size);
    derived.sort_by_key(|it| it.size);
    let mut seen = HashSet::new();
    authored.into_iter().chain(derived).filter(|it| seen.insert(it.text.clone())).collect()
}
