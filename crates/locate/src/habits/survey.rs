//! All of one source's habits, as far as they are known.

use gridwalk_judge::{Arrange, CrashKind, Ending, Habit, Mistake, symptom};

use super::found::{Effect, Found};
use super::library::Library;
use super::tidied::Tidied;
use super::{c, runtime};
use crate::languages;
use crate::source::{MOST_BYTES, line_at};
use crate::syntax::Tree;

/// The system on which the source is built.
#[derive(Clone, Copy)]
pub struct Machine {
    pub is_windows: bool,
    pub has_narrow_long: bool,
    /// Whether its compiler and library are like the contest's.
    pub is_like_contest: bool,
}

pub struct Survey<'a> {
    text: &'a str,
    machine: Machine,
    /// For C, and for C++ with `true`.
    c_tree: Option<(Tree, bool)>,
    found: Vec<Found>,
    /// Whether a compiler has refused it.
    is_refused: bool,
}

impl Machine {
    pub const HERE: Self = Self {
        is_windows: cfg!(windows),
        has_narrow_long: size_of::<std::ffi::c_long>() == 4,
        is_like_contest: cfg!(target_os = "linux"),
    };
}

impl<'a> Survey<'a> {
    /// `language` is the runner's id for it.
    pub fn of(language: &str, text: &'a str, machine: Machine) -> Self {
        let mut survey = Self { text, machine, c_tree: None, found: Vec::new(), is_refused: false };
        let language = languages::get(language).filter(|_| text.len() <= MOST_BYTES);
        let Some((language, tree)) = language.and_then(|it| Some((it, it.parse(text)?))) else {
            return survey;
        };
        survey.found = runtime::habits(language, &tree);
        if let "c" | "cpp" = language.id {
            let is_cpp = language.id == "cpp";
            survey.found.extend(c::habits(&tree, is_cpp));
            survey.found.extend(Library::new(&tree, is_cpp).certain_habits());
            survey.c_tree = Some((tree, is_cpp));
        }
        survey.found.retain(|it| it.effect != Effect::NarrowLong || machine.has_narrow_long);
        survey
    }

    /// In the order of the source.
    pub fn habits(&self) -> Vec<Habit> {
        let habit = |found: &Found| {
            let margin = self.text[..found.position].rsplit('\n').next().unwrap_or_default();
            Habit {
                line: line_at(self.text, found.position),
                column: margin.chars().count() + 1,
                fact: found.fact.clone(),
            }
        };
        let mut habits: Vec<Habit> = self.found.iter().map(habit).collect();
        habits.arrange_by_key(|it| (it.line, it.column));
        habits
    }

    /// The symptom that one of its habits shows in a failure that ends so.
    pub fn symptom(&self, ending: &Ending) -> Option<Mistake> {
        let (habit, symptom) = match ending.crash_kind() {
            Some(CrashKind::EndOfInput) => ("habit-last-input", symptom::WAITS_FOR_INPUT),
            _ => {
                (*ending == Ending::Finished).then_some(("habit-prompt", symptom::EXTRA_OUTPUT))?
            }
        };
        self.found.iter().any(|it| it.fact.id == habit).then_some(symptom)
    }

    /// A copy that does here what the source does on the contest's judge.
    pub fn as_submitted(&self) -> Tidied {
        let is_local = |it: &&Found| match it.effect {
            Effect::NarrowLong => true,
            effect => effect == Effect::OnWindows && self.machine.is_windows,
        };
        Tidied::new(self.text, self.found.iter().filter(is_local))
    }

    /// A copy without any of its habits, if there is one that keeps other faults from being found.
    pub fn without_habits(&self) -> Option<Tidied> {
        let blocks = |it: &Found| match it.effect {
            Effect::Refused
            | Effect::NeedsOwnFile
            | Effect::HidesFaults
            | Effect::FailsAtRandom => true,
            // A pause or a redirection may be all that lacks a header.
            Effect::SpoilsRuns | Effect::OnWindows => self.is_refused && !it.splices.is_empty(),
            Effect::NarrowLong | Effect::Forgiven => false,
        };
        self.found.iter().any(blocks).then(|| Tidied::new(self.text, self.found.iter()))
    }

    /// Takes note that it builds here. Returns whether it would on the contest's judge too.
    pub fn note_build(&mut self) -> bool {
        let has = |found: &[Found], effect| found.iter().any(|it| it.effect == effect);
        if self.machine.is_like_contest && !has(&self.found, Effect::NeedsOwnFile) {
            self.found.retain(|it| it.effect != Effect::Refused);
        }
        !has(&self.found, Effect::Refused) && !has(&self.found, Effect::NeedsOwnFile)
    }

    /// Takes note of a compiler's errors in it or in a copy. Returns whether they show a new habit.
    pub fn note_errors(&mut self, errors: &str) -> bool {
        let Some((tree, is_cpp)) = &self.c_tree else { return false };
        self.is_refused = true;
        let is_known = |new: &Found| {
            self.found
                .iter()
                .any(|it| it.fact == new.fact || it.header.is_some() && it.header == new.header)
        };
        let mut reported = Library::new(tree, *is_cpp).reported_habits(errors);
        reported.retain(|it| !is_known(it));
        let has_news = !reported.is_empty();
        self.found.extend(reported);
        has_news
    }

    /// Takes note that it passes as it is, so that nothing can have spoiled its runs.
    pub fn note_pass(&mut self) {
        self.found.retain(|it| !matches!(it.effect, Effect::SpoilsRuns | Effect::HidesFaults));
    }
}
