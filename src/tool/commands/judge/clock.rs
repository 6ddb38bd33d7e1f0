//! The one deadline for the work on a submission.

use std::cell::Cell;
use std::time::{Duration, Instant};

use gridwalk_judge::Timer;

/// With a usual build before it and the last run after it, a report takes under 30 s.
pub const USUAL: Duration = Duration::from_secs(25);
/// For the longer search that `--show-fix` asks for.
pub const LONG: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deadline {
    After(Duration),
    None,
}

pub struct Clock {
    search_until: Instant,
    deadline: Deadline,
    /// It moves on for as long as every case passes, so a deadline never decides a verdict.
    start: Cell<Instant>,
}

impl Clock {
    pub fn start(search_for: Duration, deadline: Deadline) -> Self {
        Self { search_until: Instant::now() + search_for, deadline, start: Instant::now().into() }
    }
}

impl Timer for Clock {
    fn restart(&self) {
        self.start.set(Instant::now());
    }

    fn wants_more_cases(&self) -> bool {
        self.restart();
        self.start.get() < self.search_until
    }

    fn time_left(&self) -> Option<Duration> {
        match self.deadline {
            Deadline::After(allowed) => Some(allowed.saturating_sub(self.start.get().elapsed())),
            Deadline::None => None,
        }
    }
}
