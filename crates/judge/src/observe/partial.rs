//! Finds a known mistake that predicts much of what a program gets wrong, but not all of it.

use std::rc::Rc;

use crate::belief::Belief;
use crate::lens::Lens;
use crate::rules::Rules;
use crate::trial::Trial;

const MOST_MISTAKES: usize = 2;
/// Cases of more lines are slow to predict.
const MOST_LINES: usize = 130;
/// Fewer wrong answers than this could be predicted by chance.
const LEAST_WRONG: usize = 6;
/// How many wrong answers a second mistake must add to be worth naming.
const SECOND_MISTAKE_COST: usize = 6;

/// How a belief fares on the cases that the report counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fit {
    pub belief: Belief,
    pub answers: usize,
    pub predicted: usize,
    /// The wrong answers that it predicts exactly.
    pub wrong: usize,
    /// The right answers that it says would be wrong.
    false_alarms: usize,
}

/// A second fault spoils some of a mistake's wrong answers, but it seldom puts them right. So the
/// best belief predicts many wrong answers, and raises few false alarms.
pub fn best_fit<R: Rules>(trials: &[Rc<Trial<R>>], lens: &Lens) -> Option<Fit> {
    let answered: Vec<(&Trial<R>, &[i128])> = (trials.iter())
        .filter(|trial| trial.is_counted.get() && trial.size.lines <= MOST_LINES)
        .filter_map(|trial| Some((&**trial, lens.printed(trial).filter(|it| !it.is_empty())?)))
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
        let is_close = fit.wrong >= LEAST_WRONG.max(3 * fit.false_alarms);
        (is_close && 2 * fit.predicted > fit.answers).then_some(Fit { belief, ..fit })
    };
    let score = |fit: &Fit| {
        fit.predicted as isize - (SECOND_MISTAKE_COST * fit.belief.mistakes().len()) as isize
    };
    Belief::all(R::MISREADINGS, MOST_MISTAKES)
        .into_iter()
        .filter_map(fit)
        .min_by_key(|it| -score(it))
}
