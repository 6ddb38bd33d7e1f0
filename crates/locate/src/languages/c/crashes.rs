//! How the sanitizers and the library's own checks speak of a crash.

use crate::languages::crashes::{Cause, Crashes, after};

pub const CRASHES: Crashes = Crashes {
    phrases: &[
        (Cause::Recursion, &["stack-overflow"]),
        (Cause::Empty, &["empty()"]),
        (
            Cause::Index,
            &[
                "out of bounds",
                "buffer-overflow",
                "buffer-underflow",
                "insufficient space",
                "size()' failed",
                "out_of_range",
                "out of range",
            ],
        ),
        (Cause::Overflow, &["integer overflow", "outside the range of representable"]),
        (
            Cause::BadFree,
            &[
                "attempting free",
                "double-free",
                "use-after-free",
                "alloc-dealloc",
                "__interceptor_free",
            ],
        ),
        (Cause::NoReturn, &["without returning a value"]),
        (Cause::Zero, &["by zero"]),
        (Cause::Nothing, &["null pointer", "of null"]),
        (Cause::Address, &["SEGV"]),
    ],
    message: |errors| {
        ["runtime error: ", ": Assertion ", "ERROR: AddressSanitizer: "]
            .into_iter()
            .find_map(|it| after(errors, it))
    },
};
