//! Go has no parser here, so only its panics give a line.

use crate::languages::crashes::{Cause, Crashes, after};

pub const CRASHES: Crashes = Crashes {
    phrases: &[
        (Cause::Recursion, &["stack exceeds"]),
        (Cause::Index, &["out of range"]),
        (Cause::Zero, &["by zero"]),
        (Cause::Nothing, &["nil pointer"]),
    ],
    message: |errors| after(errors, "runtime error: ").or_else(|| after(errors, "panic: ")),
};
