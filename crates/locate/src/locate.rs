//! The order of the work. Each kind of evidence may fail to come, and the rest goes on without it.

use gridwalk_judge::{
    Completion, Ending, Error, Evidence, Executor, Finding, Flavour, Localisation, Note, Probe,
    Repair, Report, symptom,
};

use crate::checked::Checker;
use crate::clues::Clues;
use crate::evidence::EvidenceSet;
use crate::harness::{Halt, Harness, Result, Subject};
use crate::profile::{self, Profile};
use crate::repair::{self, Baseline, Brief};
use crate::slice::Slice;
use crate::source::{MOST_BYTES, Source, line_at};
use crate::switching::switches;
use crate::syntax::Tree;
use crate::trace::{Instrumented, Model, Trace, TraceSample};
use crate::{anomaly, crash, ranking, suspect, suspiciousness};

/// What the search for an edit may cost, in runs.
const USUAL_BUDGET: usize = 9000;
const LONG_BUDGET: usize = 40_000;

/// Switches are tried on the counterexample, and on so many other failing cases.
const OTHER_FAILURES: usize = 2;

/// How much work the search for an edit may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// A fix is verified on the rounds of cases that the program got to.
    Usual,
    /// For a fix that is to be shown: it is verified on every round.
    AllRounds,
    /// The same, after a longer search.
    Long,
}

struct Localiser<'a, 't> {
    harness: Harness<'a>,
    source: &'a Source<'t>,
    report: &'a Report,
    evidence: EvidenceSet,
    clues: Clues<'t>,
    baseline: Baseline,
    /// The sample and the counterexample's run, if they showed no head.
    headless: Option<(TraceSample<'t>, Trace<'t>)>,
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
    let (localisation, evidence) = first_evidence(language.id, name, text, report);
    let is_for_other_problem = report.findings.iter().any(|it| it.meant_for.is_some());
    let is_wanted = text.len() <= MOST_BYTES && !is_for_other_problem;
    let Some(tree) = is_wanted.then(|| language.parse(text)).flatten() else {
        return Ok(crashes(language.id, name, text, report));
    };

    let harness = Harness::new(subject);
    harness
        .probe
        .set(report.mistakes().contains(&symptom::READS_A_FILE).then_some(Probe::InputInFile));
    let source = &Source::new(language, &tree);
    let (clues, baseline, headless) = Default::default();
    let mut localiser =
        Localiser { harness, source, report, evidence, clues, baseline, headless, localisation };
    let result = localiser.trace().and_then(|finding| {
        localiser.localisation.tracing = Completion::Done;
        let Some(finding) = finding else { return Ok(()) };
        before_repair(localiser.so_far());
        localiser.repair(finding, depth)?;
        localiser.follow_like_mended(finding)
    });
    match result {
        Ok(()) => {}
        Err(Halt::Executor(error)) => return Err(error),
        Err(Halt::OutOfTime) => {
            localiser.localisation.tracing = Completion::CutShort;
            if !report.findings.is_empty() && localiser.evidence.edits.repair == Repair::NotSought {
                localiser.evidence.edits.repair = Repair::OutOfTime;
            }
        }
    }
    if let Some(finding) = report.findings.get(localiser.localisation.finding) {
        localiser.clues.clear(&localiser.evidence.explanation.cleared_lines);
        let has_stop = localiser.evidence.stop().is_some();
        localiser.evidence.ranked = ranking::notes(&localiser.clues, &tree, finding, has_stop);
    }
    Ok(localiser.so_far())
}

/// Has the builder begin the first copies that [`locate`] will ask for.
pub fn build_ahead(subject: &Subject) {
    let Subject { language, text, .. } = *subject;
    let Some(tree) = (text.len() <= MOST_BYTES).then(|| language.parse(text)).flatten() else {
        return;
    };
    let source = &Source::new(language, &tree);
    let texts =
        Instrumented::of(source).map(|it| it.text).into_iter().chain([repair::control(source)]);
    let orders = texts.map(|it| (Flavour::Instrumented, it)).collect();
    subject.builder.build_ahead(orders, subject.timer.time_left());
}

/// Only what the report's crashes say, which needs no parser and no run.
pub fn crashes(language: &str, name: &str, text: &str, report: &Report) -> Localisation {
    let (localisation, evidence) = first_evidence(language, name, text, report);
    Localisation { locations: evidence.locations(text), ..localisation }
}

fn first_evidence(
    language: &str,
    name: &str,
    text: &str,
    report: &Report,
) -> (Localisation, EvidenceSet) {
    let finding = report.findings.iter().position(|it| !it.is_clutter()).unwrap_or(0);
    let crashed = report.findings.iter().enumerate().filter(|it| it.1.ending != Ending::Finished);
    let note = |(index, crashed): (usize, &Finding)| {
        let input = (index != finding).then(|| crashed.input.clone());
        Some((
            index,
            Note { input, ..crash::note(Evidence::Crash, language, text, name, &crashed.errors)? },
        ))
    };
    let crashes = crashed.filter(|it| it.0 == finding || !it.1.is_clutter()).filter_map(note);
    let evidence = EvidenceSet {
        finding: (!report.findings.is_empty()).then_some(finding),
        crashes: crashes.collect(),
        ..EvidenceSet::default()
    };
    (Localisation { source: text.into(), finding, ..Localisation::default() }, evidence)
}

/// The variables that the trace recognises in a program, right or wrong. The benchmark counts them.
pub fn followed_variables(subject: &Subject) -> Option<Vec<(&'static str, String)>> {
    let tree = subject.language.parse(subject.text)?;
    Some(model_of(&Harness::new(subject), &tree).ok()??.variables())
}

fn model_of<'t>(harness: &Harness, tree: &'t Tree) -> Result<Option<Model<'t>>> {
    let Some(instrumented) = Instrumented::of(&Source::new(harness.language, tree)) else {
        return Ok(None);
    };
    let Ok(probed) = harness.build(Flavour::Instrumented, &instrumented.text)? else {
        return Ok(None);
    };
    Ok(TraceSample::run_alone(harness, &instrumented, &*probed)?.model(harness, &instrumented))
}

impl<'a, 't> Localiser<'a, 't> {
    fn so_far(&self) -> Localisation {
        Localisation {
            locations: self.evidence.locations(self.harness.text),
            clutter: self.evidence.clutter(self.harness.text),
            account: self.evidence.explanation.account.clone(),
            own_run: self.evidence.explanation.own_run.clone(),
            repair: self.evidence.edits.repair.clone(),
            ..self.localisation.clone()
        }
    }

    /// Gathers all the evidence but the edits. Returns the failure for an edit to fix, if there is one.
    fn trace(&mut self) -> Result<Option<&'a Finding>> {
        let (source, finding) = (self.source, self.report.findings.get(self.localisation.finding));
        let instrumented = Instrumented::of(source);
        let is_followed = finding.is_some_and(|it| it.is_repeatable && !it.is_clutter());
        let orders = [
            source.language.has_checked_build().then_some((Flavour::Checked, &*source.tree.text)),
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

        if let Some((instrumented, probed)) = instrumented.as_ref().zip(probed) {
            self.follow(instrumented, &*probed, finding)?;
        }
        Ok(Some(finding))
    }

    fn repair(&mut self, finding: &Finding, depth: Depth) -> Result<()> {
        let (harness, text) = (&self.harness, self.harness.text);
        let mut suspiciousness =
            suspiciousness::of_report(harness.task.info(), finding, text, &self.evidence.notes());
        suspiciousness::add_cleared(&mut suspiciousness, &self.evidence.explanation.cleared_lines);
        suspiciousness::add_clues(&mut suspiciousness, &self.clues);
        let needs_all_rounds = depth != Depth::Usual;
        let budget = if depth == Depth::Long { LONG_BUDGET } else { USUAL_BUDGET };
        let (report, finding) = (self.report, self.localisation.finding);
        let brief = Brief {
            report,
            finding,
            suspiciousness,
            baseline: &self.baseline,
            budget,
            needs_all_rounds,
        };
        self.evidence.edits = repair::search(harness, &brief)?;
        self.clues.add_mutants(&self.evidence.edits.tallies);
        Ok(())
    }

    /// A program that goes wrong at the first turn of every game shows no head, and its answers fit several
    /// causes. Its mended copy shows which variables are the head, so a named mistake can still be tested.
    fn follow_like_mended(&mut self, finding: &Finding) -> Result<()> {
        let (Repair::Verified { source: mended, .. }, Some((sample, trace)), Some(_)) =
            (&self.evidence.edits.repair, &self.headless, &finding.belief)
        else {
            return Ok(());
        };
        let harness = &self.harness;
        if let Some(tree) = harness.language.parse(mended)
            && let Some(model) = model_of(harness, &tree)?
            && let Some(model) =
                Instrumented::of(self.source).and_then(|it| sample.model_like(&model, &it))
        {
            self.localisation.head_run =
                sample.explain(harness, &model, finding, trace).and_then(|it| it.own_run);
        }
        Ok(())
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

    /// Little is learnt if the probes change what the program does on the counterexample.
    fn follow(
        &mut self,
        instrumented: &Instrumented<'t>,
        probed: &dyn Executor,
        finding: &Finding,
    ) -> Result<()> {
        let job = profile::job(&self.harness, finding)
            .unwrap_or_else(|| TraceSample::job(&self.harness, &finding.input));
        let attempt = self.harness.run(probed, &[job])?.remove(0);
        let is_alike = TraceSample::behaves_alike(&finding.ending, &finding.output, &attempt);
        // Behaviour that is undefined may differ between builds, but the way up to it does not.
        if !is_alike && self.evidence.undefined.is_none() {
            return Ok(());
        }
        let trace = Trace::read(instrumented, &attempt.errors);
        self.evidence.suspects = suspect::notes(self.source, &trace, &finding.output);
        self.evidence.suspects.extend(anomaly::text_for_number(self.source, &trace));
        if [&finding.ending, &attempt.ending].into_iter().all(profile::is_runaway) {
            let (tree, time) = (self.source.tree, attempt.usage.time);
            self.evidence.hot_spots = Profile { tree, instrumented, trace: &trace, time }.notes();
        }
        let stop = self.evidence.stop().map(|it| line_at(self.harness.text, it.span.start));
        let slice = Slice::of(self.source, &trace, stop);
        self.clues.add_slice(&slice);
        self.evidence.origins = slice.origins;
        if !is_alike {
            return Ok(());
        }
        let sample = TraceSample::run(&self.harness, instrumented, probed, Some(&finding.input))?;
        if let Some(model) = sample.model(&self.harness, instrumented) {
            self.localisation.variables = model.variables();
            self.evidence.explanation =
                sample.explain(&self.harness, &model, finding, &trace).unwrap_or_default();
        }
        let example = finding.example();
        let mut failures = vec![(&example, &trace)];
        failures.extend(sample.runs(false).filter(|it| *it.0 != example));
        failures[1..].sort_by_key(|it| it.1.events.len());
        let passing: Vec<_> = sample.runs(true).map(|it| it.1).collect();
        self.evidence.anomaly =
            anomaly::negative_subscript(&trace, &passing).filter(|_| stop.is_none());
        self.clues.add_coverage(
            instrumented,
            &Vec::from_iter(failures.iter().map(|it| it.1)),
            &passing,
        );
        self.baseline = Baseline::of(sample.runs(true));
        // A switched run of a runaway program takes as long as the traced one did.
        failures.truncate(if self.evidence.hot_spots.is_empty() { 1 + OTHER_FAILURES } else { 0 });
        let switches = switches(&self.harness, instrumented, probed, &failures)?;
        self.clues.add_switches(&switches, failures.len());
        self.headless = self.localisation.variables.is_empty().then_some((sample, trace));
        Ok(())
    }
}
