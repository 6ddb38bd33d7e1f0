//! From a source to a [`Program`], which is an executor for the judge. It knows no problem.
//!
//! This is no sandbox: it bounds time, memory and output, and the program keeps the user's rights.

/// A command line from words of any string or path type.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from($word)),*] };
}

mod cancel;
mod error;
mod languages;
mod notebook;
mod ordered;
mod platform;
mod pool;
mod program;
mod protocol;
mod renaming;
mod setup;
mod source;
mod standard_input;
mod tool;
mod toolchain;
pub mod warden;
mod workspace;

pub use cancel::Cancellation;
pub use error::Error;
pub use languages::Language;
pub use program::Program;
pub use setup::Setup;
pub use source::{MOST_SOURCE_BYTES, Source};
pub use tool::Tool;
pub use workspace::Workspace;
