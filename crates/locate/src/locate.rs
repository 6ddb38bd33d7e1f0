//! The order of the work. Each kind of evidence may fail to come, and the rest goes on without it.

use gridwalk_judge::{
    Completion, Ending, Error, Evidence, Executor, Finding, Flavour, Localisation, Note, Probe,
    Repair, Report, symptom,
};

use crate::checked::Checker;
use crate::evidence::Dossier;
use crate::lab::{Halt, Lab, Result, Subject};
use crate::repair::{self, Leads};
use crate::source::{MOST_BYTES, Source};
use crate::trace::{Probes, Study, Trace};
use crate::{crash, leads, suspect};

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

struct Inquiry<'a, 't> {
    lab: Lab<'a>,
    source: &'a Source<'t>,
    report: &'a Report,
    dossier: Dossier,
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
    let (localisation, dossier) = open_dossier(name, text, report);
    let is_for_other_problem = report.findings.iter().any(|it| it.meant_for.is_some());
    let is_wanted = text.len() <= MOST_BYTES && !is_for_other_problem;
    let Some(tree) = is_wanted.then(|| language.parse(text)).flatten() else {
        return Ok(crashes(name, text, report));
    };

    let lab = Lab::new(subject);
    lab.probe.set(report.mistakes().contains(&symptom::READS_A_FILE).then_some(Probe::InputInFile));
    let source = &Source::new(language, &tree);
    let mut inquiry = Inquiry { lab, source, report, dossier, localisation };
    let result = inquiry.trace().and_then(|leads| {
        inquiry.localisation.tracing = Completion::Done;
        let Some(leads) = leads else { return Ok(()) };
        before_repair(inquiry.so_far());
        let finding = inquiry.localisation.finding;
        inquiry.dossier.edits =
            repair::search(&inquiry.lab, report, finding, &leads, depth.budget())?;
        Ok(())
    });
    match result {
        Ok(()) => {}
        Err(Halt::Executor(error)) => return Err(error),
        Err(Halt::OutOfTime) => {
            inquiry.localisation.tracing = Completion::CutShort;
            if !report.findings.is_empty() {
                inquiry.dossier.edits.repair = Repair::OutOfTime;
            }
        }
    }
    Ok(inquiry.so_far())
}

/// Only what the report's crashes say, which needs no parser and no run.
pub fn crashes(name: &str, text: &str, report: &Report) -> Localisation {
    let (localisation, dossier) = open_dossier(name, text, report);
    Localisation { locations: dossier.locations(text), ..localisation }
}

fn open_dossier(name: &str, text: &str, report: &Report) -> (Localisation, Dossier) {
    let finding = report.findings.iter().position(|it| !is_only_clutter(it)).unwrap_or(0);
    let crashed = report.findings.iter().enumerate().filter(|it| it.1.ending != Ending::Finished);
    let note = |(index, crashed): (usize, &Finding)| {
        let input = (index != finding && !is_only_clutter(crashed)).then(|| crashed.input.clone());
        Some(Note { input, ..crash::note(Evidence::Crash, text, name, &crashed.errors)? })
    };
    let dossier = Dossier { crashes: crashed.filter_map(note).collect(), ..Dossier::default() };
    (Localisation { source: text.into(), finding, ..Localisation::default() }, dossier)
}

/// The variables that can be recognised in any program, right or wrong. It is how that is measured.
pub fn followed_variables(subject: &Subject) -> Option<Vec<(&'static str, String)>> {
    let lab = &Lab::new(subject);
    let tree = subject.language.parse(subject.text)?;
    let probes = Probes::of(&Source::new(subject.language, &tree))?;
    let probed = lab.build(Flavour::Instrumented, &probes.text).ok()?.ok()?;
    let study = Study::run(lab, &probes, &*probed).ok()?;
    Some(study.model(lab, &probes)?.variables())
}

/// Whether the finding says nothing of how the program plays.
fn is_only_clutter(finding: &Finding) -> bool {
    [symptom::READS_A_FILE, symptom::EXTRA_OUTPUT].iter().any(|it| finding.mistakes.contains(it))
}

impl<'t> Inquiry<'_, 't> {
    fn so_far(&self) -> Localisation {
        Localisation {
            locations: self.dossier.locations(self.lab.text),
            account: self.dossier.explanation.account.clone(),
            own_run: self.dossier.explanation.own_run.clone(),
            repair: self.dossier.edits.repair.clone(),
            ..self.localisation.clone()
        }
    }

    /// Gathers all the evidence but the edits. `None` if there is no failure for an edit to fix.
    fn trace(&mut self) -> Result<Option<Leads>> {
        let (source, finding) = (self.source, self.report.findings.get(self.localisation.finding));
        let probes = Probes::of(source);
        let is_followed = finding.is_some_and(|it| it.is_repeatable && !is_only_clutter(it));
        let orders = [
            source.language.has_checked_build.then_some((Flavour::Checked, &*source.tree.text)),
            probes.as_ref().filter(|_| is_followed).map(|it| (Flavour::Instrumented, &*it.text)),
        ];
        let mut builds =
            self.lab.build_all(&orders.iter().flatten().copied().collect::<Vec<_>>())?.into_iter();
        let [checked, probed] = orders.map(|order| order.and_then(|_| builds.next()?.ok()));
        if let Some(checked) = checked {
            self.check(&*checked, probes.as_ref(), finding)?;
        }
        let Some(finding) =
            finding.filter(|it| it.is_repeatable || self.dossier.undefined.is_some())
        else {
            return Ok(None);
        };

        let traced = match probes.as_ref().zip(probed) {
            Some((probes, probed)) => {
                self.follow(probes, &*probed, finding)?.map(|traced| (probes, traced))
            }
            None => None,
        };
        let mut leads: Leads = leads::of_report(
            self.lab.task.info(),
            finding,
            &source.tree.text,
            &self.dossier.notes(),
        );
        leads::add_cleared(&mut leads, &self.dossier.explanation.cleared_lines);
        if let Some((probes, (study, trace))) = &traced {
            leads::add_coverage(&mut leads, probes, study, trace);
        }
        Ok(Some(leads))
    }

    fn check(
        &mut self,
        checked: &dyn Executor,
        probes: Option<&Probes<'t>>,
        finding: Option<&Finding>,
    ) -> Result<()> {
        let checker = Checker { lab: &self.lab, source: self.source, probes, checked };
        if let Some(finding) = finding {
            let fault = checker.first_fault(&[finding.example()])?;
            self.dossier.undefined = fault
                .map(|note| Note { input: note.input.filter(|it| *it != finding.input), ..note });
        }
        if self.dossier.undefined.is_none() {
            self.dossier.warning = checker.first_fault(self.lab.suite())?;
        }
        Ok(())
    }

    /// `None` if the probes change what the program does on the counterexample.
    fn follow(
        &mut self,
        probes: &Probes<'t>,
        probed: &dyn Executor,
        finding: &Finding,
    ) -> Result<Option<(Study<'t>, Trace<'t>)>> {
        let attempt = self.lab.run(probed, &[Study::job(&self.lab, &finding.input)])?.remove(0);
        if !Study::behaves_alike(&finding.ending, &finding.output, &attempt) {
            return Ok(None);
        }
        let trace = Trace::read(probes, &attempt.errors);
        self.dossier.suspects = suspect::notes(self.source, &trace);
        let study = Study::run(&self.lab, probes, probed)?;
        if let Some(model) = study.model(&self.lab, probes) {
            self.localisation.variables = model.variables();
            self.dossier.explanation =
                study.explain(&self.lab, &model, finding, &trace).unwrap_or_default();
        }
        Ok(Some((study, trace)))
    }
}
