//! What is to be judged.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use gridwalk_runner::Neighbours;

#[derive(Clone)]
pub enum Submission {
    /// The name is the path as it was given, or the file's place in a zip.
    Source {
        name: String,
        /// The name from which its problem is guessed.
        alias: PathBuf,
        path: PathBuf,
        neighbours: Neighbours,
    },
    Command(Vec<OsString>),
}

impl Submission {
    pub fn at(path: &Path) -> Self {
        let name = path.to_string_lossy().into_owned();
        Self::Source { name, alias: path.into(), path: path.into(), neighbours: Neighbours::ALL }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Source { name, .. } => name.clone(),
            Self::Command(words) => {
                shell_words::join(words.iter().map(|word| word.to_string_lossy()))
            }
        }
    }
}
