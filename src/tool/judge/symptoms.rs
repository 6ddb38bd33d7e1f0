//! The mistakes that show in how a program behaves, and not in what it answers.

use super::bench::Bench;
use super::diagnosis::Diagnosis;
use super::leads::Lead;
use super::reading::{LITERAL_NEWLINE, Reading};
use super::search::Search;
use super::trial::{Trial, Way};
use crate::Problem;
use crate::tool::cases::Case;
use crate::tool::cases::traits::{Measure, Trait};
use crate::tool::failure::Result;
use crate::tool::mistakes::Mistake;
use crate::tool::runner::Ending;

/// No plain simulation has trouble with less effort than this.
pub const SMALL_EFFORT: u128 = 200;

/// A program that never gets to this problem's input. Nothing else about it is worth saying.
pub fn of_the_whole_program(bench: &Bench, search: &Search) -> Result<Option<Lead>> {
    let (problem, limit) =
        (bench.settings.problem, search.short_limit(bench.limits.time).max(bench.limits.time / 5));
    let passes = |case: &Case| {
        search.trials.iter().any(|trial| trial.case == *case && trial.way == Way::Passed)
    };
    let samples: Vec<Case> = Case::samples(problem).collect();
    let Some(sample) = samples.first().filter(|_| !samples.iter().any(passes)) else {
        return Ok(None);
    };
    let on_the_sample = |mistake| {
        let sample = sample.clone();
        Ok(Some(Lead {
            explains: Box::new(|_| true),
            ..Lead::new(vec![mistake], move |trial| trial.case == sample)
        }))
    };

    let misses_a_file = |trial: &Trial| {
        ["FileNotFound", "NoSuchFile", "ENOENT", "No such file"]
            .iter()
            .any(|it| trial.attempt.errors.contains(it))
    };
    let plain = search.trials.iter().find(|trial| trial.case == *sample);
    let with_file = bench
        .subject
        .attempt_with_file(&sample.to_string(), limit)?
        .map(|it| Trial::new(sample.clone(), it, limit, bench.limits));
    let needs_file = plain.zip(with_file).is_some_and(|(plain, with_file)| {
        with_file.way == Way::Passed || (with_file.way.is_answer() && misses_a_file(plain))
    });
    let never_runs = search
        .trials
        .iter()
        .all(|trial| misses_a_file(trial) && trial.attempt.errors.contains(".txt"));
    if needs_file || never_runs {
        return on_the_sample(Mistake::ReadsAFile);
    }
    for &other in Problem::ALL.iter().filter(|&&other| other != problem) {
        if bench
            .run_each(Case::samples(other).collect(), limit)?
            .iter()
            .all(|trial| trial.way == Way::Passed)
        {
            return on_the_sample(Mistake::OtherProblem)
                .map(|lead| lead.map(|lead| Lead { meant_for: Some(other), ..lead }));
        }
    }
    Ok(None)
}

/// The leads that failures of a known shape give. They follow those of `diagnosis`.
pub fn leads(trials: &[Trial], reading: Reading, diagnosis: Option<&Diagnosis>) -> Vec<Lead> {
    let is_escaped = |trial: &Trial| {
        trial.way.is_answer()
            && trial.has_failed()
            && trial.attempt.output.contains(LITERAL_NEWLINE)
    };
    let mut noise = Lead::new(vec![Mistake::ExtraOutput], |trial| trial.way == Way::Noisy);
    let is_noisy = trials.iter().any(|trial| trial.way == Way::Noisy);
    noise.explains =
        Box::new(move |trial| is_noisy && matches!(trial.way, Way::Noisy | Way::TooMuchOutput));
    let mut leads = vec![noise, Lead::new(vec![Mistake::LiteralNewline], is_escaped)];

    if let Some(Diagnosis { belief, .. }) = diagnosis {
        let belief = belief.clone();
        let is_predicted = move |trial: &Trial| {
            trial.way == Way::Wrong || (trial.way == Way::Silent && belief.may_be_silent())
        };
        leads.push(Lead { explains: Box::new(is_predicted), ..Lead::new(Vec::new(), |_| false) });
    } else {
        // The answers among the noise are wrong as well, in a way that has no name.
        let is_wrong_too = move |trial: &Trial| {
            (trial.way == Way::Noisy || is_escaped(trial))
                && reading.answers(trial).is_some_and(|it| it != trial.answers)
        };
        leads.push(Lead::new(Vec::new(), is_wrong_too));
    }
    leads.extend(reads_past_turns(trials, diagnosis));
    leads
}

/// Among small games, it crashes on all that have no turns and on no other; or else on all that go
/// on for a while after their turns, and on none that ends within them.
fn reads_past_turns(trials: &[Trial], diagnosis: Option<&Diagnosis>) -> Option<Lead> {
    let belief = diagnosis.map(|it| it.belief.clone()).unwrap_or_default();
    let outlives = move |trial: &Trial, seconds| {
        belief.predict(&trial.case).and_then(|it| it.last_run).is_some_and(|run| run >= seconds)
    };
    let has_no_turns = |trial: &Trial| trial.profile.has(Trait::NoTurns);
    let small = || trials.iter().filter(|trial| trial.profile.effort <= SMALL_EFFORT);
    let is_crash = |trial: &&Trial| {
        matches!(trial.way, Way::Crashed(_)) && outlives(trial, 0) && !overflows_stack(trial)
    };
    let crash =
        small().find(is_crash).filter(|_| small().any(|trial| trial.way.is_answer()))?.way.clone();

    let named = vec![Mistake::ReadsPastTurns];
    if small().all(|trial| (trial.way == crash) == has_no_turns(trial)) {
        return Some(Lead::new(named, move |trial| trial.way == crash && has_no_turns(trial)));
    }
    // A snake that dies right after its last turn may do so before the next is read.
    let is_explained = small()
        .all(|trial| if trial.way == crash { outlives(trial, 0) } else { !outlives(trial, 3) });
    is_explained.then(|| Lead::new(named, move |trial| trial.way == crash && outlives(trial, 0)))
}

/// What the smallest failure of some kind shows by being no smaller.
pub fn of_scale(smallest: &Trial, search: &Search) -> Vec<Mistake> {
    let profile = &smallest.profile;
    let is_exhausted = smallest.way.is_late()
        || smallest.way == Way::OutOfMemory
        || overflows_stack(smallest)
        || is_access_fault(smallest);
    let is_large =
        profile.effort > SMALL_EFFORT && search.trials.iter().any(|trial| trial.way.is_answer());
    let is_a_huge_board =
        profile.measure(Measure::Board) > SMALL_EFFORT && profile.measure(Measure::Turns) <= 30;
    let symptoms = [
        (Mistake::CostGrowsWithBoard, is_exhausted && is_a_huge_board),
        (Mistake::DeepRecursion, overflows_stack(smallest)),
    ];
    symptoms
        .into_iter()
        .filter_map(|(symptom, is_seen)| (is_large && is_seen).then_some(symptom))
        .collect()
}

fn overflows_stack(trial: &Trial) -> bool {
    const WINDOWS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32 as i32;
    let words =
        ["StackOverflowError", "RecursionError", "Maximum call stack", "overflowed its stack"];
    trial.attempt.ending == Ending::Exited(WINDOWS_STACK_OVERFLOW)
        || words.iter().any(|it| trial.attempt.errors.contains(it))
}

/// How a board that does not fit its array, or the stack, ends a compiled program.
fn is_access_fault(trial: &Trial) -> bool {
    const SEGMENTATION_FAULT: i32 = 11;
    const WINDOWS_ACCESS_VIOLATION: i32 = 0xC000_0005_u32 as i32;
    matches!(
        trial.attempt.ending,
        Ending::Signalled(SEGMENTATION_FAULT) | Ending::Exited(WINDOWS_ACCESS_VIOLATION)
    )
}
