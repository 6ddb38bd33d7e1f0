//! The sets of sites that may hold one of the game's quantities.

use std::collections::BTreeMap;

use super::instrument::{Instrumented, Role};
use super::log::{Trace, Value};
use crate::syntax::{Kind, Node};

/// The index of an event, and the new value that it shows.
pub type Change = (usize, i64);

/// Sites that are written alike, and so presumably mean one variable.
#[derive(Clone)]
pub struct Stream<'t> {
    /// The first of them.
    pub node: Node<'t>,
    pub sites: Vec<usize>,
    pub is_written: bool,
    /// Which half of a pair it takes, if its values are pairs.
    pub half: Option<usize>,
}

impl<'t> Stream<'t> {
    /// A name may serve another purpose first, as when it reads the apples. So besides all of its
    /// sites, each later part of them in one function is a stream, and so is each site alone.
    pub fn all(instrumented: &Instrumented<'t>, traces: &[&Trace]) -> Vec<Self> {
        let mut by_text: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        let has_run = |site: usize| traces.iter().any(|trace| !trace.by_site[site].is_empty());
        for (index, site) in instrumented.sites.iter().enumerate() {
            if matches!(site.role, Role::Read | Role::Write) && has_run(index) {
                by_text.entry(site.node.key()).or_default().push(index);
            }
        }
        let function = |site: usize| instrumented.sites[site].node.enclosing(Kind::Function);
        let mut streams = Vec::new();
        for mut sites in by_text.into_values() {
            sites.sort_by_cached_key(|&site| instrumented.sites[site].node.id);
            let mut groups = vec![sites.clone()];
            for local in sites.chunk_by(|&one, &next| function(one) == function(next)) {
                groups.extend((0..local.len()).map(|first| local[first..].to_vec()));
                groups.extend(local.iter().map(|&site| vec![site]));
            }
            groups.sort_by_cached_key(|group| (usize::MAX - group.len(), group[0]));
            groups.dedup();
            for sites in groups {
                let is_written =
                    sites.iter().any(|&site| instrumented.sites[site].role == Role::Write);
                let stream =
                    Self { node: instrumented.sites[sites[0]].node, sites, is_written, half: None };
                let is_pair =
                    |trace: &&Trace| stream.values(trace).any(|it| matches!(it.1, Value::Pair(..)));
                if traces.iter().take(3).any(is_pair) {
                    streams.extend([0, 1].map(|half| Self { half: Some(half), ..stream.clone() }));
                }
                streams.push(stream);
            }
        }
        streams
    }

    /// Each with the index of its event, in order.
    pub fn values(&self, trace: &Trace) -> impl DoubleEndedIterator<Item = (usize, Value)> + use<> {
        let mut indexes: Vec<usize> =
            self.sites.iter().flat_map(|&site| &trace.by_site[site]).copied().collect();
        indexes.sort();
        let value = |index: usize| match (&trace.events[index].value, self.half) {
            (&Value::Pair(first, second), Some(half)) => Value::Integer([first, second][half]),
            (value, _) => value.clone(),
        };
        indexes.into_iter().map(|index| (index, value(index))).collect::<Vec<_>>().into_iter()
    }

    /// Its integers, without those that repeat the one before.
    pub fn changes(&self, trace: &Trace) -> Vec<Change> {
        let integer = |(index, value)| {
            if let Value::Integer(number) = value { Some((index, number)) } else { None }
        };
        let mut changes: Vec<_> = self.values(trace).filter_map(integer).collect();
        changes.dedup_by_key(|change| change.1);
        changes
    }

    /// As the learner would write it.
    pub fn label(&self) -> String {
        let text = self.node.text().split_whitespace().collect::<Vec<_>>().join(" ");
        self.half.map_or(text.clone(), |half| format!("{text}[{half}]"))
    }
}
