//! Classes of failure. Each is followed to its smallest input, and becomes one finding.

use crate::belief::{Belief, Mistake};
use crate::confirm::{Counterexample, confirm};
use crate::known_faults::KnownFaults;
use crate::rules::{Rules, Supply};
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
    /// A crash that the known cause of crashes explains.
    KnownCrash,
    /// A failure that no known fault explains.
    Unexplained(Failure),
}

impl FailureClass {
    /// Whether a case could be in the class. It runs nothing.
    fn could_include<R: Rules>(&self, case: &R::Case, known_faults: &KnownFaults) -> bool {
        let (&Self::Misreading { mistake, is_isolated }, Some(belief)) =
            (self, &known_faults.belief)
        else {
            return true;
        };
        let predict = |belief: &Belief| R::predict(belief, case);
        let believed = predict(belief);
        believed.as_ref().is_some_and(|answers| *answers != R::answers(case))
            && believed != predict(&belief.keeping(|other| other != mistake))
            && (!is_isolated || believed == predict(&belief.keeping(|other| other == mistake)))
    }

    pub fn includes<R: Rules>(&self, trial: &Trial<R>, known_faults: &KnownFaults) -> bool {
        match self {
            Self::Unexplained(failure) => known_faults.failures(trial).contains(failure),
            Self::KnownCrash => known_faults.explains_crash(trial),
            Self::Misreading { .. } => {
                let predicted = || R::predict(known_faults.belief.as_ref()?, &trial.case);
                trial.failure.is_some()
                    && known_faults
                        .printed(trial)
                        .is_some_and(|it| Some(it) == predicted().as_deref())
                    && self.could_include::<R>(&trial.case, known_faults)
            }
        }
    }

    /// Shrinks `start` within the class, and confirms the result.
    pub fn minimise<R: Rules>(
        &self,
        session: &mut Session<R>,
        start: &Trial<R>,
        known_faults: &KnownFaults,
    ) -> Result<Counterexample<R>> {
        let supply = session.rules.supply();
        let mut shrunk = Shrunk { case: start.case.clone(), is_smallest: supply == Supply::Fixed };
        if session.settings.only.is_none() && supply == Supply::Free {
            session.announce(Stage::Shrinking);
            let (budget, seed) = (session.budget(SHRINK_BUDGET), session.settings.seed);
            let rules = session.rules;
            let test = |cases: &[R::Case]| -> Result<_> {
                let includes = |trial: &Trial<R>| self.includes(trial, known_faults);
                Ok(match session.find(cases, Purpose::Experiment(budget), includes)? {
                    Some(trial) => Tested::Fails(trial.case.clone()),
                    None if session.is_spent(budget) || session.is_cut_short => Tested::OutOfBudget,
                    None => Tested::NoneFails,
                })
            };
            let could_include = |case: &R::Case| self.could_include::<R>(case, known_faults);
            shrunk = shrink(rules, shrunk.case, seed, could_include, test)?;
        }
        let trial =
            session.trial_of(&shrunk.case).expect("every failing case has been run").clone();
        confirm(session, trial, shrunk.is_smallest)
    }
}
