//! From a built source to all that can be said of it. The command, a class and the site all call
//! [`assess`], and differ only in how they build programs and show results.

mod relay;

use gridwalk_judge::{
    Assessment, Builder, Error, Executor, Localisation, Report, Settings, Stage, Supply,
};
use gridwalk_locate::habits::{Version, Versions};
use gridwalk_locate::{Depth, Subject, build_ahead, crashes, explore, languages, locate};
use gridwalk_task::Task;

use crate::relay::Relay;

pub struct Options<'a> {
    /// The source's name, as compilers and crashes give it.
    pub name: &'a str,
    /// Its timer is the one deadline for all the stages.
    pub settings: Settings<'a>,
    pub lines: Lines,
    /// Is given what is known so far, as each milestone is passed.
    pub on_milestone: &'a dyn Fn(Milestone, &Assessment),
}

/// How far to look for the faulty line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lines {
    None,
    /// Only what a crash says, which costs nothing.
    Crashes,
    Search(Depth),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Milestone {
    /// The verdict and the findings are final.
    Judged,
    /// All the evidence for a line is in, but for the edits.
    Traced,
}

/// An error is never a verdict: the user cancelled the work, or the machine could not run a program.
pub fn assess<B: Builder>(
    task: &dyn Task,
    versions: &mut Versions<B>,
    options: &Options,
) -> Result<Assessment, Error> {
    let settings = &options.settings;
    let language = languages::get(versions.language);
    // A grid walk's own cases are already chosen for the situations that they cover.
    let explores = task.supply() == Supply::Free && task.info().walk.is_none();
    let judge = |version: &Version<B>, program: &dyn Executor, is_brief: bool| {
        let (name, text, builder) = (options.name, &version.copy.text, &version.builder);
        let Settings { timer, seed, .. } = *settings;
        let subject = language.map(|language| Subject {
            task,
            language,
            name,
            text,
            program,
            builder,
            timer,
            seed,
        });
        let explorer = || subject.as_ref().map_or(Ok(Vec::new()), explore);
        // The rest of the judging seldom needs a second core.
        let will_locate = !is_brief && matches!(options.lines, Lines::Search(_));
        let on_counterexample = &|| subject.iter().filter(|_| will_locate).for_each(build_ahead);
        let observer = &Relay { to: settings.observer, on_counterexample };
        let mut settings =
            Settings { explorer: explores.then_some(&explorer), observer, ..settings.clone() };
        settings.leaves_time = will_locate;
        // A brief judgement only settles the verdict, since a copy will be judged in full.
        if is_brief {
            (settings.fails_fast, settings.earlier) = (true, Vec::new());
        }
        task.judge(program, &settings)
    };
    let (submitted, without_habits) = versions.judge(settings.gives_hints, judge)?;
    let (habits, localisation) = (versions.habits(), Localisation::default());
    let judged = Assessment { submitted, without_habits, habits, localisation };
    (options.on_milestone)(Milestone::Judged, &judged);

    let Some(report) = judged.last_report().filter(|_| options.lines != Lines::None) else {
        return Ok(judged);
    };
    let with_places = |found| Assessment {
        localisation: versions.last().copy.restore(versions.survey.text, found),
        ..judged.clone()
    };
    let before_repair = |found| {
        (options.on_milestone)(Milestone::Traced, &with_places(found));
        settings.observer.stage_started(Stage::Repairing);
    };
    places(task, versions, report, options, &before_repair).map(with_places)
}

/// In the last version's text. A language without a parser gets only what its crashes say.
fn places<B: Builder>(
    task: &dyn Task,
    versions: &Versions<B>,
    report: &Report,
    options: &Options,
    before_repair: &dyn Fn(Localisation),
) -> Result<Localisation, Error> {
    let (&Options { name, lines, .. }, version) = (options, versions.last());
    let (text, builder) = (&version.copy.text, &version.builder);
    let (Lines::Search(depth), Some(language), Ok(program)) =
        (lines, languages::get(versions.language), version.built.as_deref())
    else {
        return Ok(crashes(versions.language, name, text, report));
    };
    let Settings { observer, timer, seed, .. } = options.settings;
    observer.stage_started(Stage::Locating);
    let subject = Subject { task, language, name, text, program, builder, timer, seed };
    locate(&subject, report, depth, before_repair)
}
