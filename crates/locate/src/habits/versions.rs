//! A source as the contest would take it, and a copy without the habits that hide the rest.

use gridwalk_judge::{Builder, Executor, Habit, Judgement, Rejection, Report};

use super::survey::{Course, Survey};
use super::tidied::Tidied;
use crate::languages;
use crate::languages::habit::HIDDEN;

/// `B` is what builds further copies of a version.
pub struct Versions<'a, B> {
    /// The runner's id for it.
    pub language: &'static str,
    pub survey: Survey<'a>,
    pub submitted: Version<B>,
    pub without_habits: Option<Version<B>>,
}

pub struct Version<B> {
    pub copy: Tidied,
    pub builder: B,
    pub built: Result<Box<dyn Executor>, Rejection>,
}

impl<'a, B> Versions<'a, B> {
    /// `language` is the runner's id for it.
    pub fn build<E>(
        language: &'static str,
        text: &'a str,
        course: &Course,
        build: impl Fn(Tidied) -> Result<Version<B>, E>,
    ) -> Result<Self, E> {
        let mut survey = Survey::of(language, text, course);
        let mut submitted = build(survey.as_submitted())?;
        // Our own changes must never be the cause of a compile error.
        if submitted.built.is_err() && submitted.copy.text != text {
            submitted = build(Tidied::unchanged(text))?;
        }
        // Nor must the quirks of the compiler at hand, and one can hide another.
        while let Err(rejection) = &submitted.built
            && survey.note_errors(&rejection.output)
            && let copy = survey.as_submitted()
            && (&copy.text, &copy.headers) != (&submitted.copy.text, &submitted.copy.headers)
        {
            submitted = build(copy)?;
        }
        if submitted.built.is_ok() && !survey.note_build() {
            submitted.built = Err(Rejection::default());
        } else if let Err(rejection) = &submitted.built
            && let Some(habit) = languages::get(language).and_then(|it| it.newer_version_habit)
            && !survey.explains_refusal()
            && build(Tidied::unchanged(text).in_any_version(true))?.built.is_ok()
        {
            survey.note_newer_version(habit, &rejection.output);
        }
        // One habit can hide another from the compiler, so this goes on until no new one shows.
        let mut without_habits = None;
        while without_habits.is_none()
            && let Some(copy) = survey.without_habits()
        {
            let version = build(copy)?;
            let has_more = version.built.as_ref().is_err_and(|it| survey.note_errors(&it.output));
            without_habits = (!has_more).then_some(version);
        }
        Ok(Self { language, survey, submitted, without_habits })
    }

    /// Judges the submitted version, and the copy unless that passes. `judge` is told to be brief
    /// where only the verdict is needed, since the copy will be judged in full.
    pub fn judge<E>(
        &mut self,
        gives_hints: bool,
        judge: impl Fn(&Version<B>, &dyn Executor, bool) -> Result<Report, E>,
    ) -> Result<(Judgement, Option<Judgement>), E> {
        let judgement = |version: &Version<B>, is_brief| match &version.built {
            Ok(program) => judge(version, &**program, is_brief).map(Ok),
            Err(rejection) => Ok(Err(rejection.clone())),
        };
        let mut submitted = judgement(&self.submitted, self.without_habits.is_some())?;
        match submitted.as_mut().map(|report| report.findings.first_mut()) {
            Ok(Some(finding)) => {
                finding.errors = finding.errors.replace(HIDDEN, "");
                // A brief judgement names nothing, but what a habit does is known.
                if gives_hints && finding.mistakes.is_empty() {
                    finding.mistakes.extend(self.survey.symptom(&finding.ending));
                }
            }
            Ok(None) => {
                self.survey.note_pass();
                self.without_habits = None;
            }
            Err(_) => {}
        }
        let without_habits = self.without_habits.as_ref().map(|it| judgement(it, false));
        Ok((submitted, without_habits.transpose()?))
    }

    pub fn habits(&self) -> Vec<Habit>
    where
        B: Builder,
    {
        self.survey.habits(&self.last().builder.other_files())
    }

    /// The one that shows best what the source computes.
    pub fn last(&self) -> &Version<B> {
        self.without_habits.as_ref().unwrap_or(&self.submitted)
    }
}
