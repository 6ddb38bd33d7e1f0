//! How the JVM speaks of a crash, in Java and in Kotlin.

use crate::languages::crashes::{Cause, Crashes, after, exception};

pub const CRASHES: Crashes = Crashes {
    phrases: &[
        (Cause::Recursion, &["StackOverflow"]),
        (Cause::MissingFile, &["FileNotFound", "NoSuchFile"]),
        (Cause::EndOfInput, &["Scanner.throwFor", "No line found", "ReadAfterEOF"]),
        (Cause::Empty, &["NoSuchElement", "EmptyStack", " empty."]),
        (Cause::Index, &["OutOfBounds", "out of bounds", "out of range"]),
        (Cause::Overflow, &["integer overflow"]),
        (Cause::Zero, &["by zero"]),
        (Cause::Nothing, &["NullPointer"]),
        (Cause::Parse, &["FormatException", "InputMismatch"]),
        (Cause::Type, &["ClassCast"]),
    ],
    message: |errors| {
        after(errors, "Exception in thread ")
            .and_then(|it| it.splitn(3, '"').last())
            .or_else(|| exception(errors))
    },
};
