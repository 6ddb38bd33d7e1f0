//! Reads the line and the cause out of what a runtime or a sanitizer said.

use gridwalk_judge::{DENIAL_PHRASES, Evidence, Fact, Note};

use crate::languages::{self, Cause};
use crate::source::line_note;

/// A note on the innermost frame that is in the file called `name`. `language` is the runner's id for it.
pub fn note(
    evidence: Evidence,
    language: &str,
    text: &str,
    name: &str,
    errors: &str,
) -> Option<Note> {
    line_note(evidence, text, line(name, errors)?, fact(language, errors))
}

/// Python lists the innermost frame last, and the others list it first.
pub fn line(name: &str, errors: &str) -> Option<usize> {
    let numbers = |lead: String| -> Vec<usize> {
        let digits = |rest: &str| rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok();
        errors.split(&lead).skip(1).filter_map(digits).collect()
    };
    numbers(format!("{name}\", line ")).pop().or(numbers(format!("{name}:")).first().copied())
}

pub fn fact(language: &str, errors: &str) -> Fact {
    let causes =
        languages::crashes(language).phrases.iter().chain(&[(Cause::Denied, DENIAL_PHRASES)]);
    let named = causes.filter(|(_, phrases)| phrases.iter().any(|it| errors.contains(it)));
    let cause: &str = named.map(|it| it.0).min().unwrap_or(Cause::Other).into();
    match message(language, errors) {
        Some(message) => Fact::new("crashes-saying").with("reason", cause).with("message", message),
        None => Fact::new("crashes").with("reason", cause),
    }
}

/// The runtime's own line about the crash, without addresses that differ from run to run.
fn message(language: &str, errors: &str) -> Option<String> {
    let message = (languages::crashes(language).message)(errors)?;
    let words = message.split_whitespace();
    let words = words.map(|word| if word.starts_with("0x") { "…" } else { word });
    let message = words.collect::<Vec<_>>().join(" ");
    message.split(" on address").next()?.split(" on unknown").next().map(String::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_python_has_its_words_for_an_empty_argument() {
        for said in ["max() arg is an empty sequence", "max() iterable argument is empty"] {
            assert_eq!(
                fact("python", &format!("ValueError: {said}")).values[0],
                ("reason", "empty".into())
            );
        }
    }

    #[test]
    fn each_runtime_gives_its_innermost_line_and_its_own_message() {
        for (language, errors, expected_line, expected_message) in [
            (
                "python",
                "File \"a.x\", line 9, in <module>\nFile \"a.x\", line 4, in f\nKeyError: 3",
                4,
                "KeyError: 3",
            ),
            (
                "java",
                "Exception in thread \"main\" java.lang.Error: x\n\tat A.f(a.x:4)\n\tat A.main(a.x:9)",
                4,
                "java.lang.Error: x",
            ),
            (
                "javascript",
                "a.x:4\nf();\n^\n\nTypeError: f is not a function\n    at a.x:9:1",
                4,
                "TypeError: f is not a function",
            ),
            (
                "rust",
                "thread 'main' panicked at a.x:4:5:\nindex out of bounds",
                4,
                "index out of bounds",
            ),
            ("swift", "a.x:4: Fatal error: Index out of range", 4, "Index out of range"),
            ("c", "a.x:4:2: runtime error: load of address 0x55 with", 4, "load of address … with"),
        ] {
            assert_eq!(line("a.x", errors), Some(expected_line));
            assert_eq!(message(language, errors).as_deref(), Some(expected_message));
        }
    }
}
