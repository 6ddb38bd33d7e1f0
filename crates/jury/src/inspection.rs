//! Tries each helper before any program is judged, so that a broken one is named.

use std::collections::{HashMap, HashSet};

use gridwalk_judge::{Attempt, Broken, Ending, Error, Fidelity, Flaw, Job};

use crate::case::{Case, Origin};
use crate::helpers::{Helper, Validator};
use crate::layout::tidied;
use crate::oracle::{Oracle, Patience};

/// A helper is broken if it fails on this many seeds or cases, and works on none.
const TRIES: usize = 6;
/// One that runs out of time on its first so many is not waited for again.
const MOST_HANGS: usize = 2;
/// A reference is held against at most this many given answers.
const MOST_COMPARED: usize = 12;

/// Why a problem cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Flawed(#[from] Flaw),
    #[error("there is no case with an answer")]
    NoCases,
    #[error(transparent)]
    Run(#[from] Error),
}

pub fn generator_job(generator: &Helper, seed: u64) -> Job {
    Job { arguments: vec![seed.to_string()], ..generator.job("", Fidelity::Exact) }
}

pub fn generated(generator: &Helper, output: &str) -> Case {
    Case::new(tidied(output), Origin::Generator(generator.name.clone()))
}

/// Drops a reference that is wrong, as long as another is left. `given` is in order of size.
pub fn inspect(oracle: &mut Oracle, given: &[Case]) -> Result<(), Refusal> {
    compare_twins(oracle, given)?;
    let mut cases = legal(oracle, &given[..given.len().min(MOST_COMPARED)])?;
    for generator in &oracle.helpers.generators {
        let jobs: Vec<Job> = (1..=TRIES as u64).map(|it| generator_job(generator, it)).collect();
        let (finished, failed): (Vec<_>, Vec<_>) =
            tried(generator, &jobs)?.into_iter().partition(|it| it.ending == Ending::Finished);
        if let (true, Some(attempt)) = (finished.is_empty(), failed.into_iter().next()) {
            return Err(broken(generator, None, attempt));
        }
        // Only a validator can say that the problem has no input.
        if oracle.helpers.validators.is_empty()
            && finished.iter().all(|it| it.output.trim().is_empty())
        {
            return Err(silent(generator));
        }
        let made: Vec<Case> = finished.iter().map(|it| generated(generator, &it.output)).collect();
        cases.extend(legal(oracle, &made)?);
    }
    let mut seen = HashSet::new();
    cases.retain(|it| seen.insert(it.text.clone()));
    cases.sort_by_key(|it| it.size);

    let mut refusal = None;
    for reference in std::mem::take(&mut oracle.helpers.references) {
        match try_reference(oracle, &reference.helper, &cases) {
            Ok(()) => oracle.helpers.references.push(reference),
            Err(error @ Refusal::Run(_)) => return Err(error),
            Err(other) => _ = refusal.get_or_insert(other),
        }
    }
    match refusal.filter(|_| oracle.helpers.references.is_empty()) {
        Some(refusal) => Err(refusal),
        None => try_validators(oracle, &cases).and_then(|()| try_checker(oracle, &cases)),
    }
}

/// A program runs once on each input, so two files that hold the same one must agree on its answer.
fn compare_twins(oracle: &Oracle, given: &[Case]) -> Result<(), Refusal> {
    let mut firsts = HashMap::new();
    for (case, answer) in given.iter().filter_map(|it| Some((it, it.given_answer()?))) {
        let &mut (first, expected) = firsts.entry(&case.text).or_insert((case, answer));
        if answer != expected && !oracle.answer(first, expected).accepts(answer) {
            let [one, other] = [first, case].map(|it| it.author().unwrap_or_default().into());
            return Err(Flaw::Contradiction(one, other).into());
        }
    }
    Ok(())
}

/// The runs of all the jobs, or only of the first few if each of those runs out of time.
fn tried(helper: &Helper, jobs: &[Job]) -> Result<Vec<Attempt>, Error> {
    let (first, others) = jobs.split_at(MOST_HANGS.min(jobs.len()));
    let mut attempts = helper.run(first)?;
    if !attempts.iter().all(|it| matches!(it.ending, Ending::OutOfTime { .. })) {
        attempts.extend(helper.run(others)?);
    }
    Ok(attempts)
}

/// It is an error if the validators refuse them all.
fn legal(oracle: &Oracle, cases: &[Case]) -> Result<Vec<Case>, Refusal> {
    let objections = oracle.helpers.objections(&Vec::from_iter(cases), &oracle.meter)?;
    let legal = cases.iter().zip(&objections).filter(|it| it.1.is_none()).map(|it| it.0.clone());
    let legal: Vec<Case> = legal.collect();
    match objections.into_iter().flatten().next() {
        Some((validator, attempt)) if legal.is_empty() => {
            Err(broken(validator, cases.first(), attempt))
        }
        _ => Ok(legal),
    }
}

/// One that misses a given answer cannot be trusted with any other.
fn try_reference(oracle: &Oracle, reference: &Helper, cases: &[Case]) -> Result<(), Refusal> {
    let (answered, open): (Vec<&Case>, Vec<&Case>) =
        cases.iter().partition(|it| it.given_answer().is_some());
    let job = |case: &&Case| reference.job(&case.text, Fidelity::Screening);
    let mut failure = None;
    let mut has_finished = false;
    for (case, attempt) in
        answered.iter().zip(tried(reference, &Vec::from_iter(answered.iter().map(job)))?)
    {
        let given = oracle.answer(case, case.given_answer().unwrap_or_default());
        match attempt.ending {
            Ending::Finished if given.accepts(&attempt.output) => has_finished = true,
            Ending::Finished => return Err(broken(reference, Some(case), attempt)),
            _ => _ = failure.get_or_insert((*case, attempt)),
        }
    }
    // One that crashes on all the given inputs is for another problem, whatever it makes of generated ones.
    let is_settled = has_finished
        || failure.as_ref().is_some_and(|it| matches!(it.1.ending, Ending::Crashed(_)));
    let open = &open[..if is_settled { 0 } else { TRIES.min(open.len()) }];
    let attempts = tried(reference, &Vec::from_iter(open.iter().map(job)))?;
    if let Some(prompt) = prompt(reference, &attempts)? {
        return Err(Flaw::Prompt { reference: reference.name.clone(), prompt }.into());
    }
    for (case, attempt) in open.iter().zip(attempts) {
        has_finished |= attempt.ending == Ending::Finished;
        failure.get_or_insert((case, attempt));
    }
    match failure.filter(|_| !has_finished) {
        Some((case, attempt)) => Err(broken(reference, Some(case), attempt)),
        None => Ok(()),
    }
}

/// The words that begin all the `attempts`, if they come before the first read and leave their line open.
/// A digit shows a heading such as `Case 1:` instead.
fn prompt(reference: &Helper, attempts: &[Attempt]) -> Result<Option<String>, Error> {
    if !attempts.first().is_some_and(|it| it.output.starts_with(char::is_alphabetic)) {
        return Ok(None);
    }
    let Attempt { output, ending, .. } =
        reference.run_once(reference.job("", Fidelity::Screening))?;
    let is_prompt = matches!(ending, Ending::Crashed(_))
        && !output.is_empty()
        && !output.contains(|it: char| it == '\n' || it.is_ascii_digit())
        && attempts.iter().all(|it| it.output.starts_with(&output));
    Ok(is_prompt.then(|| output.trim().into()))
}

/// A solution also exits with 0 on a legal input, and would let illegal ones pass. It is known by
/// printing two different answers as the reference does.
fn try_validators(oracle: &Oracle, cases: &[Case]) -> Result<(), Refusal> {
    let Some(reference) = oracle.helpers.references.first() else { return Ok(()) };
    let outputs = |helper: &Helper| {
        let job = |case: &Case| helper.job(&case.text, Fidelity::Screening);
        let attempts = helper.run(&Vec::from_iter(cases.iter().take(TRIES).map(job)))?;
        Ok::<_, Error>(Vec::from_iter(attempts.into_iter().map(|it| it.output)))
    };
    for Validator { helper, .. } in &oracle.helpers.validators {
        let printed = outputs(helper)?;
        if printed.iter().all(|it| it.trim().is_empty()) {
            continue;
        }
        let answers = printed.iter().zip(outputs(&reference.helper)?);
        let shared = answers.filter(|(own, answer)| own.trim() == answer.trim()).map(|it| it.1);
        if shared.collect::<HashSet<_>>().len() > 1 {
            return Err(Flaw::SolutionAsValidator(helper.name.clone()).into());
        }
    }
    Ok(())
}

/// It must accept the right answer to one of the first cases.
fn try_checker(oracle: &Oracle, cases: &[Case]) -> Result<(), Refusal> {
    let mut refusal = None;
    for case in cases.iter().take(TRIES).filter(|_| oracle.helpers.checker.is_some()) {
        oracle.admit(&[case], Patience::Much)?;
        let Some(Some(answer)) = case.answer.get() else { continue };
        let Some(checker) = oracle.checker(case, answer.text()) else { continue };
        match checker.ask(answer.text())? {
            (Some(true), _) => return Ok(()),
            (_, attempt) => _ = refusal.get_or_insert(broken(&checker.helper, Some(case), attempt)),
        }
    }
    refusal.map_or(Ok(()), Err)
}

pub fn silent(helper: &Helper) -> Refusal {
    broken(helper, None, Attempt::printing(""))
}

fn broken(helper: &Helper, case: Option<&Case>, attempt: Attempt) -> Refusal {
    let author = case.and_then(Case::author).map(String::from);
    let answer = case.and_then(Case::given_answer).map(String::from);
    Flaw::Broken(Broken { helper: helper.name.clone(), author, answer, attempt }.into()).into()
}
