//! Runs the suite: first up to the first failure, and later the rest.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use crate::executor::{Error, Fidelity, Job};
use crate::report::Score;
use crate::rules::{Rules, Supply};
use crate::session::{Halt, Purpose, Result, Session};
use crate::settings::Stage;
use crate::trial::Trial;

/// Where answers are not needed as evidence, the search ends once this many cases in a row show no
/// new way of failing. A suite has shown every kind of case several times by then.
const PATIENCE: usize = 64;

/// For a score, this many more cases may use the full time limit. Later slow cases count as not
/// run.
const MOST_SCORED_TIME_OUTS: usize = 8;
const SPOT_CHECKS: usize = 4;
/// Of the program's processor time.
const ROUND_ALLOWANCE: Duration = Duration::from_secs(8);
/// The same for the rest of a round that has failed.
const FINISHING_ALLOWANCE: Duration = Duration::from_secs(1);

pub struct Search<R: Rules> {
    /// The cases of the latest round.
    cases: Vec<R::Case>,
    pub round: u64,
    /// In the rounds before the latest.
    skipped_earlier: usize,
}

impl<R: Rules> Search<R> {
    pub fn new(session: &Session<R>) -> Self {
        Self { cases: first_round(session), round: 0, skipped_earlier: 0 }
    }

    /// `None` means that every case passed, but for those that the executor cannot judge.
    pub fn first_failure(&mut self, session: &mut Session<R>) -> Result<Option<Rc<Trial<R>>>> {
        session.announce(Stage::Searching { cases: self.cases.len() });
        retry_earlier(session)?;
        let fails = |trial: &Trial<R>| trial.failure.is_some();
        let mut failure = match session.smallest(fails) {
            None => self.run_round(session)?,
            earlier => earlier,
        };
        let rounds = R::ROUNDS.min(session.settings.most_rounds);
        while failure.is_none() && self.round + 1 < rounds && session.settings.only.is_none() {
            self.begin_next_round(session)?;
            failure = self.run_round(session)?;
        }
        if let (None, None, Some(explorer)) =
            (&failure, &session.settings.only, session.settings.explorer)
        {
            session.announce(Stage::Generating);
            session.settings.timer.restart();
            self.skipped_earlier = self.cases_skipped(session);
            self.cases = parse(session.rules, &explorer()?);
            session.settings.timer.restart();
            failure = session.find(&self.cases, Purpose::Search, fails)?;
        }
        if failure.is_none() {
            confirm_passes(session)?;
            session.settings.timer.restart();
        }

        let (settings, kept) = (session.settings, session.trials().len());
        while failure.is_none() && settings.only.is_none() && settings.timer.wants_more_cases() {
            session.forget_after(kept);
            self.begin_next_round(session)?;
            let is_last = |trial: &Trial<R>| fails(trial) || !settings.timer.wants_more_cases();
            failure = session.find(&self.cases, Purpose::Search, is_last)?.filter(|it| fails(it));
        }
        Ok(failure)
    }

    /// Up to the first failure. In a hurry, a slow program gets an even sample of what is left once it has
    /// used the allowance.
    fn run_round(&self, session: &mut Session<R>) -> Result<Option<Rc<Trial<R>>>> {
        let may_thin = session.is_hurried();
        let mut cases = self.cases.clone();
        loop {
            let (mut time, mut count) = (Duration::ZERO, 0);
            let is_last = |trial: &Trial<R>| {
                (time, count) = (time + trial.attempt.usage.time, count + 1);
                trial.failure.is_some() || may_thin && time > ROUND_ALLOWANCE
            };
            match session.find(&cases, Purpose::Search, is_last)? {
                Some(trial) if trial.failure.is_none() => {
                    cases.retain(|it| session.trial_of(it).is_none());
                    // The last is the largest, and is kept.
                    let step = cases.len().div_ceil(count).max(1);
                    cases = cases.into_iter().rev().step_by(step).rev().collect();
                }
                failure => return Ok(failure),
            }
        }
    }

    fn begin_next_round(&mut self, session: &Session<R>) -> Result<()> {
        // Past the default run, the trials of earlier rounds are forgotten.
        if self.round + 1 < R::ROUNDS {
            self.skipped_earlier = self.cases_skipped(session);
        }
        self.round += 1;
        session.announce(Stage::Generating);
        self.cases = session.rules.later_round(session.settings.seed, self.round)?;
        session.settings.timer.restart();
        session.announce(Stage::Searching { cases: self.cases.len() });
        Ok(())
    }

    /// Runs the rest of the round, for as long as that is likely to change the report.
    pub fn finish(&self, session: &mut Session<R>) -> Result<()> {
        session.announce(Stage::Searching { cases: self.cases.len() });
        let (settings, is_fixed) = (session.settings, session.rules.supply() == Supply::Fixed);
        let (mut seen, mut since_news, mut needs_all) = (Vec::new(), 0, settings.only.is_some());
        // Those that passed before the first failure say nothing of what is still to come.
        let rest: Vec<R::Case> = self.not_run(session).cloned().collect();
        let (mut rest, mut time, is_hurried) = (&rest[..], Duration::ZERO, session.is_hurried());
        while !rest.is_empty() && (needs_all || since_news < PATIENCE) {
            // A run that has begun is waited for, so no more are offered than are sure to be used.
            let count = if needs_all { rest.len() } else { rest.len().min(PATIENCE - since_news) };
            let note = |trial: &Trial<R>| {
                let is_evidence = trial.answer.numbers().is_some() || is_fixed;
                needs_all |= settings.gives_hints && trial.has_finished() && is_evidence;
                since_news += 1;
                if !seen.contains(&trial.failure) {
                    seen.push(trial.failure.clone());
                    since_news = 0;
                }
                time += trial.attempt.usage.time;
                is_hurried && time > FINISHING_ALLOWANCE
            };
            if session.find(&rest[..count], Purpose::Search, note)?.is_some() {
                break;
            }
            rest = &rest[count..];
        }
        Ok(())
    }

    pub fn cases_skipped(&self, session: &Session<R>) -> usize {
        self.skipped_earlier + self.not_run(session).count()
    }

    fn not_run<'a>(&'a self, session: &'a Session<R>) -> impl Iterator<Item = &'a R::Case> {
        let is_run = |case| session.trial_of(case).is_some_and(|trial| trial.is_counted.get());
        self.cases.iter().filter(move |&case| !is_run(case) && !session.is_void(case))
    }
}

fn first_round<R: Rules>(session: &Session<R>) -> Vec<R::Case> {
    match &session.settings.only {
        Some(inputs) => parse(session.rules, inputs),
        None => session.rules.suite(session.settings.seed, 0),
    }
}

/// The cases of every round of the default run.
pub fn default_run<R: Rules>(rules: &R, seed: u64) -> std::result::Result<Vec<R::Case>, Error> {
    let mut cases = rules.suite(seed, 0);
    for round in 1..R::ROUNDS {
        cases.extend(rules.later_round(seed, round)?);
    }
    Ok(cases)
}

/// Runs what the search left out of the default run. No deadline applies, so that scores compare.
/// A program that `is_wrong` only outside the default run loses one case.
pub fn score<R: Rules>(session: &mut Session<R>, is_wrong: bool) -> Result<Score> {
    let cases = match session.settings.only {
        Some(_) => first_round(session),
        None => default_run(session.rules, session.settings.seed)?,
    };
    session.announce(Stage::Searching { cases: cases.len() });
    session.run_all(&cases, Purpose::Score)?;
    confirm_passes(session)?;
    let trials: Vec<_> = cases.iter().filter_map(|case| session.trial_of(case).cloned()).collect();
    let mut passed = trials.iter().filter(|it| it.failure.is_none()).count();
    // A fault of the problem costs no one a mark.
    passed += cases.iter().filter(|it| session.is_void(it)).count();

    // An overrun of a short limit is no failure. The easiest cases are the likeliest to pass.
    let mut undecided: Vec<_> = trials.iter().filter(|it| it.is_stopped_early).collect();
    undecided.sort_by_key(|it| it.effort);
    let runs: Vec<_> = undecided.iter().map(|it| (&it.case, session.exact_job(&it.case))).collect();
    let time_outs = Cell::new(0);
    let reruns = session.rerun(&runs, |trial| {
        time_outs.update(|count| count + usize::from(trial.is_time_out()));
        time_outs.get() < MOST_SCORED_TIME_OUTS
    })?;
    passed += reruns.iter().filter(|it| it.failure.is_none()).count();
    passed = passed.min(cases.len().saturating_sub(is_wrong.into()));
    Ok(Score { passed, not_run: runs.len() - reruns.len(), total: cases.len() })
}

fn parse<R: Rules>(rules: &R, inputs: &[String]) -> Vec<R::Case> {
    inputs.iter().filter_map(|input| rules.parse(input)).collect()
}

fn retry_earlier<R: Rules>(session: &mut Session<R>) -> Result<()> {
    let cases = parse(session.rules, &session.settings.earlier);
    if !cases.is_empty() {
        session.run_all(&cases, Purpose::Search)?;
        let passes = |case| session.trial_of(case).is_some_and(|trial| trial.failure.is_none());
        session.settings.observer.earlier_retried(&cases.iter().map(passes).collect::<Vec<_>>());
    }
    Ok(())
}

/// Runs some of the screened passes exactly: the slowest, the hungriest, the hardest, any that came
/// near a limit, and a few from all over the suite. One failure among them discredits screening.
fn confirm_passes<R: Rules>(session: &mut Session<R>) -> Result<()> {
    let passes: Vec<_> =
        session.trials().iter().filter(|it| it.failure.is_none()).cloned().collect();
    let extremes = [
        passes.iter().max_by_key(|it| it.attempt.usage.time),
        passes.iter().max_by_key(|it| it.attempt.usage.memory),
        passes.iter().max_by_key(|it| it.effort),
    ];
    let spread = passes.iter().step_by(passes.len().div_ceil(SPOT_CHECKS).max(1));
    let chosen = extremes
        .into_iter()
        .flatten()
        .chain(spread)
        .chain(passes.iter().filter(|it| it.is_marginal));
    let mut runs: Vec<(&R::Case, Job)> = Vec::new();
    for trial in chosen.filter(|it| it.attempt.fidelity == Fidelity::Screening) {
        if runs.iter().all(|it| *it.0 != trial.case) {
            runs.push((&trial.case, session.exact_job(&trial.case)));
        }
    }
    if session.rerun(&runs, |it| it.failure.is_none())?.iter().any(|it| it.failure.is_some()) {
        return Err(Halt::ScreeningMisleads);
    }
    Ok(())
}
