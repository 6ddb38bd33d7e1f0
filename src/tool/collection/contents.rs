//! Finds the problems in one collection, which is a folder or an archive.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::path::{Path, PathBuf};

use gridwalk_jury::layout::is_litter;
use gridwalk_render::say;
use gridwalk_render::text::printable_path;
use tempfile::TempDir;

use crate::tool::archive_entries::{Format, file_name, unpack};
use crate::tool::failure::{Failure, Result};
use crate::tool::files::is_archive;

/// Where testcase.ac keeps the header, from the top of its repository.
pub const TESTLIB: &str = "third_party/testlib/testlib.h";
/// The folders that may hold the problems, from the top or from the one folder that wraps everything.
const SHELVES: [&str; 3] = ["testcase/boj/", "boj/", ""];

pub struct Collection {
    pub path: PathBuf,
    /// The folder that holds the problems, with a final `/` unless it is empty.
    shelf: String,
    pub numbers: BTreeSet<u32>,
}

impl Collection {
    pub fn open(path: &Path) -> Result<Self> {
        let is_folder = path.metadata().map_err(Failure::reading(path))?.is_dir();
        let shelves = match is_folder {
            true => shelves_in_folder(path),
            false if is_archive(path) && path.is_file() => shelves_in_archive(path)?,
            false => BTreeMap::new(),
        };
        let fullest = shelves.into_iter().max_by_key(|it| it.1.len()).filter(|it| !it.1.is_empty());
        let empty = || Failure::Refused(say!("collection-empty", name = printable_path(path)));
        fullest.map(|(shelf, numbers)| Self { path: path.into(), shelf, numbers }).ok_or_else(empty)
    }

    /// The problem's folder. From an archive it is unpacked with testlib, and lasts as long as the guard.
    pub fn folder_of(&self, number: u32) -> Result<(PathBuf, Option<TempDir>)> {
        let own = format!("{}{number}/", self.shelf);
        if self.path.is_dir() {
            return Ok((self.path.join(own), None));
        }
        let is_wanted = &mut |name: &str| {
            let name = tidied(name);
            name.starts_with(&own) || name.ends_with("testlib.h")
        };
        let unpacked = unpack(&self.path, is_wanted).map_err(refusal(&self.path))?;
        let folder =
            own.split('/').fold(unpacked.path().to_owned(), |path, it| path.join(file_name(it)));
        Ok((folder, Some(unpacked)))
    }
}

fn shelves_in_folder(top: &Path) -> BTreeMap<String, BTreeSet<u32>> {
    let folders = |below: &str| {
        let entries = top.join(below).read_dir().into_iter().flatten().flatten();
        let folders = entries.filter(|it| it.file_type().is_ok_and(|it| !it.is_file()));
        folders.filter_map(|it| it.file_name().into_string().ok()).filter(|it| !is_litter(it))
    };
    let mut wrappers =
        Vec::from_iter(folders("").filter(|it| number(it).is_none()).map(|it| it + "/"));
    wrappers.retain(|it| top.join(it).join(SHELVES[0]).is_dir());
    let shelves =
        SHELVES.map(String::from).into_iter().chain(wrappers.into_iter().map(|it| it + SHELVES[0]));
    shelves
        .map(|shelf| (shelf.clone(), folders(&shelf).filter_map(|it| number(&it)).collect()))
        .collect()
}

fn shelves_in_archive(path: &Path) -> Result<BTreeMap<String, BTreeSet<u32>>> {
    let mut shelves = BTreeMap::<String, BTreeSet<u32>>::new();
    let note = &mut |name: &str| {
        let name = tidied(name);
        let unwrapped = name.split_once('/').map_or("", |it| it.1);
        for (start, shelf) in
            [&name[..], unwrapped].into_iter().flat_map(|it| SHELVES.map(|shelf| (it, shelf)))
        {
            if let Some(rest) = start.strip_prefix(shelf)
                && let Some(number) = rest.split_once('/').and_then(|it| number(it.0))
            {
                shelves.entry(name[..name.len() - rest.len()].into()).or_default().insert(number);
                break;
            }
        }
        false
    };
    let file = File::open(path).map_err(Failure::reading(path))?;
    Format::of(&path.to_string_lossy())
        .for_each_of(&file, note, &mut |_| Ok(()))
        .map_err(refusal(path))?;
    shelves.retain(|shelf, _| !shelf.split('/').any(is_litter));
    Ok(shelves)
}

fn tidied(name: &str) -> String {
    name.trim_start_matches("./").replace('\\', "/")
}

fn number(name: &str) -> Option<u32> {
    name.parse().ok().filter(|it: &u32| it.to_string() == name)
}

fn refusal(path: &Path) -> impl FnOnce(String) -> Failure {
    move |reason| Failure::Refused(format!("{}: {reason}", printable_path(path)))
}
