//! Keeps what a compiler made, under a digest of all that went into it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::languages::Recipe;
use crate::tool::Tool;

/// A folder for each version of the layout, so that no release misreads another's.
const VERSION: &str = "builds-v1";
/// The oldest are removed beyond this many, which take a few hundred megabytes.
const MOST_ENTRIES: usize = 1000;

pub struct CacheEntry {
    path: PathBuf,
}

impl CacheEntry {
    /// The `accidents` are paths in the recipe that differ between builds, and change nothing.
    pub fn of(cache: &Path, tool: &Tool, recipe: &Recipe, accidents: &[&Path]) -> Self {
        let word = |word: &OsString| {
            let without = |word: String, path: &&Path| word.replace(&*path.to_string_lossy(), "");
            accidents.iter().fold(word.to_string_lossy().into_owned(), without)
        };
        let installed = tool.path.metadata().and_then(|it| Ok((it.len(), it.modified()?))).ok();
        let toolchain = format!("{:?}", (&tool.path, installed, &tool.answer));
        let words: Vec<String> = recipe.build[1..].iter().map(word).collect();
        let files = recipe.files.iter().flat_map(|(name, text)| [name, text]);
        let mut digest = Sha256::new();
        for part in [&toolchain].into_iter().chain(&words).chain(files) {
            digest.update((part.len() as u64).to_le_bytes());
            digest.update(part);
        }
        let name: String = digest.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
        Self { path: cache.join(VERSION).join(name) }
    }

    /// Copies what was made into `folder`. Returns whether it was there.
    pub fn restore(&self, folder: &Path) -> bool {
        copy_files(&self.path, folder, |_| true).is_ok_and(|count| count > 0)
    }

    /// Keeps the files in `folder` that the recipe did not put there. An entry appears whole or not at all.
    pub fn store(&self, folder: &Path, recipe: &Recipe) -> io::Result<()> {
        let entries = self.path.with_file_name("");
        fs::create_dir_all(&entries)?;
        let draft = tempfile::tempdir_in(&entries)?;
        let is_made = |name: &Path| recipe.files.iter().all(|it| name != Path::new(&it.0));
        copy_files(folder, draft.path(), is_made)?;
        fs::rename(draft.path(), &self.path)?;
        remove_oldest(&entries)
    }
}

/// Returns their number. No link is followed.
fn copy_files(from: &Path, to: &Path, is_wanted: impl Fn(&Path) -> bool) -> io::Result<usize> {
    let mut count = 0;
    for entry in WalkDir::new(from) {
        let entry = entry?;
        let name = entry.path().strip_prefix(from).map_err(io::Error::other)?;
        if entry.file_type().is_file() && is_wanted(name) {
            let copy = to.join(name);
            fs::create_dir_all(copy.with_file_name(""))?;
            fs::copy(entry.path(), copy)?;
            count += 1;
        }
    }
    Ok(count)
}

fn remove_oldest(entries: &Path) -> io::Result<()> {
    let mut paths: Vec<PathBuf> = entries.read_dir()?.flatten().map(|it| it.path()).collect();
    if paths.len() > MOST_ENTRIES {
        paths.sort_by_cached_key(|path| path.metadata().and_then(|it| it.modified()).ok());
        for path in &paths[..MOST_ENTRIES / 10] {
            // It is moved away first, so that no one restores half of it.
            fs::rename(path, tempfile::tempdir_in(entries)?.path().join("old"))?;
        }
    }
    Ok(())
}
