//! Chooses what to say about one finding.

use std::cmp::Ordering;

use super::challenge::establish;
use super::conjecture::{Evidence, Family};
use super::observation::Observation;
use super::partial::{best_fits, shows_apart_from};
use super::statement::{Statement, Subject, SubjectKind};
use super::threshold::narrow;
use crate::known_faults::KnownFaults;
use crate::output::NOT_A_NUMBER;
use crate::rng::{Rng, Stream};
use crate::rules::Rules;
use crate::session::{Result, Session};
use crate::settings::Stage;
use crate::trial::{Failure, Trial};

/// The work that may go into refuted guesses of one family, in ordinary runs.
const GUESS_BUDGET: usize = 500;

/// `shown` is the smallest trial that has `failure`.
pub fn observe<R: Rules>(
    session: &mut Session<R>,
    known_faults: &KnownFaults,
    failure: &Failure,
    shown: &Trial<R>,
) -> Result<Vec<Observation>> {
    session.announce(Stage::Diagnosing);
    let rng = Stream::Observation.of(session.settings.seed);
    let mut gatherer = Gatherer { session, known_faults, shown, rng };
    let subject = SubjectKind::Failure(failure.clone());
    if let Some(constant) = gatherer.establish(&subject, |it| it.constant())? {
        return Ok(vec![Observation::General(constant)]);
    } else if *failure != Failure::WrongAnswer {
        gatherer.narrow_bound(&subject)?;
        let condition = gatherer.establish(&subject, |it| it.necessary_condition())?;
        return Ok(condition.into_iter().map(Observation::General).collect());
    }

    let printed = known_faults.printed(shown).filter(|printed| !printed.contains(&NOT_A_NUMBER));
    let facts = printed.map(|printed| R::interpret(&shown.case, printed)).unwrap_or_default();
    let mut observations: Vec<_> = facts.into_iter().map(Observation::Particular).collect();
    observations.extend(gatherer.about_wrong_answers()?.into_iter().map(Observation::General));
    if known_faults.belief.is_none() {
        observations.extend(gatherer.partial_match()?);
    }
    Ok(observations)
}

struct Gatherer<'s, 'a, R: Rules> {
    session: &'s mut Session<'a, R>,
    known_faults: &'s KnownFaults,
    shown: &'s Trial<R>,
    rng: Rng,
}

impl<R: Rules> Gatherer<'_, '_, R> {
    fn subject(&self, kind: &SubjectKind) -> Subject {
        Subject { known_faults: self.known_faults.clone(), kind: kind.clone() }
    }

    fn establish(&mut self, kind: &SubjectKind, family: Family<R>) -> Result<Option<Statement>> {
        let (subject, budget) = (self.subject(kind), self.session.budget(GUESS_BUDGET));
        establish(self.session, &subject, self.shown, family, budget, &mut self.rng)
    }

    /// If the failures look like a matter of size, finds the exact size first.
    fn narrow_bound(&mut self, kind: &SubjectKind) -> Result<()> {
        let subject = self.subject(kind);
        match Evidence::new(&subject, self.shown, self.session.trials()).separating_quantity() {
            Some(quantity) => narrow(self.session, &subject, quantity, &mut self.rng),
            None => Ok(()),
        }
    }

    /// A statement about where the program stops is the most useful. Next come when it is wrong,
    /// and by how much.
    fn about_wrong_answers(&mut self) -> Result<Vec<Statement>> {
        let wrong = SubjectKind::Failure(Failure::WrongAnswer);
        let order = self.subject(&wrong).difference(self.shown).map(|it| it.cmp(&0));
        if order == Some(Ordering::Less) {
            let early = SubjectKind::Deviation(Ordering::Less);
            for family in
                [|it| it.stopping_event(), |it| it.event_at_every_stop()] as [Family<R>; 2]
            {
                if let Some(statement) = self.establish(&early, family)? {
                    return Ok(vec![statement]);
                }
            }
        }
        let mut condition = self.establish(&wrong, |it| it.necessary_condition())?;
        // Two faults may share no condition, so answers that are too large and too small are tried
        // separately.
        if let (None, Some(order)) = (&condition, order) {
            condition =
                self.establish(&SubjectKind::Deviation(order), |it| it.necessary_condition())?;
        }
        Ok(condition.into_iter().chain(self.establish(&wrong, |it| it.offset())?).collect())
    }

    fn partial_match(&mut self) -> Result<Option<Observation>> {
        for fit in best_fits(self.session, self.known_faults, &mut self.rng)? {
            let subject = self.subject(&SubjectKind::Unpredicted(fit.belief.clone()));
            let is_unpredicted = |trial: &Trial<R>| subject.is_shown_by(trial) == Some(true);
            let Some(example) = self.session.smallest(is_unpredicted) else { continue };
            let (budget, family) =
                (self.session.budget(GUESS_BUDGET), |it: &Evidence<R>| it.necessary_condition());
            if let Some(rest) =
                establish(self.session, &subject, &example, family, budget, &mut self.rng)?
                && shows_apart_from(&fit.belief, &rest, self.session.trials())
            {
                return Ok(Some(Observation::PartialMatch(fit, rest)));
            }
        }
        Ok(None)
    }
}
