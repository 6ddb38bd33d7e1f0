//! Writes a folder of files wholly or not at all.

use std::path::{Path, PathBuf};
use std::{fs, io};

use gridwalk_render::say;
use gridwalk_render::text::printable_path;

use super::failure::{Failure, Result};

/// The folder must be empty or absent.
pub fn fill(folder: &Path, files: &[(PathBuf, String)]) -> Result<()> {
    let existed = match folder.read_dir().map(|mut entries| entries.next()) {
        Ok(None) => true,
        Ok(Some(_)) => {
            return Err(Failure::Refused(say!("folder-not-empty", name = printable_path(folder))));
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => false,
        Err(error) => return Err(Failure::Write(folder.into(), error)),
    };
    stage(folder, files).map_err(|error| {
        if !existed {
            let _ = fs::remove_dir(folder);
        }
        Failure::Write(folder.into(), error)
    })
}

/// Writes to a hidden folder first, which a failure removes, and then moves everything up.
fn stage(folder: &Path, files: &[(PathBuf, String)]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let staging = tempfile::tempdir_in(folder)?;
    for (name, contents) in files {
        let path = staging.path().join(name);
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(path, contents)?;
    }
    let entries: Vec<_> = staging.path().read_dir()?.collect::<io::Result<_>>()?;
    entries.iter().try_for_each(|entry| fs::rename(entry.path(), folder.join(entry.file_name())))
}
