//! Judges one source, and looks for its faulty line.

use std::time::Duration;

use gridwalk_assess::{Lines, Milestone, Options};
use gridwalk_engine::Problem;
use gridwalk_judge::{Error, Flavour, Settings, Verdict};
use gridwalk_locate::Depth;
use gridwalk_locate::habits::{Machine, Version, Versions};
use gridwalk_problems::registry;
use gridwalk_render::report::diagnostics::{self, Diagnostic};
use gridwalk_render::report::{Entry, Outcome, page};
use gridwalk_render::say;
use gridwalk_render::site::syntax_error;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::host::{Host, Message};
use crate::other_problem;
use crate::program::{Language, Sandbox};
use crate::progress::{Deadline, Progress};

/// The report does not wait for the search for a fix, so this is longer than the command's.
const DEADLINE: Duration = Duration::from_secs(45);
/// The sandbox stands in for the contest's own system.
const MACHINE: Machine =
    Machine { is_windows: false, has_narrow_long: false, is_like_contest: true };

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Submission {
    language: Language,
    source: String,
    /// Whether the user has been asked if it is for this problem, and has said so.
    is_problem_sure: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Assessment {
    html: String,
    diagnostics: Vec<Diagnostic>,
    verdict: Option<&'static str>,
    /// The ids of all that was named in the source as it is.
    mistakes: Vec<&'static str>,
    /// A syntax error, in plain words.
    syntax_error: Option<String>,
    /// The id of the problem that it seems to be for, if that is not the chosen one.
    other_problem: Option<&'static str>,
}

pub fn assess(host: &'static dyn Host, problem: Problem, submission: &Submission) -> Assessment {
    try_assess(host, problem, submission).unwrap_or_else(|error| {
        let reason = match error {
            Error::CannotRun { program, .. } => say!("site-lacks", name = program),
            Error::Cancelled => say!("site-cancelled"),
            Error::Untrusted(defect) => gridwalk_render::report::fault(&defect),
        };
        Assessment::unjudged(problem, submission.language, reason)
    })
}

impl Assessment {
    fn of(entry: &Entry) -> Self {
        let mistakes = entry.outcome.report().map(|it| it.mistakes()).unwrap_or_default();
        let mut diagnostics = diagnostics::all(entry);
        Self {
            html: page::details(entry),
            syntax_error: syntax_error::explain(entry, &mut diagnostics),
            diagnostics,
            verdict: entry.verdict().map(Verdict::id),
            mistakes: mistakes.iter().map(|it| it.id()).collect(),
            other_problem: None,
        }
    }

    fn unjudged(problem: Problem, language: Language, reason: String) -> Self {
        Self::of(&Entry::new(problem, language.file_name().into(), Outcome::NotJudged(reason)))
    }
}

fn try_assess(
    host: &'static dyn Host,
    problem: Problem,
    submission: &Submission,
) -> Result<Assessment, Error> {
    let &Submission { language, ref source, is_problem_sure } = submission;
    let mut versions = Versions::build(language.id(), source, &MACHINE.into(), |copy| {
        let builder = Sandbox { host, language };
        Ok(Version { built: builder.compile(&copy.text, Flavour::Plain)?, copy, builder })
    })?;
    let suspicion = match &versions.submitted.built {
        Ok(program) if !is_problem_sure => other_problem::suspect(&**program, problem)?,
        _ => None,
    };
    let other_problem = suspicion.as_ref().map(|it| it.problem.name());
    if let Some(other) = suspicion.filter(|it| !it.is_certain).map(|it| it.problem) {
        let reason = say!("site-fits-other", chosen = problem.number(), other = other.number());
        return Ok(Assessment { other_problem, ..Assessment::unjudged(problem, language, reason) });
    }

    let name = language.file_name();
    let respond = |assessment, is_final| {
        let mut entry = Entry::assessed(Some(problem), name.into(), assessment);
        // No fix is sought for code that does not compile, and the usual reasons for that do not apply.
        entry.shows_fix = is_final && entry.report().is_some();
        Assessment { other_problem, ..Assessment::of(&entry) }
    };
    let (observer, timer) = (&Progress::new(host), &Deadline::after(host, DEADLINE));
    let options = Options {
        name,
        settings: Settings { observer, timer, ..Settings::default() },
        lines: Lines::Search(Depth::Usual),
        on_milestone: &|milestone, so_far| {
            if milestone == Milestone::Traced {
                host.ask::<()>(&Message::Interim(json!(respond(so_far.clone(), false))));
            }
        },
    };
    let assessment = gridwalk_assess::assess(&*registry::task(problem), &mut versions, &options)?;
    Ok(respond(assessment, true))
}
