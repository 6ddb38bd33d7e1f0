//! The entries of a zip or of a `.tar.gz` in their order, and what their names mean.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek};
use std::path::Path;

use flate2::bufread::MultiGzDecoder;
use gridwalk_judge::{MEGABYTE, decoded};
use gridwalk_jury::layout::is_litter;
use gridwalk_render::input_error::cause;
use gridwalk_render::say;
use tempfile::TempDir;
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;
use zip::result::ZipError;

/// A tar is read through from its start, so this bounds the time that one can take.
const MOST_TAR_MEGABYTES: u64 = 16 * 1024;

const MOST_UNPACKED_MEGABYTES: u64 = 1024;
/// Each unpacked file takes at least this many bytes.
const BLOCK: u64 = 4096;

#[derive(Clone, Copy)]
pub enum Format {
    Zip,
    TarGz,
}

pub struct ArchiveEntry<'a> {
    name: Vec<u8>,
    pub is_folder: bool,
    /// As it is declared.
    pub size: u64,
    /// Or why it cannot be read.
    pub contents: Result<&'a mut dyn Read, String>,
}

/// What is done with each entry. An error ends the reading.
type Visit<'a> = &'a mut dyn FnMut(ArchiveEntry) -> Result<(), String>;

type Filter<'a> = &'a mut dyn FnMut(&str) -> bool;

impl ArchiveEntry<'_> {
    /// Its path, without any part that could lead out of the archive.
    pub fn parts(&self) -> Vec<String> {
        let name = name_from(&self.name);
        name.split(['/', '\\'])
            .filter(|part| !["", ".", ".."].contains(part))
            .map(String::from)
            .collect()
    }
}

impl Format {
    pub fn of(name: &str) -> Self {
        if name.to_ascii_lowercase().ends_with(".zip") { Self::Zip } else { Self::TarGz }
    }

    /// An error is in the user's language.
    pub fn for_each(self, file: &File, visit: Visit) -> Result<(), String> {
        self.for_each_of(file, &mut |_| true, visit)
    }

    /// Only the entries with a wanted name are opened, which in a large zip saves most of the time.
    pub fn for_each_of(
        self,
        mut file: &File,
        is_wanted: Filter,
        visit: Visit,
    ) -> Result<(), String> {
        file.rewind().map_err(|error| complaint(&error))?;
        match self {
            Self::Zip => for_each_in_zip(file, is_wanted, visit),
            Self::TarGz => {
                for_each_in_tar(file, &mut |entry| match is_wanted(&name_from(&entry.name)) {
                    true => visit(entry),
                    false => Ok(()),
                })
            }
        }
    }
}

/// Unpacks the wanted files into a temporary folder.
pub fn unpack(archive: &Path, is_wanted: Filter) -> Result<TempDir, String> {
    let failed = |error| complaint(&error);
    let file = File::open(archive).map_err(failed)?;
    let (folder, mut room) = (
        TempDir::with_prefix("gridwalk-problem-").map_err(failed)?,
        MOST_UNPACKED_MEGABYTES * MEGABYTE,
    );
    Format::of(&archive.to_string_lossy()).for_each_of(&file, is_wanted, &mut |entry| {
        let parts = entry.parts();
        // A package's time limit is in a hidden file.
        if entry.is_folder || parts.iter().any(|it| is_litter(it) && it != ".timelimit") {
            return Ok(());
        }
        let too_large = || say!("zip-too-large", megabytes = MOST_UNPACKED_MEGABYTES);
        room = room.checked_sub(entry.size.max(BLOCK)).ok_or_else(too_large)?;
        let path = parts.iter().fold(folder.path().to_owned(), |path, it| path.join(file_name(it)));
        let mut contents = entry.contents?.take(entry.size.saturating_add(1));
        fs::create_dir_all(path.with_file_name("")).map_err(failed)?;
        File::create(path)
            .and_then(|mut it| io::copy(&mut contents, &mut it))
            .map(drop)
            .map_err(failed)
    })?;
    Ok(folder)
}

/// Without the characters that Windows refuses or takes for a drive.
pub fn file_name(part: &str) -> String {
    part.replace(|it: char| it.is_control() || r#"<>:"|?*"#.contains(it), "_")
}

fn for_each_in_zip(file: &File, is_wanted: Filter, visit: Visit) -> Result<(), String> {
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(zip_complaint)?;
    for index in 0..archive.len() {
        if !archive.name_for_index(index).is_some_and(&mut *is_wanted) {
            continue;
        }
        let raw = archive.by_index_raw(index).map_err(zip_complaint)?;
        let (name, size, is_link) = (raw.name_raw().to_vec(), raw.size(), raw.is_symlink());
        drop(raw);
        let mut opened = archive.by_index(index).map_err(zip_complaint);
        let contents = match &mut opened {
            _ if is_link => Err(say!("class-link")),
            Ok(contents) => Ok(contents as &mut dyn Read),
            Err(reason) => Err(reason.clone()),
        };
        visit(ArchiveEntry {
            is_folder: name.ends_with(b"/") || name.ends_with(b"\\"),
            name,
            size,
            contents,
        })?;
    }
    Ok(())
}

fn for_each_in_tar(file: &File, visit: Visit) -> Result<(), String> {
    let bytes = MultiGzDecoder::new(BufReader::new(file)).take(MOST_TAR_MEGABYTES * MEGABYTE);
    let mut archive = tar::Archive::new(bytes);
    for entry in archive.entries().map_err(|error| complaint(&error))? {
        let mut entry = entry.map_err(|error| complaint(&error))?;
        let (name, size, kind) =
            (entry.path_bytes().into(), entry.size(), entry.header().entry_type());
        if size > MOST_TAR_MEGABYTES * MEGABYTE {
            return Err(say!("zip-too-large", megabytes = MOST_TAR_MEGABYTES));
        } else if !kind.is_pax_global_extensions() {
            let is_link = kind.is_symlink() || kind.is_hard_link();
            let contents =
                if is_link { Err(say!("class-link")) } else { Ok(&mut entry as &mut dyn Read) };
            visit(ArchiveEntry { name, is_folder: kind.is_dir(), size, contents })?;
        }
    }
    Ok(())
}

/// An error without the system's code comes from the archive's own bytes.
pub fn complaint(error: &io::Error) -> String {
    match error.raw_os_error() {
        Some(_) => say!("class-unreadable", cause = cause(error)),
        None => say!("zip-damaged"),
    }
}

fn zip_complaint(error: ZipError) -> String {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => say!("zip-locked"),
        ZipError::Io(error) => complaint(&error),
        _ => say!("zip-damaged"),
    }
}

/// macOS takes a Korean name's syllables apart.
pub fn name_from(bytes: &[u8]) -> String {
    decoded(bytes).0.nfc().collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_korean_name_is_read_however_short_it_is() {
        for name in
            ["홍길동", "김", "이몽룡.py", "뱀.c", "과제1_최민수", "거북이", "박지성", "똠방각하"]
        {
            assert_eq!(super::name_from(&encoding_rs::EUC_KR.encode(name).0), name);
            assert_eq!(super::name_from(name.as_bytes()), name);
        }
    }
}
