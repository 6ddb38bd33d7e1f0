//! What each edit operator mends, and what it costs.

use std::collections::{BTreeMap, BTreeSet};

use gridwalk_locate::{OPERATORS, edit_counts, languages};
use gridwalk_runner::Language;
use serde_json::Value;

use crate::plant::Subject;

#[derive(Default)]
pub struct Accounts {
    /// By operator: the faults whose line one of its edits gave.
    mended: BTreeMap<String, usize>,
    /// By operator: the edits that it offered, each of which costs a search at least one run.
    offered: BTreeMap<&'static str, usize>,
}

impl Accounts {
    /// `right_places` are those of the report on `text` that are on the faulty line.
    pub fn add<'a>(
        &mut self,
        subject: &Subject,
        text: &str,
        right_places: impl Iterator<Item = &'a Value>,
    ) {
        let notes = right_places.flat_map(|place| place["notes"].as_array().unwrap());
        let operators: BTreeSet<&str> = notes.filter_map(|it| it["operator"].as_str()).collect();
        for operator in operators {
            *self.mended.entry(operator.into()).or_default() += 1;
        }
        let language = languages::get(Language::of(&subject.path).unwrap().id).unwrap();
        for (operator, count) in edit_counts(language, text) {
            *self.offered.entry(operator).or_default() += count;
        }
    }

    pub fn print(&self, set: &str) {
        let total: usize = self.offered.values().sum();
        for operator in OPERATORS.iter().filter(|_| total > 0) {
            let mended = self.mended.get(operator.id).unwrap_or(&0);
            let share = 100.0 * *self.offered.get(operator.id).unwrap_or(&0) as f64 / total as f64;
            println!(
                "{set} {:<18} mends {mended:3}, {share:5.2}% of edits  {}",
                operator.id, operator.sentence
            );
        }
    }
}
