//! What programs are judged against.

use std::rc::Rc;

use gridwalk_jury::Jury;
use gridwalk_problems::registry;
use gridwalk_render::report::ForeignProblem;
use gridwalk_task::{GridWalk, RulesTask, Task};

use crate::Problem;

#[derive(Clone)]
pub enum Target {
    BuiltIn(Problem),
    Foreign(Rc<Foreign>),
}

/// A problem that is known by its files.
pub struct Foreign {
    pub task: Rc<RulesTask<Jury>>,
    pub description: ForeignProblem,
    /// Of its cases, its programs and its terms.
    pub digest: u64,
}

impl Target {
    pub fn task(&self) -> Rc<dyn Task> {
        match self {
            Self::BuiltIn(problem) => registry::task(*problem),
            Self::Foreign(foreign) => foreign.task.clone(),
        }
    }

    pub fn problem(&self) -> Option<Problem> {
        if let Self::BuiltIn(problem) = self { Some(*problem) } else { None }
    }

    pub fn walk(&self) -> Option<GridWalk> {
        self.problem().map(registry::walk)
    }

    pub fn foreign(&self) -> Option<&Foreign> {
        if let Self::Foreign(foreign) = self { Some(foreign) } else { None }
    }
}

impl From<Problem> for Target {
    fn from(problem: Problem) -> Self {
        Self::BuiltIn(problem)
    }
}
