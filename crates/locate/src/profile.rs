//! Where a run that was stopped at a limit had been spending its time.
//!
//! A probe falls silent in a long loop, but the statements after that loop would still be heard. So
//! the last event lies in the loop that the run never left.

use std::collections::BTreeMap;
use std::time::Duration;

use gridwalk_judge::{Ending, Evidence, Fact, Fidelity, Finding, Job, Note};

use crate::harness::Harness;
use crate::source::line_note;
use crate::syntax::{Kind, Node, Tree, calls, is_recursive, prints, reads};
use crate::trace::{Instrumented, MOST_EVENTS_PER_SITE, Pauses, Trace};

/// Long enough to get past the input and the tables, although the probes slow a program down.
const LONGEST_RUN: Duration = Duration::from_secs(3);
/// It fits the probes' 32-bit counters.
const FUEL: u32 = 2_000_000_000;
/// A loop of fewer turns, such as one over the four headings, is only a constant factor.
const MANY_TURNS: usize = 100;
/// A step that is slow only a few times, such as a sort, is not what repeats.
const LEAST_PAUSES: usize = 10;

pub struct Profile<'a, 't> {
    pub tree: &'t Tree,
    pub instrumented: &'a Instrumented<'t>,
    pub trace: &'a Trace<'t>,
    /// How long the run took.
    pub time: Duration,
}

/// The probed copy's job for a finding that computed until it met a limit.
pub fn job(harness: &Harness, finding: &Finding) -> Option<Job> {
    is_runaway(&finding.ending).then(|| Job {
        time_limit: harness.program.limits().time.min(LONGEST_RUN),
        fidelity: Fidelity::Exact,
        attachment: Some(format!("{FUEL}\n-1\n0\n0\n")),
        ..harness.job(&finding.input)
    })
}

pub fn is_runaway(ending: &Ending) -> bool {
    !matches!(ending, Ending::Finished | Ending::Crashed(_) | Ending::OutOfTime { is_idle: true })
}

impl<'t> Profile<'_, 't> {
    /// The likeliest first: a slow step, long inner loops, and the loop or recursion that holds them.
    pub fn notes(&self) -> Vec<Note> {
        let note = |(node, id): (Node, _)| {
            line_note(Evidence::Profile, &self.tree.text, node.line(), Fact::new(id))
        };
        let Some(last) = self.trace.events.last().map(|it| it.node.unit()) else {
            return Vec::new();
        };
        let open = self.open_repeaters(last);
        let Some(&outermost) = open.last() else {
            return Vec::from_iter(note((last, "stopped-at")));
        };
        let start = self.trace.events.iter().position(|it| outermost.contains(it.node));
        let is_left = |&(silence, repeater): &(usize, Node<'t>)| {
            let later =
                self.trace.events[silence..].iter().filter(|it| !repeater.contains(it.node));
            let mut around = open.iter().skip_while(|&&it| it != repeater);
            !open.contains(&repeater)
                || around.any(|outer| later.clone().any(|it| outer.contains(it.node)))
        };
        let (inner, endless): (Vec<_>, Vec<_>) =
            self.long_repeaters(start.unwrap_or(0)).into_iter().partition(is_left);
        let holder = endless.first().map_or(outermost, |it| it.1);

        let step = |it: Node<'t>| {
            (it, if prints(it) || it.head().any(reads) { "slow-transfer" } else { "slow-step" })
        };
        let repeater = |node: Node<'t>, as_loop| {
            (node, if node.is(Kind::Loop) { as_loop } else { "keeps-recursing" })
        };
        let inner = inner.into_iter().map(|it| it.1).filter(|&it| !reads(it));
        (self.slow_steps().into_iter().map(step))
            .chain(inner.map(|it| repeater(it, "long-inner-loop")))
            .chain([repeater(holder, "never-leaves")])
            .filter_map(note)
            .collect()
    }

    /// The loops and the recursive functions that were running at `unit`, from the innermost.
    fn open_repeaters(&self, unit: Node<'t>) -> Vec<Node<'t>> {
        let (mut open, mut functions, mut next) = (Vec::new(), Vec::new(), Some(unit));
        while let Some(unit) = next {
            open.extend(unit.lineage().filter(|&it| is_repeater(it)));
            functions.extend(unit.enclosing(Kind::Function));
            next = unit.enclosing(Kind::Function).and_then(|function| {
                self.trace.events.iter().map(|it| it.node.unit()).rfind(|&it| {
                    functions.iter().all(|inner| !inner.contains(it)) && calls(it, function)
                })
            });
        }
        open
    }

    /// The statements or headers that took a quarter of the time, and were slow on many of their runs.
    /// A busy machine or a coarse clock makes a quick one seem slow, but only now and then.
    fn slow_steps(&self) -> Vec<Node<'t>> {
        let sites = self.instrumented.sites.iter().zip(&self.trace.pauses);
        let is_slow =
            |it: &Pauses| it.count >= LEAST_PAUSES.max(it.out_of / 10) && 4 * it.total >= self.time;
        sites.filter(|it| is_slow(it.1)).map(|it| it.0.node.unit()).collect()
    }

    /// Those that fell silent after event `start`, with many turns for each of their holder's. The
    /// key is the event at which each did, so the busiest comes first.
    fn long_repeaters(&self, start: usize) -> BTreeMap<usize, Node<'t>> {
        let silence = |repeater: Node<'t>| {
            let silent = self.own_events(repeater).filter(|it| it.len() == MOST_EVENTS_PER_SITE);
            let end = silent.filter_map(|it| it.last().copied()).min().filter(|&it| it > start)?;
            let holder = holder_of(repeater).filter(|_| repeater.is(Kind::Loop));
            let turns = holder.into_iter().flat_map(|it| self.own_events(it));
            let entries = turns.map(|it| it.partition_point(|&index| index < end)).max();
            (entries.unwrap_or(0) * MANY_TURNS <= MOST_EVENTS_PER_SITE).then_some((end, repeater))
        };
        let repeaters = self.tree.nodes().filter(|&it| is_repeater(it));
        repeaters.filter_map(silence).collect()
    }

    /// The events of each site that lies in `holder`, and in no loop or function inside it.
    fn own_events(&self, holder: Node<'t>) -> impl Iterator<Item = &Vec<usize>> {
        let sites = self.instrumented.sites.iter().zip(&self.trace.by_site);
        sites.filter(move |it| holder_of(it.0.node) == Some(holder)).map(|it| it.1)
    }
}

fn holder_of(node: Node<'_>) -> Option<Node<'_>> {
    node.lineage().skip(1).find(|it| matches!(it.kind(), Kind::Loop | Kind::Function))
}

fn is_repeater(node: Node) -> bool {
    node.is(Kind::Loop) || is_recursive(node)
}
