//! From a file's name to its language.

use std::path::Path;

use super::language::Language;
use super::{c, java, javascript, python, rust};

static ALL: [Language; 6] =
    [c::C, c::CPP, java::JAVA, python::PYTHON, rust::RUST, javascript::JAVASCRIPT];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        ALL.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }
}
