//! A program of the problem that has failed every trial, so that nothing can be judged.

use crate::executor::Attempt;

#[derive(Debug)]
pub struct Broken {
    pub helper: String,
    /// The file or the generator of the input that it ran on. `None` if no one input is to blame.
    pub author: Option<String>,
    /// The answer that was given with that input.
    pub answer: Option<String>,
    /// If it finished, its output was wrong, or else always empty.
    pub attempt: Attempt,
}
