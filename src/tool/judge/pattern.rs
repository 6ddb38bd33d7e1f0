//! What the failing cases share that the passing ones lack, where that is too clear to be chance.

use super::trial::Trial;
use crate::tool::cases::traits::{Measure, Trait};

/// The greatest probability, for one trait, that failures drawn at random would all have it.
const CHANCE: f64 = 1e-4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    Trait(Trait),
    /// Every failing case measures more than this.
    Over(Measure, u128),
}

/// `smallest` is the shrunk failure, which must bear the claim out too. Of the trials that do not
/// `fail`, those are compared that `count`.
pub fn shared(
    trials: &[Trial],
    smallest: &Trial,
    fails: impl Fn(&Trial) -> bool,
    counts: impl Fn(&Trial) -> bool,
) -> Vec<Shared> {
    let (failing, mut passing): (Vec<&Trial>, Vec<&Trial>) =
        trials.iter().partition(|trial| fails(trial));
    passing.retain(|trial| counts(trial));
    let all_failing = || failing.iter().copied().chain([smallest]);
    let holds = |shared: Shared, trial: &Trial| match shared {
        Shared::Trait(wanted) => trial.profile.has(wanted),
        Shared::Over(measure, bound) => trial.profile.measure(measure) > bound,
    };
    let traits = smallest.profile.traits.iter().map(|&it| Shared::Trait(it));
    let bounds = smallest.profile.measures.iter().filter_map(|&(measure, _)| {
        let least = all_failing().map(|trial| trial.profile.measure(measure)).min()?;
        // Any game needs a few turns or cells to go wrong at all, which is not worth saying.
        let worth_saying = if measure == Measure::Programs { 2 } else { 12 };
        (least >= worth_saying).then(|| Shared::Over(measure, least - 1))
    });
    let mut candidates: Vec<Shared> =
        traits.chain(bounds).filter(|&it| all_failing().all(|trial| holds(it, trial))).collect();

    // The sharpest first; a second must sharpen it further.
    let mut chosen = Vec::new();
    while chosen.len() < 2 {
        let with = |shared: Shared| passing.iter().filter(|trial| holds(shared, trial)).count();
        let Some(best) = candidates.iter().copied().min_by_key(|&it| with(it)) else { break };
        let share = (with(best) + failing.len()) as f64 / (passing.len() + failing.len()) as f64;
        if 2 * with(best) > passing.len() || share.powi(failing.len() as i32) > CHANCE {
            break;
        }
        passing.retain(|trial| holds(best, trial));
        candidates.retain(|&it| it != best);
        chosen.push(best);
    }
    chosen
}
