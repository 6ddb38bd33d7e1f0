//! Finds the fewest misread rules that predict every answer, after trying to refute them.

use std::rc::Rc;

use crate::belief::{Belief, MOST_LINES, Mistake};
use crate::known_faults::KnownFaults;
use crate::report::Diagnosis;
use crate::rng::Stream;
use crate::rules::Rules;
use crate::session::{Purpose, Result, Session};
use crate::settings::Stage;
use crate::trial::Trial;

const MOST_MISTAKES: usize = 3;
/// The rounds of fresh cases that are searched for ones that tell the surviving beliefs apart.
const ROUNDS: u64 = 6;
const DRAWN: usize = 300;
/// How many cases a round adds that are steered by the beliefs with the fewest mistakes.
const STEERED: usize = 150;
/// The most cases that are run to tell beliefs apart.
const MOST_DISTINGUISHING: usize = 40;
/// How many other fresh cases are run in each round, to refute what the survivors agree on.
const OTHERS_PER_ROUND: usize = 60;

/// Fewer answers than this could fit a belief by chance.
const LEAST_ANSWERS: usize = 20;

/// The rounds up to `last_round` have been run already.
pub fn diagnose<R: Rules>(
    session: &mut Session<R>,
    known_faults: &KnownFaults,
    last_round: u64,
) -> Result<Option<Diagnosis>> {
    let is_wrong =
        |trial: &Trial<R>| known_faults.printed(trial).is_some_and(|it| it != trial.answers);
    let answers =
        |trial: &Rc<Trial<R>>| known_faults.printed(trial).is_some_and(|it| !it.is_empty());
    if !session.trials().iter().any(|it| is_wrong(it)) || !session.trials().iter().any(answers) {
        return Ok(None);
    }
    session.announce(Stage::Diagnosing);
    // Small wrong answers refute the most beliefs for the least work.
    let mut evidence: Vec<_> = session.trials().iter().collect();
    evidence
        .sort_by_cached_key(|trial| (trial.size.length > MOST_LINES, !is_wrong(trial), trial.size));
    let mut beliefs = Belief::all(R::MISREADINGS, MOST_MISTAKES);
    for trial in evidence {
        refute(&mut beliefs, trial, known_faults);
    }
    let distinguishing = challenge(session, &mut beliefs, known_faults, last_round)?;
    prefer_those_that_explain_silence(&mut beliefs, session.trials(), known_faults);
    Ok(conclude(&beliefs, session.trials(), &distinguishing, known_faults))
}

/// Runs fresh cases, and drops the beliefs that they refute. Returns the cases on which some
/// beliefs differed, whether or not the program answered them.
fn challenge<R: Rules>(
    session: &mut Session<R>,
    beliefs: &mut Vec<Belief>,
    known_faults: &KnownFaults,
    last_round: u64,
) -> Result<Vec<R::Case>> {
    let seed = session.settings.seed;
    let (rng, mut distinguishing) = (&mut Stream::Diagnosis.of(seed), Vec::new());
    for round in 0..ROUNDS {
        let Some(leading) = beliefs.chunk_by(are_equally_many).next() else { break };
        // A suite has every rare situation, but is slow to make.
        let mut fresh = match round {
            0 => session.rules.suite(seed, last_round + 1),
            _ => session.rules.fresh(rng, DRAWN)?,
        };
        fresh.extend(leading.iter().cycle().take(STEERED).filter_map(|it| R::steer(it, rng)));
        fresh.retain(|case| R::size(case).length <= MOST_LINES && session.trial_of(case).is_none());
        rng.shuffle(&mut fresh);

        let mut others = Vec::new();
        for case in fresh {
            if !distinguishes::<R>(beliefs.iter(), &case) {
                others.push(case);
                continue;
            }
            if distinguishing.len() < MOST_DISTINGUISHING
                && let Some(trial) =
                    session.find(std::slice::from_ref(&case), Purpose::Search, |_| true)?
            {
                refute(beliefs, &trial, known_faults);
            }
            distinguishing.push(case);
        }
        others.truncate(OTHERS_PER_ROUND);
        session.find(&others, Purpose::Search, |trial| {
            refute(beliefs, trial, known_faults);
            beliefs.is_empty()
        })?;
    }
    Ok(distinguishing)
}

/// Drops the beliefs that predict other answers than the program printed. Silence is no answer.
fn refute<R: Rules>(beliefs: &mut Vec<Belief>, trial: &Trial<R>, known_faults: &KnownFaults) {
    if let Some(printed) = known_faults.printed(trial).filter(|printed| !printed.is_empty()) {
        beliefs.retain(|belief| R::predict(belief, &trial.case).is_none_or(|it| it == printed));
    }
}

/// A belief that also predicts the program's empty outputs is preferred.
fn prefer_those_that_explain_silence<R: Rules>(
    beliefs: &mut Vec<Belief>,
    trials: &[Rc<Trial<R>>],
    known_faults: &KnownFaults,
) {
    let silent: Vec<_> =
        trials.iter().filter(|trial| known_faults.printed(trial) == Some(&[])).collect();
    let explains = |belief: &Belief| {
        let mut predictions =
            silent.iter().filter_map(|it| R::predict(belief, &it.case)).peekable();
        predictions.peek().is_some() && predictions.all(|answers| answers.is_empty())
    };
    if beliefs.iter().any(explains) {
        beliefs.retain(explains);
    }
}

fn are_equally_many(one: &Belief, other: &Belief) -> bool {
    one.mistakes().len() == other.mistakes().len()
}

fn distinguishes<'a, R: Rules>(beliefs: impl Iterator<Item = &'a Belief>, case: &R::Case) -> bool {
    let mut predictions = beliefs.filter_map(|belief| R::predict(belief, case));
    predictions.next().is_some_and(|first| predictions.any(|other| other != first))
}

/// The best supported of the `beliefs`, which are sorted by their number of mistakes.
fn conclude<R: Rules>(
    beliefs: &[Belief],
    trials: &[Rc<Trial<R>>],
    distinguishing: &[R::Case],
    known_faults: &KnownFaults,
) -> Option<Diagnosis> {
    let counted: Vec<(&Trial<R>, &[i128])> = (trials.iter().filter(|it| it.is_counted.get()))
        .filter_map(|trial| Some((&**trial, known_faults.printed(trial)?)))
        .collect();
    let all_wrong = counted
        .iter()
        .filter(|(it, printed)| !printed.is_empty() && *printed != it.answers)
        .count();
    let support = |belief: &Belief| {
        let (mut predicted, mut wrong) = (0, 0);
        for &(trial, printed) in &counted {
            if R::predict(belief, &trial.case).is_some_and(|answers| answers == printed) {
                predicted += 1;
                wrong += usize::from(printed != trial.answers);
            }
        }
        // A belief that mostly says "unknown" where the program is wrong explains little.
        let is_supported = 2 * wrong > all_wrong && predicted >= LEAST_ANSWERS;
        let alternatives = Vec::new();
        is_supported.then(|| Diagnosis { belief: belief.clone(), alternatives, predicted, wrong })
    };
    let mut fewest = beliefs.chunk_by(are_equally_many).find_map(|equals| {
        Some(equals.iter().filter_map(support).collect::<Vec<_>>()).filter(|it| !it.is_empty())
    })?;

    let mut diagnosis = fewest.remove(0);
    for Diagnosis { belief: rival, .. } in &fewest {
        let mistakes: Vec<Mistake> = rival.mistakes().collect();
        if rival.mistakes().eq(diagnosis.belief.mistakes()) {
            continue;
        }
        // Some input tells the two apart, but the program did not answer it, so neither is named.
        let pair = [&diagnosis.belief, rival];
        if distinguishing.iter().any(|case| distinguishes::<R>(pair.into_iter(), case)) {
            return None;
        } else if !diagnosis.alternatives.contains(&mistakes) {
            diagnosis.alternatives.push(mistakes);
        }
    }
    Some(diagnosis)
}
