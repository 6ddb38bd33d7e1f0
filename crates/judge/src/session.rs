//! The one place where the program is run. It caches every trial, and counts the work.
//!
//! Whatever the executor does in parallel, a session behaves as if cases ran one at a time.

use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Duration;

use crate::executor::{self, Attempt, Executor, Fidelity, Job, Probe, Usage};
use crate::pace::Pace;
use crate::rules::{Rules, Supply};
use crate::settings::{Settings, Stage};
use crate::trial::Trial;

/// What an expensive failure costs of a budget, where an ordinary run costs 1.
const EXPENSIVE_COST: usize = 12;
/// A run costs 1 more for each this much of its input's length.
const LENGTH_PER_COST: usize = 100;
/// So many cases that are not admitted cost as much as one run.
const REFUSALS_PER_COST: usize = 8;
/// Longer cases decide the time and memory, so screening would only run them twice.
const LONGEST_SCREENED: usize = 500;
const SLOW_RUN: Duration = Duration::from_millis(10);

pub type Result<T> = std::result::Result<T, Halt>;

/// Why a session cannot go on.
#[derive(Debug)]
pub enum Halt {
    Executor(executor::Error),
    /// A screening run and an exact one disagree, so no screening run can be trusted.
    ScreeningMisleads,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The report counts these cases, and those that would only waste time are skipped.
    Search,
    /// Shrinking, or testing a statement.
    Experiment(Budget),
    /// Every case is run, even past the deadline.
    Score,
}

/// An amount of work, held as the session's total cost at which it runs out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Budget(usize);

pub struct Session<'a, R: Rules> {
    pub rules: &'a R,
    pub executor: &'a dyn Executor,
    pub settings: &'a Settings<'a>,
    fidelity: Fidelity,
    /// Applies to every run.
    probe: Option<Probe>,
    /// In the order in which they were asked for.
    trials: Vec<Rc<Trial<R>>>,
    cache: HashMap<R::Case, Rc<Trial<R>>>,
    /// The cases that the executor cannot judge. They have no trial, and count as skipped.
    inconclusive: HashSet<R::Case>,
    /// The smallest of those that was given the whole time limit, or did not need it.
    pub unfinished: Option<Rc<Trial<R>>>,
    /// The cases that are illegal, or whose answer is in doubt. They have no trial either.
    void: HashSet<R::Case>,
    pace: Pace<R>,
    cost: usize,
    has_failed: bool,
    /// The time that is left to the search for a line, once a failure was expensive.
    reserve: Option<Duration>,
    pub cases_run: usize,
    /// How many failures did not count, since the answer was in doubt.
    pub failures_excused: usize,
    /// The most that an exact run took.
    pub worst: Usage,
    pub is_cut_short: bool,
}

impl From<executor::Error> for Halt {
    fn from(error: executor::Error) -> Self {
        Self::Executor(error)
    }
}

impl<'a, R: Rules> Session<'a, R> {
    pub fn new(
        rules: &'a R,
        executor: &'a dyn Executor,
        settings: &'a Settings<'a>,
        fidelity: Fidelity,
        probe: Option<Probe>,
    ) -> Self {
        Self {
            rules,
            executor,
            settings,
            fidelity,
            probe,
            trials: Vec::new(),
            cache: HashMap::new(),
            inconclusive: HashSet::new(),
            unfinished: None,
            void: HashSet::new(),
            pace: Pace::new(executor.limits().time),
            cost: 0,
            has_failed: false,
            reserve: None,
            cases_run: 0,
            failures_excused: 0,
            worst: Usage::default(),
            is_cut_short: false,
        }
    }

    pub fn trials(&self) -> &[Rc<Trial<R>>] {
        &self.trials
    }

    pub fn trial_of(&self, case: &R::Case) -> Option<&Rc<Trial<R>>> {
        self.cache.get(case)
    }

    /// The smallest of the trials that `selects` accepts. Of equals, it is the earliest.
    pub fn smallest(&self, selects: impl Fn(&Trial<R>) -> bool) -> Option<Rc<Trial<R>>> {
        let mut by_size: Vec<_> = self.trials.iter().collect();
        by_size.sort_by_key(|trial| trial.size);
        by_size.into_iter().find(|trial| selects(trial)).cloned()
    }

    pub fn fidelity(&self) -> Fidelity {
        self.fidelity
    }

    pub fn is_void(&self, case: &R::Case) -> bool {
        self.void.contains(case)
    }

    pub fn should_skip(&self, case: &R::Case) -> bool {
        self.pace.should_skip(case)
    }

    /// Whether the program's times may decide what is left out. Where nothing says which cases matter,
    /// there are many, and a slow program would spend the deadline on them. A score needs them all.
    pub fn is_hurried(&self) -> bool {
        !R::IS_EFFORT_KNOWN
            && self.rules.supply() != Supply::Fixed
            && self.settings.only.is_none()
            && !self.settings.is_scored
            && self.settings.timer.time_left().is_some()
    }

    /// Whether hundreds of further runs would take too long.
    pub fn is_slow(&self) -> bool {
        self.is_hurried() && self.pace.median().is_some_and(|it| it > SLOW_RUN)
    }

    pub fn announce(&self, stage: Stage) {
        self.settings.observer.stage_started(stage);
    }

    /// A budget of `cost` from now on.
    pub fn budget(&self, cost: usize) -> Budget {
        Budget(self.cost + cost)
    }

    pub fn is_spent(&self, budget: Budget) -> bool {
        self.cost >= budget.0
    }

    /// Whether the deadline has come. Callers ask only when they have work left.
    pub fn is_past_deadline(&mut self) -> bool {
        let is_past = self.has_failed && self.settings.timer.is_past_deadline();
        self.is_cut_short |= is_past;
        is_past
    }

    /// The same for work that a report can do without, which also ends at the reserve.
    pub fn is_out_of_time(&mut self) -> bool {
        let is_in_reserve =
            self.reserve.is_some() && self.settings.timer.time_left() <= self.reserve;
        self.is_cut_short |= self.is_past_deadline() || is_in_reserve;
        self.is_cut_short
    }

    /// Keeps only the first `kept` trials, so that a search of any length needs no more memory.
    pub fn forget_after(&mut self, kept: usize) {
        for trial in self.trials.drain(kept..) {
            self.cache.remove(&trial.case);
        }
        self.pace.forget_times();
    }

    /// Runs all of `cases` that the purpose allows.
    pub fn run_all(&mut self, cases: &[R::Case], purpose: Purpose) -> Result<()> {
        self.find(cases, purpose, |_| false).map(drop)
    }

    /// The first trial of `cases` that is `wanted`. Those in the cache are looked at first, and
    /// then the others are run in order, for as long as the purpose and the deadline allow.
    pub fn find(
        &mut self,
        cases: &[R::Case],
        purpose: Purpose,
        mut wanted: impl FnMut(&Trial<R>) -> bool,
    ) -> Result<Option<Rc<Trial<R>>>> {
        let (mut waiting, mut seen) = (VecDeque::new(), HashSet::new());
        for case in cases.iter().filter(|&case| seen.insert(case)) {
            let Some(trial) = self.cache.get(case).cloned() else {
                waiting.push_back(case);
                continue;
            };
            self.count(&trial, purpose);
            if wanted(&trial) {
                return Ok(Some(trial));
            }
        }
        waiting.retain(|&case| !self.inconclusive.contains(case) && !self.is_void(case));
        if waiting.is_empty() || !self.may_go_on(purpose) {
            return Ok(None);
        }
        self.keep_admitted(&mut waiting)?;
        loop {
            if purpose == Purpose::Search {
                waiting.retain(|case| !self.pace.should_skip(case));
            }
            if waiting.is_empty() || !self.may_go_on(purpose) {
                return Ok(None);
            } else if let Some(found) = self.run_batch(&mut waiting, purpose, &mut wanted)? {
                return Ok(Some(found));
            }
        }
    }

    fn keep_admitted(&mut self, cases: &mut VecDeque<&R::Case>) -> Result<()> {
        let admissions = self.rules.admit(cases.make_contiguous())?;
        let refused = cases.iter().zip(admissions).filter(|it| !it.1);
        let before = self.void.len();
        self.void.extend(refused.map(|it| R::Case::clone(it.0)));
        self.cost += self.void.len() / REFUSALS_PER_COST - before / REFUSALS_PER_COST;
        cases.retain(|case| !self.is_void(case));
        Ok(())
    }

    /// Takes cases from `waiting` until one is `wanted`, or until one changes how the rest must
    /// run.
    fn run_batch(
        &mut self,
        waiting: &mut VecDeque<&R::Case>,
        purpose: Purpose,
        wanted: &mut impl FnMut(&Trial<R>) -> bool,
    ) -> Result<Option<Rc<Trial<R>>>> {
        let jobs: Vec<Job> = waiting.iter().map(|case| self.first_job(case)).collect();
        let (executor, mut delivered) = (self.executor, jobs.iter());
        let (mut found, mut overrun, mut vouching) = (None, None, Ok(true));
        executor.run(&jobs, &mut |attempt| {
            let Some((case, job)) = waiting.pop_front().zip(delivered.next()) else {
                return ControlFlow::Break(());
            };
            let trial = self.assess(case, job, attempt);
            if trial.failure.is_some() {
                vouching = self.rules.vouch(case);
            }
            if !matches!(vouching, Ok(true)) {
                self.cost += 1;
                self.failures_excused += 1;
                self.void.insert(trial.case);
                return ControlFlow::Break(());
            }
            // With a counterexample in hand, whether an overrun is a time-out is not worth waiting for.
            let is_overrun = trial.is_time_out() && !self.pace.has_timed_out();
            // Until one large case has had the whole limit in vain, the program may only be a little slow.
            if trial.is_inconclusive()
                && trial.is_stopped_early
                && !self.has_failed
                && self.unfinished.is_none()
            {
                overrun = Some(case);
                return ControlFlow::Break(());
            } else if trial.is_inconclusive() || is_overrun && self.has_failed && self.is_hurried()
            {
                self.set_aside(trial);
                return ControlFlow::Break(());
            } else if is_overrun {
                if purpose != Purpose::Search || !self.looks_endless(&trial) {
                    overrun = Some(case);
                    return ControlFlow::Break(());
                }
                self.pace.presume_time_out();
            }
            let trial = self.record(trial, purpose);
            let changes_skipping = purpose == Purpose::Search && trial.is_expensive();
            found = wanted(&trial).then_some(trial);
            if found.is_some() || changes_skipping || waiting.is_empty() || !self.may_go_on(purpose)
            {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        vouching?;
        if let Some(case) = overrun {
            let trial = self.rerun_once(case, None)?;
            if trial.is_inconclusive() {
                self.set_aside(trial);
            } else {
                let trial = self.record(trial, purpose);
                found = wanted(&trial).then_some(trial);
            }
        }
        Ok(found)
    }

    /// A screened overrun that the case's size cannot explain is taken for a time-out, so that only
    /// the shrunk case has to wait for the real limit. Without a deadline nothing is presumed.
    fn looks_endless(&self, trial: &Trial<R>) -> bool {
        R::IS_EFFORT_KNOWN
            && self.settings.timer.time_left().is_some()
            && self.pace.is_easy(trial.effort)
            && trial.attempt.fidelity == Fidelity::Screening
    }

    /// One exact run with the real time limit, past the cache.
    pub fn rerun_once(&mut self, case: &R::Case, probe: Option<Probe>) -> Result<Trial<R>> {
        let job = Job { probe: probe.or(self.probe), ..self.exact_job(case) };
        Ok(self.rerun(&[(case, job)], |_| true)?.remove(0))
    }

    /// Runs the jobs past the cache, up to and including the first whose trial is not to `go_on`.
    pub fn rerun(
        &mut self,
        runs: &[(&R::Case, Job)],
        go_on: impl Fn(&Trial<R>) -> bool,
    ) -> Result<Vec<Trial<R>>> {
        let jobs: Vec<Job> = runs.iter().map(|(_, job)| job.clone()).collect();
        let (executor, mut trials) = (self.executor, Vec::new());
        executor.run(&jobs, &mut |attempt| {
            let (case, job) = &runs[trials.len()];
            let trial = self.assess(case, job, attempt);
            let flow =
                if go_on(&trial) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
            trials.push(trial);
            flow
        })?;
        Ok(trials)
    }

    pub fn exact_job(&self, case: &R::Case) -> Job {
        Job { probe: self.probe, ..Job::new(case, self.executor.limits().time, Fidelity::Exact) }
    }

    /// An exact job that may go on past the limit. It still counts as a time-out if it does.
    pub fn overtime_job(&self, case: &R::Case) -> Job {
        let job = self.exact_job(case);
        Job { time_limit: job.time_limit + self.executor.overtime(), ..job }
    }

    /// The job for a case's first run: screened, and with a short limit.
    pub fn first_job(&self, case: &R::Case) -> Job {
        let mut job = self.exact_job(case);
        if self.settings.only.is_none() {
            job.time_limit = self.pace.time_limit(case);
            if R::size(case).length <= LONGEST_SCREENED {
                job.fidelity = self.fidelity;
            }
        }
        job
    }

    fn may_go_on(&mut self, purpose: Purpose) -> bool {
        match purpose {
            Purpose::Score => true,
            Purpose::Experiment(budget) if self.is_spent(budget) => false,
            _ => !self.is_out_of_time(),
        }
    }

    fn assess(&mut self, case: &R::Case, job: &Job, attempt: Attempt) -> Trial<R> {
        self.settings.observer.case_finished();
        let trial = Trial::new(case.clone(), attempt, job.time_limit, self.executor.limits());
        let is_measured = trial.attempt.fidelity == Fidelity::Exact && job.probe == self.probe;
        // A time-out is measured once it is confirmed.
        if is_measured && !trial.is_time_out() {
            self.worst = self.worst.max(trial.attempt.usage);
        }
        trial
    }

    fn record(&mut self, trial: Trial<R>, purpose: Purpose) -> Rc<Trial<R>> {
        let trial = Rc::new(trial);
        self.cost += if trial.is_expensive() { EXPENSIVE_COST } else { 1 };
        self.cost += trial.size.length / LENGTH_PER_COST;
        self.has_failed |= trial.failure.is_some();
        if trial.is_expensive() && self.settings.leaves_time && self.reserve.is_none() {
            self.reserve = self.settings.timer.time_left().map(|it| it / 2);
        }
        self.count(&trial, purpose);
        self.pace.record(&trial, purpose == Purpose::Search);
        self.cache.insert(trial.case.clone(), Rc::clone(&trial));
        self.trials.push(Rc::clone(&trial));
        trial
    }

    fn set_aside(&mut self, trial: Trial<R>) {
        let trial = Rc::new(trial);
        self.cost += EXPENSIVE_COST;
        self.inconclusive.insert(trial.case.clone());
        self.pace.record_inconclusive(&trial);
        if trial.is_inconclusive()
            && !trial.is_stopped_early
            && self.unfinished.as_ref().is_none_or(|it| trial.size < it.size)
        {
            self.unfinished = Some(trial);
        }
    }

    fn count(&mut self, trial: &Trial<R>, purpose: Purpose) {
        if purpose == Purpose::Search && !trial.is_counted.replace(true) {
            self.cases_run += 1;
        }
    }
}
