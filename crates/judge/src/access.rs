//! The ways in which a program could reach outside its own folder.

use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Access {
    Read,
    Write,
    Network,
    Signal,
}

/// What runtimes and compilers say when an access is refused.
pub const DENIAL_PHRASES: &[&str] = &[
    "Permission denied",
    "permission denied",
    "PermissionError",
    "PermissionDenied",
    "Operation not permitted",
    "operation not permitted",
    "EACCES",
    "EPERM",
    "AccessDeniedException",
    "UnauthorizedAccessException",
    "Access is denied",
];

impl Access {
    pub const ALL: [Self; 4] = [Self::Read, Self::Write, Self::Network, Self::Signal];

    /// Its name in JSON, which never changes.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

pub fn shows_denial(said: &str) -> bool {
    DENIAL_PHRASES.iter().any(|phrase| said.contains(phrase))
}
