//! What programs are judged against.

use std::rc::Rc;

use gridwalk_problems::registry;
use gridwalk_task::Task;

use crate::Problem;

#[derive(Clone)]
pub struct Target {
    /// `None` for a folder of cases.
    pub problem: Option<Problem>,
    pub task: Rc<dyn Task>,
}

impl From<Problem> for Target {
    fn from(problem: Problem) -> Self {
        Self { problem: Some(problem), task: registry::task(problem) }
    }
}
