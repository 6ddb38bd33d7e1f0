//! Builds one submission, has it assessed, and prints what is known as the work goes on.

use std::cell::Cell;
use std::ffi::OsString;
use std::path::Path;

use gridwalk_assess::{Lines, Milestone, Options, assess};
use gridwalk_judge::{Assessment, Builder, Error, Executor, Flavour, Score, Settings, Supply};
use gridwalk_locate::habits::{self, Course, Machine};
use gridwalk_locate::languages;
use gridwalk_render::report::{Clue, Entry, Outcome};
use gridwalk_render::say;
use gridwalk_render::text::{printable, printable_path};
use gridwalk_runner::{Program, Setup, Source, Workspace};
use gridwalk_task::GridWalk;

use super::choose::{self, Candidates};
use super::clock::Clock;
use super::foreign::Loader;
use super::interrupt::Interrupts;
use super::options::ReportFormat;
use super::progress::Progress;
use super::publish;
use super::request::{Request, Stated};
use super::submission::Submission;
use super::target::Target;

use crate::tool::console;
use crate::tool::failure::{Failure, Result};

type Version = habits::Version<Workspace>;
type Versions<'a> = habits::Versions<'a, Workspace>;

pub struct Assessor<'a> {
    pub request: &'a Request<'a>,
    pub interrupts: Interrupts,
    /// `None` if each source's problem is to be worked out.
    pub stated: Option<Target>,
    loader: Loader<'a>,
}

/// The work on one submission.
struct Job<'a> {
    assessor: &'a Assessor<'a>,
    name: String,
    progress: Progress<'a>,
    earlier: Vec<String>,
}

impl<'a> Assessor<'a> {
    /// Builds the stated problem's own programs, if it has any.
    pub fn new(request: &'a Request<'a>) -> Result<Self> {
        let interrupts = Interrupts::default();
        interrupts.listen();
        let loader = Loader::new(
            request,
            Setup { cancellation: interrupts.lasting(), ..request.setup(None)? },
        );
        let mut assessor = Self { request, interrupts, stated: None, loader };
        assessor.load_problem()?;
        Ok(assessor)
    }

    /// Reads the stated problem's files as they are now.
    pub fn load_problem(&mut self) -> Result<()> {
        self.loader.forget();
        let target = match self.request.stated {
            None => return Ok(()),
            Some(Stated::BuiltIn(problem)) => problem.into(),
            Some(Stated::Number(number)) => self.loader.numbered(number)?,
            Some(Stated::Files) => self.loader.stated()?,
        };
        self.request.inputs(&target)?;
        if target.task().supply() == Supply::Fixed && self.request.search_for.is_some() {
            return Err(Failure::Refused(say!("for-needs-generator")));
        }
        self.stated = Some(target);
        Ok(())
    }

    /// The problem of a collection that the source's path or text names. A number that could be
    /// anything else counts only if the source passes one of that problem's first cases.
    fn guess(&self, source: &Source, candidates: &Candidates) -> Result<Option<(Target, Clue)>> {
        for guess in &candidates.foreign {
            if self.loader.knows(guess.number)? {
                match self.loader.numbered(guess.number) {
                    Ok(target) if guess.is_sure || self.passes_any(source, &target)? => {
                        return Ok(Some((target, guess.clue)));
                    }
                    Err(failure) if guess.is_sure || matches!(failure, Failure::Interrupted) => {
                        return Err(failure);
                    }
                    _ => {}
                }
            }
        }
        Ok(None)
    }

    /// The digest of the problem that a source will be judged on, unless that is built in.
    pub fn problem_digest(&self, source: Option<&Source>, alias: &Path) -> Option<u64> {
        let guessed = || {
            let source = source?;
            Some(
                self.guess(source, &Candidates::of(&alias.to_string_lossy(), &source.text))
                    .ok()??
                    .0,
            )
        };
        Some(self.stated.clone().or_else(guessed)?.foreign()?.digest)
    }

    /// Shows the findings as soon as they are known. `place` goes before the submission's name in
    /// the progress line. `earlier` inputs are tried first.
    pub fn assess(
        &self,
        submission: &Submission,
        place: &str,
        earlier: Vec<String>,
    ) -> Result<Entry> {
        let name = submission.name();
        let progress = Progress::new(self.request, &format!("{place}{name}"), &earlier);
        let job = Job { assessor: self, name, progress, earlier };
        match submission {
            Submission::Source { path, alias, neighbours, .. } => {
                let source = Source::read_among(path, self.request.language, neighbours)?;
                job.of_source(&source, Candidates::of(&alias.to_string_lossy(), &source.text))
            }
            Submission::Command(words) => job.of_command(words),
        }
    }

    /// Adds what the request and the target say of every result.
    fn completed(&self, entry: Entry, target: Option<&Target>) -> Entry {
        Entry {
            foreign: target.and_then(Target::foreign).map(|it| it.description.clone()),
            tests: self.request.files.tests.as_deref().map(printable_path),
            shows_fix: self.request.wants_fix(),
            exposure: self.request.protection.exposure.clone(),
            is_exposure_chosen: !self.request.wants_confinement(),
            ..entry
        }
    }

    pub fn unjudged(&self, name: String, reason: String) -> Entry {
        self.completed(
            Entry::new(
                self.stated.as_ref().and_then(Target::walk),
                name,
                Outcome::NotJudged(reason),
            ),
            self.stated.as_ref(),
        )
    }

    /// Whether the source passes one of the first cases, which is quick to find out.
    pub fn passes_any(&self, source: &Source, target: &Target) -> Result<bool> {
        let passes = |versions: Versions| match &versions.last().built {
            Ok(program) => Ok(choose::passes_any(&**program, &*target.task())?),
            Err(_) => Ok(false),
        };
        match self.build(source, Some(target)).and_then(passes) {
            Err(Failure::Judging(_)) => Ok(false),
            result => result,
        }
    }

    fn build<'s>(&self, source: &'s Source, target: Option<&Target>) -> Result<Versions<'s>> {
        let original = Workspace::open(source.clone(), &self.setup(target)?)?;
        let imported = source.dependencies.iter().map(|it| it.name.as_path()).collect();
        let course =
            Course { machine: Machine::HERE, has_own_judge: self.request.no_habits, imported };
        let is_checked = matches!(self.request.lines(), Lines::Search(_))
            && languages::get(source.language.id).is_some_and(|it| it.has_checked_build());
        Versions::build(source.language.id, &source.text, &course, |copy| {
            let mut builder = original.clone();
            builder.source.text.clone_from(&copy.text);
            builder.headers.clone_from(&copy.headers);
            builder.is_any_version = copy.is_any_version;
            if is_checked {
                builder.build_ahead(vec![(Flavour::Checked, copy.text.clone())], None);
            }
            let built = builder.program()?;
            let built = built.map(|program| Box::new(program) as _);
            Ok(Version { copy, builder, built })
        })
    }

    fn setup(&self, target: Option<&Target>) -> Result<Setup> {
        Ok(Setup { cancellation: self.interrupts.current(), ..self.request.setup(target)? })
    }
}

impl Job<'_> {
    fn of_command(self, words: &[OsString]) -> Result<Entry> {
        let build = |target: Option<&Target>| {
            Result::Ok(Program::of_command(words, &self.assessor.setup(target)?)?)
        };
        let (target, clue) = match self.assessor.stated.clone() {
            Some(target) => (target, None),
            None => (self.by_samples(&Candidates::any(), &build(None)?)?, Some(Clue::Samples)),
        };
        let (program, clock) = (build(Some(&target))?, self.assessor.request.clock());
        self.progress.begin(target.problem(), program.limits());
        let report = target.task().judge(&program, &self.settings(&target, &clock)?);
        let report = report.inspect_err(|_| self.keep_counterexample())?;
        let entry = Entry::new(target.walk(), self.name.clone(), Outcome::Judged(report.into()));
        Ok(self.scored(Entry { clue, ..entry }, &target, 0))
    }

    fn of_source(self, source: &Source, candidates: Candidates) -> Result<Entry> {
        let chosen = match self.assessor.stated.clone() {
            Some(target) => Some((target, None)),
            None => self.assessor.guess(source, &candidates)?.map(|(it, clue)| (it, Some(clue))),
        };
        let (target, clue) = match (chosen, candidates.settled()) {
            (Some(chosen), _) => chosen,
            (None, Some((problem, clue))) => (problem.into(), Some(clue)),
            (None, None) => {
                let versions = self.assessor.build(source, None)?;
                match &versions.last().built {
                    Ok(program) => (self.by_samples(&candidates, &**program)?, Some(Clue::Samples)),
                    Err(_) => return self.of_unbuilt(source, &versions),
                }
            }
        };
        let request = self.assessor.request;
        let total = match &request.input_files {
            None if request.is_class => target.task().case_count(request.seed)?,
            files => files.iter().flatten().count(),
        };
        let entry = |assessment| {
            let entry = self.entry(source, target.walk(), assessment);
            self.scored(Entry { clue, ..entry }, &target, total)
        };
        let mut versions = self.assessor.build(source, Some(&target))?;
        if let Ok(program) = &versions.last().built {
            self.progress.begin(target.problem(), program.limits());
        }

        let judged = Cell::new(None);
        let on_milestone = |milestone, assessment: &Assessment| {
            if milestone == Milestone::Judged {
                judged.set(Some(entry(assessment.clone())));
            }
        };
        let clock = request.clock();
        let options = Options {
            name: &source.name(),
            settings: self.settings(&target, &clock)?,
            lines: request.lines(),
            on_milestone: &on_milestone,
        };
        match (assess(&*target.task(), &mut versions, &options), judged.take()) {
            (Ok(assessment), _) => Ok(entry(assessment)),
            // A save under `--watch` ends only the search for a line. The findings are still needed.
            (Err(Error::Cancelled), Some(judged)) if !self.assessor.interrupts.is_interrupted() => {
                Ok(judged)
            }
            (Err(error), Some(judged))
                if request.format == ReportFormat::Text && !request.is_class =>
            {
                self.progress.above(|| console::print(&publish::text(request, &judged)))?;
                Err(error.into())
            }
            (Err(error), _) => {
                self.keep_counterexample();
                Err(error.into())
            }
        }
    }

    /// A compile error needs no problem.
    fn of_unbuilt(self, source: &Source, versions: &Versions) -> Result<Entry> {
        let rejection = |version: &Version| version.built.as_ref().err().cloned().map(Err);
        let assessment = Assessment {
            submitted: rejection(&versions.submitted).ok_or_else(|| self.unsettled())?,
            without_habits: versions.without_habits.as_ref().and_then(rejection),
            habits: versions.habits(),
            localisation: Default::default(),
        };
        let entry = self.assessor.completed(self.entry(source, None, assessment), None);
        Ok(entry)
    }

    fn by_samples(&self, candidates: &Candidates, program: &dyn Executor) -> Result<Target> {
        candidates.by_samples(program)?.map(Target::from).ok_or_else(|| self.unsettled())
    }

    fn unsettled(&self) -> Failure {
        Failure::Refused(match self.assessor.request.is_class {
            true => say!("class-no-problem"),
            false => say!("problem-unsettled", name = printable(&self.name)),
        })
    }

    fn settings<'s>(&'s self, target: &Target, clock: &'s Clock) -> Result<Settings<'s>> {
        let request = self.assessor.request;
        Ok(Settings {
            seed: request.seed,
            gives_hints: !request.no_hints,
            fails_fast: request.fail_fast,
            is_scored: request.is_class,
            only: request.inputs(target)?,
            earlier: self.earlier.clone(),
            observer: &self.progress,
            timer: clock,
            ..Settings::default()
        })
    }

    fn keep_counterexample(&self) {
        if self.assessor.interrupts.is_interrupted() {
            self.progress.keep_counterexample();
        }
    }

    fn entry(&self, source: &Source, walk: Option<GridWalk>, assessment: Assessment) -> Entry {
        Entry {
            language: Some(source.language.title),
            cells: source.cells.clone(),
            is_utf8: source.form.is_utf8(),
            has_byte_order_mark: source.form.has_byte_order_mark(),
            ..Entry::assessed(walk, self.name.clone(), assessment)
        }
    }

    /// In a class, a source that does not compile passes none of the `total` cases.
    fn scored(&self, entry: Entry, target: &Target, total: usize) -> Entry {
        let none_passed =
            self.assessor.request.is_class.then_some(Score { passed: 0, not_run: 0, total });
        let score = entry.outcome.report().map_or(none_passed, |it| it.score);
        self.assessor
            .completed(Entry { score, retried: self.progress.retried(), ..entry }, Some(target))
    }
}
