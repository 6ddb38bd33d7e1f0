//! How Python speaks of a crash.

use crate::languages::crashes::{Cause, Crashes, exception};

pub const CRASHES: Crashes = Crashes {
    phrases: &[
        (Cause::Recursion, &["RecursionError"]),
        (Cause::MissingFile, &["FileNotFound"]),
        (Cause::EndOfInput, &["EOFError"]),
        (Cause::Empty, &["from empty", "from an empty", "empty sequence", "argument is empty"]),
        (Cause::Index, &["IndexError", "out of range"]),
        (Cause::Key, &["KeyError", "not in list", "not in deque"]),
        (Cause::Zero, &["ZeroDivision"]),
        (Cause::Nothing, &["NoneType"]),
        (Cause::Name, &["NameError", "UnboundLocal"]),
        (Cause::Parse, &["invalid literal", "to unpack"]),
        (Cause::Type, &["TypeError", "AttributeError"]),
    ],
    message: exception,
};
