//! One submission's result in words. It holds only text, so that it can be stored and resumed from.

use std::collections::HashSet;

use gridwalk_engine::Problem;
use gridwalk_judge::{Ending, Finding, Report};
use serde::{Deserialize, Serialize};

use super::evidence;
use crate::mistake;
use crate::report::{Entry, Outcome, wording};
use crate::text::{printable, printable_lines};

/// Its texts are printable.
#[derive(Clone, Serialize, Deserialize)]
pub struct Row {
    pub student: Option<String>,
    pub file: String,
    pub language: String,
    pub problem: Option<String>,
    pub verdict: String,
    pub is_judged: bool,
    pub is_accepted: bool,
    /// The cases passed, and all the cases.
    pub score: Option<(usize, usize)>,
    pub causes: Vec<Cause>,
    /// Whether the options kept its causes from being looked for.
    #[serde(default)]
    pub are_hints_off: bool,
    /// Such as why it was not judged.
    pub remarks: Vec<String>,
    /// What a teacher can pass on: a case that fails or the compiler's error, and the line's evidence.
    #[serde(default)]
    pub evidence: Vec<String>,
    pub line: Option<usize>,
    pub input: String,
    /// Its section of the page as HTML, if a page is wanted.
    pub details: String,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cause {
    /// A mistake's id. An observation has none.
    pub id: Option<String>,
    pub sentence: String,
}

impl Row {
    pub fn of(entry: &Entry) -> Self {
        // Where no copy was needed, the report itself names what the habits do.
        let habits =
            entry.habits.iter().filter(|it| it.is_harmful && entry.without_habits.is_some());
        let mut causes: Vec<Cause> =
            habits.map(|it| Cause::new(None, say!(format!("class-{}", it.fact.id)))).collect();
        let mut remarks = Vec::new();
        match entry.last_outcome() {
            Outcome::NotJudged(reason) => remarks.push(printable(&reason.replace('\n', " "))),
            Outcome::Rejected(_) => causes.push(Cause::new(None, say!("class-does-not-compile"))),
            Outcome::Judged(report) => causes.extend(causes_in(entry.problem(), report)),
        }
        if let Some(Report { worst, .. }) = entry.outcome.report().filter(|_| entry.is_accepted()) {
            remarks.push(format!(
                "{} s, {} MB",
                wording::seconds(*worst),
                wording::megabytes(*worst)
            ));
        }
        if let Some(copy) =
            entry.without_habits.as_ref().filter(|it| it.verdict() != entry.verdict())
        {
            remarks.push(format!(
                "{} {}",
                say!("class-without-habits"),
                wording::verdict(copy.verdict())
            ));
        } else if entry.without_habits.is_none() && !entry.habits.is_empty() {
            let mut lines: Vec<String> =
                entry.habits.iter().map(|it| it.line.to_string()).collect();
            lines.dedup();
            remarks.push(say!("class-has-habits", lines = lines.join(", ")));
        }
        if entry.habits.iter().any(|it| it.fact.id == "habit-several-files") {
            remarks.push(say!("class-several-files"));
        }
        let not_run = entry.score.map(|it| it.not_run).filter(|&count| count > 0);
        remarks.extend(not_run.map(|count| say!("class-not-run", count = count)));
        let mut seen = HashSet::new();
        causes.retain(|cause| seen.insert(cause.clone()));
        let first_habit = entry.habits.iter().find(|it| it.is_harmful && !entry.is_accepted());
        Self {
            student: None,
            file: printable(&entry.source),
            language: entry.language.unwrap_or_default().into(),
            problem: entry.problem_id().as_deref().map(printable),
            verdict: wording::verdict(entry.verdict()),
            is_judged: entry.verdict().is_some(),
            is_accepted: entry.is_accepted(),
            score: entry.score.map(|it| (it.passed, it.total)),
            causes,
            // A program that is not deterministic gets no hints whatever the options.
            are_hints_off: entry.report().is_some_and(|report| {
                !report.gives_hints && report.findings.iter().all(|it| it.is_repeatable)
            }),
            remarks,
            evidence: evidence::of(entry),
            line: evidence::place(entry).map(|it| it.line).or(first_habit.map(|it| it.line)),
            input: entry
                .report()
                .and_then(|it| it.findings.first())
                .map(|it| printable_lines(&it.input))
                .unwrap_or_default(),
            details: String::new(),
        }
    }

    pub fn name(&self) -> &str {
        self.student.as_deref().unwrap_or(&self.file)
    }

    pub(super) fn passed(&self) -> String {
        self.score.map_or("-".into(), |(passed, total)| format!("{passed}/{total}"))
    }

    /// All that is said of it.
    pub(super) fn reasons(&self) -> Vec<String> {
        let causes = self.causes.iter().map(Cause::full);
        causes.chain(self.evidence.iter().chain(&self.remarks).cloned()).collect()
    }

    /// For a terminal. A failing case is shown only where no cause is known.
    pub(super) fn brief_reasons(&self) -> Vec<String> {
        let evidence = self.evidence.first().filter(|_| self.is_unexplained());
        self.causes
            .iter()
            .map(Cause::brief)
            .chain(evidence.into_iter().chain(&self.remarks).cloned())
            .collect()
    }

    pub(super) fn is_unexplained(&self) -> bool {
        self.is_judged && !self.is_accepted && self.causes.is_empty()
    }
}

impl Cause {
    fn new(id: Option<&str>, sentence: String) -> Self {
        Self { id: id.map(String::from), sentence }
    }

    fn brief(&self) -> String {
        self.id.clone().unwrap_or_else(|| self.sentence.clone())
    }

    pub(super) fn full(&self) -> String {
        self.id
            .as_ref()
            .map_or_else(|| self.sentence.clone(), |id| format!("{id}: {}", self.sentence))
    }
}

/// The named mistakes, and for each finding without a name, its exception or what holds of all its runs.
fn causes_in(problem: Option<Problem>, report: &Report) -> Vec<Cause> {
    let other = report.findings.iter().find_map(|it| it.meant_for?.parse::<Problem>().ok());
    if let Some(other) = other {
        return vec![Cause::new(
            None,
            say!("class-other-problem", problem = wording::built_in(other)),
        )];
    }
    let named = report
        .mistakes()
        .into_iter()
        .map(|it| Cause::new(Some(it.id()), mistake::behaviour(problem, it)));
    let observed = |finding: &Finding| match &finding.ending {
        Ending::Crashed(crash) if crash.signature.starts_with(char::is_alphabetic) => {
            Some(say!("class-crashes", name = printable(&crash.signature)))
        }
        _ => finding
            .observations
            .iter()
            .find(|it| it.statement().is_some())
            .map(|it| wording::observation(problem, it)),
    };
    let unnamed = report.findings.iter().filter(|it| it.mistakes.is_empty());
    named.chain(unnamed.filter_map(observed).map(|it| Cause::new(None, it))).collect()
}
