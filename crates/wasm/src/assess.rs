//! Judges one source, and looks for its faulty line.

use std::rc::Rc;
use std::time::Duration;

use gridwalk_assess::{Lines, Milestone, Options};
use gridwalk_engine::Problem;
use gridwalk_guide::site::syntax_error;
use gridwalk_judge::{Error, Flavour, OUTPUT_LIMIT, Observer, Settings, Stage, Verdict};
use gridwalk_locate::Depth;
use gridwalk_locate::habits::{Machine, Version, Versions};
use gridwalk_problems::registry;
use gridwalk_render::report::diagnostics::{self, Diagnostic};
use gridwalk_render::report::{Entry, Outcome, has_only_guesses, page};
use gridwalk_render::say;
use gridwalk_task::Task;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::host::{Host, Message};
use crate::other_problem;
use crate::own_problem::OwnProblem;
use crate::program::{Language, Sandbox};
use crate::progress::{Deadline, Progress};
use crate::unjudged::Unjudged;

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
    /// Of the file that it was opened from.
    file: Option<String>,
    /// Whether the user has been asked if it is for this problem, and has said so.
    is_problem_sure: bool,
    /// It takes the place of the chosen problem.
    own_problem: Option<OwnProblem>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Assessment {
    html: String,
    diagnostics: Vec<Diagnostic>,
    /// Whether even the first of them is a guess.
    is_unsure: bool,
    verdict: Option<&'static str>,
    /// The ids of all that was named in the source as it is.
    mistakes: Vec<&'static str>,
    /// A syntax error, in plain words.
    syntax_error: Option<String>,
    /// The id of the problem that it seems to be for, if that is not the chosen one.
    other_problem: Option<&'static str>,
}

pub fn assess(host: &'static dyn Host, problem: Problem, submission: &Submission) -> Assessment {
    try_assess(host, problem, submission)
        .unwrap_or_else(|it| Assessment::unjudged(submission, it.0))
}

impl Assessment {
    fn of(submission: &Submission, mut entry: Entry) -> Self {
        let mistakes = entry.outcome.report().map(|it| it.mistakes()).unwrap_or_default();
        // A syntax error's line is found by the name that the source was run under.
        let mut diagnostics = diagnostics::all(&entry);
        let syntax_error = syntax_error::explain(&entry, &mut diagnostics);
        entry.source = submission.file.clone().unwrap_or(entry.source);
        Self {
            html: page::details(&entry),
            syntax_error,
            diagnostics,
            is_unsure: has_only_guesses(&entry),
            verdict: entry.verdict().map(Verdict::id),
            mistakes: mistakes.iter().map(|it| it.id()).collect(),
            other_problem: None,
        }
    }

    fn unjudged(submission: &Submission, reason: String) -> Self {
        let name = submission.language.file_name().into();
        Self::of(submission, Entry::new(None, name, Outcome::NotJudged(reason)))
    }
}

fn try_assess(
    host: &'static dyn Host,
    chosen: Problem,
    submission: &Submission,
) -> Result<Assessment, Unjudged> {
    let &Submission { language, ref source, is_problem_sure, ref own_problem, .. } = submission;
    let observer = &Progress::new(host);
    observer.stage_started(Stage::Generating);
    let (task, problem): (Rc<dyn Task>, _) = match own_problem {
        Some(own) => (Rc::new(own.task(host)?), None),
        None => (registry::task(chosen), Some(chosen)),
    };
    let most_output = OUTPUT_LIMIT.max(2 * task.info().longest_answer);
    let mut versions = Versions::build(language.id(), source, &MACHINE.into(), |copy| {
        let builder = Sandbox { host, language, helper: None, most_output };
        let built = builder.compile(&copy.text, Flavour::Plain)?.map(|it| Box::new(it) as _);
        Ok::<_, Error>(Version { built, copy, builder })
    })?;
    let suspicion = match (&versions.submitted.built, problem) {
        (Ok(program), Some(problem)) if !is_problem_sure => {
            other_problem::suspect(&**program, problem)?
        }
        _ => None,
    };
    let other_problem = suspicion.as_ref().map(|it| it.problem.name());
    if let Some(other) = suspicion.filter(|it| !it.is_certain) {
        let reason =
            say!("site-fits-other", chosen = chosen.number(), other = other.problem.number());
        return Ok(Assessment { other_problem, ..Assessment::unjudged(submission, reason) });
    }

    let name = language.file_name();
    let respond = |assessment, shows_fix| {
        let foreign = own_problem.as_ref().map(OwnProblem::description);
        let entry = Entry {
            foreign,
            shows_fix,
            ..Entry::assessed(task.info().walk, name.into(), assessment)
        };
        Assessment { other_problem, ..Assessment::of(submission, entry) }
    };
    let options = Options {
        name,
        settings: Settings {
            observer,
            timer: &Deadline::after(host, DEADLINE),
            ..Settings::default()
        },
        lines: Lines::Search(Depth::AllRounds),
        on_milestone: &|milestone, so_far| {
            if milestone == Milestone::Traced {
                host.ask::<()>(&Message::Interim(json!(respond(so_far.clone(), false))));
            }
        },
    };
    Ok(respond(gridwalk_assess::assess(&*task, &mut versions, &options)?, true))
}
