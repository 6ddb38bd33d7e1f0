//! The search and its findings, on functions that only say how long they took.

use std::cell::RefCell;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use gridwalk_judge::{Attempt, Ending, Rules, Settings, Timer, Usage, Verdict};
use gridwalk_problems::Definition;
use gridwalk_problems::snake::SnakeCase;

use super::{
    AppleSnake, GrowingSnake, LIMITS, Turtle, crash, ids, judge_function, quantity, right,
};

/// The right answer after `time`, if that much is allowed.
fn taking(time: Duration, case: &SnakeCase, allowed: Duration) -> Attempt {
    let late = Attempt::ending(Ending::OutOfTime { is_idle: false });
    let attempt = if time > allowed { late } else { right::<GrowingSnake>(case) };
    Attempt { usage: Usage { time: time.min(allowed), memory: 0 }, ..attempt }
}

#[test]
fn a_merely_slow_program_passes_every_case() {
    let report = judge_function::<GrowingSnake>(&Settings::default(), |case, allowed| {
        taking(Duration::from_millis(if case.size > 1000 { 900 } else { 1 }), case, allowed)
    });
    assert_eq!(
        (report.verdict(), report.cases_run, report.cases_skipped),
        (Verdict::Accepted, GrowingSnake::default().suite(1, 0).len(), 0)
    );
    assert_eq!(report.worst.time, Duration::from_millis(900));
}

#[test]
fn a_limit_that_is_not_the_contests_counts_only_against_a_small_case() {
    let exhausted_from = |least_answer| {
        judge_function::<GrowingSnake>(&Settings::default(), |case, _| {
            if GrowingSnake::answers(case)[0] < least_answer {
                return right::<GrowingSnake>(case);
            }
            Attempt { hit_foreign_limit: true, ..Attempt::ending(Ending::OutOfMemory) }
        })
    };
    let report = exhausted_from(100_000);
    assert_eq!(report.verdict(), Verdict::Accepted);
    assert!(report.cases_skipped > 0);
    assert_eq!(report.cases_run + report.cases_skipped, GrowingSnake::default().suite(1, 0).len());
    assert_eq!(report.unfinished.unwrap().ending, Ending::OutOfMemory);
    assert_eq!(exhausted_from(5).verdict(), Verdict::MemoryLimit);
}

#[test]
fn a_large_case_gets_the_whole_of_such_a_limit_once() {
    let slow_for = |time: Duration| {
        let waits = AtomicUsize::new(0);
        let report = judge_function::<GrowingSnake>(&Settings::default(), |case, allowed| {
            let is_large = GrowingSnake::answers(case)[0] >= 100_000;
            let attempt = taking(if is_large { time } else { Duration::ZERO }, case, allowed);
            let is_late = attempt.ending != Ending::Finished;
            waits.fetch_add(usize::from(is_late && allowed == LIMITS.time), SeqCst);
            Attempt { hit_foreign_limit: is_late, ..attempt }
        });
        (
            report.verdict(),
            report.cases_skipped > 0,
            report.unfinished.is_some(),
            waits.into_inner(),
        )
    };
    assert_eq!(slow_for(LIMITS.time / 2), (Verdict::Accepted, false, false, 0));
    assert_eq!(slow_for(LIMITS.time * 2), (Verdict::Accepted, true, true, 1));
}

#[test]
fn slowness_does_not_hide_a_wrong_answer() {
    let report =
        judge_function::<GrowingSnake>(&Settings::default(), |case, allowed| {
            match taking(Duration::from_millis(900), case, allowed) {
                attempt if case.turns.len() > 500 => Attempt { output: "1".into(), ..attempt },
                attempt => attempt,
            }
        });
    assert_eq!(
        report.findings.iter().map(|it| it.verdict()).collect::<Vec<_>>(),
        [Verdict::WrongAnswer]
    );
}

/// The fastest of these cross the widest board within the limit, so only several legs exhaust them.
#[test]
fn a_time_out_of_scale_is_sized_with_few_runs_to_the_full_limit() {
    for steps_in_the_limit in [1e4, 1e6, 1e8, 3e8, 1e9, 2e9] {
        let full_time_outs = RefCell::new(Vec::new());
        let report = judge_function::<GrowingSnake>(&Settings::default(), |case, allowed| {
            let time =
                LIMITS.time.mul_f64(GrowingSnake::answers(case)[0] as f64 / steps_in_the_limit);
            if time > allowed && allowed == LIMITS.time {
                full_time_outs.borrow_mut().push(case.clone());
            }
            taking(time, case, allowed)
        });
        let case = &GrowingSnake::literal(&report.findings[0].input);
        assert_eq!(
            (report.verdict(), ids(&report)),
            (Verdict::TimeLimit, vec!["cost-grows-with-board"]),
            "{case}"
        );
        // Besides those that size it, the reported input runs out of time once more, to confirm it.
        let mut sizing = full_time_outs.into_inner();
        assert!(sizing.pop().as_ref() == Some(case) && sizing.last() == Some(case));
        assert!(report.cases_skipped > 10 && sizing.len() <= 2);
        assert!(
            (1.0..4.0).contains(&(GrowingSnake::answers(case)[0] as f64 / steps_in_the_limit)),
            "{case}"
        );
    }
}

#[test]
fn each_way_of_failing_gets_one_finding_and_the_smallest_comes_first() {
    let settings = Settings { gives_hints: false, ..Settings::default() };
    let report = judge_function::<GrowingSnake>(&settings, |case, allowed| {
        match (case.turns.len(), case.size) {
            (0, _) => crash("11"),
            (_, 50_000..) => taking(Duration::MAX, case, allowed),
            (5.., _) => Attempt::printing("0"),
            _ => right::<GrowingSnake>(case),
        }
    });
    let findings: Vec<_> =
        report.findings.iter().map(|it| (it.verdict(), it.input.lines().count())).collect();
    assert_eq!(
        findings,
        [(Verdict::RuntimeError, 2), (Verdict::TimeLimit, 3), (Verdict::WrongAnswer, 7)]
    );
    assert!(
        report.mistakes().is_empty()
            && report
                .findings
                .iter()
                .all(|it| GrowingSnake::literal(&it.input).is_legal() && it.is_repeatable)
    );
}

#[test]
fn an_endless_loop_on_one_kind_of_case_hides_no_other_failure() {
    let report = judge_function::<AppleSnake>(&Settings::default(), |case, allowed| {
        match case.turns.len() {
            _ if quantity::<AppleSnake>(case, "length") > 90 => Attempt::printing("0"),
            1 => taking(Duration::MAX, case, allowed),
            _ => right::<AppleSnake>(case),
        }
    });
    assert_eq!(
        report.findings.iter().map(|it| it.verdict()).collect::<Vec<_>>(),
        [Verdict::TimeLimit, Verdict::WrongAnswer]
    );
}

#[test]
fn a_program_that_is_not_deterministic_is_called_so() {
    let runs = AtomicUsize::new(0);
    let report = judge_function::<AppleSnake>(&Settings::default(), |_, _| {
        Attempt::printing(format!("-{}", runs.fetch_add(1, SeqCst)))
    });
    assert!(!report.findings[0].is_repeatable && report.mistakes().is_empty());
}

#[test]
fn searching_for_longer_goes_on_to_fresh_cases() {
    struct Endless;
    impl Timer for Endless {
        fn wants_more_cases(&self) -> bool {
            true
        }
    }
    let known = Turtle.suite(1, 0);
    let memorised = |case: &_, _| {
        if known.contains(case) { right::<Turtle>(case) } else { Attempt::printing("") }
    };
    assert_eq!(
        judge_function::<Turtle>(&Settings::default(), memorised).verdict(),
        Verdict::Accepted
    );
    let settings = Settings { timer: &Endless, ..Settings::default() };
    assert_eq!(judge_function::<Turtle>(&settings, memorised).verdict(), Verdict::WrongAnswer);
}

#[test]
fn the_search_ends_early_when_it_only_repeats_itself() {
    let settings = Settings { gives_hints: false, ..Settings::default() };
    let report = judge_function::<AppleSnake>(&settings, |_, _| Attempt::printing("0"));
    assert!(
        report.cases_run < 70
            && report.cases_run + report.cases_skipped == AppleSnake::default().suite(1, 0).len()
    );
}

#[test]
fn output_is_compared_as_tokens() {
    let verdict = |format: fn(String) -> String| {
        judge_function::<Turtle>(&Settings::default(), |case, _| {
            Attempt::printing(format(right::<Turtle>(case).output))
        })
        .verdict()
    };
    assert_eq!(
        verdict(|text| format!("\r\n {}", text.replace('\n', " \t").trim_end())),
        Verdict::Accepted
    );
    assert_eq!(verdict(|text| text.replace('\n', ".0\n")), Verdict::WrongAnswer);
}
