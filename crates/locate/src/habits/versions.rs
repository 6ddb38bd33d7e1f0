//! A source as the contest would take it, and a copy without the habits that hide the rest.

use gridwalk_judge::{Executor, Rejection, Report};

use super::survey::{Machine, Survey};
use super::tidied::Tidied;

/// `B` is what builds further copies of a version.
pub struct Versions<'a, B> {
    pub survey: Survey<'a>,
    pub submitted: Version<B>,
    pub without_habits: Option<Version<B>>,
}

pub struct Version<B> {
    pub copy: Tidied,
    pub builder: B,
    pub built: Result<Box<dyn Executor>, Rejection>,
}

pub type Judgement = Result<Report, Rejection>;

impl<'a, B> Versions<'a, B> {
    /// `language` is the runner's id for it.
    pub fn build<E>(
        language: &str,
        text: &'a str,
        machine: Machine,
        build: impl Fn(Tidied) -> Result<Version<B>, E>,
    ) -> Result<Self, E> {
        let mut survey = Survey::of(language, text, machine);
        let mut submitted = build(survey.as_submitted())?;
        // Our own changes must never be the cause of a compile error.
        if submitted.built.is_err() && submitted.copy.text != text {
            submitted = build(Tidied::unchanged(text))?;
        }
        match &submitted.built {
            Ok(_) if survey.note_build() => {}
            Ok(_) => submitted.built = Err(Rejection::default()),
            Err(rejection) => _ = survey.note_errors(&rejection.output),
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
        Ok(Self { survey, submitted, without_habits })
    }

    /// Judges the submitted version, and the copy unless that passes. `judge` is told to be brief
    /// where only the verdict is needed, since the copy will be judged in full.
    pub fn judge<E>(
        &mut self,
        gives_hints: bool,
        judge: impl Fn(&dyn Executor, bool) -> Result<Report, E>,
    ) -> Result<(Judgement, Option<Judgement>), E> {
        let judgement = |version: &Version<B>, is_brief| match &version.built {
            Ok(program) => judge(&**program, is_brief).map(Ok),
            Err(rejection) => Ok(Err(rejection.clone())),
        };
        let mut submitted = judgement(&self.submitted, self.without_habits.is_some())?;
        match submitted.as_mut().map(|report| report.findings.first_mut()) {
            // A brief judgement names nothing, but what a habit does is known.
            Ok(Some(finding)) if gives_hints && finding.mistakes.is_empty() => {
                finding.mistakes.extend(self.survey.symptom(&finding.ending));
            }
            Ok(None) => {
                self.survey.note_pass();
                self.without_habits = None;
            }
            _ => {}
        }
        let without_habits = self.without_habits.as_ref().map(|it| judgement(it, false));
        Ok((submitted, without_habits.transpose()?))
    }

    /// The one that shows best what the source computes.
    pub fn last(&self) -> &Version<B> {
        self.without_habits.as_ref().unwrap_or(&self.submitted)
    }
}
