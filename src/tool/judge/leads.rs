//! From failures to findings: one for each way of failing, shrunk and then run again.

use std::time::{Duration, Instant};

use super::bench::Bench;
use super::search::Search;
use super::shrink::shrink;
use super::symptoms::{self, SMALL_EFFORT};
use super::trial::{Trial, Way};
use super::{Finding, pattern};
use crate::Problem;
use crate::tool::cases::Case;
use crate::tool::cases::traits::Profile;
use crate::tool::failure::Result;
use crate::tool::mistakes::{Belief, Mistake};

const MOST_UNNAMED: usize = 4;
/// A case that is still too long to follow by hand after this time is unlikely to become short.
const LONGEST_SHRINK: Duration = Duration::from_secs(7);
const MOST_LINES_BY_HAND: usize = 20;
const LONGEST_CUT: Duration = Duration::from_secs(1);

type Test<T> = Box<dyn Fn(&T) -> bool>;

/// One way of failing, to be followed to its smallest input.
pub struct Lead {
    pub mistakes: Vec<Mistake>,
    pub belief: Option<Belief>,
    pub meant_for: Option<Problem>,
    /// Whether a case could fail in this way; told without running it.
    pub promising: Test<Case>,
    /// Whether a run of a promising case does.
    pub shows: Test<Trial>,
    /// Further failures that need no finding of their own.
    pub explains: Test<Trial>,
}

impl Lead {
    pub fn new(mistakes: Vec<Mistake>, shows: impl Fn(&Trial) -> bool + 'static) -> Self {
        Self {
            mistakes,
            belief: None,
            meant_for: None,
            promising: Box::new(|_| true),
            shows: Box::new(shows),
            explains: Box::new(|_| false),
        }
    }

    pub fn fits(&self, trial: &Trial) -> bool {
        trial.way != Way::Passed && (self.promising)(&trial.case) && (self.shows)(trial)
    }
}

/// Follows `named`, and then whatever failures they leave unexplained.
pub fn pursue(bench: &Bench, search: &Search, named: Vec<Lead>) -> Result<Vec<Finding>> {
    let is_explained =
        |trial: &Trial| named.iter().any(|lead| lead.fits(trial) || (lead.explains)(trial));
    let mut others: Vec<&Trial> = search.failures().filter(|trial| !is_explained(trial)).collect();
    // Time-outs come last: they are the dearest to follow, and may need no finding by then.
    others.sort_by_key(|trial| (trial.way.is_late(), trial.case.size()));
    let mut ways: Vec<&Way> = Vec::new();
    for trial in &others {
        ways.extend((!ways.contains(&&trial.way)).then_some(&trial.way));
    }
    ways.truncate(MOST_UNNAMED);

    let starts = named.iter().filter_map(|lead| {
        let start = search
            .trials
            .iter()
            .filter(|trial| lead.fits(trial))
            .min_by_key(|trial| trial.case.size())?;
        Some((lead, start))
    });
    let starts: Vec<_> = starts.collect();
    let mut left = starts.len() + ways.len();
    let mut findings = Vec::new();
    for (lead, start) in starts {
        let (smallest, finding) = follow(
            bench,
            search,
            start,
            &|case| (lead.promising)(case),
            &|trial| lead.fits(trial),
            left,
        )?;
        let shared = if lead.mistakes.is_empty() {
            pattern::shared(&search.trials, &smallest, |it| lead.fits(it), |it| it.way.is_answer())
        } else {
            Vec::new()
        };
        findings.push(Finding {
            mistakes: lead.mistakes.clone(),
            belief: lead.belief.clone(),
            meant_for: lead.meant_for,
            shared,
            ..finding
        });
        left -= 1;
    }
    for way in ways {
        let fails = |trial: &Trial| {
            (trial.way == *way || (way.is_late() && trial.way.is_late())) && !is_explained(trial)
        };
        let is_board_named =
            findings.iter().any(|it| it.mistakes.contains(&Mistake::CostGrowsWithBoard));
        let is_new = |trial: &&Trial| {
            fails(trial)
                && (way.is_answer() || !is_board_named || trial.profile.effort <= SMALL_EFFORT)
        };
        if let Some(start) =
            search.trials.iter().filter(is_new).min_by_key(|trial| trial.case.size())
        {
            let (smallest, mut finding) = follow(bench, search, start, &|_| true, &fails, left)?;
            if bench.settings.gives_hints && bench.settings.only.is_none() {
                finding.mistakes = symptoms::of_scale(&smallest, search);
                finding.shared =
                    pattern::shared(&search.trials, &smallest, fails, |it| it.way == Way::Passed);
            }
            let is_repeat = findings.iter().any(|it| {
                it.case == finding.case && it.verdict == finding.verdict && !way.is_answer()
            });
            findings.extend((!is_repeat).then_some(finding));
        }
        left -= 1;
    }
    findings.sort_by_key(|finding| finding.case.size());
    Ok(findings)
}

/// Shrinks `start` within its share of the time that `left` leads have, and runs the result again.
fn follow(
    bench: &Bench,
    search: &Search,
    start: &Trial,
    promising: &dyn Fn(&Case) -> bool,
    fails: &dyn Fn(&Trial) -> bool,
    left: usize,
) -> Result<(Trial, Finding)> {
    let (full, mut smallest, mut is_smallest) = (bench.limits.time, start.clone(), false);
    if bench.settings.only.is_none() {
        bench.announce(say!("progress-shrinking"), None);
        let is_late = start.way.is_late();
        let limit = search
            .short_limit(full)
            .max(if is_late { Duration::ZERO } else { 2 * start.attempt.usage.time })
            .min(full);
        let spare =
            bench.time_left().saturating_sub(if is_late { 2 * full } else { Duration::ZERO });
        let first_failing = |cases: &[Case]| {
            let found = bench
                .run_each(cases.to_vec(), limit)?
                .into_iter()
                .enumerate()
                .find(|(_, trial)| fails(trial));
            let Some((index, trial)) = found else { return Ok(None) };
            smallest = trial;
            Ok(Some(index))
        };
        let (started, share) = (Instant::now(), spare / left as u32);
        let deadline = |case: &Case| {
            let is_short = case.size().0 <= MOST_LINES_BY_HAND;
            started + if is_short { share } else { share.min(LONGEST_SHRINK) }
        };
        is_smallest =
            shrink(start.case.clone(), promising, first_failing, bench.settings.jobs, deadline)?
                .is_finished;
    }

    bench.announce(say!("progress-confirming"), None);
    if smallest.way.is_late() {
        let (confirmed, is_same) = confirm_time_out(bench, search, smallest)?;
        let finding = Finding::of(&confirmed, is_smallest && is_same, true);
        return Ok((confirmed, finding));
    }
    let again = bench.run(smallest.case.clone(), full)?;
    let is_repeatable = again.way == smallest.way
        && (!again.way.is_answer() || again.attempt.output == smallest.attempt.output);
    let finding = Finding::of(&smallest, is_smallest, is_repeatable);
    Ok((smallest, finding))
}

/// `late` may only have overrun a short limit. If it finishes within the full one, a case is tried
/// with as much more work as should take it past that; failing that, the search's own time-out is
/// reported. Also says whether the result is as small as it could be made.
fn confirm_time_out(bench: &Bench, search: &Search, late: Trial) -> Result<(Trial, bool)> {
    let full = bench.limits.time;
    let known = search
        .trials
        .iter()
        .filter(|trial| trial.way == Way::OutOfTime)
        .min_by_key(|trial| trial.case.size());
    let mut case = Some(late.case.clone());
    while let Some(next) = case.filter(|case| {
        known.is_none_or(|known| case.size() < known.case.size() && bench.time_left() > full / 2)
    }) {
        let trial = bench.run(next, full)?;
        if !trial.way.is_answer() {
            return Ok((trial, true));
        }
        let factor = (1.5 * full.div_duration_f64(trial.attempt.usage.time)).clamp(2.0, 100.0);
        let factor = factor.ceil() as u64;
        case = match (trial.case.enlarged(factor), known) {
            (None, Some(known)) => {
                Some(cut_down(&known.case, trial.profile.effort * u128::from(factor))?)
            }
            (enlarged, _) => enlarged,
        };
    }
    let known = known.cloned().unwrap_or_else(|| late.clone());
    let is_same = known.case == late.case;
    Ok((known, is_same))
}

/// The smallest part of `case` that still takes `effort`. It runs nothing.
fn cut_down(case: &Case, effort: u128) -> Result<Case> {
    let is_hard = |case: &Case| Profile::of(case).effort >= effort;
    let deadline = Instant::now() + LONGEST_CUT;
    Ok(shrink(case.clone(), is_hard, |_| Ok(Some(0)), 1, |_| deadline)?.case)
}
