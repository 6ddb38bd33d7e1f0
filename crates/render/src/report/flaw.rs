//! What is said of a problem's own files that do not work.

use gridwalk_judge::{Attempt, Broken, CrashKind, Ending, Flaw};

use crate::text::{printable, shortened};

const MOST_LINES: usize = 8;

pub fn flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::Broken(helper) => broken(helper),
        Flaw::SolutionAsValidator(name) => say!("solution-as-validator", name = printable(name)),
        Flaw::Prompt { reference, prompt } => {
            say!("reference-prompts", name = printable(reference), prompt = printable(prompt))
        }
        Flaw::ConstantGenerator(name) => say!("generator-constant", name = printable(name)),
        Flaw::Contradiction(one, other) => {
            say!("cases-contradict", one = printable(one), other = printable(other))
        }
    }
}

fn broken(Broken { helper, author, answer, attempt }: &Broken) -> String {
    let name = printable(helper);
    let complaint = match (author.as_deref().map(printable), &attempt.ending) {
        (None, Ending::Finished) => return say!("helper-silent", name = name),
        (None, ending) if ending.crash_kind() == Some(CrashKind::EndOfInput) => {
            say!("helper-reads-input", name = name)
        }
        (None, _) => say!("helper-always-fails", name = name),
        (Some(input), Ending::Finished) => {
            let [printed, given] =
                [&attempt.output, answer.as_deref().unwrap_or_default()].map(last_words);
            let complaint = say!("helper-wrong", name = name, input = input);
            return [complaint, printed, say!("helper-given-answer"), given].join("\n");
        }
        (Some(input), _) => say!("helper-fails", name = name, input = input),
    };
    format!("{complaint}\n{}", failed_run(attempt))
}

/// What a helper said as it failed, and how it ended, indented.
pub fn failed_run(attempt: &Attempt) -> String {
    let said = if attempt.errors.trim().is_empty() { &attempt.output } else { &attempt.errors };
    let ending = match (&attempt.ending, attempt.status()) {
        (Ending::Finished, _) => return last_words(said),
        (_, Some(status)) => say!("helper-status", status = i64::from(status)),
        (Ending::Crashed(_), None) => say!("helper-signal"),
        _ => say!("helper-limit"),
    };
    format!("{}\n  {ending}", last_words(said)).trim_start_matches('\n').into()
}

/// An error's last lines hold its cause. They are indented.
pub fn last_words(said: &str) -> String {
    let lines = said.lines().skip(said.lines().count().saturating_sub(MOST_LINES));
    Vec::from_iter(lines.map(|it| format!("  {}", printable(&shortened(it, 200))))).join("\n")
}
