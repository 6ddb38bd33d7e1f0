//! From a source to a [`Program`], which is an executor for the judge. It knows no problem.
//!
//! Each compiler and program is confined, and bounded in time, memory and output.

/// A command line from words of any string or path type.
macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from($word)),*] };
}

mod ahead;
mod build_cache;
mod building;
mod cancel;
mod compilation;
mod confinement;
mod dependencies;
mod error;
mod languages;
mod notebook;
pub mod ordered;
mod platform;
mod pool;
mod program;
mod protocol;
mod renaming;
mod setup;
mod source;
mod special_paths;
mod text_form;
mod tool;
mod toolchain;
pub mod warden;
mod workshop;
mod workspace;

pub use cancel::Cancellation;
pub use confinement::{Confinement, canary};
pub use dependencies::{Dependency, Neighbours};
pub use error::Error;
pub use languages::Language;
pub use program::Program;
pub use setup::Setup;
pub use source::Source;
pub use text_form::{MOST_SOURCE_BYTES, TextForm};
pub use tool::Tool;
pub use workspace::Workspace;
