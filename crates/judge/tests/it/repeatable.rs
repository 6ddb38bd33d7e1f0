//! The report depends on the program and the seed, and not on the machine.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::time::Duration;

use gridwalk_judge::{
    Attempt, Ending, Error, Executor, Fidelity, Job, Report, Rng, Rules, Settings, Timer, Usage,
    Verdict, judge,
};

use crate::lift::{LIMITS, Lift, Moves, highest_floor, judge_lift};

type Program = fn(&Moves) -> Attempt;

/// A busy machine. It runs ahead of what is asked for, and delays each run by a random time of up
/// to half the limit, which is more than the judge allows at first.
struct Busy {
    program: Program,
    width: usize,
    rng: RefCell<Rng>,
}

impl Executor for Busy {
    fn limits(&self) -> Usage {
        LIMITS
    }

    fn run(
        &self,
        jobs: &[Job],
        deliver: &mut dyn FnMut(Attempt) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let attempt = |job: &Job| {
            let time = Duration::from_millis(self.rng.borrow_mut().magnitude(500));
            let attempt = match time > job.time_limit {
                true => Attempt::ending(Ending::OutOfTime { is_idle: false }),
                false => (self.program)(&Lift.parse(&job.input).unwrap()),
            };
            Attempt { usage: Usage { time: time.min(job.time_limit), memory: 0 }, ..attempt }
        };
        let mut finished =
            jobs.chunks(self.width).flat_map(|ahead| ahead.iter().map(attempt).collect::<Vec<_>>());
        let _ = finished.try_for_each(deliver);
        Ok(())
    }
}

#[test]
fn the_report_is_the_same_under_any_load_and_any_number_of_jobs() {
    let programs: [Program; 5] = [
        |moves| highest_floor(moves, true, false),
        |moves| highest_floor(moves, false, false),
        |moves| highest_floor(moves, true, true),
        |moves| highest_floor(moves, false, true),
        |moves| match moves.0.len() {
            5.. => Attempt::ending(Ending::OutOfMemory),
            _ => highest_floor(moves, false, false),
        },
    ];
    for program in programs {
        let idle = judge_lift(&Settings::default(), |moves, _| program(moves));
        for (seed, width) in (0..8).zip([1, 2, 3, 8].into_iter().cycle()) {
            let busy = Busy { program, width, rng: Rng::new(seed, 0).into() };
            let report = judge(&Lift, &busy, &Settings::default()).unwrap();
            assert!(report.worst.time > LIMITS.time / 5);
            assert_eq!(Report { worst: idle.worst, ..report }, idle);
        }
    }
}

/// Its deadline comes after it has been asked this often.
struct Countdown(Cell<usize>);

impl Timer for Countdown {
    fn is_past_deadline(&self) -> bool {
        self.0.replace(self.0.get().saturating_sub(1)) == 0
    }
}

#[test]
fn a_deadline_is_reported_when_it_cuts_the_work_short_and_never_cuts_a_pass() {
    let report = |asked, has_basement| {
        let settings = Settings { timer: &Countdown(Cell::new(asked)), ..Settings::default() };
        judge_lift(&settings, |moves, _| highest_floor(moves, has_basement, false))
    };
    let cut = report(0, false);
    assert!(cut.is_cut_short && cut.cases_skipped > 0 && !cut.findings[0].is_smallest);
    assert!(!report(usize::MAX, false).is_cut_short);
    let pass = report(0, true);
    assert_eq!(
        (pass.verdict(), pass.is_cut_short, pass.cases_skipped),
        (Verdict::Accepted, false, 0)
    );
}

#[test]
fn one_slow_start_is_no_time_out() {
    for only in [None, Some(vec!["1\n".into()])] {
        let is_first = Cell::new(true);
        let report =
            judge_lift(&Settings { only, ..Settings::default() }, |moves, _| {
                match is_first.take() {
                    true => Attempt::ending(Ending::OutOfTime { is_idle: true }),
                    false => highest_floor(moves, true, false),
                }
            });
        assert_eq!(report.verdict(), Verdict::Accepted);
    }
}

#[test]
fn a_time_out_is_called_deterministic_only_if_it_happens_again() {
    for (late_runs, is_repeatable) in [(2, false), (usize::MAX, true)] {
        let runs = Cell::new(0);
        let settings = Settings { only: Some(vec!["1\n".into()]), ..Settings::default() };
        let report =
            judge_lift(&settings, |moves, _| match runs.replace(runs.get() + 1) < late_runs {
                true => Attempt::ending(Ending::OutOfTime { is_idle: false }),
                false => highest_floor(moves, true, false),
            });
        assert_eq!(
            (report.verdict(), report.findings[0].is_repeatable),
            (Verdict::TimeLimit, is_repeatable)
        );
    }
}

#[test]
fn a_program_at_the_edge_of_a_limit_is_not_called_random() {
    let time = Usage { time: LIMITS.time * 9 / 10, memory: 0 };
    let memory = Usage { time: Duration::ZERO, memory: LIMITS.memory * 9 / 10 };
    for (over, usage) in
        [(Ending::OutOfTime { is_idle: false }, time), (Ending::OutOfMemory, memory)]
    {
        for failing_runs in 1..6 {
            let runs = Cell::new(0);
            let settings = Settings { only: Some(vec!["1\n".into()]), ..Settings::default() };
            let report = judge_lift(&settings, |moves, _| {
                match runs.replace(runs.get() + 1) <= failing_runs {
                    true => Attempt::ending(over.clone()),
                    false => Attempt { usage, ..highest_floor(moves, true, false) },
                }
            });
            assert!(report.findings[0].is_repeatable, "{over:?} {failing_runs}");
        }
    }
}

struct DistantDeadline;

impl Timer for DistantDeadline {
    fn time_left(&self) -> Option<Duration> {
        Some(Duration::MAX)
    }
}

#[test]
fn an_endless_program_waits_for_the_real_limit_once_and_a_slow_one_is_not_taken_for_it() {
    for (needed, verdict) in
        [(Duration::MAX, Verdict::TimeLimit), (LIMITS.time / 3, Verdict::Accepted)]
    {
        let full_overruns = Cell::new(0);
        let settings = Settings { timer: &DistantDeadline, ..Settings::default() };
        let report = judge_lift(&settings, |moves, job| {
            let is_late = moves.0.contains(&0) && needed > job.time_limit;
            full_overruns.update(|it| {
                it + usize::from(
                    is_late && job.fidelity == Fidelity::Exact && job.time_limit >= LIMITS.time,
                )
            });
            let late = Attempt::ending(Ending::OutOfTime { is_idle: false });
            Attempt {
                fidelity: job.fidelity,
                ..if is_late { late } else { highest_floor(moves, true, false) }
            }
        });
        assert_eq!(report.verdict(), verdict);
        assert_eq!(full_overruns.get(), report.findings.len());
    }
}
