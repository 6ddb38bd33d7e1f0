//! The list of the collections that have been added.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{env, fs};

use gridwalk_render::say;
use gridwalk_render::text::{printable, printable_path};
use serde::{Deserialize, Serialize};

use super::contents::Collection;
use crate::tool::failure::{Failure, Result};
use crate::tool::{files, folders};

const VERSION: u32 = 1;
const VARIABLE: &str = "GRIDWALK_COLLECTION";

#[derive(Serialize, Deserialize)]
pub struct Index {
    version: u32,
    /// The latest first, which is the order in which they are searched.
    pub collections: Vec<Listing>,
}

#[derive(Serialize, Deserialize)]
pub struct Listing {
    pub name: String,
    pub path: PathBuf,
    /// Whether the path is our own copy of an archive.
    is_copy: bool,
}

impl Index {
    pub fn read() -> Result<Self> {
        let empty = Self { version: VERSION, collections: Vec::new() };
        let Ok(path) = path() else { return Ok(empty) };
        let text = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(empty),
            read => read.map_err(Failure::reading(&path))?,
        };
        let index = serde_json::from_slice::<Self>(&text).ok().filter(|it| it.version == VERSION);
        index.ok_or_else(|| {
            Failure::Refused(say!("collections-unreadable", name = printable_path(&path)))
        })
    }

    /// The one that the environment names in place.
    pub fn named_by_variable() -> Option<Listing> {
        let path = env::var_os(VARIABLE).filter(|it| !it.is_empty())?;
        Some(Listing { name: VARIABLE.into(), path: path.into(), is_copy: false })
    }

    /// Every collection, in the order in which they are searched.
    pub fn open_all() -> Result<Vec<Collection>> {
        let listings = Self::named_by_variable().into_iter().chain(Self::read()?.collections);
        listings.map(|it| it.open()).collect()
    }

    /// It takes the place of one with the same name, which is returned. A folder is used where it is.
    /// An archive is copied, since a download is soon tidied away.
    pub fn add(mut self, collection: &Collection) -> Result<String> {
        let given = collection.path.canonicalize().map_err(Failure::reading(&collection.path))?;
        let file_name =
            given.file_name().unwrap_or(given.as_os_str()).to_string_lossy().into_owned();
        let is_copy = !given.is_dir();
        let name =
            files::archive_stem(&file_name).filter(|_| is_copy).unwrap_or(&file_name).to_owned();
        let copies = path()?.with_file_name("collections");
        fs::create_dir_all(&copies).map_err(Failure::writing(&copies))?;
        let path = if is_copy { copies.join(&file_name) } else { given.clone() };
        if is_copy {
            let bytes = fs::read(&given).map_err(Failure::reading(&given))?;
            files::replace(&path, bytes).map_err(Failure::writing(&path))?;
        }
        let replaced = Vec::from_iter(self.collections.extract_if(.., |it| it.name == name));
        self.collections.insert(0, Listing { name: name.clone(), path: path.clone(), is_copy });
        self.write()?;
        replaced
            .iter()
            .filter(|it| it.path != path)
            .try_for_each(Listing::delete_copy)
            .map(|()| name)
    }

    /// The user's own folder or archive is left alone.
    pub fn remove(mut self, name: &str) -> Result<()> {
        let is_it = |it: &mut Listing| {
            it.name == name
                || it.path.file_name().is_some_and(|it| it == name)
                || same_file::is_same_file(&it.path, name).unwrap_or(false)
        };
        let removed = Vec::from_iter(self.collections.extract_if(.., is_it));
        if removed.is_empty() {
            return Err(Failure::Refused(say!("collection-unknown", name = printable(name))));
        }
        self.write()?;
        removed.iter().try_for_each(Listing::delete_copy)
    }

    fn write(&self) -> Result<()> {
        let path = path()?;
        let written = serde_json::to_string_pretty(self)
            .map_err(Into::into)
            .and_then(|it| files::replace(&path, it));
        written.map_err(Failure::writing(&path))
    }
}

impl Listing {
    pub fn open(&self) -> Result<Collection> {
        Collection::open(&self.path).map_err(|failure| {
            Failure::Refused(say!(
                "collection-broken",
                name = printable(&self.name),
                reason = failure.reason()
            ))
        })
    }

    fn delete_copy(&self) -> Result<()> {
        let path: &Path = &self.path;
        if self.is_copy && path.exists() {
            fs::remove_file(path).map_err(Failure::writing(path))
        } else {
            Ok(())
        }
    }
}

fn path() -> Result<PathBuf> {
    let folder = folders::data().ok_or_else(|| Failure::Refused(say!("no-home")))?;
    Ok(folder.join("collections.json"))
}
