//! Holds a report against fresh cases.

use gridwalk_judge::{
    Belief, Ending, Executor, Fidelity, Finding, Job, Report, Rules, Settings, Statement, Verdict,
    audit, judge,
};
use gridwalk_runner::Program;

/// How many fresh cases may refute a name or a statement. An accepted program gets them all.
const AUDITED: usize = 2000;

#[derive(Debug, Default)]
pub struct Score {
    programs: usize,
    caught: usize,
    /// Caught by the long search alone.
    missed: usize,
    /// Caught programs that get a name or an observation.
    explained: usize,
    /// The same, without those of which only the counterexample is interpreted.
    explained_in_general: usize,
    named: usize,
    wrongly_named: usize,
    /// Observations that speak of all runs. The others are computed from the counterexample.
    statements: usize,
    refuted: usize,
}

impl Score {
    pub fn meets_targets(&self) -> bool {
        (self.missed, self.wrongly_named) == (0, 0)
            && 100 * self.explained >= 80 * self.caught
            && 100 * self.refuted <= 2 * self.statements
    }

    pub fn add_verdict<R: Rules + Default>(&mut self, program: &Program) {
        let report =
            judge(&R::default(), program, &Settings { fails_fast: true, ..Settings::default() });
        self.programs += 1;
        self.caught += usize::from(report.unwrap().verdict() != Verdict::Accepted);
    }

    /// Judges `program`, and prints whatever is amiss with the report.
    pub fn add<R: Rules + Default>(&mut self, name: &str, program: &Program, fresh: &[R::Case]) {
        let complain = |fault: &str, input: &str| {
            println!("{name}\n    {fault} {:.200}", input.replace('\n', "/"));
        };
        let report = judge(&R::default(), program, &Settings::default()).unwrap();
        self.programs += 1;
        if report.verdict() == Verdict::Accepted {
            let only = Some(fresh.iter().map(ToString::to_string).collect());
            let long =
                judge(&R::default(), program, &Settings { only, ..Settings::default() }).unwrap();
            if let Some(finding) = long.findings.first() {
                self.missed += 1;
                complain(&format!("missed: {} on", finding.verdict().id()), &finding.input);
            }
            return;
        }

        self.caught += 1;
        let (statements, is_named) = (statements(&report), !report.mistakes().is_empty());
        let is_observed = |finding: &Finding| !finding.observations.is_empty();
        self.explained += usize::from(is_named || report.findings.iter().any(is_observed));
        self.explained_in_general += usize::from(is_named || !statements.is_empty());
        self.named += usize::from(is_named);
        self.statements += statements.len();

        let fresh = &fresh[..AUDITED];
        if let Some(diagnosis) = &report.diagnosis
            && let Some(case) = fresh.iter().find(|it| refutes::<R>(program, &diagnosis.belief, it))
        {
            self.wrongly_named += 1;
            complain(&format!("{:?} is refuted by", diagnosis.belief), &case.to_string());
        }
        if !statements.is_empty() {
            let refuters = audit(&R::default(), program, &statements, fresh, None).unwrap();
            for (statement, refuter) in statements.iter().zip(refuters) {
                let Some(input) = refuter else { continue };
                self.refuted += 1;
                complain(&format!("{:?} is refuted by", statement.fact()), &input);
            }
        }
    }
}

fn statements(report: &Report) -> Vec<&Statement> {
    let observations = report.findings.iter().flat_map(|finding| &finding.observations);
    observations.filter_map(|observation| observation.statement()).collect()
}

/// Whether the program answers the case, and otherwise than `belief` predicts.
fn refutes<R: Rules + Default>(program: &Program, belief: &Belief, case: &R::Case) -> bool {
    let job = Job::new(case, program.limits().time / 10, Fidelity::Screening);
    let attempt = program.attempt(&job).unwrap();
    let printed: Vec<&str> = attempt.output.split_whitespace().collect();
    let is_answer = attempt.ending == Ending::Finished && printed.len() == R::answers(case).len();
    is_answer
        && R::predict(belief, case).is_some_and(|it| !it.iter().map(i128::to_string).eq(printed))
}
