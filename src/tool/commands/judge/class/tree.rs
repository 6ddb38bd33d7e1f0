//! What a class's folders and archives hold, and which of it nobody meant to hand in.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use gridwalk_runner::Language;

use crate::tool::files::has_extension;

const PROJECT_EXTENSIONS: &[&str] =
    &["sln", "slnx", "vcxproj", "csproj", "pyproj", "filters", "user", "suo", "sdf"];
const GENERATED_SOURCES: &[&str] =
    &["pch.cpp", "stdafx.cpp", "AssemblyInfo.cs", "module-info.java", "package-info.java"];
/// These are generated only where a project or a virtual environment stands beside them.
const BUILD_FOLDERS: &[&str] = &[
    "Debug",
    "Release",
    "x64",
    "x86",
    "ARM64",
    "obj",
    "bin",
    "ipch",
    "Properties",
    "Lib",
    "Scripts",
];

pub enum Node {
    Source(PathBuf),
    Header(PathBuf),
    /// A file in no known language.
    Other,
    /// A file or a folder that is hidden, or that a tool has generated.
    Litter,
    /// With the reason, in the user's language.
    Unreadable(String),
    /// A folder or an archive, by its entries' names.
    Folder(BTreeMap<String, Node>),
}

impl Node {
    /// What a file of this name is, given how to get a `path` at which it can be read.
    pub fn file<E>(
        name: &str,
        stated: Option<&Language>,
        path: impl FnOnce() -> Result<PathBuf, E>,
    ) -> Result<Self, E> {
        if is_source(name, stated) {
            path().map(Self::Source)
        } else if is_header(name) {
            path().map(Self::Header)
        } else {
            Ok(Self::Other)
        }
    }

    /// Marks what tools have generated in one person's work. A class itself is never pruned, since
    /// one student's name or project file says nothing of another's entry.
    pub fn pruned(self) -> Self {
        let Self::Folder(entries) = self else { return self };
        let has_project = entries.keys().any(|name| is_project(name) || name == "pyvenv.cfg");
        let is_among =
            |names: &[&str], name: &str| names.iter().any(|it| it.eq_ignore_ascii_case(name));
        let prune = |(name, node): (String, Self)| {
            let node = node.pruned();
            let is_generated = match node {
                Self::Folder(_) => {
                    node.is_environment() || has_project && is_among(BUILD_FOLDERS, &name)
                }
                _ => is_project(&name) || is_among(GENERATED_SOURCES, &name),
            };
            (name, if is_generated { Self::Litter } else { node })
        };
        Self::Folder(entries.into_iter().map(prune).collect())
    }

    /// A student may make a virtual environment, or run CMake, in the folder that holds the work.
    fn is_environment(&self) -> bool {
        let has = |name: &str| matches!(self, Self::Folder(entries) if entries.contains_key(name));
        (has("pyvenv.cfg") || has("CMakeCache.txt")) && !self.has_source()
    }

    /// Each file and empty folder at or below it, with its name, which starts with `name`.
    pub fn leaves(&self, name: &Path) -> Vec<(PathBuf, &Self)> {
        match self {
            Self::Folder(entries) if !entries.is_empty() => {
                entries.iter().flat_map(|(own, node)| node.leaves(&name.join(own))).collect()
            }
            _ => vec![(name.into(), self)],
        }
    }

    pub fn has_source(&self) -> bool {
        match self {
            Self::Folder(entries) => entries.values().any(Self::has_source),
            other => matches!(other, Self::Source(_)),
        }
    }
}

/// Two names may read the same once they are decoded, and neither must be lost.
pub fn add(entries: &mut BTreeMap<String, Node>, mut name: String, node: Node) {
    while entries.contains_key(&name) {
        name.insert(0, '_');
    }
    entries.insert(name, node);
}

pub fn is_project(name: &str) -> bool {
    has_extension(name, PROJECT_EXTENSIONS)
}

pub fn is_header(name: &str) -> bool {
    has_extension(name, &["h", "hh", "hpp", "hxx", "inc", "inl"])
}

/// With a `stated` language, so is any file but those that go with a source.
pub fn is_source(name: &str, stated: Option<&Language>) -> bool {
    Language::of(name.as_ref()).is_some()
        || stated.is_some() && (!is_companion(name) || has_extension(name, &["txt"]))
}

/// Whether a file is of a kind that is kept beside a source.
pub fn is_companion(name: &str) -> bool {
    let kinds = ["md", "txt", "in", "out", "ans", "class", "exe", "o", "iml", "json", "png", "jpg"];
    has_extension(name, &kinds) || is_header(name) || is_project(name) || is_notice(name)
}

/// Whether a file is about the folder, and is nobody's work.
pub fn is_notice(name: &str) -> bool {
    let has_stem =
        |stem| Path::new(name).file_stem().is_some_and(|it| it.eq_ignore_ascii_case(stem));
    has_stem("readme") || has_stem("license") || name == "index.html"
}
