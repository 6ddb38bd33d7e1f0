//! Predicate switching and value replacement: one test goes the other way once, or one computed
//! number is off by one, and the run goes on. If the output is then right, that decision mattered.

use gridwalk_judge::{Example, Executor, Job};

use crate::harness::{Harness, Result, passes};
use crate::syntax::{Kind, Node, prints};
use crate::trace::{Instrumented, Role, Trace, Value};

/// Of a site's events in one run, so many are tried, from the first to the last.
const TIMES_PER_SITE: usize = 3;
const MOST_RUNS_PER_CASE: usize = 150;
const FUEL_PER_CASE: usize = 4_000_000;
/// A changed run may be this many times as long as the one that was traced, and a little more.
const FUEL_PER_EVENT: usize = 8;
const BASE_FUEL: usize = 4000;

/// A change that made a failing case pass.
#[derive(Clone, Copy)]
pub struct Switch<'t> {
    pub node: Node<'t>,
    /// The index of the case.
    pub case: usize,
    /// Which evaluation of the expression it changed, counted from 1.
    pub time: usize,
    pub was: i64,
    pub forced: i64,
}

impl Switch<'_> {
    /// To force the answer in just as it is printed or returned says nothing of where it went wrong.
    fn only_writes_answer(&self, example: &Example) -> bool {
        let (unit, forced) = (self.node.unit(), self.forced.to_string());
        let is_whole = |it: Node| it.is(Kind::Jump) || it.is(Kind::Arguments) && prints(unit);
        !self.node.is_test()
            && self.node.bracketed().parent().is_some_and(is_whole)
            && example.answer.text().split_whitespace().any(|it| it == forced)
    }
}

pub fn switches<'t>(
    harness: &Harness,
    instrumented: &Instrumented<'t>,
    probed: &dyn Executor,
    failures: &[(&Example, &Trace<'t>)],
) -> Result<Vec<Switch<'t>>> {
    let (mut tried, mut jobs) = (Vec::new(), Vec::new());
    for (case, &(example, trace)) in failures.iter().enumerate() {
        let fuel = BASE_FUEL + FUEL_PER_EVENT * trace.events.len();
        let sites = instrumented.sites.iter().enumerate().filter(|it| it.1.role == Role::Read);
        let mut changes: Vec<_> = sites.flat_map(|(site, _)| changes(trace, site, case)).collect();
        changes.retain(|(.., switch)| !switch.only_writes_answer(example));
        changes.sort_by_key(|(rank, _, switch)| (!switch.node.is_test(), *rank));
        for (_, site, switch) in
            changes.into_iter().take(MOST_RUNS_PER_CASE.min(FUEL_PER_CASE / fuel))
        {
            let attachment = Some(format!("{fuel}\n{site}\n{}\n{}\n", switch.time, switch.forced));
            jobs.push(Job { attachment, ..harness.job(&example.input) });
            tried.push(switch);
        }
    }
    let attempts = tried.into_iter().zip(harness.run(probed, &jobs)?);
    Ok(attempts
        .filter(|(switch, run)| passes(failures[switch.case].0, run))
        .map(|it| it.0)
        .collect())
}

/// Each after its rank within the site, and the site.
fn changes<'t>(trace: &Trace<'t>, site: usize, case: usize) -> Vec<(usize, usize, Switch<'t>)> {
    let events = &trace.by_site[site];
    let last = events.len().saturating_sub(1);
    let mut times: Vec<usize> =
        (0..TIMES_PER_SITE).map(|it| it * last / (TIMES_PER_SITE - 1)).collect();
    times.dedup();
    let mut changes = Vec::new();
    for (rank, time) in times.into_iter().rev().filter(|&it| it < events.len()).enumerate() {
        let event = &trace.events[events[time]];
        let (node, truth) = (event.node, i64::from(event.value.is_true()));
        let (was, forced) = match event.value {
            Value::Number(_) | Value::Unknown => continue,
            _ if node.is_test() => (truth, vec![1 - truth]),
            Value::Integer(was) if node.is(Kind::Binary) => {
                (was, vec![was.wrapping_add(1), was.wrapping_sub(1)])
            }
            _ => continue,
        };
        let switch = |forced| (rank, site, Switch { node, case, time: time + 1, was, forced });
        changes.extend(forced.into_iter().map(switch));
    }
    changes
}
