//! C# has no parser here, so only its exceptions give a line.

use crate::languages::crashes::{Cause, Crashes, after};

pub const CRASHES: Crashes = Crashes {
    phrases: &[
        (Cause::Recursion, &["Stack overflow."]),
        (Cause::MissingFile, &["FileNotFound"]),
        (Cause::Empty, &[" empty."]),
        (Cause::Index, &["OutOfRange"]),
        (Cause::Key, &["KeyNotFound"]),
        (Cause::Zero, &["by zero"]),
        (Cause::Nothing, &["NullReference"]),
        (Cause::Parse, &["FormatException"]),
    ],
    message: |errors| after(errors, "Unhandled exception. "),
};
