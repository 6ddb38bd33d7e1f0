//! Ranks all that was found into a few places.

use gridwalk_judge::{Location, Note, Repair};

use crate::repair::Outcome;
use crate::source::line_at;
use crate::trace::Explanation;

/// A longer list would be mostly guesses.
const MOST_LOCATIONS: usize = 3;

#[derive(Default)]
pub struct EvidenceSet {
    pub crashes: Vec<Note>,
    /// A check that fails on the counterexample itself.
    pub undefined: Option<Note>,
    /// One that fails only on some other input.
    pub warning: Option<Note>,
    pub suspects: Vec<Note>,
    pub explanation: Explanation,
    pub edits: Outcome,
}

impl EvidenceSet {
    /// The likeliest first.
    pub fn notes(&self) -> Vec<&Note> {
        let is_verified =
            matches!(self.edits.repair, Repair::Verified { .. } | Repair::FailsCheck { .. });
        let (proofs, partial) =
            self.edits.notes.split_at(if is_verified { self.edits.notes.len() } else { 0 });
        let (first_crash, other_crashes) = self.crashes.split_at(self.crashes.len().min(1));
        (proofs.iter().chain(first_crash).chain(&self.undefined).chain(&self.suspects))
            .chain(partial)
            // With a verified edit, show at most one place from the trace.
            .chain(self.explanation.notes.iter().take(if is_verified { 1 } else { MOST_LOCATIONS }))
            .chain(other_crashes)
            .chain(&self.warning)
            .collect()
    }

    pub fn locations(&self, text: &str) -> Vec<Location> {
        let mut locations: Vec<Location> = Vec::new();
        for note in self.notes() {
            let line = line_at(text, note.span.start);
            match locations.iter_mut().find(|location| location.line == line) {
                Some(location) if location.notes.contains(note) => {}
                Some(location) => location.notes.push(note.clone()),
                None => locations.push(Location { line, notes: vec![note.clone()] }),
            }
        }
        locations.truncate(MOST_LOCATIONS);
        locations
    }
}
