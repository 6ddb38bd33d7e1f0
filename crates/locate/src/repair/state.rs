//! The source after some edits, and what a report says of them.

use std::collections::{BTreeSet, VecDeque};

use gridwalk_judge::{Evidence, Fact, Note};

use super::edit::Edit;
use super::mismatch::Mismatch;
use crate::harness::Subject;
use crate::source::{line_at, line_note, line_span};
use crate::syntax::{Change, Gap, Splice, Tree, spliced, unspliced};

const MOST_JOINT_RARITY: i32 = 30;

pub struct State {
    pub tree: Tree,
    pub steps: Vec<Step>,
    /// The indexes of the pool's cases that it fails, the one to fix next first.
    pub failing: Vec<usize>,
    /// On the first of those, if an edit has made that another than the counterexample.
    pub mismatch: Option<Mismatch>,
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
    /// Its other lines, each with its action.
    further: Vec<(usize, &'static str)>,
    pub cost: i32,
    rarity: i32,
    /// The index of the finding that it was made for, if it was made for one.
    pub finding: Option<usize>,
    operator: &'static str,
    reason: Option<&'static str>,
    /// How a report speaks of it.
    action: &'static str,
    /// The id of the symptom that it removed, if it was only a clean-up.
    clutter: Option<&'static str>,
}

impl State {
    pub fn new(tree: Tree, steps: Vec<Step>) -> Self {
        Self {
            tree,
            steps,
            failing: Vec::new(),
            mismatch: None,
            untried: None,
            batches: 0,
            handicap: 0,
        }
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
        finding: Option<usize>,
        clutter: Option<&'static str>,
    ) -> Option<Self> {
        let splices = edit.splices(subject.language, &self.tree);
        let tree = subject.language.parse(&spliced(&self.tree.text, &splices))?;
        let is_move = edit.is_move(&self.tree);
        let moves_several = is_move && edit.changes.len() > 2;
        let place = |change: &Change| {
            let action = match (change, is_move) {
                _ if moves_several => "moving-out",
                _ if edit.operator == "add-else" => "giving-else",
                (Change::Insert(Gap { is_after: true, .. }, _), false) => "adding-after",
                (Change::Insert(Gap { is_after: true, .. }, _), true) => "moving-after",
                (Change::Insert(..), false) => "adding-before",
                (Change::Insert(..), true) => "moving-before",
                (_, false) => "changing",
                (_, true) => "moving",
            };
            (self.original_line(subject.text, change), action)
        };
        let (line, action) = place(&edit.changes[0]);
        // A closing brace is no place to send anyone, and a statement that moves a little has one place.
        let is_brace = |it: &Change| {
            matches!(it, Change::Insert(_, text) if text == "}")
                || it.node(&self.tree).text() == "}"
        };
        let further = edit.changes.iter().filter(|it| !is_brace(it) && !moves_several).map(place);
        let mut further: Vec<_> =
            further.filter(|it| it.0.abs_diff(line) > usize::from(it.1 != "changing")).collect();
        further.dedup_by_key(|it| it.0);
        let step = Step {
            splices,
            line,
            further,
            cost: edit.cost,
            rarity: edit.rarity,
            finding,
            operator: edit.operator,
            reason: edit.reason,
            action,
            clutter,
        };
        Some(Self::new(tree, [&self.steps[..], &[step]].concat()))
    }

    pub fn original_line(&self, original: &str, change: &Change) -> usize {
        line_at(original, self.original_position(change.position(&self.tree)))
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

    /// Whether it takes several edits, of which one undoes no common slip. Such edits seldom mend two
    /// faults, and mostly build a detour round one.
    pub fn is_contrived(&self) -> bool {
        self.edits().count() > 1 && !self.can_be_joined()
    }

    pub fn can_be_joined(&self) -> bool {
        self.edits().all(|it| it.rarity <= MOST_JOINT_RARITY)
    }

    /// The steps that are no clean-ups.
    pub fn edits(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(|it| it.clutter.is_none())
    }

    /// Whether their last edits blame different places. Insertions within two lines count as one
    /// place.
    pub fn is_rival_of(&self, other: &Self) -> bool {
        self.steps.last().zip(other.steps.last()).is_some_and(|(one, other)| {
            let slack = if one.is_insertion() && other.is_insertion() { 2 } else { 0 };
            one.line.abs_diff(other.line) > slack
        })
    }

    /// A note for each line that is edited, once the edits have been verified together on so many
    /// `cases`. Clean-ups count only if they are all there is.
    pub fn verified_notes(&self, text: &str, cases: usize) -> Vec<(Option<usize>, Note)> {
        let steps: Vec<&Step> = self.edits().collect();
        if steps.is_empty() {
            return self.clutter_notes(text);
        }
        let places = || steps.iter().flat_map(|&step| step.lines().map(move |line| (step, line)));
        let note = |(step, line): (&Step, usize)| {
            let others: BTreeSet<usize> =
                places().map(|it| it.1).filter(|&it| it != line).collect();
            let others: Vec<String> = others.iter().map(usize::to_string).collect();
            let fact = match steps.len() {
                1 if step.action.starts_with("moving") => Fact::new("mends"),
                _ if !others.is_empty() => Fact::new("mends-with").with("lines", others.join(", ")),
                1 => Fact::new("mends"),
                _ => Fact::new("mends-twice"),
            };
            Some((step.finding, step.note(text, line, fact.with("cases", cases as i128))?))
        };
        let reason = |step: &&Step| {
            let note = line_note(Evidence::Suspect, text, step.line, Fact::new(step.reason?));
            Some((step.finding, note?))
        };
        places().filter_map(note).chain(steps.iter().filter_map(reason)).collect()
    }

    /// A note for each line that a clean-up removes.
    pub fn clutter_notes(&self, text: &str) -> Vec<(Option<usize>, Note)> {
        let note = |step: &Step, line| {
            let fact = Fact::new(step.clutter?).with("count", step.splices.len() as i128);
            Some((step.finding, line_note(Evidence::Edit, text, line, fact)?))
        };
        self.steps
            .iter()
            .flat_map(|step| step.lines().filter_map(move |it| note(step, it)))
            .collect()
    }
}

impl Step {
    pub fn is_insertion(&self) -> bool {
        self.action.starts_with("adding")
    }

    fn lines(&self) -> impl Iterator<Item = usize> {
        [self.line].into_iter().chain(self.further.iter().map(|it| it.0))
    }

    pub fn note(&self, text: &str, line: usize, fact: Fact) -> Option<Note> {
        let action = self.further.iter().find(|it| it.0 == line).map_or(self.action, |it| it.1);
        let fact = fact.with("action", action).with("operator", self.operator.to_owned());
        line_note(Evidence::Edit, text, line, fact)
    }
}
