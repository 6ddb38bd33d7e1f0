//! Decides whether an input is legal, what its answer is, and whether that answer can be trusted.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use gridwalk_judge::{Answer, Attempt, Comparison, DefectKind, Ending, Error, Fidelity, Job, Sink};

use crate::case::{Case, Origin};
use crate::checker::CaseChecker;
use crate::defects::DefectLog;
use crate::helpers::{Helper, Helpers, Meter};
use crate::text::Format;

/// Beyond the default run, only this many cases are remembered, and only short ones.
const MOST_REMEMBERED: usize = 20_000;
const MOST_BYTES_REMEMBERED: usize = 2000;
/// A derived case may take the reference this share of its limit. A harder one may well be harder
/// than any that the contest had.
const DERIVED_SHARE: u32 = 3;
/// Unless it is meant to be large, it gets this share, or so many times the slowest run so far.
const QUICK_SHARE: u32 = 20;
const SLOWDOWN: u32 = 4;

pub struct Oracle {
    pub helpers: Helpers,
    pub comparison: Comparison,
    pub defects: DefectLog,
    pub meter: Meter,
    known: RefCell<HashSet<Case>>,
    slowest: Cell<Duration>,
    line_breaks: LineBreaks,
}

/// Who can tell whether a derived case breaks its lines where the problem does.
enum LineBreaks {
    Validated,
    Inferred(Format),
    Unknown,
}

/// How long the reference may take on a derived case. One that breaks a promise of the statement
/// often makes it loop for ever.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    Little,
    Much,
}

impl Oracle {
    pub fn new(helpers: Helpers, comparison: Comparison) -> Self {
        let (defects, meter, known, slowest) = Default::default();
        Self {
            helpers,
            comparison,
            defects,
            meter,
            known,
            slowest,
            line_breaks: LineBreaks::Validated,
        }
    }

    /// A right program may read by lines, so where the validators let a stray blank line pass,
    /// the author's cases have to say where lines break.
    pub fn learn_format(&mut self, authored: &[Case]) -> Result<(), Error> {
        let mut texts = Vec::from_iter(authored.iter().map(|it| it.text.as_str()));
        texts.sort_by_key(|it| it.len());
        let Some(first) = texts.first() else { return Ok(()) };
        let spaced = Case::derived(first.replacen('\n', "\n\n", 1));
        if !self.legal(&[&spaced])?.is_empty() {
            self.line_breaks = Format::of(&texts).map_or(LineBreaks::Unknown, LineBreaks::Inferred);
        }
        Ok(())
    }

    /// Whether an altered input can be known to be legal.
    pub fn can_validate(&self) -> bool {
        !self.helpers.validators.is_empty() && !matches!(self.line_breaks, LineBreaks::Unknown)
    }

    pub fn recall(&self, case: &Case) -> Option<Case> {
        self.known.borrow().get(case).cloned()
    }

    pub fn remember(&self, cases: &[Case]) {
        self.known.borrow_mut().extend(cases.iter().cloned());
    }

    /// Sets the answer of each case, or else marks it as refused.
    pub fn admit(&self, cases: &[&Case], patience: Patience) -> Result<(), Error> {
        for case in cases.iter().filter(|it| it.given_answer().is_none()) {
            if let Some(answer) = self.recall(case).and_then(|it| it.answer.get().cloned()) {
                let _ = case.answer.set(answer);
            }
        }
        let new: Vec<&Case> =
            cases.iter().copied().filter(|it| it.answer.get().is_none()).collect();
        let mut legal = self.legal(&new)?;
        legal.retain(|case| {
            let given = case.given_answer().map(|text| self.answer(case, text));
            given.map(|it| case.answer.set(Some(it))).is_none()
        });
        self.ask_reference(&legal, patience)?;
        let mut known = self.known.borrow_mut();
        for case in new {
            let _ = case.answer.set(None);
            if case.text.len() <= MOST_BYTES_REMEMBERED && known.len() < MOST_REMEMBERED {
                known.insert(case.clone());
            }
        }
        Ok(())
    }

    pub fn legal<'a>(&self, cases: &[&'a Case]) -> Result<Vec<&'a Case>, Error> {
        let fits = |case: &Case| match &self.line_breaks {
            LineBreaks::Inferred(format) => format.fits(&case.text),
            _ => self.can_validate(),
        };
        let may_be_legal = |case: &&Case| !matches!(case.origin, Origin::Derived) || fits(case);
        let (cases, mut legal) =
            (Vec::from_iter(cases.iter().copied().filter(may_be_legal)), Vec::new());
        for (&case, objection) in cases.iter().zip(self.helpers.objections(&cases, &self.meter)?) {
            match (objection, case.author()) {
                (Some((_, attempt)), Some(author)) => {
                    self.defects.add(author, DefectKind::IllegalInput, &case.text, &attempt.errors);
                }
                (Some(_), None) => {}
                (None, _) => legal.push(case),
            }
        }
        Ok(legal)
    }

    fn ask_reference(&self, cases: &[&Case], patience: Patience) -> Result<(), Error> {
        let Some(reference) = self.helpers.references.first().map(|it| &it.helper) else {
            return Ok(());
        };
        let limit = reference.program.limits().time;
        let for_derived = match patience {
            Patience::Little => (limit / QUICK_SHARE).max(SLOWDOWN * self.slowest.get()),
            Patience::Much => limit,
        };
        let is_derived = |case: &Case| matches!(case.origin, Origin::Derived);
        let job = |case: &&Case| {
            let time =
                if is_derived(case) { for_derived.min(limit / DERIVED_SHARE) } else { limit };
            Job::new(&case.text, time, Fidelity::Screening)
        };
        let jobs: Vec<Job> = cases.iter().map(job).collect();
        for (case, attempt) in cases.iter().zip(self.meter.run(reference, &jobs)?) {
            match attempt.ending {
                Ending::Finished => {
                    self.slowest.update(|slowest| slowest.max(attempt.usage.time));
                    let _ = case.answer.set(Some(self.answer(case, &attempt.output)));
                }
                // These limits are ours, and not the problem's.
                Ending::OutOfTime { .. } if is_derived(case) => {}
                Ending::TooMuchOutput(Sink::Output { .. }) => {}
                _ => self.defects.add_failure(
                    &reference.name,
                    &case.text,
                    case.is_authored(),
                    &attempt,
                ),
            }
        }
        Ok(())
    }

    pub fn answer(&self, case: &Case, text: &str) -> Answer {
        match self.checker(case, text) {
            Some(checker) => Answer::checked(Arc::clone(&checker.answer), Arc::new(checker)),
            None => Answer::of_text(text, self.comparison),
        }
    }

    pub fn checker(&self, case: &Case, answer: &str) -> Option<CaseChecker> {
        let (helper, convention) = self.helpers.checker.clone()?;
        Some(CaseChecker {
            helper,
            convention,
            input: case.text.clone(),
            answer: answer.into(),
            defects: self.defects.clone(),
            verdicts: Default::default(),
        })
    }

    /// Whether the case's answer stands every test that the jury's programs allow.
    pub fn vouch(&self, case: &Case) -> Result<bool, Error> {
        let case = &self.recall(case).filter(Case::is_admitted).unwrap_or_else(|| case.clone());
        if let Some(&is_vouched_for) = case.is_vouched_for.get() {
            return Ok(is_vouched_for);
        }
        let Some(Some(answer)) = case.answer.get() else { return Ok(false) };
        let doubt = if case.given_answer().is_some() { None } else { self.doubt(case, answer)? };
        if let Some((helper, kind, message)) = &doubt {
            self.defects.add(&helper.name, *kind, &case.text, message);
        }
        Ok(*case.is_vouched_for.get_or_init(|| doubt.is_none()))
    }

    /// The helper that casts doubt on the reference's answer, how, and what it said.
    fn doubt(&self, case: &Case, answer: &Answer) -> Result<Option<Doubt<'_>>, Error> {
        let [reference, others @ ..] = &self.helpers.references[..] else { return Ok(None) };
        let run = |helper: &Helper| helper.run_once(helper.job(&case.text, Fidelity::Exact));
        let agrees = |it: &Attempt| it.ending == Ending::Finished && answer.accepts(&it.output);
        let again = run(&reference.helper)?;
        if !agrees(&again) {
            return Ok(Some((&reference.helper, DefectKind::NotDeterministic, again.errors)));
        }
        if let Some(checker) = self.checker(case, answer.text())
            && let (None | Some(false), attempt) = checker.ask(answer.text())?
        {
            return Ok(Some((&reference.helper, DefectKind::FailsCheck, attempt.errors)));
        }
        // Two references seldom share a fault, so their agreement needs no checked build.
        for other in others.iter().map(|it| &it.helper) {
            let attempt = run(other)?;
            match attempt.ending {
                _ if agrees(&attempt) => return Ok(None),
                Ending::Finished => {
                    return Ok(Some((other, DefectKind::Disagrees, attempt.output)));
                }
                Ending::Crashed(_) => {
                    return Ok(Some((other, DefectKind::Crashes, attempt.errors)));
                }
                _ => {}
            }
        }
        let Some(checked) = reference.checked()? else { return Ok(None) };
        // Only an exact run of a checked build spends time on finding the lines of its stack.
        let attempt = checked.run_once(checked.job(&case.text, Fidelity::Screening))?;
        let has_ended = matches!(attempt.ending, Ending::Finished | Ending::Crashed(_));
        Ok((has_ended && !agrees(&attempt)).then_some((
            &reference.helper,
            DefectKind::FailsCheck,
            attempt.errors,
        )))
    }
}

type Doubt<'a> = (&'a Helper, DefectKind, String);
