//! The order of the work: find a failure, shrink it and say so, then understand the rest.

use crate::confirm::{Counterexample, confirm};
use crate::defect::DefectKind;
use crate::diagnosis::diagnose;
use crate::executor::{Error, Executor, Fidelity, Probe};
use crate::failure_class::FailureClass;
use crate::findings::{Findings, finding};
use crate::known_faults::KnownFaults;
use crate::report::{Finding, Report, Unfinished};
use crate::rules::{Rules, Supply};
use crate::search::{self, Search};
use crate::session::{Halt, Result, Session};
use crate::settings::Settings;
use crate::symptom;
use crate::symptom_checks::{self, Obstacle};
use crate::trial::Trial;

/// Judges the program that `executor` runs.
pub fn judge<R: Rules>(
    rules: &R,
    executor: &dyn Executor,
    settings: &Settings,
) -> std::result::Result<Report, Error> {
    let run = |fidelity| Investigation::new(rules, executor, settings, fidelity, None).run();
    let result = match run(Fidelity::Screening) {
        Err(Halt::ScreeningMisleads) => run(Fidelity::Exact),
        result => result,
    };
    result.map_err(|halt| match halt {
        Halt::Executor(error) => error,
        Halt::ScreeningMisleads => unreachable!("an executor screens only when it is asked to"),
    })
}

struct Investigation<'a, R: Rules> {
    session: Session<'a, R>,
    search: Search<R>,
    /// Whether the program is being given its input as a file, after `reads-a-file` was named.
    has_input_file: bool,
    report: Report,
}

impl<'a, R: Rules> Investigation<'a, R> {
    fn new(
        rules: &'a R,
        executor: &'a dyn Executor,
        settings: &'a Settings<'a>,
        fidelity: Fidelity,
        probe: Option<Probe>,
    ) -> Self {
        let session = Session::new(rules, executor, settings, fidelity, probe);
        let report = Report {
            seed: settings.seed,
            limits: executor.limits(),
            gives_hints: settings.gives_hints && !settings.fails_fast && settings.only.is_none(),
            supply: rules.supply(),
            is_retry: settings.only.is_some(),
            ..Report::default()
        };
        Self { search: Search::new(&session), session, has_input_file: probe.is_some(), report }
    }

    fn run(mut self) -> Result<Report> {
        if let Some(start) = self.search.first_failure(&mut self.session)?
            && let Some(failure) = start.failure.clone()
        {
            let class = FailureClass::Unexplained(failure);
            let first = class.minimise(&mut self.session, &start, &KnownFaults::default())?;
            self.follow_up(first)?;
        } else if self.search.round < R::ROUNDS {
            self.report.cases_skipped = self.search.cases_skipped(&self.session);
        }
        let Self { mut session, mut report, search, .. } = self;
        report.rounds = report.rounds.max(search.round + 1);
        let is_wrong = !report.findings.is_empty();
        report.score = session
            .settings
            .is_scored
            .then(|| search::score(&mut session, is_wrong))
            .transpose()?;
        report.cases_run += session.cases_run;
        report.worst = report.worst.max(session.worst);
        report.is_cut_short |= session.is_cut_short;
        let mut failures = session.trials().iter().filter(|it| it.failure.is_some());
        report.rests_on_validator = !report.findings.is_empty()
            && !report.is_retry
            && report.supply == Supply::Free
            && !failures.any(|it| R::is_authored(&it.case));
        if !is_wrong {
            report.unfinished = session.unfinished.as_ref().map(|it| Unfinished {
                input: it.case.to_string(),
                name: R::name(&it.case),
                ending: it.attempt.ending.clone(),
            });
            let unlike = |it: &Trial<R>| it.answer.line_break_difference(&it.attempt.output);
            report.line_breaks =
                session.smallest(|it| unlike(it).is_some()).and_then(|it| unlike(&it));
            report.has_one_answer =
                session.trials().windows(2).all(|it| it[0].answer.text() == it[1].answer.text());
        }
        report.defects = session.rules.defects()?;
        // A reference that answers at random repeats itself now and then, and a finding would rest on that.
        if session.failures_excused > session.cases_run
            && let Some(worst) = report.defects.iter().max_by_key(|it| it.count)
            && (report.findings.is_empty() || worst.kind == DefectKind::NotDeterministic)
        {
            return Err(Error::Untrusted(worst.clone().into()).into());
        }
        Ok(report)
    }

    fn follow_up(&mut self, first: Counterexample<R>) -> Result<()> {
        let settings = self.session.settings;
        let plain = finding(&first, &KnownFaults::default());
        if !self.has_input_file {
            settings.observer.counterexample_found(&plain);
        }
        if settings.fails_fast {
            self.report.findings.push(plain);
            self.report.cases_skipped = self.search.cases_skipped(&self.session);
            return Ok(());
        }
        if self.report.gives_hints
            && !self.has_input_file
            && let Some(obstacle) = symptom_checks::obstacle(&mut self.session)?
        {
            return self.report_obstacle(&obstacle, &first);
        }

        self.search.finish(&mut self.session)?;
        self.report.cases_skipped = self.search.cases_skipped(&self.session);
        // Nothing can be concluded from the answers of a program that is not deterministic.
        self.report.gives_hints &= first.is_repeatable;
        let gives_hints = self.report.gives_hints;
        let known_faults = if gives_hints { self.understand()? } else { KnownFaults::default() };
        let findings = Findings { session: &mut self.session, known_faults, first, gives_hints };
        self.report.findings = findings.collect(self.report.diagnosis.as_ref())?;
        Ok(())
    }

    /// Works out how the program prints, what it believes, and why it crashes.
    fn understand(&mut self) -> Result<KnownFaults> {
        let mut known_faults = KnownFaults::for_output(self.session.trials());
        self.report.diagnosis = diagnose(&mut self.session, &known_faults, self.search.round)?;
        known_faults.belief =
            self.report.diagnosis.as_ref().map(|diagnosis| diagnosis.belief.clone());
        let belief = known_faults.belief.clone().unwrap_or_default();
        known_faults.crash_cause = symptom_checks::crash_cause(self.session.trials(), &belief);
        Ok(known_faults)
    }

    /// An obstacle explains every failure so far. If it is an input file, the program is judged
    /// again with the input in that file.
    fn report_obstacle(&mut self, obstacle: &Obstacle, first: &Counterexample<R>) -> Result<()> {
        let mut found = finding(first, &KnownFaults::default());
        found.mistakes.push(symptom::READS_A_FILE);
        match *obstacle {
            Obstacle::MissesAFile => {}
            Obstacle::MeantFor(name) => {
                // A shrunk input would mean nothing to a program that reads another format.
                let sample = self
                    .session
                    .rules
                    .samples()
                    .first()
                    .and_then(|it| self.session.trial_of(it))
                    .cloned();
                if let Some(sample) = sample.filter(|trial| !trial.is_time_out()) {
                    found = finding(
                        &confirm(&mut self.session, sample, true)?,
                        &KnownFaults::default(),
                    );
                }
                found = Finding {
                    mistakes: vec![symptom::OTHER_PROBLEM],
                    meant_for: Some(name),
                    ..found
                };
            }
            Obstacle::ReadsAFile => {
                let settings = Settings {
                    earlier: Vec::new(),
                    is_scored: false,
                    ..self.session.settings.clone()
                };
                let (executor, fidelity) = (self.session.executor, self.session.fidelity());
                let probe = Some(Probe::InputInFile);
                self.report =
                    Investigation::new(self.session.rules, executor, &settings, fidelity, probe)
                        .run()?;
                for finding in &mut self.report.findings {
                    finding.had_input_file = true;
                }
            }
        }
        self.report.findings.insert(0, found);
        Ok(())
    }
}
