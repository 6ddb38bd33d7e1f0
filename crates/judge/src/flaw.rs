//! What can be so wrong with a problem's own files that nothing can be judged.

use crate::executor::Attempt;

/// Each names the files that it is in.
#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error("{} is broken", .0.helper)]
    Broken(Box<Broken>),
    #[error("{0} solves the problem, and so is no validator")]
    SolutionAsValidator(String),
    #[error("{reference} prints the prompt {prompt}")]
    Prompt { reference: String, prompt: String },
    #[error("{0} prints the same input for every seed")]
    ConstantGenerator(String),
    #[error("{0} and {1} are the same input, with different answers")]
    Contradiction(String, String),
}

/// A program of the problem that has failed every trial.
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
