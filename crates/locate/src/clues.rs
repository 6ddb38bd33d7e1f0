//! What the experiments say of each line.

use std::collections::{BTreeMap, BTreeSet};

use crate::repair::Tally;
use crate::slice::Slice;
use crate::switching::Switch;
use crate::syntax::Node;
use crate::trace::{Instrumented, Role, Trace};

#[derive(Default)]
pub struct Clues<'t>(pub BTreeMap<usize, Clue<'t>>);

#[derive(Default)]
pub struct Clue<'t> {
    /// `None` for a line without a probe.
    pub has_run: Option<bool>,
    /// The Ochiai coefficient of its likeliest statement or branch, less that of one which all runs reach.
    pub spectrum: f64,
    /// The statement and its distance from the outcome, if it is in the slice.
    pub slice: Option<(Node<'t>, usize)>,
    /// One that makes the counterexample pass.
    pub switch: Option<Switch<'t>>,
    /// The share of the failing cases that a switch here makes pass.
    pub switched: f64,
    /// Those of its edits that fix the first failure.
    pub mutants: Vec<Tally>,
}

impl<'t> Clues<'t> {
    fn at(&mut self, line: usize) -> &mut Clue<'t> {
        self.0.entry(line).or_default()
    }

    /// The first of the `failing` runs is the counterexample's.
    pub fn add_coverage(
        &mut self,
        instrumented: &Instrumented,
        failing: &[&Trace],
        passing: &[&Trace],
    ) {
        let ochiai = |failed: usize, passed: usize| {
            failed as f64 / ((failing.len() * (failed + passed)) as f64).sqrt()
        };
        for (index, site) in
            instrumented.sites.iter().enumerate().filter(|it| it.1.role != Role::FallOff)
        {
            let is_test = site.role == Role::Read && site.node.is_test();
            let branches = |trace: &Trace| -> BTreeSet<bool> {
                trace.by_site[index]
                    .iter()
                    .map(|&it| is_test && trace.events[it].value.is_true())
                    .collect()
            };
            let (clue, taken) = (self.at(site.node.line()), branches(failing[0]));
            clue.has_run = Some(clue.has_run == Some(true) || !taken.is_empty());
            for branch in taken {
                let count = |runs: &[&Trace]| {
                    runs.iter().filter(|it| branches(it).contains(&branch)).count()
                };
                let lift =
                    ochiai(count(failing), count(passing)) - ochiai(failing.len(), passing.len());
                clue.spectrum = clue.spectrum.max(lift);
            }
        }
    }

    pub fn add_slice(&mut self, slice: &Slice<'t>) {
        for &(unit, depth) in &slice.depths {
            self.at(unit.line()).slice.get_or_insert((unit, depth));
        }
    }

    /// They were tried on so many `cases`, of which the first is the counterexample.
    pub fn add_switches(&mut self, switches: &[Switch<'t>], cases: usize) {
        let fixed: BTreeSet<_> = switches.iter().map(|it| (it.node.line(), it.case)).collect();
        fixed.into_iter().for_each(|(line, _)| self.at(line).switched += 1.0 / cases as f64);
        for &switch in switches.iter().filter(|it| it.case == 0) {
            self.at(switch.node.line()).switch.get_or_insert(switch);
        }
    }

    /// Forgets the lines that are known to be right.
    pub fn clear(&mut self, lines: &[usize]) {
        self.0.retain(|line, _| !lines.contains(line));
    }

    pub fn add_mutants(&mut self, tallies: &[(usize, Tally)]) {
        tallies.iter().for_each(|&(line, tally)| self.at(line).mutants.push(tally));
    }
}
