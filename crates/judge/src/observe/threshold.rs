//! Finds the exact size at which a program starts to fail, by bisection.

use std::iter;

use super::statement::Subject;
use crate::rng::Rng;
use crate::rules::Rules;
use crate::session::{Purpose, Result, Session};
use crate::trial::Trial;

const ROUNDS: usize = 16;
/// How many mutants of the least failure a round makes, to find sizes in the gap.
const MUTANTS: usize = 600;
/// A case of more lines is slow to mutate so often.
const MOST_LINES: usize = 40;

/// Runs cases whose `quantity` lies between the least among the failures and the next one below.
pub fn narrow<R: Rules>(
    session: &mut Session<R>,
    subject: &Subject,
    quantity: &'static str,
    rng: &mut Rng,
) -> Result<()> {
    let budget = session.budget(2 * ROUNDS);
    for _ in 0..ROUNDS {
        let value = |trial: &Trial<R>| trial.profile().quantity(quantity);
        let with = |fails| {
            session.trials().iter().filter(move |it| subject.is_shown_by(it) == Some(fails))
        };
        let Some(least) = with(true).min_by_key(|it| (value(it), it.size)) else { break };
        let (high, low) = (value(least), with(false).map(|it| value(it)).max().unwrap_or(0));
        if low + 1 >= high || least.size.length > MOST_LINES {
            break;
        }
        let between: Vec<(u128, R::Case)> = iter::repeat_with(|| R::mutate(&least.case, rng))
            .take(MUTANTS)
            .flatten()
            .map(|case| (R::profile(&case).quantity(quantity), case))
            .filter(|&(value, _)| low < value && value < high)
            .collect();
        // The threshold is often the least failure itself, so the top is tried with the middle.
        let nearest = |target: u128| between.iter().min_by_key(|it| it.0.abs_diff(target));
        let cases = [high, low.midpoint(high)].into_iter().filter_map(nearest);
        let cases: Vec<R::Case> = cases.map(|(_, case)| case.clone()).collect();
        session.run_all(&cases, Purpose::Experiment(budget))?;
    }
    Ok(())
}
