//! The temporary folders: one for a program, and in it a scratch folder for each warden's runs.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, thread};

use walkdir::WalkDir;

use super::streams::refill;
use crate::platform;

const PREFIX: &str = "gridwalk-judge-";

/// Dropping it removes the whole shared folder.
pub struct Folders {
    pub shared: PathBuf,
    pub scratch: PathBuf,
}

impl Folders {
    /// The first warden makes the shared folder, so it never exists without someone to remove it.
    pub fn new(shared: Option<&Path>) -> io::Result<Self> {
        let is_ours = |path: &Path| {
            path.file_name().is_some_and(|it| it.to_string_lossy().starts_with(PREFIX))
        };
        let shared = match shared {
            None => {
                let create = |root| tempfile::Builder::new().prefix(PREFIX).tempdir_in(root);
                let preferred = platform::ascii_temporary_root().and_then(|root| create(root).ok());
                platform::real_path(preferred.map_or_else(|| create(env::temp_dir()), Ok)?.keep())
            }
            Some(shared) if is_ours(shared) => shared.into(),
            Some(_) => return Err(ErrorKind::InvalidInput.into()),
        };
        let folders = Self { scratch: shared.join(format!("run-{}", std::process::id())), shared };
        fs::create_dir(&folders.scratch)?;
        Ok(folders)
    }

    /// A confined program may open `/dev/stdin` only if the file behind it lies in its own folder.
    /// On Windows a temporary file has a name, and would be in the way there.
    pub fn for_streams(&self) -> &Path {
        if cfg!(unix) { &self.scratch } else { &self.shared }
    }

    /// Leaves nothing in the scratch folder but `files`. The folder itself stays, because it is a
    /// worker's working folder.
    pub fn reset_scratch(&self, files: &[(PathBuf, String)]) -> io::Result<()> {
        platform::make_removable(&self.scratch).or_else(|_| fs::create_dir(&self.scratch))?;
        let mut missing: Vec<_> = files.iter().collect();
        for entry in fs::read_dir(&self.scratch)? {
            let (entry, before) = (entry?, missing.len());
            let (name, path) = (entry.file_name(), entry.path());
            // Making a file takes several times as long as writing over one. A link is never followed.
            if entry.file_type()?.is_file() {
                missing.retain(|it| it.0 != name || overwrite(&path, &it.1).is_err());
            }
            if missing.len() == before {
                fs::remove_file(&path).or_else(|_| remove_tree(&path))?;
            }
        }
        for (name, text) in missing {
            let path = self.scratch.join(name);
            if name.components().count() > 1 {
                fs::create_dir_all(path.with_file_name(""))?;
            }
            fs::write(path, text)?;
        }
        Ok(())
    }

    /// The space that the scratch folder's files take. Each counts as at least one block.
    pub fn scratch_size(&self) -> u64 {
        let entries = WalkDir::new(&self.scratch).min_depth(1).into_iter().flatten();
        entries.filter_map(|entry| entry.metadata().ok()).map(|it| it.len().max(4096)).sum()
    }
}

impl Drop for Folders {
    fn drop(&mut self) {
        // Another warden may still be stopping a program that writes there.
        for _ in 0..50 {
            if remove_tree(&self.shared).is_ok() {
                break;
            }
            thread::sleep(Duration::from_millis(10));
        }
    }
}

/// Fails unless the file is still one that a program can read and write.
fn overwrite(path: &Path, text: &str) -> io::Result<()> {
    refill(&mut File::options().read(true).write(true).open(path)?, text)
}

/// Removes a file or a folder, even one that a program made read-only. It follows no link.
pub fn remove_tree(path: &Path) -> io::Result<()> {
    let remove = || {
        let kind = fs::symlink_metadata(path)?.file_type();
        if !kind.is_symlink() {
            platform::make_removable(path)?;
        }
        if !kind.is_dir() {
            return fs::remove_file(path);
        }
        fs::read_dir(path)?.try_for_each(|entry| remove_tree(&entry?.path()))?;
        fs::remove_dir(path)
    };
    remove().or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
