//! The other files of a submission that a source needs. We find and copy them, so that no compiler
//! or program has to be let into the user's folder.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use crate::languages::Language;
use crate::text_form::read_text;

/// More files than this are a project, and no solution.
const MOST_DEPENDENCIES: usize = 64;
/// In a folder of more sources than this, one that is not named is taken to be other work.
const MOST_UNNAMED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dependency {
    /// Its path from the source's folder.
    pub name: PathBuf,
    pub text: String,
    /// The line of the source through which it is reached.
    pub line: usize,
    /// Whether no line imports it, so that it is built in only if the source does not build alone.
    pub is_linked: bool,
}

/// The files that a source may depend on.
#[derive(Clone)]
pub enum Neighbours {
    /// Those in its folder on the disk and below, but for other people's.
    InFolder { others: Vec<PathBuf> },
    /// Only these, each by its name and its path. `folder` is the source's own, among those names.
    Listed { folder: PathBuf, files: Arc<[(PathBuf, PathBuf)]> },
}

impl Neighbours {
    /// For the user's own source.
    pub const ALL: Self = Self::InFolder { others: Vec::new() };
}

/// The search for one source's dependencies.
pub(crate) struct Finder<'a> {
    pub source: &'a Path,
    pub language: &'static Language,
    pub neighbours: &'a Neighbours,
}

impl Finder<'_> {
    /// What the source imports, directly or not, and then what could be linked with it.
    pub fn dependencies(&self, text: &str) -> Vec<Dependency> {
        let mut found = Vec::new();
        self.add_imports(Path::new(""), text, None, &mut found);
        if self.language.links_sources {
            self.add_linked(text, &mut found);
        }
        found
    }

    /// `line` is the one through which the `importer` is reached, unless that is the source itself.
    fn add_imports(
        &self,
        importer: &Path,
        text: &str,
        line: Option<usize>,
        found: &mut Vec<Dependency>,
    ) {
        for (code, number) in text.lines().zip(1..) {
            for name in (self.language.imports)(code.trim(), importer) {
                let name = normalised(&name);
                if is_new(&name, found)
                    && let Some(text) = self.read(&name)
                {
                    let line = line.unwrap_or(number);
                    self.add(Dependency { name, text, line, is_linked: false }, found);
                }
            }
        }
    }

    fn add(&self, dependency: Dependency, found: &mut Vec<Dependency>) {
        found.push(dependency.clone());
        self.add_imports(&dependency.name, &dependency.text, Some(dependency.line), found);
    }

    /// The sources beside it that have no entry point: those that it names, or else all of a few.
    fn add_linked(&self, text: &str, found: &mut Vec<Dependency>) {
        let mut siblings: Vec<PathBuf> =
            self.files_in(Path::new("")).into_iter().map(|it| it.0).collect();
        siblings.retain(|name| self.language.extension_of(name).is_some());
        let mut add = |name: &PathBuf, line| {
            let text = is_new(name, found).then(|| self.read(name))??;
            let dependency = Dependency { name: name.clone(), text, line, is_linked: true };
            (!has_entry_point(&dependency.text)).then(|| {
                self.add(dependency.clone(), found);
                dependency
            })
        };
        let mut named: Vec<Dependency> =
            siblings.iter().filter_map(|name| add(name, line_naming(text, name)?)).collect();
        if named.is_empty() && siblings.len() <= MOST_UNNAMED {
            named.extend(siblings.iter().filter_map(|name| add(name, 1)));
        }
        while let Some(Dependency { text, line, .. }) = named.pop() {
            let further = siblings.iter().filter(|name| line_naming(&text, name).is_some());
            named.extend(further.filter_map(|name| add(name, line)));
        }
    }

    /// Case is ignored, as it was on most authors' machines.
    fn read(&self, name: &Path) -> Option<String> {
        let (wanted, files) = (name.file_name()?, self.files_in(name.parent()?));
        let exact = files.iter().find(|it| it.0 == wanted);
        let (_, path) =
            exact.or(files.iter().find(|it| it.0.as_os_str().eq_ignore_ascii_case(wanted)))?;
        Some(read_text(path).ok()?.0)
    }

    /// The name and the path of each neighbour in a folder, which is given from the source's own.
    fn files_in(&self, below: &Path) -> Vec<(PathBuf, PathBuf)> {
        let files: Vec<_> = match self.neighbours {
            Neighbours::InFolder { others } => {
                let others: Vec<PathBuf> =
                    others.iter().filter_map(|it| it.canonicalize().ok()).collect();
                let files = files_on_disk(self.source, below).unwrap_or_default();
                files.into_iter().filter(|it| !others.contains(&it.1)).collect()
            }
            Neighbours::Listed { folder, files } => {
                let wanted = normalised(&folder.join(below));
                let is_there = |name: &Path| normalised(&name.with_file_name("")) == wanted;
                files.iter().filter(|it| is_there(&it.0)).cloned().collect()
            }
        };
        let others = files.into_iter().filter(|it| it.1 != self.source);
        others.filter_map(|(name, path)| Some((name.file_name()?.into(), path))).collect()
    }
}

/// No link is followed out of the source's folder.
fn files_on_disk(source: &Path, below: &Path) -> Option<Vec<(PathBuf, PathBuf)>> {
    let home = std::path::absolute(source).ok()?.parent()?.canonicalize().ok()?;
    let is_inside = |path: &Path| path.canonicalize().is_ok_and(|it| it.starts_with(&home));
    let entries = Some(home.join(below)).filter(|it| is_inside(it))?.read_dir().ok()?.flatten();
    let is_neighbour = |entry: &std::fs::DirEntry| {
        let is_source = below.as_os_str().is_empty() && source.ends_with(entry.file_name());
        !is_source && (entry.file_type().is_ok_and(|it| it.is_file()) || is_inside(&entry.path()))
    };
    let mut files: Vec<_> =
        entries.filter(is_neighbour).map(|it| (it.file_name().into(), it.path())).collect();
    files.sort();
    Some(files)
}

/// An absolute name could lead our copy out of its folder.
fn is_new(name: &Path, found: &[Dependency]) -> bool {
    name.components().all(|it| matches!(it, Component::Normal(_) | Component::ParentDir))
        && found.len() < MOST_DEPENDENCIES
        && found.iter().all(|it| it.name != name)
}

/// Without `.`, and with `..` only at its start.
fn normalised(path: &Path) -> PathBuf {
    let mut result = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if result.file_name().is_some() => _ = result.pop(),
            other => result.push(other),
        }
    }
    result
}

/// The first line that has the file's stem as a word.
fn line_naming(text: &str, file: &Path) -> Option<usize> {
    let stem = file.file_stem()?;
    let names = |line: &str| line.split(is_separator).any(|word| word == stem);
    text.lines().position(names).map(|index| index + 1)
}

fn has_entry_point(text: &str) -> bool {
    ["main", "Main"].iter().flat_map(|name| text.match_indices(name)).any(|(start, name)| {
        (start == 0 || text[..start].ends_with(char::is_whitespace))
            && text[start + name.len()..].trim_start().starts_with('(')
    })
}

fn is_separator(character: char) -> bool {
    !character.is_alphanumeric() && character != '_'
}
