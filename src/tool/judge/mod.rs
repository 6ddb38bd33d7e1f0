//! Search, diagnose, shrink → a [`Report`]. Nothing here asks which problem it is, and the
//! program is only "something that answers an input".

mod bench;
mod diagnosis;
mod leads;
mod pattern;
mod reading;
mod report;
mod search;
pub mod shrink;
mod symptoms;
mod trial;

use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use self::bench::Bench;
pub use self::diagnosis::Diagnosis;
use self::leads::Lead;
pub use self::pattern::Shared;
use self::reading::Reading;
pub use self::report::{Finding, Report, Verdict};
use self::search::Search;
use super::cases::{Case, suite};
use super::failure::Result;
use super::runner::{Subject, Usage};
use crate::Problem;

pub const DEFAULT_SEED: u64 = 1;

/// A wrong program's report is promised in 30 s, and the compiler needs some of that.
const BUDGET: Duration = Duration::from_secs(24);

#[derive(Clone)]
pub struct Settings {
    pub problem: Problem,
    pub seed: u64,
    pub jobs: usize,
    /// How long to go on with fresh cases while none fails.
    pub search_for: Duration,
    /// Whether to name mistakes.
    pub gives_hints: bool,
    /// Cases to run in place of ours, as they are and without shrinking.
    pub only: Option<Vec<Case>>,
    pub progress: ProgressBar,
}

impl Settings {
    pub fn new(problem: Problem) -> Self {
        let jobs = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8));
        Self {
            problem,
            seed: DEFAULT_SEED,
            jobs,
            search_for: Duration::ZERO,
            gives_hints: true,
            only: None,
            progress: ProgressBar::hidden(),
        }
    }

    fn round(&self, round: u64) -> Vec<Case> {
        suite(self.problem, self.seed, round).into_iter().map(|(_, case)| case).collect()
    }
}

pub fn judge(subject: &dyn Subject, limits: Usage, settings: &Settings) -> Result<Report> {
    let started = Instant::now();
    let mut bench = Bench { subject, limits, settings, deadline: started + BUDGET };
    let mut search = Search::default();
    search.run(&bench, settings.only.clone().unwrap_or_else(|| settings.round(0)))?;
    let (mut round, first_round) = (1, search.trials.len());
    while settings.only.is_none()
        && search.failures().next().is_none()
        && started.elapsed() < settings.search_for
    {
        search.forget_after(first_round);
        bench.deadline = Instant::now() + BUDGET;
        search.stop_at = started.checked_add(settings.search_for);
        search.run(&bench, settings.round(round))?;
        round += 1;
    }

    let mut report = Report::of(settings, limits, &search);
    if search.failures().next().is_none() {
        return Ok(report);
    }
    let mut leads: Vec<Lead> = Vec::new();
    if settings.gives_hints && settings.only.is_none() {
        if let Some(lead) = symptoms::of_the_whole_program(&bench, &search)? {
            leads.push(lead);
        } else {
            let reading = Reading::choose(&search.trials, settings.problem);
            report.diagnosis = diagnosis::diagnose(&bench, &mut search, reading, round)?;
            leads.extend(report.diagnosis.iter().flat_map(|it| it.leads(&search.trials, reading)));
            leads.extend(symptoms::leads(&search.trials, reading, report.diagnosis.as_ref()));
        }
    }
    report.findings = leads::pursue(&bench, &search, leads)?;
    report.cases_run = search.totals().0;
    Ok(report)
}
