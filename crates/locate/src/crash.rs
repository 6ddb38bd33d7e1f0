//! Reads the line and the cause out of what a runtime or a sanitizer said.

use gridwalk_judge::{DENIAL_PHRASES, Evidence, Fact, Note};

use crate::source::line_note;

/// Each cause, with what the runtimes say for it. The first that fits is taken.
const CAUSES: &[(&str, &[&str])] = &[
    (
        "recursion",
        &[
            "RecursionError",
            "StackOverflow",
            "stack-overflow",
            "Maximum call stack",
            "overflowed its stack",
            "Stack overflow.",
            "stack exceeds",
        ],
    ),
    ("denied", DENIAL_PHRASES),
    ("missing-file", &["FileNotFound", "NoSuchFile", "ENOENT"]),
    ("end-of-input", &["EOFError", "Scanner.throwFor", "No line found", "ReadAfterEOF"]),
    (
        "empty",
        &[
            "from empty",
            "from an empty",
            "NoSuchElement",
            "EmptyStack",
            "empty()",
            "empty sequence",
            "argument is empty",
            " empty.",
        ],
    ),
    (
        "index",
        &[
            "IndexError",
            "OutOfBounds",
            "out of bounds",
            "buffer-overflow",
            "buffer-underflow",
            "insufficient space",
            "size()' failed",
            "out_of_range",
            "OutOfRange",
            "out of range",
        ],
    ),
    ("key", &["KeyError", "KeyNotFound", "not in list", "not in deque"]),
    ("overflow", &["integer overflow", "with overflow", "outside the range of representable"]),
    (
        "bad-free",
        &[
            "attempting free",
            "double-free",
            "use-after-free",
            "alloc-dealloc",
            "__interceptor_free",
        ],
    ),
    ("no-return", &["without returning a value"]),
    ("zero", &["ZeroDivision", "by zero"]),
    (
        "nothing",
        &[
            "NullPointer",
            "NullReference",
            "nil pointer",
            "found nil",
            "NoneType",
            "of undefined",
            "of null",
            "undefined is not",
            "null pointer",
            "`None` value",
        ],
    ),
    ("name", &["NameError", "UnboundLocal", "ReferenceError"]),
    (
        "parse",
        &["invalid literal", "FormatException", "InputMismatch", "to unpack", "ParseIntError"],
    ),
    ("type", &["TypeError", "AttributeError", "ClassCast"]),
    ("address", &["SEGV"]),
];

/// A note on the innermost frame that is in the file called `name`.
pub fn note(evidence: Evidence, text: &str, name: &str, errors: &str) -> Option<Note> {
    line_note(evidence, text, line(name, errors)?, fact(errors))
}

/// Python lists the innermost frame last, and the others list it first.
pub fn line(name: &str, errors: &str) -> Option<usize> {
    let numbers = |lead: String| -> Vec<usize> {
        let digits = |rest: &str| rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok();
        errors.split(&lead).skip(1).filter_map(digits).collect()
    };
    numbers(format!("{name}\", line ")).pop().or(numbers(format!("{name}:")).first().copied())
}

pub fn fact(errors: &str) -> Fact {
    let cause = CAUSES.iter().find(|(_, phrases)| phrases.iter().any(|it| errors.contains(it)));
    let fact = Fact::new(if message(errors).is_some() { "crashes-saying" } else { "crashes" });
    let fact = fact.with("reason", cause.map_or("other", |cause| cause.0));
    message(errors).into_iter().fold(fact, |fact, message| fact.with("message", message))
}

/// The runtime's own line about the crash, without addresses that differ from run to run.
fn message(errors: &str) -> Option<String> {
    let after = |lead: &str| errors.lines().find_map(|line| Some(line.split_once(lead)?.1));
    let is_exception = |line: &&str| {
        let name = line.split(':').next().unwrap_or_default();
        !name.contains(' ') && (name.ends_with("Error") || name.ends_with("Exception"))
    };
    let message = after("runtime error: ")
        .or_else(|| after(": Assertion "))
        .or_else(|| after("Unhandled exception. "))
        .or_else(|| after("Fatal error: "))
        .or_else(|| errors.lines().find_map(|line| line.strip_prefix("panic: ")))
        .or_else(|| after("ERROR: AddressSanitizer: "))
        .or_else(|| after("Exception in thread ")?.splitn(3, '"').last())
        .or_else(|| errors.lines().skip_while(|line| !line.contains("panicked at")).nth(1))
        .or_else(|| errors.lines().rfind(is_exception))?;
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
            assert_eq!(fact(&format!("ValueError: {said}")).values[0], ("reason", "empty".into()));
        }
    }

    #[test]
    fn each_runtime_gives_its_innermost_line_and_its_own_message() {
        for (errors, expected_line, expected_message) in [
            (
                "File \"a.x\", line 9, in <module>\nFile \"a.x\", line 4, in f\nKeyError: 3",
                4,
                "KeyError: 3",
            ),
            (
                "Exception in thread \"main\" java.lang.Error: x\n\tat A.f(a.x:4)\n\tat A.main(a.x:9)",
                4,
                "java.lang.Error: x",
            ),
            (
                "a.x:4\nf();\n^\n\nTypeError: f is not a function\n    at a.x:9:1",
                4,
                "TypeError: f is not a function",
            ),
            ("thread 'main' panicked at a.x:4:5:\nindex out of bounds", 4, "index out of bounds"),
            ("a.x:4: Fatal error: Index out of range", 4, "Index out of range"),
            ("a.x:4:2: runtime error: load of address 0x55 with", 4, "load of address … with"),
        ] {
            assert_eq!(line("a.x", errors), Some(expected_line));
            assert_eq!(message(errors).as_deref(), Some(expected_message));
        }
    }
}
