//! What the program stores on cases that it passes.
//!
//! A true fix leaves those runs much as they were. An edit that cancels the fault somewhere else, say by
//! turning the whole board, gets the same answers from different runs (Xiong and others' PATCH-SIM).

use std::collections::HashSet;

use gridwalk_judge::{Example, Flavour};

use crate::harness::{Harness, Result};
use crate::source::Source;
use crate::syntax::Tree;
use crate::trace::{Instrumented, Role, Trace, TraceSample, Value};

const RUNS: usize = 6;

/// Each target that a run stores into, with each value that it gets.
type Stores = HashSet<(String, Value)>;

/// Inputs, each with its run's stores.
#[derive(Default)]
pub struct Baseline(Vec<(String, Stores)>);

impl Baseline {
    pub fn of<'a>(passes: impl Iterator<Item = (&'a Example, &'a Trace<'a>)>) -> Self {
        Self(
            passes
                .take(RUNS)
                .map(|(example, trace)| (example.input.clone(), stores(trace)))
                .collect(),
        )
    }

    /// For each edited source, the share of the stores that it no longer makes. It is 0 if unknown.
    pub fn disturbances(&self, harness: &Harness, trees: &[&Tree]) -> Result<Vec<f64>> {
        let copies =
            trees.iter().map(|tree| Instrumented::of(&Source::new(harness.language, tree)));
        let Some(copies) = copies.collect::<Option<Vec<_>>>().filter(|_| !self.0.is_empty()) else {
            return Ok(vec![0.0; trees.len()]);
        };
        let orders: Vec<_> = copies.iter().map(|it| (Flavour::Instrumented, &*it.text)).collect();
        let jobs: Vec<_> = self.0.iter().map(|it| TraceSample::job(harness, &it.0)).collect();
        let total: usize = self.0.iter().map(|it| it.1.len()).sum();
        let disturbance = |(copy, build): (_, gridwalk_judge::Build)| {
            let attempts = build.map_or(Ok(Vec::new()), |it| harness.run(&*it, &jobs))?;
            // An edit of a first value changes that one store, which is no disturbance.
            let lost = self.0.iter().zip(attempts).map(|((_, before), attempt)| {
                before.difference(&stores(&Trace::read(copy, &attempt.errors))).skip(1).count()
            });
            Ok(lost.sum::<usize>() as f64 / total.max(1) as f64)
        };
        copies.iter().zip(harness.build_all(&orders)?).map(disturbance).collect()
    }
}

fn stores(trace: &Trace) -> Stores {
    let writes = trace.events.iter().filter(|it| it.role == Role::Write);
    writes.map(|it| (it.node.key(), it.value.clone())).collect()
}
