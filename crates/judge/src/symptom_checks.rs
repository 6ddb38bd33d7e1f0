//! Decides which symptoms a program shows. Those of an output's format are in [`crate::output`].

use std::ops::ControlFlow;
use std::rc::Rc;

use crate::belief::{Belief, Mistake};
use crate::executor::{CrashKind, Ending, Job, Probe};
use crate::rules::{CrashCause, Exposure, Rules, SMALL_EFFORT};
use crate::session::{Purpose, Result, Session};
use crate::symptom;
use crate::trial::{Failure, Trial};

/// How often a probe and its control are each run, so that a flaky program does not fool them.
const CONTROLS: usize = 4;

/// Why a program never gets to this problem's input.
pub enum Obstacle {
    /// It goes another way once its input is in the file that it opens.
    ReadsAFile,
    /// It opens a file that cannot be given to it.
    MissesAFile,
    MeantFor(&'static str),
}

/// Looks for an obstacle, if the program fails every sample.
pub fn obstacle<R: Rules>(session: &mut Session<R>) -> Result<Option<Obstacle>> {
    let samples = session.rules.samples();
    session.run_all(&samples, Purpose::Search)?;
    let trials: Vec<_> =
        samples.iter().filter_map(|case| session.trial_of(case).cloned()).collect();
    let Some(sample) = trials.first().filter(|_| trials.iter().all(|it| it.failure.is_some()))
    else {
        return Ok(None);
    };
    let misses_a_file = sample.attempt.ending.crash_kind() == Some(CrashKind::MissingFile);
    if session.executor.supports(Probe::InputInFile) && needs_file(session, sample)? {
        Ok(Some(Obstacle::ReadsAFile))
    } else if misses_a_file {
        Ok(Some(Obstacle::MissesAFile))
    } else {
        Ok(meant_for(session, &sample.case)?.map(Obstacle::MeantFor))
    }
}

/// Whether every run with the file goes one way, and no run without it does.
fn needs_file<R: Rules>(session: &mut Session<R>, sample: &Trial<R>) -> Result<bool> {
    let mut control = session.exact_job(&sample.case);
    control.time_limit /= 5;
    let probe = Job { probe: Some(Probe::InputInFile), ..control.clone() };
    let is_new = |trial: &Trial<R>| !trial.agrees_with(sample);
    let with_file = session.rerun(&vec![(&sample.case, probe); CONTROLS], is_new)?;
    if !with_file.iter().all(|trial| is_new(trial) && trial.agrees_with(&with_file[0])) {
        return Ok(false);
    }
    let differs = |trial: &Trial<R>| !trial.agrees_with(&with_file[0]);
    Ok(session.rerun(&vec![(&sample.case, control); CONTROLS], differs)?.iter().all(differs))
}

/// The other problem whose samples the program passes.
fn meant_for<R: Rules>(session: &Session<R>, sample: &R::Case) -> Result<Option<&'static str>> {
    for other in &session.settings.other_problems {
        let job = |input: &String| Job { input: input.clone(), ..session.first_job(sample) };
        let jobs: Vec<Job> = other.samples.iter().map(|sample| job(&sample.input)).collect();
        let mut passed = 0;
        session.executor.run(&jobs, &mut |attempt| {
            if attempt.ending == Ending::Finished
                && other.samples[passed].answer.accepts(&attempt.output)
            {
                passed += 1;
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        if passed == jobs.len() {
            return Ok(Some(other.name));
        }
    }
    Ok(None)
}

/// The first of the problem's crash causes that fits every small case, with the signature of the
/// crashes that it explains.
pub fn crash_cause<R: Rules>(trials: &[Rc<Trial<R>>], belief: &Belief) -> Option<(usize, String)> {
    let small = || trials.iter().filter(|trial| trial.effort <= SMALL_EFFORT);
    let fitting = |(index, cause): (usize, &CrashCause<R::Case>)| {
        let exposure = |trial: &Trial<R>| (cause.exposure)(&trial.case, belief);
        let signature = small().find_map(|trial| match &trial.failure {
            Some(Failure::Crash(signature))
                if !overflows_stack(trial) && exposure(trial) != Exposure::Never =>
            {
                Some(signature.clone())
            }
            _ => None,
        })?;
        let crash = Some(Failure::Crash(signature.clone()));
        let fits = |trial: &Rc<Trial<R>>| {
            let excluded = if trial.failure == crash { Exposure::Never } else { Exposure::Always };
            exposure(trial) != excluded
        };
        (small().all(fits) && small().any(|it| it.has_finished())).then_some((index, signature))
    };
    R::CRASH_CAUSES.iter().enumerate().find_map(fitting)
}

/// The symptoms that the smallest failure of its kind shows.
#[derive(Default)]
pub struct Symptoms {
    pub mistakes: Vec<Mistake>,
    /// What a probe made the program say, where the failure itself said nothing.
    pub errors: Option<String>,
}

pub fn of_smallest<R: Rules>(session: &mut Session<R>, smallest: &Trial<R>) -> Result<Symptoms> {
    let named = |mistake| Symptoms { mistakes: vec![mistake], errors: None };
    let ever_finishes = session.trials().iter().any(|trial| trial.has_finished());
    let kind = smallest.attempt.ending.crash_kind();
    if let Some(Failure::Misprint(symptom)) = smallest.failure {
        return Ok(named(symptom));
    } else if kind == Some(CrashKind::Denied) {
        return Ok(named(symptom::DENIED_ACCESS));
    } else if smallest.effort > SMALL_EFFORT {
        let mistakes =
            if ever_finishes && R::IS_EFFORT_KNOWN { of_scale(smallest) } else { Vec::new() };
        return Ok(Symptoms { mistakes, errors: None });
    } else if kind == Some(CrashKind::StackOverflow) {
        return Ok(named(symptom::ENDLESS_RECURSION));
    } else if kind == Some(CrashKind::EndOfInput) {
        return Ok(named(symptom::WAITS_FOR_INPUT));
    } else if !smallest.is_expensive() {
        return Ok(Symptoms::default());
    }

    let is_idle = |trial: &Trial<R>| trial.attempt.ending == Ending::OutOfTime { is_idle: true };
    if is_idle(smallest) {
        return Ok(Symptoms::default());
    }
    if let Some(probed) = probe(session, smallest, Probe::InputLeftOpen)?
        && is_idle(&probed)
    {
        return Ok(named(symptom::WAITS_FOR_INPUT));
    }
    if let Some(probed) = probe(session, smallest, Probe::SmallStack)?
        && exhausts_stack(&probed)
    {
        let errors = Some(probed.attempt.errors);
        return Ok(Symptoms { errors, ..named(symptom::ENDLESS_RECURSION) });
    }
    // A program that is slow on other small cases may only be slower on this one.
    let limit = session.executor.limits().time;
    let is_slow = |it: &Rc<Trial<R>>| {
        it.effort <= SMALL_EFFORT && it.has_finished() && 4 * it.attempt.usage.time > limit
    };
    let is_endless =
        smallest.is_time_out() && !smallest.is_only_late && !session.trials().iter().any(is_slow);
    Ok(if is_endless { named(symptom::ENDLESS_LOOP) } else { Symptoms::default() })
}

/// What a failure shows by needing a large input.
fn of_scale<R: Rules>(smallest: &Trial<R>) -> Vec<Mistake> {
    let is_exhausted = exhausts_stack(smallest)
        || matches!(smallest.failure, Some(Failure::TimeOut | Failure::OutOfMemory));
    let mut symptoms = Vec::from_iter(R::cost_symptom(&smallest.case).filter(|_| is_exhausted));
    if overflows_stack(smallest) {
        symptoms.push(symptom::DEEP_RECURSION);
    }
    symptoms
}

/// Runs the trial's small case briefly under `probe`, if the executor can.
fn probe<R: Rules>(
    session: &mut Session<R>,
    trial: &Trial<R>,
    probe: Probe,
) -> Result<Option<Trial<R>>> {
    if !session.executor.supports(probe) {
        return Ok(None);
    }
    let mut job = Job { probe: Some(probe), ..session.exact_job(&trial.case) };
    job.time_limit /= 10;
    Ok(session.rerun(&[(&trial.case, job)], |_| true)?.pop())
}

fn overflows_stack<R: Rules>(trial: &Trial<R>) -> bool {
    trial.attempt.ending.crash_kind() == Some(CrashKind::StackOverflow)
}

/// A compiled program cannot tell a full stack from a bad index.
fn exhausts_stack<R: Rules>(trial: &Trial<R>) -> bool {
    overflows_stack(trial) || trial.attempt.ending.crash_kind() == Some(CrashKind::BadAccess)
}
