//! The search and its findings, on functions that only say how long they took.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use gridwalk::Problem::{AppleSnake, GrowingSnake, Turtle};
use gridwalk::tool::cases::traits::{Measure, Profile};
use gridwalk::tool::cases::{Case, suite};
use gridwalk::tool::judge::{Settings, Verdict};
use gridwalk::tool::runner::{Attempt, Ending, Usage};

use super::{LIMITS, ending, ids, judge_function, printing};

/// The right answer after `time`, if that much is allowed.
fn taking(time: Duration, case: &Case, allowed: Duration) -> Attempt {
    let attempt =
        if time > allowed { ending(Ending::OutOfTime, "") } else { printing(case.expected()) };
    Attempt { usage: Usage { time: time.min(allowed), memory: 0 }, ..attempt }
}

fn measure(case: &Case, measure: Measure) -> u128 {
    Profile::of(case).measure(measure)
}

#[test]
fn a_merely_slow_program_passes_every_case() {
    let report = judge_function(&Settings::new(GrowingSnake), |case, allowed| {
        taking(
            Duration::from_millis(if measure(case, Measure::Board) > 1000 { 900 } else { 1 }),
            case,
            allowed,
        )
    });
    assert_eq!(
        (report.verdict(), report.cases_run, report.cases_skipped),
        (Verdict::Accepted, suite(GrowingSnake, 1, 0).len(), 0)
    );
    assert_eq!(report.worst.time, Duration::from_millis(900));
}

#[test]
fn slowness_does_not_hide_a_wrong_answer() {
    let report = judge_function(&Settings::new(GrowingSnake), |case, allowed| {
        match taking(Duration::from_millis(900), case, allowed) {
            attempt if measure(case, Measure::Turns) > 500 => {
                Attempt { output: "1".into(), ..attempt }
            }
            attempt => attempt,
        }
    });
    assert_eq!(
        report.findings.iter().map(|it| it.verdict).collect::<Vec<_>>(),
        [Verdict::WrongAnswer]
    );
}

/// The fastest of these cross the widest board within the limit, so only several legs exhaust them.
#[test]
fn a_time_out_of_scale_is_sized_with_few_runs_to_the_full_limit() {
    for steps_in_the_limit in [1e4, 1e6, 1e8, 3e8, 1e9, 2e9] {
        let dear_runs = AtomicUsize::new(0);
        let report = judge_function(&Settings::new(GrowingSnake), |case, allowed| {
            let time = LIMITS.time.mul_f64(case.answers()[0] as f64 / steps_in_the_limit);
            dear_runs.fetch_add(usize::from(time > allowed && allowed == LIMITS.time), SeqCst);
            taking(time, case, allowed)
        });
        let case = &report.findings[0].case;
        assert_eq!(
            (report.verdict(), ids(&report)),
            (Verdict::TimeLimit, vec!["cost-grows-with-board"]),
            "{case}"
        );
        assert!(report.cases_skipped > 10 && dear_runs.into_inner() <= 2);
        assert!((1.0..4.0).contains(&(case.answers()[0] as f64 / steps_in_the_limit)), "{case}");
    }
}

#[test]
fn each_way_of_failing_gets_one_finding_and_the_smallest_comes_first() {
    let settings = Settings { gives_hints: false, ..Settings::new(GrowingSnake) };
    let report = judge_function(&settings, |case, allowed| {
        match (measure(case, Measure::Turns), measure(case, Measure::Board)) {
            (0, _) => ending(Ending::Signalled(11), ""),
            (_, 50_000..) => taking(Duration::MAX, case, allowed),
            (5.., _) => printing("0".into()),
            _ => printing(case.expected()),
        }
    });
    let findings: Vec<_> =
        report.findings.iter().map(|it| (it.verdict, it.case.size().0)).collect();
    assert_eq!(
        findings,
        [(Verdict::RuntimeError, 2), (Verdict::TimeLimit, 3), (Verdict::WrongAnswer, 7)]
    );
    assert!(
        report.mistakes().is_empty()
            && report.findings.iter().all(|it| it.case.is_legal() && it.is_repeatable)
    );
}

#[test]
fn an_endless_loop_on_one_kind_of_case_hides_no_other_failure() {
    let report =
        judge_function(&Settings::new(AppleSnake), |case, allowed| match case.answers()[0] {
            _ if measure(case, Measure::Length) > 90 => printing("0".into()),
            _ if measure(case, Measure::Turns) == 1 => taking(Duration::MAX, case, allowed),
            _ => printing(case.expected()),
        });
    assert_eq!(
        report.findings.iter().map(|it| it.verdict).collect::<Vec<_>>(),
        [Verdict::TimeLimit, Verdict::WrongAnswer]
    );
}

#[test]
fn a_program_that_is_not_deterministic_is_called_so() {
    let runs = AtomicUsize::new(0);
    let report = judge_function(&Settings::new(AppleSnake), |_, _| {
        printing(format!("-{}", runs.fetch_add(1, SeqCst)))
    });
    assert!(!report.findings[0].is_repeatable && report.mistakes().is_empty());
}

#[test]
fn searching_for_longer_goes_on_to_fresh_cases() {
    let known: Vec<Case> = suite(Turtle, 1, 0).into_iter().map(|it| it.1).collect();
    let memorised = |case: &Case, _| {
        printing(if known.contains(case) { case.expected() } else { String::new() })
    };
    assert_eq!(judge_function(&Settings::new(Turtle), memorised).verdict(), Verdict::Accepted);
    let settings = Settings { search_for: Duration::from_secs(600), ..Settings::new(Turtle) };
    assert_eq!(judge_function(&settings, memorised).verdict(), Verdict::WrongAnswer);
}

#[test]
fn output_is_compared_as_tokens() {
    let verdict = |format: fn(String) -> String| {
        judge_function(&Settings::new(Turtle), |case, _| printing(format(case.expected())))
            .verdict()
    };
    assert_eq!(
        verdict(|text| format!("\r\n {}", text.replace('\n', " \t").trim_end())),
        Verdict::Accepted
    );
    assert_eq!(verdict(|text| text.replace('\n', ".0\n")), Verdict::WrongAnswer);
}

#[test]
fn any_exit_status_is_one_way_of_failing() {
    let status = |case: &Case| Ending::Exited((case.answers()[0] % 200) as i32 + 1);
    let report = judge_function(&Settings::new(AppleSnake), |case, _| Attempt {
        ending: status(case),
        ..printing(case.expected())
    });
    assert_eq!(
        report.findings.iter().map(|it| it.verdict).collect::<Vec<_>>(),
        [Verdict::RuntimeError]
    );
}
