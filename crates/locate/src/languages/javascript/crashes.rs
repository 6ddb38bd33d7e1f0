//! How Node and the browsers speak of a crash.

use crate::languages::crashes::{Cause, Crashes, exception};

pub const CRASHES: Crashes = Crashes {
    phrases: &[
        (Cause::Recursion, &["Maximum call stack"]),
        (Cause::MissingFile, &["ENOENT"]),
        (Cause::Index, &["out of range"]),
        (Cause::Zero, &["by zero"]),
        (
            Cause::Nothing,
            &[
                "of undefined",
                "of null",
                "is undefined",
                "is null",
                "undefined is not",
                "null is not",
            ],
        ),
        (Cause::Name, &["ReferenceError"]),
        (Cause::Type, &["TypeError"]),
    ],
    message: exception,
};
