//! Runs a counterexample again as the contest would, before anything is said about it.

use std::rc::Rc;

use crate::executor::{Ending, Fidelity};
use crate::rules::Rules;
use crate::session::{Halt, Result, Session};
use crate::settings::Stage;
use crate::shrink::{Tested, shrink};
use crate::trial::Trial;

/// A program that goes one of two ways at random survives this many repeats once in 4,096 times.
const REPEATS: usize = 12;

/// A failing trial that was run exactly, under the real limits.
pub struct Counterexample<R: Rules> {
    pub trial: Rc<Trial<R>>,
    pub is_smallest: bool,
    /// Whether further runs went the same way.
    pub is_repeatable: bool,
}

pub fn confirm<R: Rules>(
    session: &mut Session<R>,
    trial: Rc<Trial<R>>,
    is_smallest: bool,
) -> Result<Counterexample<R>> {
    session.announce(Stage::Confirming);
    if trial.is_time_out() {
        return confirm_time_out(session, trial, is_smallest);
    }
    let exact = session.exact_job(&trial.case);
    let mut runs = vec![(&trial.case, exact.clone())];
    if !trial.is_expensive() && !session.is_cut_short && session.settings.only.is_none() {
        let mut repeat = exact;
        repeat.fidelity = session.first_job(&trial.case).fidelity;
        runs.resize(REPEATS.div_ceil(1 + trial.size.length / 100), (&trial.case, repeat));
    }
    let mut reruns = session.rerun(&runs, |rerun| rerun.agrees_with(&trial))?;
    let is_screened = |trial: &Trial<R>| trial.attempt.fidelity == Fidelity::Screening;
    match reruns.iter().find(|rerun| !rerun.agrees_with(&trial)) {
        Some(other) if is_screened(other) || is_screened(&trial) => Err(Halt::ScreeningMisleads),
        Some(other) => {
            let is_repeatable = !other.contradicts(&trial);
            Ok(Counterexample { trial, is_smallest, is_repeatable })
        }
        None => {
            let trial = Rc::new(reruns.swap_remove(0));
            Ok(Counterexample { trial, is_smallest, is_repeatable: true })
        }
    }
}

/// `late` may only have overrun a short limit. If it ever finishes within the real one, it is enlarged
/// until it should not. Failing that, the smallest case that exceeded the real limit is reported.
fn confirm_time_out<R: Rules>(
    session: &mut Session<R>,
    late: Rc<Trial<R>>,
    is_smallest: bool,
) -> Result<Counterexample<R>> {
    let limit = session.executor.limits().time;
    let proven = session.smallest(|trial| trial.is_time_out() && !trial.is_stopped_early);
    let proven = proven.unwrap_or_else(|| Rc::clone(&late));
    let mut next = Some(late.case.clone());
    while let Some(case) = next.filter(|case| R::size(case) < proven.size)
        && !session.is_past_deadline()
    {
        let twice = [(&case, session.exact_job(&case)), (&case, session.overtime_job(&case))];
        let mut reruns = session.rerun(&twice, |trial| !trial.has_finished())?;
        let is_repeatable = !reruns.iter().any(|rerun| rerun.contradicts(&reruns[0]));
        // After a close call the run that finished counts, so that the case grows clear of the limit.
        let trial = reruns.swap_remove(if is_repeatable { reruns.len() - 1 } else { 0 });
        // It was late by chance, and its crash is another failure.
        if matches!(trial.attempt.ending, Ending::Crashed(_)) {
            break;
        }
        if !trial.has_finished() {
            session.worst = session.worst.max(trial.attempt.usage);
            return Ok(Counterexample { trial: Rc::new(trial), is_smallest, is_repeatable });
        }
        let factor = 1.5 * limit.div_duration_f64(trial.attempt.usage.time);
        let factor = factor.clamp(2.0, 100.0).ceil() as u64;
        let effort = trial.effort * u128::from(factor);
        next = R::enlarged(&case, factor)
            .or_else(|| R::IS_EFFORT_KNOWN.then(|| cut_down(session.rules, &proven.case, effort)))
            .filter(|larger| R::effort(larger) > trial.effort);
    }
    let again =
        session.rerun(&[(&proven.case, session.overtime_job(&proven.case))], |_| true)?.remove(0);
    let is_presumed = proven.is_stopped_early;
    if is_presumed && session.fidelity() == Fidelity::Screening && !again.is_time_out() {
        return Err(Halt::ScreeningMisleads);
    }
    let is_repeatable = !again.contradicts(&proven);
    let proven = if is_presumed || again.is_only_late { Rc::new(again) } else { proven };
    session.worst = session.worst.max(proven.attempt.usage);
    let is_smallest = is_smallest && proven.case == late.case;
    Ok(Counterexample { trial: proven, is_smallest, is_repeatable })
}

/// The smallest part of `case` that still takes `effort`. It runs nothing.
fn cut_down<R: Rules>(rules: &R, case: &R::Case, effort: u128) -> R::Case {
    let first = |cases: &[R::Case]| Ok(Tested::Fails(cases[0].clone()));
    let is_hard = |case: &R::Case| R::effort(case) >= effort;
    let Ok(shrunk) = shrink::<R, std::convert::Infallible>(rules, case.clone(), 0, is_hard, first);
    shrunk.case
}
