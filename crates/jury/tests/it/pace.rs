//! A slow program is not given every case.

use gridwalk_judge::Timer;

use super::*;

struct FarDeadline;

impl Timer for FarDeadline {
    fn time_left(&self) -> Option<Duration> {
        Some(Duration::MAX)
    }
}

#[test]
fn a_slow_program_gets_a_sample_unless_there_is_no_deadline() {
    let terms =
        Terms { limits: LIMITS, comparison: Comparison::default(), seed: 1, is_hurried: true };
    let task = Jury::task(summing(), Vec::new(), &terms).unwrap();
    let usage = Usage { time: LIMITS.time * 2 / 5, memory: 0 };
    let program =
        FnExecutor { limits: LIMITS, attempt: |job: &Job| Attempt { usage, ..sum(&job.input) } };
    let [hurried, whole] = [&FarDeadline as &dyn Timer, &()]
        .map(|timer| task.judge(&program, &Settings { timer, ..Settings::default() }).unwrap());
    assert!(hurried.cases_run < 100 && whole.cases_skipped == 0, "{hurried:?}");
    assert_eq!(hurried.cases_run + hurried.cases_skipped, whole.cases_run);
}

#[test]
fn a_time_out_behind_a_wrong_answer_is_waited_for_only_without_a_deadline() {
    let terms =
        Terms { limits: LIMITS, comparison: Comparison::default(), seed: 1, is_hurried: true };
    let task = Jury::task(summing(), Vec::new(), &terms).unwrap();
    let attempt = |job: &Job| match rows(&job.input)[0][0] {
        27 => Attempt {
            usage: Usage { time: job.time_limit, memory: 0 },
            ..Attempt::ending(Ending::OutOfTime { is_idle: false })
        },
        _ => Attempt::printing("0"),
    };
    let program = FnExecutor { limits: LIMITS, attempt };
    let counts = [&FarDeadline as &dyn Timer, &()].map(|timer| {
        task.judge(&program, &Settings { timer, ..Settings::default() }).unwrap().findings.len()
    });
    assert_eq!(counts, [1, 2]);
}
