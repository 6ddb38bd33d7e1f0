//! Why a source gets no verdict.

use gridwalk_judge::Error;
use gridwalk_render::report::fault;
use gridwalk_render::say;

/// The reason, in the user's language.
pub struct Unjudged(pub String);

impl From<Error> for Unjudged {
    fn from(error: Error) -> Self {
        Self(match error {
            Error::CannotRun { program, .. } => say!("site-lacks", name = program),
            Error::Cancelled => say!("site-cancelled"),
            Error::Untrusted(defect) => say!("helper-untrusted", fault = fault(&defect)),
        })
    }
}
