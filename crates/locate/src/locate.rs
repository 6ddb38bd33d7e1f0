//! The order of the work. Each kind of evidence may fail to come, and the rest goes on without it.

use gridwalk_judge::{
    Completion, Ending, Error, Evidence, Executor, Finding, Flavour, Localisation, Note, Probe,
    Repair, Report, symptom,
};

use crate::checked::Checker;
use crate::evidence::EvidenceSet;
use crate::harness::{Halt, Harness, Result, Subject};
use crate::repair::{self, Suspiciousness};
use crate::source::{MOST_BYTES, Source};
use crate::trace::{Instrumented, Trace, TraceSample};
use crate::{crash, suspect, suspiciousness};

/// How much work the search for an edit may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Usual,
    Long,
}

impl Depth {
    /// In runs.
    fn budget(self) -> usize {
        match self {
            Self::Usual => 9000,
            Self::Long => 40_000,
        }
    }
}

struct Localiser<'a, 't> {
    harness: Harness<'a>,
    source: &'a Source<'t>,
    report: &'a Report,
    evidence: EvidenceSet,
    localisation: Localisation,
}

/// `before_repair` is given what is known when the search for an edit begins, which takes the longest.
pub fn locate(
    subject: &Subject,
    report: &Report,
    depth: Depth,
    before_repair: &dyn Fn(Localisation),
) -> std::result::Result<Localisation, Error> {
    let Subject { language, name, text, .. } = *subject;
    let (localisation, evidence) = first_evidence(name, text, report);
    let is_for_other_problem = report.findings.iter().any(|it| it.meant_for.is_some());
    let is_wanted = text.len() <= MOST_BYTES && !is_for_other_problem;
    let Some(tree) = is_wanted.then(|| language.parse(text)).flatten() else {
        return Ok(crashes(name, text, report));
    };

    let harness = Harness::new(subject);
    harness
        .probe
        .set(report.mistakes().contains(&symptom::READS_A_FILE).then_some(Probe::InputInFile));
    let source = &Source::new(language, &tree);
    let mut localiser = Localiser { harness, source, report, evidence, localisation };
    let result = localiser.trace().and_then(|suspiciousness| {
        localiser.localisation.tracing = Completion::Done;
        let Some(suspiciousness) = suspiciousness else { return Ok(()) };
        before_repair(localiser.so_far());
        let finding = localiser.localisation.finding;
        localiser.evidence.edits =
            repair::search(&localiser.harness, report, finding, &suspiciousness, depth.budget())?;
        Ok(())
    });
    match result {
        Ok(()) => {}
        Err(Halt::Executor(error)) => return Err(error),
        Err(Halt::OutOfTime) => {
            localiser.localisation.tracing = Completion::CutShort;
            if !report.findings.is_empty() {
                localiser.evidence.edits.repair = Repair::OutOfTime;
            }
        }
    }
    Ok(localiser.so_far())
}

/// Only what the report's crashes say, which needs no parser and no run.
pub fn crashes(name: &str, text: &str, report: &Report) -> Localisation {
    let (localisation, evidence) = first_evidence(name, text, report);
    Localisation { locations: evidence.locations(text), ..localisation }
}

fn first_evidence(name: &str, text: &str, report: &Report) -> (Localisation, EvidenceSet) {
    let finding = report.findings.iter().position(|it| !is_only_clutter(it)).unwrap_or(0);
    let crashed = report.findings.iter().enumerate().filter(|it| it.1.ending != Ending::Finished);
    let note = |(index, crashed): (usize, &Finding)| {
        let input = (index != finding && !is_only_clutter(crashed)).then(|| crashed.input.clone());
        Some(Note { input, ..crash::note(Evidence::Crash, text, name, &crashed.errors)? })
    };
    let evidence =
        EvidenceSet { crashes: crashed.filter_map(note).collect(), ..EvidenceSet::default() };
    (Localisation { source: text.into(), finding, ..Localisation::default() }, evidence)
}

/// The variables that the trace recognises in a program, right or wrong. The benchmark counts them.
pub fn followed_variables(subject: &Subject) -> Option<Vec<(&'static str, String)>> {
    let harness = &Harness::new(subject);
    let tree = subject.language.parse(subject.text)?;
    let instrumented = Instrumented::of(&Source::new(subject.language, &tree))?;
    let probed = harness.build(Flavour::Instrumented, &instrumented.text).ok()?.ok()?;
    let sample = TraceSample::run(harness, &instrumented, &*probed).ok()?;
    Some(sample.model(harness, &instrumented)?.variables())
}

/// Whether the finding is only about debug output or an input file.
fn is_only_clutter(finding: &Finding) -> bool {
    [symptom::READS_A_FILE, symptom::EXTRA_OUTPUT].iter().any(|it| finding.mistakes.contains(it))
}

impl<'t> Localiser<'_, 't> {
    fn so_far(&self) -> Localisation {
        Localisation {
            locations: self.evidence.locations(self.harness.text),
            account: self.evidence.explanation.account.clone(),
            own_run: self.evidence.explanation.own_run.clone(),
            repair: self.evidence.edits.repair.clone(),
            ..self.localisation.clone()
        }
    }

    /// Gathers all the evidence but the edits. `None` if there is no failure for an edit to fix.
    fn trace(&mut self) -> Result<Option<Suspiciousness>> {
        let (source, finding) = (self.source, self.report.findings.get(self.localisation.finding));
        let instrumented = Instrumented::of(source);
        let is_followed = finding.is_some_and(|it| it.is_repeatable && !is_only_clutter(it));
        let orders = [
            source.language.has_checked_build.then_some((Flavour::Checked, &*source.tree.text)),
            instrumented
                .as_ref()
                .filter(|_| is_followed)
                .map(|it| (Flavour::Instrumented, &*it.text)),
        ];
        let mut builds = self
            .harness
            .build_all(&orders.iter().flatten().copied().collect::<Vec<_>>())?
            .into_iter();
        let [checked, probed] = orders.map(|order| order.and_then(|_| builds.next()?.ok()));
        if let Some(checked) = checked {
            self.check(&*checked, instrumented.as_ref(), finding)?;
        }
        let Some(finding) =
            finding.filter(|it| it.is_repeatable || self.evidence.undefined.is_some())
        else {
            return Ok(None);
        };

        let traced = match instrumented.as_ref().zip(probed) {
            Some((instrumented, probed)) => {
                self.follow(instrumented, &*probed, finding)?.map(|traced| (instrumented, traced))
            }
            None => None,
        };
        let mut suspiciousness: Suspiciousness = suspiciousness::of_report(
            self.harness.task.info(),
            finding,
            &source.tree.text,
            &self.evidence.notes(),
        );
        suspiciousness::add_cleared(&mut suspiciousness, &self.evidence.explanation.cleared_lines);
        if let Some((instrumented, (sample, trace))) = &traced {
            suspiciousness::add_coverage(&mut suspiciousness, instrumented, sample, trace);
        }
        Ok(Some(suspiciousness))
    }

    fn check(
        &mut self,
        checked: &dyn Executor,
        instrumented: Option<&Instrumented<'t>>,
        finding: Option<&Finding>,
    ) -> Result<()> {
        let checker =
            Checker { harness: &self.harness, source: self.source, instrumented, checked };
        if let Some(finding) = finding {
            let fault = checker.first_fault(&[finding.example()])?;
            self.evidence.undefined = fault
                .map(|note| Note { input: note.input.filter(|it| *it != finding.input), ..note });
        }
        if self.evidence.undefined.is_none() {
            self.evidence.warning = checker.first_fault(self.harness.suite())?;
        }
        Ok(())
    }

    /// `None` if the probes change what the program does on the counterexample.
    fn follow(
        &mut self,
        instrumented: &Instrumented<'t>,
        probed: &dyn Executor,
        finding: &Finding,
    ) -> Result<Option<(TraceSample<'t>, Trace<'t>)>> {
        let attempt =
            self.harness.run(probed, &[TraceSample::job(&self.harness, &finding.input)])?.remove(0);
        if !TraceSample::behaves_alike(&finding.ending, &finding.output, &attempt) {
            return Ok(None);
        }
        let trace = Trace::read(instrumented, &attempt.errors);
        self.evidence.suspects = suspect::notes(self.source, &trace);
        let sample = TraceSample::run(&self.harness, instrumented, probed)?;
        if let Some(model) = sample.model(&self.harness, instrumented) {
            self.localisation.variables = model.variables();
            self.evidence.explanation =
                sample.explain(&self.harness, &model, finding, &trace).unwrap_or_default();
        }
        Ok(Some((sample, trace)))
    }
}
