//! Judges one source, and looks for its faulty line.

use std::time::Duration;

use gridwalk_engine::Problem;
use gridwalk_judge::{DEFAULT_SEED, Error, Executor, Flavour, Settings, Verdict};
use gridwalk_locate::habits::{Machine, Version, Versions};
use gridwalk_locate::{Depth, Subject, languages, locate};
use gridwalk_problems::registry;
use gridwalk_render::report::diagnostics::{self, Diagnostic};
use gridwalk_render::report::{Entry, Outcome, page};
use gridwalk_render::say;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::host::{Host, Message};
use crate::program::{Language, Sandbox};
use crate::progress::{Deadline, Progress};

const JUDGING: Duration = Duration::from_secs(25);
const LOCATING: Duration = Duration::from_secs(15);
const MENDING: Duration = Duration::from_secs(45);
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
    let (rules, name, progress) =
        (registry::get(problem), language.file_name(), Progress::new(host));
    let mut versions = Versions::build(language.id(), source, &MACHINE.into(), |copy| {
        let builder = Sandbox { host, language };
        Ok(Version { built: builder.compile(&copy.text, Flavour::Plain)?, copy, builder })
    })?;
    let (submitted, without_habits) =
        versions.judge(true, |program: &dyn Executor, is_brief| {
            let (observer, timer) = (&progress, &Deadline::after(host, JUDGING));
            rules.judge(
                program,
                &Settings { fails_fast: is_brief, observer, timer, ..Settings::default() },
            )
        })?;
    let mut entry = Entry {
        habits: versions.survey.habits(),
        without_habits: without_habits.map(Outcome::from),
        ..Entry::new(problem, name.into(), submitted.into())
    };

    let Version { copy, builder, built } = versions.last();
    let (Some(report), Ok(program), Some(language)) =
        (entry.report().cloned(), built.as_deref(), languages::get(language.id()))
    else {
        return Ok(entry);
    };
    let localise = |depth, allowed, activity| {
        progress.show(activity, None);
        let (text, timer, seed) = (&copy.text, &Deadline::after(host, allowed), DEFAULT_SEED);
        let subject =
            Subject { problem: rules, language, name, text, program, builder, timer, seed };
        locate(&subject, &report, depth).map(|it| copy.restore(source, it))
    };
    entry.localisation = localise(Depth::Quick, LOCATING, say!("progress-locating"))?;
    // The search for a fix takes several times as long as the rest, so the report does not wait.
    if report.findings.iter().any(|it| it.meant_for.is_none()) {
        host.ask::<()>(&Message::Interim(json!(Assessment::of(&entry))));
        if let Ok(mended) = localise(Depth::Usual, MENDING, say!("site-seeking-fix")) {
            (entry.localisation, entry.shows_fix) = (mended, true);
        }
    }
    Ok(entry)
}
