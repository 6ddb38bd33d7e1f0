//! Puts every case to the program, while spending little on time-outs.
//!
//! Cases run under a short limit. After a few overrun it, similar ones are put aside, and then one
//! of those that overran gets the full limit. If it finishes, the program is merely slow, and all
//! that was put aside runs with the full limit too. So a pass means that every case ran.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::bench::Bench;
use super::trial::{Trial, Way};
use crate::tool::cases::Case;
use crate::tool::cases::traits::Profile;
use crate::tool::failure::Result;
use crate::tool::runner::Usage;

/// After this many dear failures, similar cases are put aside; after thrice as many, all are that
/// take as much effort.
const FEW: usize = 3;
const LONGEST_KEPT: usize = 4096;
/// What a program that has already failed must leave for its report.
const RESERVE: Duration = Duration::from_secs(12);

#[derive(Default)]
pub struct Search {
    pub trials: Vec<Trial>,
    forgotten: (usize, Usage),
    pub skipped: usize,
    pub stop_at: Option<Instant>,
    /// The failures that cost much time: overruns, and exhausted memory or output.
    dear: Vec<Profile>,
    slowest_answer: Option<Duration>,
    has_failed: bool,
    is_merely_slow: bool,
}

impl Search {
    pub fn run(&mut self, bench: &Bench, cases: Vec<Case>) -> Result<()> {
        self.is_merely_slow |= bench.settings.only.is_some();
        let aside = self.sweep(bench, cases)?;
        let is_overdue = |trial: &Trial| trial.way == Way::Overdue;
        let Some(hardest) =
            self.trials.iter().filter(|it| is_overdue(it)).max_by_key(|it| it.profile.effort)
        else {
            self.skipped += aside.len();
            return Ok(());
        };
        bench.announce(say!("progress-confirming"), None);
        let confirmed = bench.run(hardest.case.clone(), bench.limits.time)?;
        self.trials.retain(|trial| trial.case != confirmed.case);
        let others: Vec<Trial> = self
            .trials
            .extract_if(.., |it| is_overdue(it) && confirmed.way != Way::OutOfTime)
            .collect();
        if confirmed.way.is_answer() || matches!(confirmed.way, Way::Crashed(_)) {
            (self.is_merely_slow, self.dear) = (true, Vec::new());
            self.record(confirmed);
            self.skipped += self
                .sweep(bench, others.into_iter().map(|trial| trial.case).chain(aside).collect())?
                .len();
        } else {
            self.record(confirmed);
            self.skipped += aside.len() + others.len();
        }
        Ok(())
    }

    /// Keeps only the first `kept` trials, so that a search of any length needs no more memory.
    pub fn forget_after(&mut self, kept: usize) {
        for trial in self.trials.drain(kept..) {
            self.forgotten = (self.forgotten.0 + 1, self.forgotten.1.highest(trial.attempt.usage));
        }
    }

    /// How many cases have been run, and the most that any took.
    pub fn totals(&self) -> (usize, Usage) {
        let usages = self.trials.iter().map(|trial| trial.attempt.usage);
        (self.forgotten.0 + self.trials.len(), usages.fold(self.forgotten.1, Usage::highest))
    }

    /// Returns the cases that were put aside.
    fn sweep(&mut self, bench: &Bench, cases: Vec<Case>) -> Result<Vec<Case>> {
        bench.announce(say!("progress-searching"), Some(cases.len()));
        let places: HashMap<Case, usize> = cases.iter().cloned().zip(0..).collect();
        let earlier = self.trials.len();
        let (mut waiting, mut aside) = (cases.into_iter(), Vec::new());
        bench.run_all(|trial| {
            trial.into_iter().for_each(|trial| self.record(trial));
            if self.stop_at.is_some_and(|end| Instant::now() >= end) {
                return None;
            }
            let is_out_of_time = self.has_failed && bench.time_left() < RESERVE;
            for case in waiting.by_ref() {
                if !is_out_of_time && !self.would_be_dear(&case) {
                    return Some((case, self.search_limit(bench.limits.time)));
                }
                aside.push(case);
            }
            None
        })?;
        // Runs finish in any order, and the report must not depend on which.
        self.trials[earlier..].sort_by_cached_key(|trial| places[&trial.case]);
        Ok(aside)
    }

    /// For runs beyond the search proper, whose other failures nobody will confirm.
    pub fn record_if_answered(&mut self, trial: Trial) {
        if trial.way.is_answer() {
            // There may be thousands, so those that hold much text are not kept.
            let text = trial.attempt.output.len() + trial.attempt.errors.len();
            if text <= LONGEST_KEPT {
                self.record(trial);
            }
        } else if !matches!(trial.way, Way::Crashed(_)) {
            self.dear.push(trial.profile);
        }
    }

    fn record(&mut self, mut trial: Trial) {
        if trial.way == Way::Passed {
            trial.attempt.errors = String::new();
        }
        self.has_failed |= trial.has_failed();
        if trial.way.is_answer() {
            self.slowest_answer = self.slowest_answer.max(Some(trial.attempt.usage.time));
        } else if !matches!(trial.way, Way::Crashed(_)) {
            // A run to the full limit costs as much as several short ones.
            let weight = if trial.way == Way::OutOfTime { FEW } else { 1 };
            self.dear.extend(std::iter::repeat_n(trial.profile.clone(), weight));
        }
        self.trials.push(trial);
    }

    /// Whether `case` is like those that have cost much: as much effort, and all that they share.
    pub fn would_be_dear(&self, case: &Case) -> bool {
        if self.dear.len() < FEW {
            return false;
        }
        let profile = Profile::of(case);
        let mut shared =
            self.dear[0].traits.iter().filter(|&&it| self.dear.iter().all(|dear| dear.has(it)));
        self.dear.iter().any(|dear| dear.effort <= profile.effort)
            && (self.dear.len() >= 3 * FEW || shared.all(|&it| profile.has(it)))
    }

    fn search_limit(&self, full: Duration) -> Duration {
        match self.slowest_answer {
            _ if self.is_merely_slow => full,
            Some(slowest) => (4 * slowest + full / 10).min(full / 3),
            None => full / 5,
        }
    }

    /// Ample for a small case: a few times what the program usually needs.
    pub fn short_limit(&self, full: Duration) -> Duration {
        let mut times: Vec<_> = self
            .trials
            .iter()
            .filter(|it| it.way.is_answer())
            .map(|it| it.attempt.usage.time)
            .collect();
        times.sort_unstable();
        times
            .get(times.len() / 2)
            .map_or(full / 5, |&median| (3 * median + Duration::from_millis(50)).min(full))
    }

    pub fn failures(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| trial.has_failed())
    }
}
