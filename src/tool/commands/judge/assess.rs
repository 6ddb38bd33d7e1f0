//! Builds and judges one submission.

use std::cell::Cell;
use std::time::{Duration, Instant};

use gridwalk_judge::{Executor, Settings, Timer};
use gridwalk_problems::registry;
use gridwalk_render::report::{Entry, Outcome};
use gridwalk_runner::{Built, Rejection, Setup, Submission};

use super::interrupt::Interrupts;
use super::options::Options;
use super::progress::Progress;
use crate::tool::failure::Result;

/// A wrong program's report is due in 30 s. The compiler needs some of that, and so does the last
/// confirming run.
const DEADLINE: Duration = Duration::from_secs(22);

pub struct Assessor<'a> {
    pub options: &'a Options,
    pub setup: Setup,
    /// The inputs of `--input`.
    pub only: Option<Vec<String>>,
    pub interrupts: Interrupts,
}

impl Assessor<'_> {
    /// `place` goes before its name in the progress line. `earlier` inputs are tried first.
    pub fn assess(
        &self,
        submission: &Submission,
        place: &str,
        earlier: Vec<String>,
    ) -> Result<Entry> {
        let options = self.options;
        let mut progress =
            Progress::new(options, &format!("{place}{}", submission.name()), &earlier);
        let setup = Setup { cancellation: self.interrupts.current(), ..self.setup.clone() };
        let program = match gridwalk_runner::build(submission, &setup)? {
            Built::Program(program) => program,
            Built::Rejected(Rejection { output, was_stopped }) => {
                return Ok(self.entry(submission, Outcome::Rejected { output, was_stopped }));
            }
        };
        progress.limits = program.limits();
        let settings = Settings {
            seed: options.seed,
            gives_hints: !options.no_hints,
            fails_fast: options.fail_fast,
            only: self.only.clone(),
            earlier,
            observer: &progress,
            timer: &Clock::start(options.search_for.unwrap_or_default()),
            ..Settings::default()
        };
        let report = registry::get(options.problem).judge(&*program, &settings);
        if self.interrupts.is_interrupted() {
            progress.keep_counterexample();
        }
        let outcome = Outcome::Judged(report.map_err(gridwalk_runner::Error::Run)?.into());
        Ok(Entry { retried: progress.retried(), ..self.entry(submission, outcome) })
    }

    pub fn entry(&self, submission: &Submission, outcome: Outcome) -> Entry {
        Entry {
            problem: self.options.problem,
            source: submission.name(),
            outcome,
            retried: Vec::new(),
        }
    }
}

struct Clock {
    search_until: Instant,
    /// It moves on for as long as the search for a first failure does.
    deadline: Cell<Instant>,
}

impl Clock {
    fn start(search_for: Duration) -> Self {
        let now = Instant::now();
        Self { search_until: now + search_for, deadline: Cell::new(now + DEADLINE) }
    }
}

impl Timer for Clock {
    fn wants_more_cases(&self) -> bool {
        let now = Instant::now();
        self.deadline.set(now + DEADLINE);
        now < self.search_until
    }

    fn is_past_deadline(&self) -> bool {
        Instant::now() >= self.deadline.get()
    }
}
