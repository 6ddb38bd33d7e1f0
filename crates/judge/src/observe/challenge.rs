//! Tries to refute a statement on cases that are made for that purpose.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::conjecture::{Evidence, Family};
use super::statement::{Statement, Subject};
use crate::executor::{Error, Executor, Fidelity, Probe};
use crate::rng::Rng;
use crate::rules::Rules;
use crate::session::{Budget, Halt, Purpose, Result, Session};
use crate::settings::Settings;
use crate::trial::Trial;

/// The work that a statement must survive for each of its atoms, in ordinary runs. Two atoms are
/// chosen from far more candidates than one, so they fit by chance more often.
const SURVIVAL_COST: usize = 320;
/// A threat is a case that could refute the statement. They are made in rounds of this many, so
/// that each round can mutate the failures of the last.
const THREATS_PER_ROUND: usize = 64;
/// How many cases a round may make to find its threats.
const CANDIDATES_PER_ROUND: usize = 700;
/// A statement for which fewer threats than this can be made is not tested, and is not made.
const LEAST_COST: usize = 60;
/// Failures of more lines are slow to run, and are not mutated.
const MOST_PARENT_LINES: usize = 250;

/// Guesses and tests claims of one family until one survives, or the budget is spent.
pub fn establish<R: Rules>(
    session: &mut Session<R>,
    subject: &Subject,
    shown: &Trial<R>,
    family: Family<R>,
    budget: Budget,
    rng: &mut Rng,
) -> Result<Option<Statement>> {
    while !session.is_spent(budget) && !session.is_out_of_time() {
        let Some(claim) = family(&Evidence::new(subject, shown, session.trials())) else { break };
        let statement = Statement { subject: subject.clone(), claim };
        match challenge(session, &statement, rng)? {
            Outcome::Survived => return Ok(Some(statement)),
            Outcome::Refuted => {}
            Outcome::Untested => break,
        }
    }
    Ok(None)
}

enum Outcome {
    Survived,
    Refuted,
    Untested,
}

fn challenge<R: Rules>(
    session: &mut Session<R>,
    statement: &Statement,
    rng: &mut Rng,
) -> Result<Outcome> {
    let cost = SURVIVAL_COST * statement.atom_count();
    let (enough, full) = (session.budget(LEAST_COST), session.budget(cost));
    for _ in 0..2 * cost / THREATS_PER_ROUND {
        let threats = threats(session, statement, rng);
        let refutes = |trial: &Trial<R>| statement.is_refuted_by(trial);
        if session.find(&threats, Purpose::Experiment(full), refutes)?.is_some() {
            return Ok(Outcome::Refuted);
        } else if session.is_spent(full) || session.is_cut_short {
            break;
        }
    }
    let is_tested = session.is_spent(enough) && !session.is_cut_short;
    Ok(if is_tested { Outcome::Survived } else { Outcome::Untested })
}

/// Fresh cases that could refute the statement. Half are mutants of known failures, which are the
/// likeliest to fail again without the condition, and half are unrelated to them.
fn threats<R: Rules>(session: &Session<R>, statement: &Statement, rng: &mut Rng) -> Vec<R::Case> {
    let is_parent = |trial: &&Rc<Trial<R>>| {
        trial.size.length <= MOST_PARENT_LINES && statement.subject.is_shown_by(trial) == Some(true)
    };
    let parents: Vec<_> = session.trials().iter().filter(is_parent).collect();
    let mut kinds: BTreeMap<(usize, bool), Vec<R::Case>> = BTreeMap::new();
    let mut count = 0;
    for index in 0..CANDIDATES_PER_ROUND {
        let is_mutant = index % 2 == 0 && !parents.is_empty();
        let case = if is_mutant {
            let parent = parents[rng.index(parents.len())].case.clone();
            let changes = 0..rng.range(1..=3);
            changes.fold(parent, |case, _| R::mutate(&case, rng).unwrap_or(case))
        } else if rng.one_in(4) {
            session.rules.short(rng)
        } else {
            session.rules.random(rng)
        };
        if session.trial_of(&case).is_none()
            && !session.should_skip(&case)
            && let Some(threat) = statement.threat(&R::profile(&case))
        {
            kinds.entry((threat, is_mutant)).or_default().push(case);
            count += 1;
            if count == 3 * THREATS_PER_ROUND {
                break;
            }
        }
    }
    let mut ranked: Vec<_> =
        kinds.into_values().flat_map(|it| it.into_iter().enumerate()).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().take(THREATS_PER_ROUND).map(|(_, case)| case).collect()
}

/// For each of the statements of a report, the first of `cases` that refutes it. It is how the
/// accuracy of observations is measured.
pub fn audit<R: Rules>(
    rules: &R,
    executor: &dyn Executor,
    statements: &[&Statement],
    cases: &[R::Case],
    probe: Option<Probe>,
) -> std::result::Result<Vec<Option<String>>, Error> {
    let settings = Settings::default();
    let mut session = Session::new(rules, executor, &settings, Fidelity::Screening, probe);
    let unlimited = Purpose::Experiment(session.budget(usize::MAX));
    if let Err(Halt::Executor(error)) = session.run_all(cases, unlimited) {
        return Err(error);
    }
    let refuter = |statement: &&Statement| {
        session.smallest(|trial| statement.is_refuted_by(trial)).map(|it| it.case.to_string())
    };
    Ok(statements.iter().map(refuter).collect())
}
