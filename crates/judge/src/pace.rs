//! How long a run may take, and which cases are not worth their time.
//!
//! A run first gets a fraction of the real limit, and one that overruns is repeated with all of it.
//! So time plays no part in the results until some case has exceeded the real limit. Only from then
//! on is an overrun taken at face value.

use std::rc::Rc;
use std::time::Duration;

use crate::rules::{Rules, SMALL_EFFORT};
use crate::trial::Trial;

/// After this many expensive failures, cases like them are skipped. After twice as many, all are.
const MOST_EXPENSIVE: usize = 12;
/// This many are enough if they are all larger than every run that finished.
const ENOUGH_FOR_SCALE: usize = 3;
/// A longer case may take a sound program much longer than the median case.
const SHORT_LENGTH: usize = 40;

pub struct Pace<R: Rules> {
    real_limit: Duration,
    /// The time of each finished run, sorted.
    times: Vec<Duration>,
    largest_finished_effort: u128,
    has_timed_out: bool,
    /// The expensive failures of the search. Those met while shrinking are alike by design.
    expensive: Vec<Rc<Trial<R>>>,
}

impl<R: Rules> Pace<R> {
    pub fn new(real_limit: Duration) -> Self {
        Self {
            real_limit,
            times: Vec::new(),
            largest_finished_effort: 0,
            has_timed_out: false,
            expensive: Vec::new(),
        }
    }

    /// Whether some case has exceeded the real limit, or is presumed to.
    pub fn has_timed_out(&self) -> bool {
        self.has_timed_out
    }

    /// Whether a case is tiny, or no harder than one that the program has finished.
    pub fn is_easy(&self, effort: u128) -> bool {
        effort <= self.largest_finished_effort.max(SMALL_EFFORT)
    }

    /// The caller must confirm it in the end, or else start again.
    pub fn presume_time_out(&mut self) {
        self.has_timed_out = true;
    }

    pub fn record(&mut self, trial: &Rc<Trial<R>>, is_search: bool) {
        self.has_timed_out |= trial.is_time_out() && !trial.is_stopped_early;
        if trial.has_finished() {
            let time = trial.attempt.usage.time;
            self.times.insert(self.times.partition_point(|&other| other < time), time);
            self.largest_finished_effort = self.largest_finished_effort.max(trial.effort);
        } else if is_search && trial.is_expensive() {
            self.expensive.push(Rc::clone(trial));
        }
    }

    /// An overrun of a short limit proves no time-out, but similar cases would waste as much time.
    pub fn record_inconclusive(&mut self, trial: &Rc<Trial<R>>) {
        if trial.is_expensive() {
            self.expensive.push(Rc::clone(trial));
        }
    }

    /// Keeps a search of any length from needing more memory.
    pub fn forget_times(&mut self) {
        self.times.drain(..self.times.len().saturating_sub(1));
    }

    pub fn median(&self) -> Option<Duration> {
        self.times.get(self.times.len() / 2).copied()
    }

    pub fn time_limit(&self, case: &R::Case) -> Duration {
        let slowest = self.times.last().copied().unwrap_or_default();
        let limit = if !self.has_timed_out {
            (2 * slowest).max(self.real_limit / 5)
        } else if R::size(case).length > SHORT_LENGTH {
            (4 * slowest + self.real_limit / 10).min(self.real_limit / 3)
        } else {
            self.median()
                .map_or(self.real_limit / 20, |median| 3 * median + Duration::from_millis(50))
        };
        limit.min(self.real_limit)
    }

    /// Whether `case` would probably only repeat the expensive failures seen so far.
    pub fn should_skip(&self, case: &R::Case) -> bool {
        let Some(least_effort) = self.expensive.iter().map(|trial| trial.effort).min() else {
            return false;
        };
        let is_of_scale = !self.is_easy(least_effort);
        let never_finishes = self.times.is_empty();
        let is_alike = || {
            let properties = R::profile(case).properties;
            let mut shared = self.expensive[0].profile().properties.iter().filter(|property| {
                self.expensive.iter().all(|trial| trial.profile().properties.contains(property))
            });
            shared.all(|property| properties.contains(property))
        };
        R::effort(case) >= least_effort
            && match self.expensive.len() {
                count if is_of_scale || never_finishes => count >= ENOUGH_FOR_SCALE,
                count if count >= 2 * MOST_EXPENSIVE => true,
                count => count >= MOST_EXPENSIVE && is_alike(),
            }
    }
}
