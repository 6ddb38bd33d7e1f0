//! What is said of a known mistake.

use gridwalk_engine::Problem;
use gridwalk_judge::Mistake;

use crate::words::key_for;

/// `part` is `title`, `belief`, `rule` or `hint`.
pub fn about(problem: impl Into<Option<Problem>> + Copy, mistake: Mistake, part: &str) -> String {
    say!(key_for(problem, format!("{}-{part}", mistake.id())))
}

/// Its id, and its short title beside that.
pub fn titled(problem: impl Into<Option<Problem>> + Copy, mistake: Mistake) -> String {
    say!("mistake-titled", id = mistake.id(), title = about(problem, mistake, "title"))
}

/// What a program with this mistake does, as a sentence.
pub fn behaviour(problem: impl Into<Option<Problem>> + Copy, mistake: Mistake) -> String {
    let belief = about(problem, mistake, "belief");
    if mistake.is_symptom() { belief } else { say!("mistake-behaves", belief = belief) }
}

/// The rule as it really is, and where to look, each after its label.
pub fn advice(
    problem: impl Into<Option<Problem>> + Copy,
    mistake: Mistake,
) -> [(String, String); 2] {
    let rule = if mistake.is_symptom() { say!("label-seen") } else { say!("label-rule") };
    [(rule, about(problem, mistake, "rule")), (say!("label-hint"), about(problem, mistake, "hint"))]
}
