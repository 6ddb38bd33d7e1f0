//! The deadlines that keep a report within 30 s.

use std::cell::Cell;
use std::time::{Duration, Instant};

use gridwalk_judge::Timer;

/// For judging, from the end of the build. The compiler needs some of the 30 s, and so does the
/// last confirming run.
const JUDGING: Duration = Duration::from_secs(22);
/// The same, where the faulty line is looked for afterwards.
const JUDGING_BEFORE_LOCATING: Duration = Duration::from_secs(15);
/// For the whole report. Stopping a build or a run takes a moment more.
const REPORT: Duration = Duration::from_secs(26);
/// For the search that `--show-fix` asks for, from its own start.
const LONG_SEARCH: Duration = Duration::from_secs(56);

pub struct Clock {
    search_until: Instant,
    allowed: Duration,
    /// It moves on for as long as the search for a first failure does.
    start: Cell<Instant>,
}

impl Clock {
    pub fn for_judging(search_for: Duration, will_locate: bool) -> Self {
        let allowed = if will_locate { JUDGING_BEFORE_LOCATING } else { JUDGING };
        Self { search_until: Instant::now() + search_for, allowed, start: Instant::now().into() }
    }

    /// `building` is how long the build before judging took.
    pub fn for_locating(self, building: Duration, is_long: bool) -> Self {
        match is_long {
            true => Self { allowed: LONG_SEARCH, start: Instant::now().into(), ..self },
            false => Self { allowed: REPORT.saturating_sub(building), ..self },
        }
    }

    pub fn deadline(&self) -> Instant {
        self.start.get() + self.allowed
    }
}

impl Timer for Clock {
    fn wants_more_cases(&self) -> bool {
        self.start.set(Instant::now());
        self.start.get() < self.search_until
    }

    fn is_past_deadline(&self) -> bool {
        Instant::now() >= self.deadline()
    }
}
