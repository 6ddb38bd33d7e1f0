//! Finds plans that meet a validator's checks, and which of its numbers count something.

use std::collections::BTreeSet;
use std::ops::Range;

use gridwalk_judge::{Attempt, Error, Fidelity, Job, Rng};

use super::plan::{HIGHEST, Kind, PLAN_FILE, Plan, Site, Style};
use crate::case::Case;
use crate::helpers::{Helper, ICPC_YES, Meter};

/// The survey tries so many plans at a time, until enough are legal.
const GENERATION: usize = 16;
const MOST_GENERATIONS: usize = 8;
const ENOUGH_LEGAL: usize = 10;
/// Only so many sites are tested for being a count.
const MOST_TESTED: usize = 12;
/// A count is one that makes the input longer at each of these values.
const TEST_VALUES: [u64; 3] = [1, 3, 6];
const MOST_TESTS: u64 = 8;
/// The first read is repeated in an input that goes on up to a mark. Nothing bounds that, so we do.
const MOST_RECORDS: u64 = 128;
/// The first plans of every so many give all their values one of these styles. A validator that refuses
/// it at one size may allow it at another.
const CYCLE: usize = 12;
const SHARED_STYLES: [Style; 5] = [
    HIGHEST,
    Style::Lowest,
    Style::Uniform,
    Style::Winding { is_rising: true },
    Style::Winding { is_rising: false },
];
/// So many of the large cases have every count at its upper bound.
const FULL_SIZED: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Tiny,
    Medium,
    Large,
}

pub struct Drawer {
    validator: Helper,
    /// In the order in which they were first reached.
    sites: Vec<Site>,
    counts: BTreeSet<u32>,
    /// Plans that have given a legal input.
    legal: Vec<Plan>,
}

struct Drawing {
    /// `None` if the validator refused it.
    input: Option<String>,
    sites: Vec<Site>,
}

impl Scale {
    pub fn most_tokens(self) -> usize {
        match self {
            Self::Tiny => 1200,
            Self::Medium => 3000,
            Self::Large => 1_100_000,
        }
    }
}

impl Drawing {
    fn reads(&self) -> u64 {
        self.sites.iter().map(|it| it.reads).sum()
    }
}

impl Drawer {
    /// `None` if the validator reads nothing that can be drawn.
    pub fn survey(validator: Helper, rng: &mut Rng) -> Result<Option<Self>, Error> {
        let mut drawer =
            Self { validator, sites: Vec::new(), counts: BTreeSet::new(), legal: Vec::new() };
        let mut furthest = (0, Plan { most_tokens: Scale::Tiny.most_tokens(), ..Plan::default() });
        for generation in 0..MOST_GENERATIONS {
            let size = if generation == 0 { 2 } else { GENERATION };
            let plans: Vec<Plan> = (0..size).map(|_| drawer.guess(&furthest.1, rng)).collect();
            for (drawing, plan) in drawer.run(&plans, &Meter::default())?.into_iter().zip(plans) {
                drawer.learn(&drawing.sites);
                if drawing.input.is_some() {
                    drawer.legal.push(plan);
                } else if drawing.sites.len() >= furthest.0 {
                    furthest = (drawing.sites.len(), plan);
                }
            }
            if drawer.legal.len() >= ENOUGH_LEGAL || drawer.sites.is_empty() {
                break;
            }
        }
        drawer.find_counts()?;
        Ok(Some(drawer).filter(|it| !it.sites.is_empty()))
    }

    /// Every bound of a number, in order.
    pub fn bounds(&self) -> Vec<i64> {
        let numbers = self.sites.iter().filter(|it| it.kind != Kind::Letter);
        numbers.flat_map(|it| [it.low, it.high]).collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn largest_counts(&self) -> Vec<i64> {
        let counts = self.sites.iter().filter(|it| self.is_count(it) && it.kind != Kind::Tests);
        let bounds = counts.map(|it| it.high).filter(|&it| it < i64::from(i32::MAX));
        bounds.collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn counts_tests(&self) -> bool {
        self.sites.iter().any(|it| it.kind == Kind::Tests)
    }

    /// The legal ones among a round's drawings with these numbers.
    pub fn draw(
        &self,
        scale: Scale,
        numbers: Range<usize>,
        rng: &mut Rng,
        meter: &Meter,
    ) -> Result<Vec<Case>, Error> {
        let plans: Vec<Plan> = numbers.filter_map(|it| self.plan(scale, it, rng)).collect();
        let drawings = self.run(&plans, meter)?;
        Ok(drawings.into_iter().filter_map(|it| it.input).map(Case::derived).collect())
    }

    fn is_count(&self, site: &Site) -> bool {
        matches!(site.kind, Kind::Length | Kind::Tests) || self.counts.contains(&site.id)
    }

    /// A plan for a small input, either new or near one that did well.
    fn guess(&self, furthest: &Plan, rng: &mut Rng) -> Plan {
        let parent = self.legal.get(rng.index(self.legal.len() + 1)).unwrap_or(furthest);
        let (mut plan, keeps_most) = (parent.clone(), rng.one_in(2));
        for (index, site) in self.sites.iter().enumerate() {
            if keeps_most && !rng.one_in(3) {
                continue;
            }
            let earlier = self.sites[..index].iter().filter(|it| it.kind == Kind::Number);
            let earlier: Vec<u32> = earlier.map(|it| it.id).collect();
            let style = match site.kind {
                Kind::Length if !earlier.is_empty() && rng.one_in(2) => {
                    Style::Echo(rng.pick(&earlier))
                }
                Kind::Letter => Style::any(rng),
                // With many tests, one of them would nearly always break a check.
                Kind::Tests => Style::Within(1),
                Kind::Number if index > 1 && rng.one_in(4) => Style::any(rng),
                _ => Style::modest(rng),
            };
            plan = plan.with(site, style);
        }
        Plan { seed: rng.range(0..=u32::MAX.into()), ..plan }
    }

    /// A legal plan with its counts at `scale`, and with new styles for some of its other sites.
    fn plan(&self, scale: Scale, number: usize, rng: &mut Rng) -> Option<Plan> {
        let mut plan = self.legal.get(rng.index(self.legal.len().max(1)))?.clone();
        let changes = rng.pick(&[1, 1, 2, 4]);
        for site in &self.sites {
            let style = match SHARED_STYLES.get(number % CYCLE) {
                _ if plan.echoes(site) => continue,
                _ if self.is_count(site) => count_style(site, scale, number, rng),
                Some(&shared) => shared,
                None if rng.one_in(changes) => Style::any(rng),
                None => continue,
            };
            plan = plan.with(site, style);
        }
        let seed = rng.range(0..=u32::MAX.into());
        Some(Plan { seed, most_tokens: scale.most_tokens(), ..plan })
    }

    fn find_counts(&mut self) -> Result<(), Error> {
        let numbers = self.sites.iter().filter(|it| it.kind == Kind::Number).take(MOST_TESTED);
        // In a second plan, a check that cut the first one short may hold.
        let bases = self.legal.first().into_iter().chain(self.legal.last());
        let trials = numbers.flat_map(|site| bases.clone().map(move |base| (site, base)));
        let (sites, plans): (Vec<u32>, Vec<_>) = trials
            .map(|(site, base)| {
                (site.id, TEST_VALUES.map(|it| base.clone().with(site, Style::At(it))))
            })
            .unzip();
        let drawings = self.run(plans.as_flattened(), &Meter::default())?;
        for (site, drawings) in sites.into_iter().zip(drawings.chunks(TEST_VALUES.len())) {
            if drawings.is_sorted_by(|shorter, longer| shorter.reads() < longer.reads()) {
                self.counts.insert(site);
            }
        }
        Ok(())
    }

    fn learn(&mut self, sites: &[Site]) {
        for site in sites {
            match self.sites.iter_mut().find(|it| it.id == site.id) {
                Some(known) => {
                    (known.low, known.high) = (known.low.min(site.low), known.high.max(site.high));
                }
                None => self.sites.push(site.clone()),
            }
        }
    }

    fn run(&self, plans: &[Plan], meter: &Meter) -> Result<Vec<Drawing>, Error> {
        let job = |plan: &Plan| Job {
            files: vec![(PLAN_FILE, plan.to_string())],
            ..self.validator.job("", Fidelity::Screening)
        };
        let attempts = meter.run(&self.validator, &Vec::from_iter(plans.iter().map(job)))?;
        let drawing = |attempt: Attempt| {
            let sites = Site::all_in(&attempt.errors);
            let is_open_ended =
                sites.first().is_some_and(|it| it.kind == Kind::Number && it.reads > MOST_RECORDS);
            let is_legal = matches!(attempt.status(), Some(0 | ICPC_YES)) && !is_open_ended;
            Drawing { sites, input: is_legal.then_some(attempt.output) }
        };
        Ok(attempts.into_iter().map(drawing).collect())
    }
}

fn count_style(site: &Site, scale: Scale, number: usize, rng: &mut Rng) -> Style {
    match scale {
        Scale::Tiny if number < 2 => Style::At(0),
        Scale::Large if site.kind == Kind::Tests => Style::At(rng.range(0..=1)),
        _ if site.kind == Kind::Tests => Style::Within(rng.pick(&[0, 1, 2, MOST_TESTS])),
        Scale::Tiny => Style::Within(rng.pick(&[1, 2, 3, 4, 6])),
        Scale::Medium => Style::Within(rng.pick(&[4, 8, 12, 20, 50, 150])),
        Scale::Large if number < FULL_SIZED => HIGHEST,
        Scale::Large => {
            rng.pick(&[HIGHEST, HIGHEST, Style::At(1), Style::At(400), Style::At(5000)])
        }
    }
}
