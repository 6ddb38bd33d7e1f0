//! Tells files by their names, and writes them whole or not at all, never at the cost of another.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// Fails if the folder of `path` is missing, or if it is there and may not be written.
pub fn check_writable(path: &Path) -> io::Result<()> {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).map(fs::metadata).transpose()?;
    match fs::metadata(path) {
        // The flag is looked at too, because the superuser can open any file.
        Ok(metadata) if metadata.permissions().readonly() => {
            Err(ErrorKind::PermissionDenied.into())
        }
        Ok(metadata) if metadata.is_file() => File::options().append(true).open(path).map(drop),
        _ => Ok(()),
    }
}

/// Replaces the file at `path`, and keeps its permissions. Writing through a link keeps the link.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    check_writable(path)?;
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let file = draft(&target, contents.as_ref())?;
    if let Ok(metadata) = fs::metadata(&target) {
        file.as_file().set_permissions(metadata.permissions())?;
    }
    file.persist(&target).map(drop).map_err(|failure| failure.error)
}

/// Whether `path` could be given these contents without losing any others.
pub fn is_free_for(path: &Path, contents: &str) -> bool {
    match fs::symlink_metadata(path) {
        Ok(metadata) => {
            metadata.is_file() && fs::read(path).is_ok_and(|held| held == contents.as_bytes())
        }
        Err(_) => true,
    }
}

/// Creates the file unless one is there, in one step that no other process can come between.
/// Returns whether `path` now has these contents.
pub fn create(path: &Path, contents: &str) -> io::Result<bool> {
    match draft(&std::path::absolute(path)?, contents.as_bytes())?.persist_noclobber(path) {
        Ok(_) => Ok(true),
        Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => {
            Ok(is_free_for(path, contents))
        }
        Err(failure) => Err(failure.error),
    }
}

/// A temporary file beside `target`, with the permissions of any new file.
fn draft(target: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(target);
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(contents)?;
    Ok(file)
}

pub fn has_extension(name: impl AsRef<Path>, extensions: &[&str]) -> bool {
    name.as_ref()
        .extension()
        .is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// The name without its ending, if it is that of an archive that we can open.
pub fn archive_stem(name: &str) -> Option<&str> {
    [".zip", ".tar.gz", ".tgz"].iter().find_map(|ending| {
        let (stem, own) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        own.eq_ignore_ascii_case(ending).then_some(stem)
    })
}

pub fn is_archive(name: impl AsRef<Path>) -> bool {
    archive_stem(&name.as_ref().to_string_lossy()).is_some()
}
