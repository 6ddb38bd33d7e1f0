//! How the sanitizers and the library's own checks speak of a crash.

use crate::languages::crashes::{Cause, Crashes, after};
use crate::languages::language::Checks;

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

pub const CHECKS: Checks = Checks {
    // Those of GCC and of Clang, in an `int` and in a `long`.
    fill_patterns: &[
        0xFEFE_FEFE_u32 as i32 as i64,
        0xAAAA_AAAA_u32 as i32 as i64,
        -0x0101_0101_0101_0102,
        -0x5555_5555_5555_5556,
    ],
    failed_check: |errors| {
        errors.lines().find_map(|line| {
            let place = line.split_once(": runtime error").or(line.split_once(": Assertion"));
            let kind = || line.split_once("ERROR: AddressSanitizer: ")?.1.split(' ').next();
            place.map(|it| it.0).or_else(kind)
        })
    },
};
