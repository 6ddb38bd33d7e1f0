//! Finds the fewest misread rules that predict every answer, and then tries to refute them.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use super::bench::Bench;
use super::leads::Lead;
use super::reading::Reading;
use super::search::Search;
use super::trial::Trial;
use crate::tool::cases::Case;
use crate::tool::failure::Result;
use crate::tool::mistakes::{Belief, Mistake};

const MOST_MISTAKES: usize = 3;
/// Fresh cases are tried until there have been this many rounds of them, or for this long.
const FRESH_ROUNDS: u64 = 12;
const FRESH_TIME: Duration = Duration::from_secs(4);
/// The most cases that are run to tell the surviving beliefs apart.
const MOST_PROBES: usize = 40;
/// Cases of more lines than this are slow to predict, and no better at telling beliefs apart.
const MOST_LINES: usize = 130;
/// Fewer answers than this could fit a belief by chance.
const LEAST_ANSWERS: usize = 20;

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub belief: Belief,
    /// Other sets of as many mistakes, which no input that we know tells from it.
    pub twins: Vec<Vec<Mistake>>,
    /// How many of the program's answers it predicts, and how many of those are wrong.
    pub predicted: usize,
    pub wrong: usize,
}

/// Adds its own trials to `search`. Rounds before `round` have been run already.
pub fn diagnose(
    bench: &Bench,
    search: &mut Search,
    reading: Reading,
    round: u64,
) -> Result<Option<Diagnosis>> {
    let is_wrong =
        |trial: &Trial| reading.answers(trial).is_some_and(|answers| answers != trial.answers);
    if !search.trials.iter().any(is_wrong) {
        return Ok(None);
    }
    bench.announce(say!("progress-diagnosing"), None);
    // Small wrong answers refute the most beliefs for the least work.
    let mut evidence: Vec<&Trial> = search.trials.iter().collect();
    evidence.sort_by_key(|trial| {
        (trial.case.size().0 > MOST_LINES, !is_wrong(trial), trial.case.size())
    });
    let mut beliefs = Belief::all(bench.settings.problem, MOST_MISTAKES);
    evidence.into_iter().for_each(|trial| refute(&mut beliefs, trial, reading));

    let (limit, until) = (
        search.short_limit(bench.limits.time),
        Instant::now() + FRESH_TIME.min(bench.time_left() / 3),
    );
    let (mut probes, mut untold) = (0, Vec::new());
    for round in round..round + FRESH_ROUNDS {
        if beliefs.is_empty() {
            break;
        }
        let mut fresh = bench.settings.round(round);
        fresh.retain(|case| {
            case.size().0 <= MOST_LINES && search.trials.iter().all(|trial| trial.case != *case)
        });
        let mut others = Vec::new();
        for case in fresh {
            if !separates(&beliefs, &case) {
                others.push(case);
            } else if probes < MOST_PROBES
                && bench.time_left() > FRESH_TIME
                && !search.would_be_dear(&case)
            {
                probes += 1;
                let trial = bench.run(case.clone(), limit)?;
                refute(&mut beliefs, &trial, reading);
                search.record_if_answered(trial);
                untold.push(case);
            } else {
                untold.push(case);
            }
        }
        let mut waiting = others.into_iter();
        bench.run_all(|trial| {
            if let Some(trial) = trial {
                refute(&mut beliefs, &trial, reading);
                search.record_if_answered(trial);
            }
            let is_worthwhile = Instant::now() < until && !beliefs.is_empty();
            waiting
                .find(|case| is_worthwhile && !search.would_be_dear(case))
                .map(|case| (case, limit))
        })?;
    }
    prefer_those_that_explain_silence(&mut beliefs, &search.trials, reading);
    Ok(conclude(beliefs, &search.trials, &untold, reading))
}

/// Drops the beliefs that predict something else than the program printed.
fn refute(beliefs: &mut Vec<Belief>, trial: &Trial, reading: Reading) {
    let Some(answers) = reading.answers(trial) else { return };
    // Silence is no answer, except to a belief that is about silence.
    let is_beside_the_point = |belief: &Belief| answers.is_empty() && !belief.may_be_silent();
    beliefs.retain(|belief| {
        is_beside_the_point(belief)
            || belief.predict(&trial.case).is_none_or(|it| it.answers == answers)
    });
}

/// Silence refutes few beliefs, but one that predicts it explains more than one that passes over it.
fn prefer_those_that_explain_silence(
    beliefs: &mut Vec<Belief>,
    trials: &[Trial],
    reading: Reading,
) {
    let silent: Vec<&Trial> = trials
        .iter()
        .filter(|it| reading.answers(it).is_some_and(|said| said.is_empty()))
        .collect();
    let explains = |belief: &Belief| {
        belief.may_be_silent() && silent.iter().any(|trial| belief.predict(&trial.case).is_some())
    };
    if beliefs.iter().any(explains) {
        beliefs.retain(explains);
    }
}

fn separates(beliefs: &[Belief], case: &Case) -> bool {
    let mut predictions =
        beliefs.iter().filter_map(|belief| belief.predict(case)).map(|it| it.answers);
    predictions.next().is_some_and(|first| predictions.any(|other| other != first))
}

/// `untold` are cases on which some beliefs differed, whether or not the program answered them.
fn conclude(
    beliefs: Vec<Belief>,
    trials: &[Trial],
    untold: &[Case],
    reading: Reading,
) -> Option<Diagnosis> {
    let wrong_answers = trials
        .iter()
        .filter(|it| reading.answers(it).is_some_and(|said| !said.is_empty() && said != it.answers))
        .count();
    let weighed = |belief: Belief| {
        let predicts = |trial: &&Trial| {
            belief.predict(&trial.case).is_some_and(|it| Some(it.answers) == reading.answers(trial))
        };
        let predicted: Vec<&Trial> = trials.iter().filter(predicts).collect();
        let wrong = predicted
            .iter()
            .filter(|trial| reading.answers(trial).as_ref() != Some(&trial.answers))
            .count();
        // A belief that mostly says "unknown" where the program is wrong explains little.
        let is_supported =
            wrong > 0 && 2 * wrong > wrong_answers && predicted.len() >= LEAST_ANSWERS;
        is_supported.then(|| Diagnosis {
            twins: Vec::new(),
            predicted: predicted.len(),
            wrong,
            belief: belief.clone(),
        })
    };
    let mut by_size = beliefs.chunk_by(|one, other| one.mistakes().len() == other.mistakes().len());
    let fewest = by_size.find_map(|equals| {
        Some(equals.iter().cloned().filter_map(weighed).collect::<Vec<_>>())
            .filter(|it| !it.is_empty())
    })?;
    let mut diagnosis = fewest[0].clone();
    let rivals: Vec<Belief> = fewest
        .into_iter()
        .map(|it| it.belief)
        .filter(|it| !it.mistakes().eq(diagnosis.belief.mistakes()))
        .collect();
    // If some input could tell them apart but the program would not answer it, neither is named.
    if untold.iter().any(|case| {
        rivals.iter().any(|rival| separates(&[diagnosis.belief.clone(), rival.clone()], case))
    }) {
        return None;
    }
    diagnosis.twins = rivals
        .iter()
        .map(|rival| rival.mistakes().collect())
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect();
    Some(diagnosis)
}

impl Diagnosis {
    /// One lead for each mistake: to an input on which that mistake makes the answer wrong, and if
    /// possible one on which the others change nothing.
    pub(super) fn leads(&self, trials: &[Trial], reading: Reading) -> Vec<Lead> {
        let lead = |rule: Mistake, is_alone: bool| {
            let (whole, alone, without) = (
                self.belief.clone(),
                self.belief.keeping(|it| it == rule),
                self.belief.keeping(|it| it != rule),
            );
            let twins = self
                .twins
                .iter()
                .filter(|twin| !twin.contains(&rule))
                .flatten()
                .filter(|it| !self.belief.mistakes().any(|own| own == **it));
            let mut lead = Lead::new(
                [rule].into_iter().chain(twins.copied().collect::<BTreeSet<_>>()).collect(),
                {
                    let whole = whole.clone();
                    move |trial| {
                        whole
                            .predict(&trial.case)
                            .is_some_and(|it| Some(it.answers) == reading.answers(trial))
                    }
                },
            );
            lead.belief = Some(if is_alone { alone.clone() } else { whole.clone() });
            lead.promising = Box::new(move |case| {
                let [whole, alone, without] = [&whole, &alone, &without]
                    .map(|belief| belief.predict(case).map(|it| it.answers));
                whole.as_ref().is_some_and(|it| *it != case.answers())
                    && whole != without
                    && (!is_alone || whole == alone)
            });
            lead
        };
        let is_seen = |lead: &Lead| trials.iter().any(|trial| lead.fits(trial));
        self.belief
            .mistakes()
            .filter_map(|rule| {
                [true, false].into_iter().map(|is_alone| lead(rule, is_alone)).find(is_seen)
            })
            .collect()
    }
}
