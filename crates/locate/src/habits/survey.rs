//! All of one source's habits, as far as they are known.

use std::path::Path;

use gridwalk_judge::{CrashKind, Ending, Fact, Habit, Mistake, symptom};

use super::tidied::Tidied;
use super::{common, invisible};
use crate::languages::habit::{Effect, Found};
use crate::languages::{self, Language};
use crate::source::{MOST_BYTES, line_at, line_span};
use crate::syntax::Tree;

/// The system on which the source is built.
#[derive(Clone, Copy)]
pub struct Machine {
    pub is_windows: bool,
    pub has_narrow_long: bool,
    /// Whether its compiler and library are like the contest's.
    pub is_like_contest: bool,
}

/// What a source is surveyed for.
pub struct Course<'a> {
    pub machine: Machine,
    /// Whether it is for another judge than the contest's, so that no habit counts.
    pub has_own_judge: bool,
    /// The other files of the submission that it imports.
    pub imported: Vec<&'a Path>,
}

pub struct Survey<'a> {
    pub text: &'a str,
    machine: Machine,
    has_own_judge: bool,
    /// `None` for a language without a parser.
    parsed: Option<(&'static Language, Tree)>,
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

impl From<Machine> for Course<'_> {
    fn from(machine: Machine) -> Self {
        Self { machine, has_own_judge: false, imported: Vec::new() }
    }
}

impl<'a> Survey<'a> {
    /// `language` is the runner's id for it.
    pub fn of(language: &str, text: &'a str, course: &Course) -> Self {
        let &Course { machine, has_own_judge, .. } = course;
        let language = languages::get(language);
        let mut found =
            invisible::habits(language.map_or(languages::C_COMMENTS, |it| it.comments), text);
        let parsed = language
            .filter(|_| text.len() <= MOST_BYTES)
            .and_then(|it| Some((it, it.parse(text)?)));
        if let Some((language, tree)) = &parsed {
            found.extend(common::habits(language, tree));
            found.extend((language.habits)(tree, &course.imported));
        }
        found.retain(|it| {
            !has_own_judge && (it.effect != Effect::NarrowLong || machine.has_narrow_long)
        });
        Self { text, machine, has_own_judge, parsed, found, is_refused: false }
    }

    /// In the order of the source. The contest takes one file, so each of `other_files` is a habit too.
    pub(super) fn habits(&self, other_files: &[(usize, &Path)]) -> Vec<Habit> {
        let habit = |found: &Found| {
            let margin = self.text[..found.position].rsplit('\n').next().unwrap_or_default();
            Habit {
                line: line_at(self.text, found.position),
                column: margin.chars().count() + 1,
                fact: found.fact.clone(),
                is_harmful: !matches!(
                    found.effect,
                    Effect::Forgiven | Effect::NarrowLong | Effect::OnWindows
                ),
            }
        };
        let mut habits: Vec<Habit> =
            self.found.iter().filter(|it| it.effect != Effect::OnlyHere).map(habit).collect();
        for &(line, name) in other_files.iter().filter(|_| !self.has_own_judge) {
            if habits.iter().all(|it| it.line != line || it.fact.id == "habit-package") {
                let fact =
                    Fact::new("habit-several-files").with("name", name.display().to_string());
                habits.push(Habit { line, column: 1, fact, is_harmful: false });
            }
        }
        habits.sort_by_key(|it| (it.line, it.column));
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
            Effect::NarrowLong | Effect::OnlyHere => true,
            effect => effect == Effect::OnWindows && self.machine.is_windows,
        };
        let hidings = self.found.iter().filter_map(|it| it.hiding.clone());
        Tidied::new(self.text, self.found.iter().filter(is_local), hidings)
            .in_any_version(self.has_own_judge)
    }

    /// A copy without any of its habits, if there is one that keeps other faults from being found.
    pub fn without_habits(&self) -> Option<Tidied> {
        let blocks = |it: &Found| match it.effect {
            Effect::Refused
            | Effect::Lacking
            | Effect::LackingAtRunTime
            | Effect::HidesFaults
            | Effect::FailsAtRandom => true,
            // A pause or a redirection may be all that lacks a header.
            Effect::SpoilsRuns | Effect::OnWindows => self.is_refused && !it.splices.is_empty(),
            Effect::NarrowLong | Effect::Forgiven | Effect::OnlyHere => false,
        };
        self.found
            .iter()
            .any(blocks)
            .then(|| Tidied::new(self.text, self.found.iter(), []).in_any_version(true))
    }

    /// Takes note that it builds here. Returns whether it would on the contest's judge too.
    pub fn note_build(&mut self) -> bool {
        let has = |found: &[Found], effect| found.iter().any(|it| it.effect == effect);
        if self.machine.is_like_contest && !has(&self.found, Effect::Lacking) {
            self.found.retain(|it| it.effect != Effect::Refused);
        }
        !has(&self.found, Effect::Refused) && !has(&self.found, Effect::Lacking)
    }

    /// Takes note of a compiler's errors in it or in a copy. Returns whether they show anything new.
    pub fn note_errors(&mut self, errors: &str) -> bool {
        let Some((language, tree)) = &self.parsed else { return false };
        let Some(read) = language.habits_in_errors else { return false };
        self.is_refused = true;
        let mut reported = read(tree, errors, &mut self.machine.is_like_contest);
        let is_known = |new: &Found| {
            self.found.iter().any(|it| match new.header {
                Some(_) => it.header == new.header,
                None => it.fact == new.fact && it.position == new.position,
            })
        };
        reported
            .retain(|it| !is_known(it) && (!self.has_own_judge || it.effect == Effect::OnlyHere));
        let has_news = !reported.is_empty();
        self.found.extend(reported);
        has_news
    }

    /// Takes note that only the contest's version of the language gives these `errors`.
    pub fn note_newer_version(&mut self, habit: &'static str, errors: &str) {
        let line = |error: &str| error.split_once(": error")?.0.rsplit(':').next()?.parse().ok();
        let start = errors
            .lines()
            .find_map(line)
            .and_then(|it| line_span(self.text, it))
            .map_or(0, |it| it.start);
        self.found.push(Found::at(start, Effect::Lacking, Fact::new(habit)));
    }

    /// Whether it is already known why the contest's compiler refuses it.
    pub fn explains_refusal(&self) -> bool {
        self.has_own_judge
            || self
                .found
                .iter()
                .any(|it| it.effect == Effect::Lacking || it.fact.id == "habit-invisible")
    }

    /// Takes note that it passes as it is, so that nothing can have spoiled its runs.
    pub fn note_pass(&mut self) {
        self.found.retain(|it| {
            !matches!(
                it.effect,
                Effect::SpoilsRuns | Effect::HidesFaults | Effect::LackingAtRunTime
            )
        });
    }
}
