//! Inputs and their answers, in a folder or an archive.

mod layout;
mod reader;

pub use reader::{read, tidied};
