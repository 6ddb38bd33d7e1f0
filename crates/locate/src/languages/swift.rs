//! Swift has no parser here, so only its fatal errors give a line.

use crate::languages::crashes::{Cause, Crashes, after};

pub const CRASHES: Crashes = Crashes {
    phrases: &[
        (Cause::Empty, &["from an empty"]),
        (Cause::Index, &["out of range"]),
        (Cause::Zero, &["by zero"]),
        (Cause::Nothing, &["found nil"]),
    ],
    message: |errors| after(errors, "Fatal error: "),
};
