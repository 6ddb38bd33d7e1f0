//! The source after some edits, and what a report says of them.

use std::collections::VecDeque;

use gridwalk_judge::{Evidence, Fact, Note};

use super::edit::Edit;
use crate::harness::Subject;
use crate::source::{line_at, line_note, line_span};
use crate::syntax::{Change, Gap, Splice, Tree, spliced, unspliced};

pub struct State {
    pub tree: Tree,
    pub steps: Vec<Step>,
    /// The indexes of the pool's cases that it fails, the one to fix next first.
    pub failing: Vec<usize>,
    /// The edits that are yet to be tried on it. They are made when they are first needed.
    pub untried: Option<VecDeque<Edit>>,
    /// How many batches of them have been tried.
    pub batches: usize,
    /// Its penalty in the search order, from the failures that it had left when it was found.
    pub handicap: usize,
}

/// One edit that was made.
#[derive(Clone)]
pub struct Step {
    splices: Vec<Splice>,
    /// In the learner's own file.
    pub line: usize,
    pub cost: i32,
    operator: &'static str,
    /// How a report speaks of it.
    action: &'static str,
    /// The id of the symptom that it removed, if it was only a clean-up.
    clutter: Option<&'static str>,
}

impl State {
    pub fn new(tree: Tree, steps: Vec<Step>) -> Self {
        Self { tree, steps, failing: Vec::new(), untried: None, batches: 0, handicap: 0 }
    }

    /// The state with the lowest rank is searched next. `None` if it has no edit left to try.
    pub fn rank(&self) -> Option<usize> {
        let has_more = self.untried.as_ref().is_none_or(|edits| !edits.is_empty());
        has_more.then_some(self.handicap + 2 * self.batches)
    }

    pub fn edited(
        &self,
        subject: &Subject,
        edit: &Edit,
        clutter: Option<&'static str>,
    ) -> Option<Self> {
        let splices = edit.splices(subject.language, &self.tree);
        let tree = subject.language.parse(&spliced(&self.tree.text, &splices))?;
        let position = self.original_position(edit.changes[0].position(&self.tree));
        let action = match edit.changes[0] {
            Change::Insert(Gap { is_after: true, .. }, _) => "adding-after",
            Change::Insert(..) => "adding-before",
            _ => "changing",
        };
        let step = Step {
            splices,
            line: line_at(subject.text, position),
            cost: edit.cost,
            operator: edit.operator,
            action,
            clutter,
        };
        Some(Self::new(tree, [&self.steps[..], &[step]].concat()))
    }

    fn original_position(&self, position: usize) -> usize {
        self.steps.iter().rev().fold(position, |it, step| unspliced(it, &step.splices))
    }

    /// The number in the `original` of one of this source's lines, unless an edit is on it.
    pub fn untouched_line(&self, original: &str, line: usize) -> Option<usize> {
        let line =
            line_at(original, self.original_position(line_span(&self.tree.text, line)?.start));
        self.steps.iter().all(|it| it.line != line).then_some(line)
    }

    pub fn ends_with_insertion(&self) -> bool {
        self.steps.last().is_some_and(Step::is_insertion)
    }

    /// Whether their last edits blame different places. Insertions within two lines count as one
    /// place.
    pub fn is_rival_of(&self, other: &Self) -> bool {
        self.steps.last().zip(other.steps.last()).is_some_and(|(one, other)| {
            let slack = if one.is_insertion() && other.is_insertion() { 2 } else { 0 };
            one.line.abs_diff(other.line) > slack
        })
    }

    /// A note for each edit, once they have been verified together on so many `cases`.
    pub fn verified_notes(&self, text: &str, cases: usize) -> Vec<Note> {
        let note = |step: &Step| {
            let others = self.steps.iter().filter(|it| it.line != step.line);
            let others: Vec<String> = others.map(|it| it.line.to_string()).collect();
            let is_one_of_two = self.steps.iter().filter(|it| it.line == step.line).count() > 1;
            let fact = match step.clutter {
                Some(_) if !others.is_empty() || step.splices.len() > 1 => {
                    return step.clutter_note(text);
                }
                _ if others.is_empty() && is_one_of_two => Fact::new("mends-twice"),
                _ if others.is_empty() => Fact::new("mends"),
                _ => Fact::new("mends-with").with("lines", others.join(", ")),
            };
            step.note(text, fact.with("cases", cases as i128))
        };
        self.steps.iter().filter_map(note).collect()
    }
}

impl Step {
    fn is_insertion(&self) -> bool {
        self.action != "changing"
    }

    pub fn note(&self, text: &str, fact: Fact) -> Option<Note> {
        line_note(
            Evidence::Edit,
            text,
            self.line,
            fact.with("action", self.action).with("operator", self.operator.to_owned()),
        )
    }

    pub fn clutter_note(&self, text: &str) -> Option<Note> {
        let fact = Fact::new(self.clutter?).with("count", self.splices.len() as i128);
        line_note(Evidence::Edit, text, self.line, fact)
    }
}
