//! All that is known of one source, as plain data.

use crate::builder::Rejection;
use crate::location::{Habit, Localisation};
use crate::report::Report;

/// A report, or the compile error that there was instead.
pub type Judgement = Result<Report, Rejection>;

#[derive(Clone, Debug)]
pub struct Assessment {
    /// What the contest's judge would make of it.
    pub submitted: Judgement,
    /// What came of a copy without its habits, if they hid the rest.
    pub without_habits: Option<Judgement>,
    pub habits: Vec<Habit>,
    pub localisation: Localisation,
}

impl Assessment {
    /// The report that the places are about.
    pub fn last_report(&self) -> Option<&Report> {
        self.without_habits.as_ref().unwrap_or(&self.submitted).as_ref().ok()
    }
}
