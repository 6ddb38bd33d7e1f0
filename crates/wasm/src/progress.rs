//! Tells the page what the judge is doing, and tells the judge when its time is up.

use std::cell::Cell;
use std::time::Duration;

use gridwalk_judge::{Finding, Observer, Stage, Timer};
use gridwalk_render::report::{activity, page};

use crate::host::{Host, Message};

/// The bar moves no more often than this.
const FRAME: Duration = Duration::from_millis(80);

pub struct Progress {
    host: &'static dyn Host,
    stage: Cell<Stage>,
    done: Cell<usize>,
    shown_at: Cell<Duration>,
}

/// It is a backstop for slow devices.
pub struct Deadline {
    host: &'static dyn Host,
    allowed: Duration,
    start: Cell<Duration>,
}

impl Progress {
    pub fn new(host: &'static dyn Host) -> Self {
        Self { host, stage: Stage::Shrinking.into(), done: 0.into(), shown_at: host.now().into() }
    }

    fn show_stage(&self) {
        let stage = self.stage.get();
        let total = if let Stage::Searching { cases } = stage { Some(cases) } else { None };
        self.shown_at.set(self.host.now());
        self.host.ask(&Message::Progress {
            activity: activity(stage),
            done: self.done.get(),
            total,
        })
    }
}

impl Observer for Progress {
    fn stage_started(&self, stage: Stage) {
        self.stage.set(stage);
        self.done.set(0);
        self.show_stage();
    }

    fn counterexample_found(&self, finding: &Finding) {
        self.host.ask(&Message::Preview(page::preview(finding)))
    }

    fn case_finished(&self) {
        self.done.update(|done| done + 1);
        if self.host.now() >= self.shown_at.get() + FRAME {
            self.show_stage();
        }
    }
}

impl Deadline {
    pub fn after(host: &'static dyn Host, allowed: Duration) -> Self {
        Self { host, allowed, start: host.now().into() }
    }
}

impl Timer for Deadline {
    fn restart(&self) {
        self.start.set(self.host.now());
    }

    fn time_left(&self) -> Option<Duration> {
        Some((self.start.get() + self.allowed).saturating_sub(self.host.now()))
    }
}
