//! Builds and judges one submission, and looks for its faulty line.

use std::ffi::OsString;
use std::time::Instant;

use gridwalk_judge::{Executor, Localisation, Report, Score, Settings};
use gridwalk_locate::habits::{self, Course, Machine};
use gridwalk_locate::{Depth, Subject, languages};
use gridwalk_problems::registry;
use gridwalk_render::report::{Clue, Entry, Outcome};
use gridwalk_render::say;
use gridwalk_render::text::printable;
use gridwalk_runner::{Program, Setup, Source, Workspace};

use super::choose::{self, Candidates};
use super::clock::Clock;
use super::interrupt::Interrupts;
use super::progress::Progress;
use super::publish;
use super::request::Request;
use super::submission::Submission;
use crate::Problem;
use crate::tool::failure::{Failure, Result};

type Version = habits::Version<Workspace>;
type Versions<'a> = habits::Versions<'a, Workspace>;

pub struct Assessor<'a> {
    pub request: &'a Request<'a>,
    pub interrupts: Interrupts,
}

/// The work on one submission.
struct Assessment<'a> {
    assessor: &'a Assessor<'a>,
    name: String,
    progress: Progress<'a>,
    earlier: Vec<String>,
}

impl Assessor<'_> {
    /// Prints the findings as soon as they are known. `place` goes before the submission's name in
    /// the progress line. `earlier` inputs are tried first.
    pub fn assess(
        &self,
        submission: &Submission,
        place: &str,
        earlier: Vec<String>,
    ) -> Result<Entry> {
        let name = submission.name();
        let progress = Progress::new(self.request, &format!("{place}{name}"), &earlier);
        let assessment = Assessment { assessor: self, name, progress, earlier };
        match submission {
            Submission::Source { path, alias, neighbours, .. } => {
                let source = Source::read_among(path, self.request.language, neighbours)?;
                assessment
                    .of_source(&source, Candidates::of(&alias.to_string_lossy(), &source.text))
            }
            Submission::Command(words) => assessment.of_command(words),
        }
    }

    pub fn entry(&self, problem: Option<Problem>, name: String, outcome: Outcome) -> Entry {
        Entry {
            shows_fix: self.request.wants_fix(),
            exposure: self.request.protection.exposure.clone(),
            is_exposure_chosen: !self.request.wants_confinement(),
            ..Entry::new(problem, name, outcome)
        }
    }

    /// Whether the source passes one of the problem's first cases, which is quick to find out.
    pub fn passes_any(&self, source: &Source, problem: Problem) -> Result<bool> {
        let passes = |versions: Versions| match &versions.last().built {
            Ok(program) => {
                Ok(choose::passes_any(&**program, problem).map_err(gridwalk_runner::Error::Run)?)
            }
            Err(_) => Ok(false),
        };
        match self.build(source, Some(problem)).and_then(passes) {
            Err(Failure::Judging(_)) => Ok(false),
            result => result,
        }
    }

    fn build<'s>(&self, source: &'s Source, problem: Option<Problem>) -> Result<Versions<'s>> {
        let original = Workspace::open(source.clone(), &self.setup(problem)?)?;
        let imported = source.dependencies.iter().map(|it| it.name.as_path()).collect();
        let course =
            Course { machine: Machine::HERE, has_own_judge: self.request.no_habits, imported };
        Versions::build(source.language.id, &source.text, &course, |copy| {
            let mut builder = original.clone();
            builder.source.text.clone_from(&copy.text);
            builder.headers.clone_from(&copy.headers);
            builder.is_any_version = copy.is_any_version;
            let built = builder.program()?.map(|program| Box::new(program) as _);
            Ok(Version { copy, builder, built })
        })
    }

    /// Without a problem, the limits are only good enough to try the samples.
    fn setup(&self, problem: Option<Problem>) -> Result<Setup> {
        let setup = self.request.setup(problem.unwrap_or(Problem::Turtle))?;
        Ok(Setup { cancellation: self.interrupts.current(), ..setup })
    }
}

impl Assessment<'_> {
    fn of_command(self, words: &[OsString]) -> Result<Entry> {
        let build =
            |problem| Result::Ok(Program::of_command(words, &self.assessor.setup(problem)?)?);
        let stated = self.assessor.request.problem;
        let problem =
            stated.map_or_else(|| self.by_samples(&Candidates::any(), &build(None)?), Ok)?;
        let report = self.judge(problem, &build(Some(problem))?, &self.clock(false), false)?;
        let outcome = Outcome::Judged(report.into());
        let entry = self.entry(problem, stated.is_none().then_some(Clue::Samples), outcome);
        self.publish(&entry).map(|()| entry)
    }

    fn of_source(self, source: &Source, candidates: Candidates) -> Result<Entry> {
        let started = Instant::now();
        let request = self.assessor.request;
        let (problem, clue) = match (request.problem, candidates.settled()) {
            (Some(problem), _) => (problem, None),
            (None, Some((problem, clue))) => (problem, Some(clue)),
            (None, None) => {
                let versions = self.assessor.build(source, None)?;
                match &versions.last().built {
                    Ok(program) => (self.by_samples(&candidates, &**program)?, Some(Clue::Samples)),
                    Err(_) => return self.of_unbuilt(source, &versions),
                }
            }
        };
        let mut versions = self.assessor.build(source, Some(problem))?;
        let building = started.elapsed();
        let searches = request.depth().filter(|_| languages::get(source.language.id).is_some());
        let clock = self.clock(searches == Some(Depth::Usual));
        let judge =
            |program: &dyn Executor, is_brief| self.judge(problem, program, &clock, is_brief);
        let (submitted, without_habits) = versions.judge(!request.no_hints, judge)?;
        let entry = self.entry(problem, clue, submitted.into());
        let mut entry = described(entry, source, &versions, without_habits.map(Outcome::from));
        self.publish(&entry)?;

        if let Some(report) = entry.report().filter(|_| request.gives_lines()) {
            let clock = clock.for_locating(building, searches == Some(Depth::Long));
            let found = self.locate(problem, versions.last(), report, searches, &clock)?;
            entry.localisation = versions.last().copy.restore(&source.text, found);
        }
        Ok(entry)
    }

    /// A compile error needs no problem.
    fn of_unbuilt(self, source: &Source, versions: &Versions) -> Result<Entry> {
        let outcome =
            |version: &Version| version.built.as_ref().err().cloned().map(Outcome::Rejected);
        let submitted = outcome(&versions.submitted).ok_or_else(|| self.unsettled())?;
        let entry = self.assessor.entry(None, self.name.clone(), submitted);
        let entry =
            described(entry, source, versions, versions.without_habits.as_ref().and_then(outcome));
        self.publish(&entry).map(|()| entry)
    }

    fn by_samples(&self, candidates: &Candidates, program: &dyn Executor) -> Result<Problem> {
        candidates
            .by_samples(program)
            .map_err(gridwalk_runner::Error::Run)?
            .ok_or_else(|| self.unsettled())
    }

    fn unsettled(&self) -> Failure {
        Failure::Refused(match self.assessor.request.is_class {
            true => say!("class-no-problem"),
            false => say!("problem-unsettled", name = printable(&self.name)),
        })
    }

    fn clock(&self, will_locate: bool) -> Clock {
        Clock::for_judging(self.assessor.request.search_for.unwrap_or_default(), will_locate)
    }

    /// A brief judgement only settles the verdict, since a copy will be judged in full.
    fn judge(
        &self,
        problem: Problem,
        program: &dyn Executor,
        clock: &Clock,
        is_brief: bool,
    ) -> Result<Report> {
        let request = self.assessor.request;
        self.progress.begin(problem, program.limits());
        let settings = Settings {
            seed: request.seed,
            gives_hints: !request.no_hints,
            fails_fast: request.fail_fast || is_brief,
            is_scored: request.is_class,
            only: request.inputs(problem)?,
            earlier: if is_brief { Vec::new() } else { self.earlier.clone() },
            observer: &self.progress,
            timer: clock,
            ..Settings::default()
        };
        let report = registry::get(problem).judge(program, &settings);
        if self.assessor.interrupts.is_interrupted() {
            self.progress.keep_counterexample();
        }
        Ok(report.map_err(gridwalk_runner::Error::Run)?)
    }

    fn entry(&self, problem: Problem, clue: Option<Clue>, outcome: Outcome) -> Entry {
        let request = self.assessor.request;
        let total = || {
            request
                .input_files
                .as_ref()
                .map_or_else(|| registry::get(problem).suite(request.seed).len(), Vec::len)
        };
        let score = outcome.report().map_or_else(
            || request.is_class.then(|| Score { passed: 0, not_run: 0, total: total() }),
            |it| it.score,
        );
        Entry {
            clue,
            score,
            retried: self.progress.retried(),
            ..self.assessor.entry(Some(problem), self.name.clone(), outcome)
        }
    }

    fn publish(&self, entry: &Entry) -> Result<()> {
        self.progress.above(|| publish::findings(self.assessor.request, entry))
    }

    /// Without a `depth`, only a crash gives a line.
    fn locate(
        &self,
        problem: Problem,
        version: &Version,
        report: &Report,
        depth: Option<Depth>,
        timer: &Clock,
    ) -> Result<Localisation> {
        let source = &version.builder.source;
        let (name, text) = (&source.name(), &source.text);
        let (Some(depth), Some(language), Ok(program)) =
            (depth, languages::get(source.language.id), version.built.as_deref())
        else {
            return Ok(gridwalk_locate::crashes(name, text, report));
        };
        self.progress.show(&say!("progress-locating"));
        let (problem, seed) = (registry::get(problem), self.assessor.request.seed);
        let builder = &mut version.builder.clone();
        builder.deadline = Some(timer.deadline());
        let subject = Subject { problem, language, name, text, program, builder, timer, seed };
        match gridwalk_locate::locate(&subject, report, depth) {
            Ok(found) => Ok(found),
            // A save under `--watch` ends only this search, and the findings are still needed.
            Err(_) if !self.assessor.interrupts.is_interrupted() => Ok(Localisation::default()),
            Err(_) => Err(Failure::Interrupted),
        }
    }
}

fn described(
    entry: Entry,
    source: &Source,
    versions: &Versions,
    without_habits: Option<Outcome>,
) -> Entry {
    let others = versions.last().builder.dependencies().map(|it| (it.line, it.name.as_path()));
    Entry {
        language: Some(source.language.title),
        cells: source.cells.clone(),
        is_utf8: source.form.is_utf8(),
        has_byte_order_mark: source.form.has_byte_order_mark(),
        habits: versions.survey.habits_with(others),
        without_habits,
        ..entry
    }
}
