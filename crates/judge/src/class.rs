//! Classes of failure. Each is followed to its smallest input, and becomes one finding.

use crate::belief::{Belief, Mistake};
use crate::confirm::{Counterexample, confirm};
use crate::lens::Lens;
use crate::rules::Rules;
use crate::session::{Purpose, Result, Session};
use crate::settings::Stage;
use crate::shrink::{Shrunk, Tested, shrink};
use crate::trial::{Failure, Trial};

/// The work that shrinking one failure may take, in ordinary runs.
const SHRINK_BUDGET: usize = 600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FailureClass {
    /// The answer is wrong because of this one of the believed mistakes. If it is isolated, the
    /// others change nothing.
    Misreading { mistake: Mistake, is_isolated: bool },
    /// A crash that the lens's crash cause explains.
    KnownCrash,
    /// A failure that the lens does not explain.
    Unexplained(Failure),
}

impl FailureClass {
    /// Whether a case could be in the class. It runs nothing.
    fn could_include<R: Rules>(&self, case: &R::Case, lens: &Lens) -> bool {
        let (&Self::Misreading { mistake, is_isolated }, Some(belief)) = (self, &lens.belief)
        else {
            return true;
        };
        let predict = |belief: &Belief| R::predict(belief, case);
        let believed = predict(belief);
        believed.as_ref().is_some_and(|answers| *answers != R::answers(case))
            && believed != predict(&belief.keeping(|other| other != mistake))
            && (!is_isolated || believed == predict(&belief.keeping(|other| other == mistake)))
    }

    pub fn includes<R: Rules>(&self, trial: &Trial<R>, lens: &Lens) -> bool {
        match self {
            Self::Unexplained(failure) => lens.failures(trial).contains(failure),
            Self::KnownCrash => lens.explains_crash(trial),
            Self::Misreading { .. } => {
                let predicted = || R::predict(lens.belief.as_ref()?, &trial.case);
                trial.failure.is_some()
                    && lens.printed(trial).is_some_and(|it| Some(it) == predicted().as_deref())
                    && self.could_include::<R>(&trial.case, lens)
            }
        }
    }

    /// Shrinks `start` within the class, and confirms the result.
    pub fn minimise<R: Rules>(
        &self,
        session: &mut Session<R>,
        start: &Trial<R>,
        lens: &Lens,
    ) -> Result<Counterexample<R>> {
        let mut shrunk = Shrunk { case: start.case.clone(), is_smallest: R::IS_FINITE };
        if session.settings.only.is_none() && !R::IS_FINITE {
            session.announce(Stage::Shrinking);
            let (budget, seed) = (session.budget(SHRINK_BUDGET), session.settings.seed);
            let rules = session.rules;
            let test = |cases: &[R::Case]| -> Result<_> {
                let includes = |trial: &Trial<R>| self.includes(trial, lens);
                Ok(match session.find(cases, Purpose::Experiment(budget), includes)? {
                    Some(trial) => Tested::Fails(trial.case.clone()),
                    None if session.is_spent(budget) || session.is_cut_short => Tested::OutOfBudget,
                    None => Tested::NoneFails,
                })
            };
            let could_include = |case: &R::Case| self.could_include::<R>(case, lens);
            shrunk = shrink(rules, shrunk.case, seed, could_include, test)?;
        }
        let trial =
            session.trial_of(&shrunk.case).expect("every failing case has been run").clone();
        confirm(session, trial, shrunk.is_smallest)
    }
}
