//! The paths that a confined process may use. Everything else is closed to it.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::platform;

/// Where a toolchain keeps its files, in a prefix that holds other things too.
const TOOLCHAIN_ENTRIES: &[&str] =
    &["bin", "include", "lib", "lib32", "lib64", "libexec", "local", "share", "pyvenv.cfg"];
const SEARCH_PATHS: &[&str] = &[
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "DYLD_FALLBACK_LIBRARY_PATH",
];

#[derive(Clone, Default)]
pub struct Confinement {
    /// What stays closed even if it lies inside a toolchain's folder, such as the class.
    pub private: Vec<PathBuf>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Policy {
    /// Files, and folders with all that is below them.
    pub readable: Vec<OsString>,
    /// The warden adds its scratch folder.
    pub writable: Vec<OsString>,
    /// A compiler runs none of the submission's code, so it may set a file's mode.
    pub is_compiler: bool,
}

impl Confinement {
    /// Lets a program read the system, the `toolchain`'s folders, and what the user has `named`.
    /// The `source`'s surroundings stay closed unless they are named.
    pub(crate) fn policy(&self, toolchain: &[PathBuf], named: &[PathBuf], source: &Path) -> Policy {
        let home = env::home_dir().into_iter().flat_map(|it| [it.join(".local/share"), it]);
        let mut private = real(self.private.iter().cloned().chain(home).chain([env::temp_dir()]));
        let mut readable = Vec::new();
        for path in real(named.iter().cloned()) {
            grant(path, &private, &mut readable);
        }
        private.extend(source.canonicalize());
        for path in real(platform::system_paths().into_iter().chain(toolchain.iter().cloned())) {
            grant(path, &private, &mut readable);
        }
        let readable = readable.into_iter().map(Into::into).collect();
        Policy { readable, writable: Vec::new(), is_compiler: false }
    }
}

impl Policy {
    pub fn reading(mut self, path: &Path) -> Self {
        self.readable.push(path.into());
        self
    }

    pub fn writing(mut self, path: &Path) -> Self {
        self.writable.push(path.into());
        self
    }
}

/// A right covers all below a folder, so of one that holds something private, only the toolchain's
/// usual entries are granted.
fn grant(path: PathBuf, private: &[PathBuf], granted: &mut Vec<PathBuf>) {
    if private.iter().any(|it| it.starts_with(&path)) {
        let entries = real(TOOLCHAIN_ENTRIES.iter().map(|name| path.join(name)));
        for entry in entries.into_iter().filter(|it| it.parent() == Some(&path)) {
            grant(entry, private, granted);
        }
    } else if !granted.iter().any(|it| path.starts_with(it)) {
        granted.push(path);
    }
}

/// Those that exist, without links.
fn real(paths: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    paths.filter_map(|path| path.canonicalize().ok()).collect()
}

/// A program's own file, and the folder in which it was installed, wherever its links lead.
pub fn installation_of(program: &Path) -> Vec<PathBuf> {
    let Ok(real) = program.canonicalize() else { return Vec::new() };
    let folder = real.with_file_name("");
    let prefix = folder.parent().filter(|_| folder.ends_with("bin")).unwrap_or(&folder);
    vec![prefix.into(), real]
}

/// What may be a path in the user's flags, as in `-Iinclude` or `--sysroot=x`, and the folders in
/// which the user's variables send a compiler or the loader to look.
pub fn named_paths(flags: &[String]) -> Vec<PathBuf> {
    let values = flags.iter().filter_map(|flag| match flag.split_once('=') {
        Some((_, value)) => Some(value),
        None if flag.starts_with('-') => flag.get(2..),
        None => Some(flag.trim_start_matches('@')),
    });
    let lists = values.map(OsString::from).chain(SEARCH_PATHS.iter().filter_map(env::var_os));
    lists.flat_map(|list| env::split_paths(&list).collect::<Vec<_>>()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prefix_that_holds_the_class_gives_only_its_toolchain() {
        let root = tempfile::tempdir().unwrap();
        let prefix = root.path().canonicalize().unwrap();
        for folder in ["bin", "local/lib", "local/class", "essays"] {
            std::fs::create_dir_all(prefix.join(folder)).unwrap();
        }
        let granted = |private: &[PathBuf]| {
            let mut granted = Vec::new();
            grant(prefix.clone(), private, &mut granted);
            granted
        };
        assert_eq!(granted(&[]), [prefix.as_path()]);
        assert_eq!(
            granted(&[prefix.join("local/class")]),
            ["bin", "local/lib"].map(|it| prefix.join(it))
        );
    }
}
