//! A problem that implements `Rules` is searched, shrunk and diagnosed with no other change.

use std::cell::RefCell;

use gridwalk_judge::{Attempt, Fact, Fidelity, Finding, Observer, Settings, Stage, Verdict};

use crate::lift::{NO_BASEMENT, highest_floor, judge_lift};

#[derive(Default)]
struct Log(RefCell<Vec<String>>);

impl Observer for Log {
    fn stage_started(&self, stage: Stage) {
        self.0.borrow_mut().push(format!("{stage:?}"));
    }

    fn earlier_retried(&self, passes: &[bool]) {
        self.0.borrow_mut().push(format!("{passes:?}"));
    }

    fn counterexample_found(&self, finding: &Finding) {
        self.0.borrow_mut().push(finding.input.clone());
    }
}

#[test]
fn a_right_program_passes_every_case() {
    let report = judge_lift(&Settings::default(), |moves, _| highest_floor(moves, true, false));
    assert_eq!((report.verdict(), report.cases_skipped), (Verdict::Accepted, 0));
    assert!(report.cases_run > 100);
}

#[test]
fn a_known_mistake_is_named_with_its_smallest_input() {
    let report = judge_lift(&Settings::default(), |moves, _| highest_floor(moves, false, false));
    let [finding] = &report.findings[..] else { panic!("{report:?}") };
    assert_eq!((&*finding.input, &*finding.mistakes), ("-4\n4\n", &[NO_BASEMENT.mistake()][..]));
    assert_eq!(report.diagnosis.unwrap().predicted, report.cases_run);
}

#[test]
fn an_unknown_mistake_gets_a_statement() {
    let report = judge_lift(&Settings::default(), |moves, _| highest_floor(moves, true, true));
    let [finding] = &report.findings[..] else { panic!("{report:?}") };
    assert_eq!((&*finding.input, report.mistakes()), ("0\n1\n", Vec::new()));
    let statement = Fact::new("only-when")
        .with("failure", "wrong")
        .with("condition", Fact::new("stands-still"));
    assert_eq!(finding.observations[0].fact(), statement);
}

#[test]
fn a_known_mistake_behind_an_unknown_one_is_a_partial_match() {
    let report = judge_lift(&Settings::default(), |moves, _| highest_floor(moves, false, true));
    let partial = report.findings[0].observations.iter().find(|it| it.belief().is_some()).unwrap();
    assert!(partial.belief().unwrap().mistakes().eq([NO_BASEMENT.mistake()]));
    let rest = Fact::new("only-when")
        .with("failure", "unpredicted")
        .with("condition", Fact::new("stands-still"));
    assert_eq!((partial.statement().unwrap().fact(), report.mistakes()), (rest, Vec::new()));
}

#[test]
fn the_first_counterexample_is_told_before_the_diagnosis_and_fail_fast_ends_there() {
    for fails_fast in [false, true] {
        let log = Log::default();
        let earlier = vec!["1\n".into(), "-9\n9\n".into()];
        let settings = Settings { fails_fast, earlier, observer: &log, ..Settings::default() };
        let report = judge_lift(&settings, |moves, _| highest_floor(moves, false, false));
        let log = log.0.take();
        assert_eq!(log[1..5], ["[true, false]", "Shrinking", "Confirming", "-4\n4\n"]);
        assert_eq!(log.contains(&"Diagnosing".into()), !fails_fast);
        assert_eq!(
            (report.mistakes().is_empty(), &*report.findings[0].input),
            (fails_fast, "-4\n4\n")
        );
    }
}

#[test]
fn screening_decides_nothing_in_either_direction() {
    for (is_right_when_exact, verdict) in [(true, Verdict::Accepted), (false, Verdict::WrongAnswer)]
    {
        let report = judge_lift(&Settings::default(), |moves, job| {
            let is_right = (job.fidelity == Fidelity::Exact) == is_right_when_exact;
            let attempt =
                if is_right { highest_floor(moves, true, false) } else { Attempt::printing("-1") };
            Attempt { fidelity: job.fidelity, ..attempt }
        });
        assert_eq!(report.verdict(), verdict);
    }
}

#[test]
fn a_failure_outside_the_default_run_costs_one_case_of_the_score() {
    let rare = || Ok(vec!["3\n-2\n3\n-2\n3\n-2\n3\n-2\n1\n".to_owned()]);
    let settings = Settings { is_scored: true, explorer: Some(&rare), ..Settings::default() };
    let report = judge_lift(&settings, |moves, _| match moves.0[..] {
        [3, -2, 3, -2, 3, -2, 3, -2, 1] => Attempt::printing("wrong"),
        _ => highest_floor(moves, true, false),
    });
    let score = report.score.unwrap();
    assert_eq!((report.verdict(), score.passed + 1), (Verdict::WrongAnswer, score.total));
}
