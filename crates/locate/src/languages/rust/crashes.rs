//! How Rust speaks of a panic.

use crate::languages::crashes::{Cause, Crashes};

pub const CRASHES: Crashes = Crashes {
    phrases: &[
        (Cause::Recursion, &["overflowed its stack"]),
        (Cause::Index, &["out of bounds", "out of range"]),
        (Cause::Overflow, &["with overflow"]),
        (Cause::Zero, &["by zero"]),
        (Cause::Nothing, &["`None` value"]),
        (Cause::Parse, &["ParseIntError"]),
    ],
    message: |errors| errors.lines().skip_while(|line| !line.contains("panicked at")).nth(1),
};
