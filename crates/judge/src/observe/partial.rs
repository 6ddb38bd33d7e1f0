//! Finds a known mistake that predicts much of what a program gets wrong, but not all of it.

use std::cmp::Reverse;
use std::rc::Rc;

use super::observation::Fit;
use super::statement::Statement;
use crate::belief::Belief;
use crate::belief::MOST_LINES;
use crate::known_faults::KnownFaults;
use crate::rng::Rng;
use crate::rules::Rules;
use crate::session::{Purpose, Result, Session};
use crate::trial::Trial;

const MOST_MISTAKES: usize = 2;
const MOST_SUSPECTS: usize = 4;
/// How many pairs of cases are drawn for a suspect, and how many of them are run.
const DRAWN: usize = 300;
const CASES_PER_SUSPECT: usize = 16;
/// Fewer wrong answers than this could be predicted by chance.
const LEAST_WRONG: usize = 6;
/// How many wrong answers a second mistake must add to be worth naming.
const SECOND_MISTAKE_COST: usize = 6;

/// Whether each mistake shows where the condition of `rest` does not hold. If one does not, it
/// probably only resembles the other fault.
pub fn shows_apart_from<R: Rules>(
    belief: &Belief,
    rest: &Statement,
    trials: &[Rc<Trial<R>>],
) -> bool {
    let is_predicted = |trial: &&Rc<Trial<R>>| {
        rest.threat(trial.profile()).is_some() && rest.subject.is_shown_by(trial) == Some(false)
    };
    belief.mistakes().all(|mistake| {
        let others = belief.keeping(|it| it != mistake);
        let shows =
            |it: &&Rc<Trial<R>>| R::predict(&others, &it.case) != R::predict(belief, &it.case);
        trials.iter().filter(is_predicted).filter(shows).take(LEAST_WRONG).count() == LEAST_WRONG
    })
}

/// The best belief, and then the best of each smaller number of mistakes.
///
/// A second fault spoils some of a mistake's wrong answers, but it seldom puts them right. So a
/// good belief predicts many wrong answers, and raises few false alarms.
pub fn best_fits<R: Rules>(
    session: &mut Session<R>,
    known_faults: &KnownFaults,
    rng: &mut Rng,
) -> Result<Vec<Fit>> {
    // A second fault may hide most of a mistake's failures, so more cases are run for each
    // suspected mistake.
    let mut suspects = fits(session.trials(), known_faults, 1);
    suspects.retain(|fit| fit.wrong > fit.false_alarms);
    suspects.sort_by_cached_key(|fit| Reverse(fit.predicted));
    for Fit { belief, .. } in suspects.iter().take(MOST_SUSPECTS) {
        session.run_all(&betraying(session.rules, belief, rng), Purpose::Search)?;
    }

    let is_close = |fit: &Fit| {
        fit.wrong >= LEAST_WRONG.max(3 * fit.false_alarms) && 2 * fit.predicted > fit.answers
    };
    let score = |fit: &Fit| {
        fit.predicted as isize - (SECOND_MISTAKE_COST * fit.belief.mistakes().len()) as isize
    };
    let mut best = fits(session.trials(), known_faults, MOST_MISTAKES);
    best.retain(is_close);
    best.sort_by_cached_key(|fit| Reverse(score(fit)));
    best.dedup_by(|later, kept| later.belief.mistakes().len() >= kept.belief.mistakes().len());
    Ok(best)
}

/// Small fresh cases that `belief` gets wrong. A second fault is least likely to affect a small
/// case.
fn betraying<R: Rules>(rules: &R, belief: &Belief, rng: &mut Rng) -> Vec<R::Case> {
    let draw = |_| [R::steer(belief, rng), Some(rules.short(rng))];
    let mut cases: Vec<R::Case> = (0..DRAWN).flat_map(draw).flatten().collect();
    cases.retain(|case| R::predict(belief, case).is_some_and(|it| it != R::answers(case)));
    cases.sort_by_cached_key(R::size);
    cases.dedup();
    cases.truncate(CASES_PER_SUSPECT);
    cases
}

/// How each belief of up to `most` mistakes fares, unless it raises many false alarms.
fn fits<R: Rules>(trials: &[Rc<Trial<R>>], known_faults: &KnownFaults, most: usize) -> Vec<Fit> {
    let answered: Vec<(&Trial<R>, &[i128])> = (trials.iter())
        .filter(|trial| trial.is_counted.get() && trial.size.length <= MOST_LINES)
        .filter_map(|trial| {
            Some((&**trial, known_faults.printed(trial).filter(|it| !it.is_empty())?))
        })
        .collect();
    let fit = |belief: Belief| {
        let mut fit = Fit { answers: answered.len(), ..Fit::default() };
        for &(trial, printed) in &answered {
            let is_predicted = R::predict(&belief, &trial.case).is_some_and(|it| it == printed);
            let is_right = printed == trial.answers;
            fit.predicted += usize::from(is_predicted);
            fit.wrong += usize::from(is_predicted && !is_right);
            fit.false_alarms += usize::from(!is_predicted && is_right);
            if fit.false_alarms > answered.len() / 10 {
                return None;
            }
        }
        Some(Fit { belief, ..fit })
    };
    Belief::all(R::MISREADINGS, most).into_iter().filter_map(fit).collect()
}
