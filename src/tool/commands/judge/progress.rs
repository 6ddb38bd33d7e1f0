//! Shows on a terminal what the judge is doing, and what it already knows.

use std::cell::{Cell, RefCell};

use gridwalk_judge::{Finding, Observer, Stage, Usage};
use gridwalk_render::report::{Retried, activity, terminal};
use gridwalk_render::say;
use gridwalk_render::text::{printable, shortened};
use indicatif::ProgressBar;

use super::options::ReportFormat;
use super::request::Request;
use super::spinner::spinning;
use crate::Problem;
use crate::tool::console;

/// The spinner is gone when it is dropped.
pub struct Progress<'a> {
    request: &'a Request<'a>,
    /// The problem and the limits, once judging has begun.
    terms: Cell<Option<(Option<Problem>, Usage)>>,
    name: String,
    bar: ProgressBar,
    /// Their `is_fixed` is filled in once they have been retried.
    earlier: RefCell<Vec<Retried>>,
}

impl<'a> Progress<'a> {
    pub fn new(request: &'a Request<'a>, name: &str, earlier: &[String]) -> Self {
        let bar = spinning("{prefix}{spinner} {msg} {pos}");
        let earlier = earlier.iter().map(|input| Retried { input: input.clone(), is_fixed: false });
        let progress = Self {
            request,
            terms: Cell::new(None),
            name: shortened(&printable(name), 36),
            bar,
            earlier: RefCell::new(earlier.collect()),
        };
        progress.show(&say!("progress-building"));

        progress
    }

    pub fn begin(&self, problem: Option<Problem>, limits: Usage) {
        self.terms.set(Some((problem, limits)));
    }

    /// Lets `print` write above the spinner, in place of the first counterexample.
    pub fn above<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.set_prefix("");
        self.bar.suspend(print)
    }

    pub fn retried(&self) -> Vec<Retried> {
        self.earlier.borrow().clone()
    }

    /// Leaves the first counterexample on the screen, for when no report will follow.
    pub fn keep_counterexample(&self) {
        let shown = self.bar.prefix();
        self.bar.finish_and_clear();
        if !shown.is_empty() {
            console::tell(shown.trim_end());
        }
    }

    fn show(&self, activity: &str) {
        self.bar.set_position(0);
        self.bar.set_message(format!("{}  {activity}", self.name));
    }
}

impl Observer for Progress<'_> {
    fn stage_started(&self, stage: Stage) {
        self.show(&activity(stage));
    }

    fn case_finished(&self) {
        self.bar.inc(1);
    }

    fn earlier_retried(&self, passes: &[bool]) {
        let mut earlier = self.earlier.borrow_mut();
        for (retried, &passes) in earlier.iter_mut().zip(passes) {
            retried.is_fixed = passes;
        }
        if self.request.format == ReportFormat::Text {
            self.bar.suspend(|| console::tell(&terminal::retried(&earlier, console::width())));
        }
    }

    fn counterexample_found(&self, finding: &Finding) {
        if !self.bar.is_hidden()
            && !self.request.is_class
            && let Some((problem, limits)) = self.terms.get()
        {
            let text = terminal::first_counterexample(problem, limits, finding, console::width());
            self.bar.set_prefix(console::coloured_for_errors(&text) + "\n");
            self.bar.force_draw();
        }
    }
}
