//! One submission's result.

use gridwalk_engine::Problem;
use gridwalk_judge::{
    Access, Assessment, Fact, Habit, Localisation, Rejection, Report, Score, Verdict,
};
use gridwalk_task::GridWalk;

use super::story;
use crate::facts;

pub struct Entry {
    /// The problem, if it is a grid walk.
    pub walk: Option<GridWalk>,
    /// The folder of `--tests`, as it was given.
    pub tests: Option<String>,
    /// The problem, if it is not one of ours.
    pub foreign: Option<ForeignProblem>,
    /// What settled it, if it was left out.
    pub clue: Option<Clue>,
    /// The path or command, as it was given.
    pub source: String,
    /// The language's title.
    pub language: Option<&'static str>,
    /// For a notebook: the line at which each code cell starts.
    pub cells: Vec<usize>,
    /// How the source was saved.
    pub is_utf8: bool,
    pub has_byte_order_mark: bool,
    /// What the contest's judge would make of it.
    pub outcome: Outcome,
    pub habits: Vec<Habit>,
    /// What came of a copy without those habits, if they hid the rest.
    pub without_habits: Option<Outcome>,
    pub score: Option<Score>,
    /// The counterexamples to the previous version of a watched source.
    pub retried: Vec<Retried>,
    pub localisation: Localisation,
    /// Whether a verified edit is shown, and not only its line.
    pub shows_fix: bool,
    /// What the program was not kept from.
    pub exposure: Vec<Access>,
    /// Whether the user asked for that, and so need not be told.
    pub is_exposure_chosen: bool,
}

/// A problem that is known by its files.
#[derive(Clone, Default)]
pub struct ForeignProblem {
    /// Its number or its folder's name. `None` if it was given as separate files.
    pub id: Option<String>,
    /// What a report calls it.
    pub name: String,
    pub is_time_limit_guessed: bool,
    pub is_memory_limit_guessed: bool,
    /// Whether it is known to have several right answers, and has no checker.
    pub lacks_checker: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clue {
    Path,
    Text,
    Samples,
}

pub enum Outcome {
    Judged(Box<Report>),
    Rejected(Rejection),
    /// With the reason, in the user's language.
    NotJudged(String),
}

#[derive(Clone)]
pub struct Retried {
    pub input: String,
    pub is_fixed: bool,
}

impl Clue {
    pub fn id(self) -> &'static str {
        match self {
            Self::Path => "path",
            Self::Text => "text",
            Self::Samples => "samples",
        }
    }
}

impl From<Result<Report, Rejection>> for Outcome {
    fn from(judgement: Result<Report, Rejection>) -> Self {
        judgement.map_or_else(Self::Rejected, |report| Self::Judged(report.into()))
    }
}

impl Outcome {
    pub fn report(&self) -> Option<&Report> {
        match self {
            Self::Judged(report) => Some(report),
            _ => None,
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        match self {
            Self::Judged(report) => Some(report.verdict()),
            Self::Rejected(_) => Some(Verdict::CompileError),
            Self::NotJudged(_) => None,
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict() == Some(Verdict::Accepted)
    }
}

impl Entry {
    pub fn new(walk: Option<GridWalk>, source: String, outcome: Outcome) -> Self {
        Self {
            walk,
            tests: None,
            foreign: None,
            clue: None,
            source,
            language: None,
            cells: Vec::new(),
            is_utf8: true,
            has_byte_order_mark: false,
            outcome,
            habits: Vec::new(),
            without_habits: None,
            score: None,
            retried: Vec::new(),
            localisation: Localisation::default(),
            shows_fix: false,
            exposure: Vec::new(),
            is_exposure_chosen: false,
        }
    }

    pub fn assessed(walk: Option<GridWalk>, source: String, assessment: Assessment) -> Self {
        let Assessment { mut submitted, mut without_habits, habits, localisation } = assessment;
        if let (Some(walk), Ok(report)) = (walk, without_habits.as_mut().unwrap_or(&mut submitted))
        {
            story::reconcile(walk, report, &localisation);
        }
        let without_habits = without_habits.map(Outcome::from);
        Self { habits, without_habits, localisation, ..Self::new(walk, source, submitted.into()) }
    }

    /// The key to a grid walk's own words.
    pub fn problem(&self) -> Option<Problem> {
        self.walk.map(|it| it.problem)
    }

    /// The problem's name in JSON and in tables.
    pub fn problem_id(&self) -> Option<String> {
        self.problem().map(|it| it.name().into()).or_else(|| self.foreign.as_ref()?.id.clone())
    }

    /// Makes it the result of another file with the same contents.
    pub fn rename(&mut self, source: String) {
        let [old, new] = [&self.source, &source]
            .map(|it| it.rsplit(['/', '\\']).next().unwrap_or(it).to_owned());
        let rename = |said: &mut String| {
            for end in [":", "\""] {
                *said = said.replace(&format!("{old}{end}"), &format!("{new}{end}"));
            }
        };
        for outcome in [&mut self.outcome].into_iter().chain(&mut self.without_habits) {
            match outcome {
                Outcome::Judged(report) => {
                    report.findings.iter_mut().for_each(|it| rename(&mut it.errors))
                }
                Outcome::Rejected(rejection) => rename(&mut rejection.output),
                Outcome::NotJudged(_) => {}
            }
        }
        self.source = source;
    }

    /// The outcome that the places are about: the copy's, if there is one.
    pub fn last_outcome(&self) -> &Outcome {
        self.without_habits.as_ref().unwrap_or(&self.outcome)
    }

    /// What the compiler said last. Errors that a copy without the habits lacks are left out.
    pub fn compiler_errors(&self) -> Option<&str> {
        match self.last_outcome() {
            Outcome::Rejected(rejection) => Some(&rejection.output),
            _ => None,
        }
    }

    pub fn report(&self) -> Option<&Report> {
        self.last_outcome().report()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.outcome.verdict()
    }

    pub fn is_accepted(&self) -> bool {
        self.outcome.is_accepted()
    }

    pub(super) fn words(&self, fact: &Fact) -> String {
        facts::words(self.problem(), fact)
    }
}
