//! Reads a folder on the disk into a tree. Nothing that cannot be read stops the rest.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use gridwalk_jury::layout::is_litter;
use gridwalk_render::input_error::cause;
use gridwalk_render::say;
use gridwalk_runner::Language;

use super::archive::Unpacker;
use super::tree::{self, Node};
use crate::tool::archive_entries::name_from;
use crate::tool::files::is_archive;

pub struct Lister<'a> {
    pub language: Option<&'static Language>,
    /// Our own files, which may be written into the class's folder.
    pub outputs: &'a [PathBuf],
    pub unpacker: &'a mut Unpacker,
}

impl Lister<'_> {
    /// A path that the user gave is a source, whatever its name.
    pub fn given(&mut self, path: &Path) -> Node {
        match path.is_dir() || is_archive(path) {
            true => self.node(path, path.is_dir(), None),
            false => Node::Source(path.into()),
        }
    }

    /// `owner` is the entry of the class in which it lies.
    fn node(&mut self, path: &Path, is_folder: bool, owner: Option<&Path>) -> Node {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let node = if is_folder {
            self.folder(path, owner)
        } else if is_archive(path) && path.is_file() {
            File::open(path).map(|file| self.unpacker.unpack(&name, &file))
        } else {
            path.metadata().and_then(|_| Node::file(&name, self.language, || Ok(path.into())))
        };
        node.unwrap_or_else(|error| {
            Node::Unreadable(say!("class-unreadable", cause = cause(&error)))
        })
    }

    /// Links to folders are not followed, and no link is followed out of its owner's work.
    fn folder(&mut self, path: &Path, owner: Option<&Path>) -> io::Result<Node> {
        let mut entries = BTreeMap::new();
        let mut listed = path.read_dir()?.collect::<io::Result<Vec<_>>>()?;
        listed.sort_by_key(|entry| entry.file_name());
        for entry in listed.into_iter().filter(|it| !is_among(self.outputs, &it.path())) {
            let (name, path) = (name_from(entry.file_name().as_encoded_bytes()), entry.path());
            let kind = entry.file_type()?;
            let node = if is_litter(&name) {
                Node::Litter
            } else if kind.is_symlink() && owner.is_some_and(|it| leads_out(&path, it)) {
                Node::Unreadable(say!("class-link"))
            } else {
                self.node(&path, kind.is_dir(), owner.or(Some(&path)))
            };
            tree::add(&mut entries, name, node);
        }
        Ok(Node::Folder(entries))
    }
}

/// Opening a named pipe to compare it would block.
fn is_among(outputs: &[PathBuf], path: &Path) -> bool {
    let is_same = |output: &PathBuf| same_file::is_same_file(output, path).unwrap_or(false);
    (path.is_file() || path.is_dir()) && outputs.iter().any(is_same)
}

fn leads_out(link: &Path, folder: &Path) -> bool {
    let real = link.canonicalize().ok().zip(folder.canonicalize().ok());
    real.is_some_and(|(target, folder)| !target.starts_with(folder))
}
