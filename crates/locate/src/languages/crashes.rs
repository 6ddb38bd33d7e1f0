//! How a runtime speaks of a crash.

/// If the words of several are there, the first counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(not(feature = "compiled-languages"), allow(dead_code))]
pub enum Cause {
    Recursion,
    Denied,
    MissingFile,
    EndOfInput,
    Empty,
    Index,
    Key,
    Overflow,
    BadFree,
    NoReturn,
    Zero,
    /// A null, or a value that is undefined.
    Nothing,
    Name,
    Parse,
    Type,
    Address,
    Other,
}

pub struct Crashes {
    pub phrases: &'static [(Cause, &'static [&'static str])],
    /// Finds the runtime's own line about the crash in all that was written to standard error.
    pub message: fn(&str) -> Option<&str>,
}

/// The rest of the first line that has `lead`.
#[cfg(feature = "compiled-languages")]
pub fn after<'a>(errors: &'a str, lead: &str) -> Option<&'a str> {
    errors.lines().find_map(|line| Some(line.split_once(lead)?.1))
}

/// The last line that starts with the name of an exception.
pub fn exception(errors: &str) -> Option<&str> {
    errors.lines().rfind(|line| {
        let name = line.split(':').next().unwrap_or_default();
        !name.contains(' ') && (name.ends_with("Error") || name.ends_with("Exception"))
    })
}
