//! An observer that passes everything on, and also acts on the first counterexample.

use gridwalk_judge::{Finding, Observer, Stage};

pub struct Relay<'a> {
    pub to: &'a dyn Observer,
    pub on_counterexample: &'a dyn Fn(),
}

impl Observer for Relay<'_> {
    fn stage_started(&self, stage: Stage) {
        self.to.stage_started(stage);
    }

    fn case_finished(&self) {
        self.to.case_finished();
    }

    fn earlier_retried(&self, passes: &[bool]) {
        self.to.earlier_retried(passes);
    }

    fn counterexample_found(&self, finding: &Finding) {
        self.to.counterexample_found(finding);
        (self.on_counterexample)();
    }
}
