//! Pairs the learner's variables with a right solution's by the values that they take, and finds the
//! first pair that parts on the counterexample.

use std::collections::{BTreeMap, BTreeSet};

use gridwalk_judge::{Example, Fact, Flavour};

use crate::harness::{Harness, Result, passes};
use crate::languages;
use crate::source::{MOST_BYTES, Source};
use crate::syntax::Node;
use crate::trace::{Instrumented, Role, Trace, TraceSample, Value};

const MOST_PASSES: usize = 12;
/// A variable must take so many different courses on the passing runs, or its match may be chance.
const LEAST_COURSES: usize = 3;
/// A longer course may have lost its end to the probes' own limit.
const LONGEST_COURSE: usize = 700;

/// A store that changed its target: the index of its event, the target, and the new value.
type Store<'t> = (usize, Node<'t>, i64);
/// By the text of the target.
type Courses<'t> = BTreeMap<String, Vec<Store<'t>>>;

/// The learner's runs: the counterexample's, and then some that pass.
#[derive(Default)]
pub struct Counterparts<'t>(Vec<(Example, Courses<'t>)>);

impl<'t> Counterparts<'t> {
    pub fn of<'a>(runs: impl Iterator<Item = (&'a Example, &'a Trace<'t>)>) -> Self
    where
        't: 'a,
    {
        Self(
            runs.take(1 + MOST_PASSES)
                .map(|(example, trace)| (example.clone(), courses(trace)))
                .collect(),
        )
    }

    /// `None` if the task has no solution that can be probed, or no pair parts.
    pub fn departure(&self, harness: &Harness) -> Result<Option<Fact>> {
        let solution = harness
            .task
            .info()
            .solution
            .as_ref()
            .filter(|it| self.0.len() > LEAST_COURSES && it.text.len() <= MOST_BYTES);
        let language = solution.and_then(|it| languages::get(it.language));
        let Some((solution, language)) = solution.zip(language) else { return Ok(None) };
        let Some(tree) = language.parse(&solution.text) else { return Ok(None) };
        let Some(instrumented) = Instrumented::of(&Source::new(language, &tree)) else {
            return Ok(None);
        };
        harness.check_deadline()?;
        let order = [(Flavour::Instrumented, &*instrumented.text)];
        let Ok(probed) = solution.builder.build(&order, harness.timer.time_left())?.remove(0)
        else {
            return Ok(None);
        };

        let jobs: Vec<_> = self.0.iter().map(|it| TraceSample::job(harness, &it.0.input)).collect();
        let attempts = harness.run(&*probed, &jobs)?;
        let is_whole = self.0.iter().zip(&attempts).all(|(run, attempt)| passes(&run.0, attempt));
        let right: Vec<Courses> =
            attempts.iter().map(|it| courses(&Trace::read(&instrumented, &it.errors))).collect();
        let own: Vec<&Courses> = self.0.iter().map(|it| &it.1).collect();
        let departures =
            own[0].keys().filter(|_| is_whole).filter_map(|name| departure(name, &own, &right));
        Ok(departures.min_by_key(|it| it.0).map(|it| it.1))
    }
}

/// With the index of its event. It is `None` if any of the variable's counterparts agrees with it throughout.
fn departure(name: &str, own: &[&Courses], right: &[Courses]) -> Option<(usize, Fact)> {
    let passing: Vec<Vec<i64>> = own[1..].iter().map(|it| values(it, name)).collect();
    let is_telling = BTreeSet::from_iter(&passing).len() >= LEAST_COURSES
        && passing.iter().any(|it| it.len() > 1);
    let agrees = |other: &&String| {
        is_telling && right[1..].iter().zip(&passing).all(|(run, it)| values(run, other) == *it)
    };
    let names: BTreeSet<&String> = right.iter().flat_map(Courses::keys).collect();
    let mut expected = names.into_iter().filter(agrees).map(|it| values(&right[0], it));
    let (first, stores) = (expected.next()?, &own[0][name]);
    (expected.all(|it| it == first) && first.len().max(stores.len()) <= LONGEST_COURSE)
        .then_some(())?;

    let agreed = stores.iter().zip(&first).take_while(|(store, value)| store.2 == **value).count();
    let (id, event, &(_, target, value)) = match stores.get(agreed) {
        Some(store) => ("counterpart-differs", store.0, store),
        None => ("counterpart-goes-on", usize::MAX, stores.last()?),
    };
    let fact =
        Fact::new(id).with("name", target.text().to_owned()).with("line", target.line() as i128);
    Some((
        event,
        fact.with("value", i128::from(value)).with("expected", i128::from(*first.get(agreed)?)),
    ))
}

fn values(courses: &Courses, name: &str) -> Vec<i64> {
    courses.get(name).into_iter().flatten().map(|it| it.2).collect()
}

/// Each starts from 0, which a global variable holds without a store.
fn courses<'t>(trace: &Trace<'t>) -> Courses<'t> {
    let mut courses = Courses::new();
    for (index, event) in trace.all().filter(|it| it.1.role == Role::Write) {
        if let Value::Integer(value) = event.value {
            let course = courses.entry(event.node.key()).or_default();
            course.extend(
                (course.last().map_or(0, |it| it.2) != value).then_some((index, event.node, value)),
            );
        }
    }
    courses
}
