//! Where cases are put to the program, several at a time, against a deadline.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use super::Settings;
use super::trial::Trial;
use crate::tool::cases::Case;
use crate::tool::failure::Result;
use crate::tool::runner::{Subject, Usage};

pub struct Bench<'a> {
    pub subject: &'a dyn Subject,
    pub limits: Usage,
    pub settings: &'a Settings,
    /// When the report on a wrong program is due. A pass takes as long as its cases do.
    pub deadline: Instant,
}

impl Bench<'_> {
    pub fn run(&self, case: Case, allowed: Duration) -> Result<Trial> {
        let attempt = self.subject.attempt(&case.to_string(), allowed)?;
        self.settings.progress.inc(1);
        Ok(Trial::new(case, attempt, allowed, self.limits))
    }

    /// Runs cases on every job until `next` has no more. It gives each case with its time, and is
    /// told of the trial that the asking job has just finished.
    pub fn run_all(
        &self,
        next: impl FnMut(Option<Trial>) -> Option<(Case, Duration)> + Send,
    ) -> Result<()> {
        let next = Mutex::new(next);
        let work = || {
            let mut last = None;
            while let Some((case, allowed)) =
                next.lock().ok().and_then(|mut next| next(last.take()))
            {
                last = Some(self.run(case, allowed)?);
            }
            Ok(())
        };
        thread::scope(|scope| {
            let helpers: Vec<_> = (1..self.settings.jobs).map(|_| scope.spawn(work)).collect();
            let joined = |helper: thread::ScopedJoinHandle<_>| {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            let own = work();
            helpers.into_iter().map(joined).fold(own, Result::and)
        })
    }

    /// The trials of `cases`, in their order.
    pub fn run_each(&self, cases: Vec<Case>, allowed: Duration) -> Result<Vec<Trial>> {
        let (mut trials, mut waiting) = (Vec::new(), cases.iter().cloned());
        self.run_all(|trial| {
            trials.extend(trial);
            waiting.next().map(|case| (case, allowed))
        })?;
        trials.sort_by_cached_key(|trial| cases.iter().position(|case| *case == trial.case));
        Ok(trials)
    }

    pub fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    pub fn announce(&self, stage: String, length: Option<usize>) {
        let progress = &self.settings.progress;
        progress.set_message(stage);
        progress.set_position(0);
        progress.set_prefix(length.map(|length| format!("/{length}")).unwrap_or_default());
    }
}
