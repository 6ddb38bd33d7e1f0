//! The cases that `--tests` names, in a folder or an archive.

mod layout;
mod reader;

pub use reader::read;
