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
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::host::{Host, Message};
use crate::program::{Language, Sandbox};
use crate::progress::{Deadline, Progress};

/// The report does not wait for the search for a fix, so this is longer than the command's.
const DEADLINE: Duration = Duration::from_secs(45);
/// The sandbox stands in for the contest's own system.
const MACHINE: Machine =
    Machine { is_windows: false, has_narrow_long: false, is_like_contest: true };

#[derive(Deserialize)]
pub struct Submission {
    language: Language,
    source: String,
}

#[derive(Serialize)]
pub struct Assessment {
    html: String,
    diagnostics: Vec<Diagnostic>,
    verdict: Option<&'static str>,
    /// The ids of all that was named in the source as it is.
    mistakes: Vec<&'static str>,
}

pub fn assess(host: &'static dyn Host, problem: Problem, submission: &Submission) -> Assessment {
    let name = || submission.language.file_name().to_owned();
    let entry = entry(host, problem, submission).unwrap_or_else(|error| {
        let reason = match error {
            Error::CannotRun { program, .. } => say!("site-lacks", name = program),
            Error::Cancelled => say!("site-cancelled"),
            Error::Untrusted(defect) => gridwalk_render::report::fault(&defect),
        };
        Entry::new(problem, name(), Outcome::NotJudged(reason))
    });
    Assessment::of(&entry)
}

impl Assessment {
    fn of(entry: &Entry) -> Self {
        let mistakes = entry.outcome.report().map(|it| it.mistakes()).unwrap_or_default();
        Self {
            html: page::details(entry),
            diagnostics: diagnostics::all(entry),
            verdict: entry.verdict().map(Verdict::id),
            mistakes: mistakes.iter().map(|it| it.id()).collect(),
        }
    }
}

fn entry(
    host: &'static dyn Host,
    problem: Problem,
    submission: &Submission,
) -> Result<Entry, Error> {
    let &Submission { language, ref source } = submission;
    let mut versions = Versions::build(language.id(), source, &MACHINE.into(), |copy| {
        let builder = Sandbox { host, language };
        Ok(Version { built: builder.compile(&copy.text, Flavour::Plain)?, copy, builder })
    })?;
    let name = language.file_name();
    let entry = |assessment| Entry::assessed(Some(problem), name.into(), assessment);
    let (observer, timer) = (&Progress::new(host), &Deadline::after(host, DEADLINE));
    let options = Options {
        name,
        settings: Settings { observer, timer, ..Settings::default() },
        lines: Lines::Search(Depth::Usual),
        on_milestone: &|milestone, so_far| {
            if milestone == Milestone::Traced {
                host.ask::<()>(&Message::Interim(json!(Assessment::of(&entry(so_far.clone())))));
            }
        },
    };
    let assessment = gridwalk_assess::assess(&*registry::task(problem), &mut versions, &options)?;
    Ok(Entry { shows_fix: true, ..entry(assessment) })
}
