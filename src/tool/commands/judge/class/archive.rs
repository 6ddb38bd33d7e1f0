//! Unpacks the sources in an archive. Each file gets a numbered folder of ours, so no name in the
//! archive can lead anywhere else.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;

use gridwalk_judge::MEGABYTE;
use gridwalk_jury::layout::is_litter;
use gridwalk_render::say;
use gridwalk_render::text::printable;
use gridwalk_runner::{Language, MOST_SOURCE_BYTES};
use tempfile::TempDir;

use super::tree::{self, Node};
use crate::tool::archive_entries::{ArchiveEntry, Format, complaint, file_name};
use crate::tool::files::is_archive;

/// For one archive. Litter does not count.
const MOST_ENTRIES: u64 = 20_000;
const MOST_MEGABYTES: u64 = 1024;
/// For all of them together.
const MOST_ENTRIES_IN_ALL: u64 = 500_000;
const MOST_MEGABYTES_IN_ALL: u64 = 4096;
/// A class, a student, and a project that the student zipped.
const MOST_NESTING: usize = 3;
const MOST_FOLDER_DEPTH: usize = 32;

/// Dropping it removes all that was unpacked.
pub struct Unpacker {
    language: Option<&'static Language>,
    root: Option<TempDir>,
    files: usize,
    entries: u64,
    bytes: u64,
    nesting: usize,
}

/// A file or a folder in an archive.
struct Member {
    parts: Vec<String>,
    /// The bytes that unpacking it takes.
    cost: u64,
    /// `None` until it has been unpacked, unless it need not be.
    node: Option<Node>,
}

impl Unpacker {
    pub fn new(language: Option<&'static Language>) -> Self {
        Self { language, root: None, files: 0, entries: 0, bytes: 0, nesting: 0 }
    }

    pub fn unpack(&mut self, name: &str, file: &File) -> Node {
        self.nesting += 1;
        let node = self.archive(Format::of(name), file).unwrap_or_else(Node::Unreadable);
        self.nesting -= 1;
        node
    }

    /// The limits are checked on the declared sizes, and no more than those is ever read.
    fn archive(&mut self, format: Format, file: &File) -> Result<Node, String> {
        if self.nesting > MOST_NESTING {
            return Err(say!("zip-too-deep"));
        }
        let mut members = Vec::new();
        format.for_each(file, &mut |entry| {
            members.push(self.member(&entry));
            let is_within = self.entries + members.len() as u64 <= MOST_ENTRIES_IN_ALL;
            is_within.then_some(()).ok_or_else(|| say!("zip-too-many", most = MOST_ENTRIES_IN_ALL))
        })?;
        self.entries += members.len() as u64;
        shed(&mut members, MOST_ENTRIES, |_| 1, &say!("zip-too-many", most = MOST_ENTRIES));
        let room = (MOST_MEGABYTES_IN_ALL * MEGABYTE)
            .saturating_sub(self.bytes)
            .min(MOST_MEGABYTES * MEGABYTE);
        shed(&mut members, room, |it| it.cost, &say!("zip-too-large", megabytes = room / MEGABYTE));

        let mut remaining = members.iter_mut();
        format.for_each(file, &mut |entry| {
            if let Some(Member { parts, node: node @ None, .. }) = remaining.next() {
                let name = parts.last().map_or("", String::as_str);
                *node = Some(self.file(name, entry).unwrap_or_else(Node::Unreadable));
            }
            Ok(())
        })?;
        Ok(folder(members))
    }

    fn member(&self, entry: &ArchiveEntry) -> Member {
        let mut parts = entry.parts();
        let own = parts.last().cloned().unwrap_or_default();
        let is_text = tree::is_source(&own, self.language) || tree::is_header(&own);
        let node = if let Some(index) = parts.iter().position(|part| is_litter(part)) {
            parts.truncate(index + 1);
            Some(Node::Litter)
        } else if parts.len() > MOST_FOLDER_DEPTH {
            parts.truncate(MOST_FOLDER_DEPTH);
            Some(Node::Unreadable(say!("zip-too-deep")))
        } else if entry.is_folder {
            Some(Node::Folder(BTreeMap::new()))
        } else if is_archive(&own) {
            None
        } else if is_text && entry.size > MOST_SOURCE_BYTES {
            let megabytes = MOST_SOURCE_BYTES / MEGABYTE;
            Some(Node::Unreadable(say!(
                "source-too-large",
                name = printable(&own),
                megabytes = megabytes
            )))
        } else {
            (!is_text).then_some(Node::Other)
        };
        Member { parts, cost: if node.is_none() { entry.size } else { 0 }, node }
    }

    fn file(&mut self, name: &str, entry: ArchiveEntry) -> Result<Node, String> {
        let mut contents = entry.contents?.take(entry.size.saturating_add(1));
        let node = if is_archive(name) {
            tempfile::tempfile().and_then(|mut copy| {
                io::copy(&mut contents, &mut copy)?;
                Ok(self.unpack(name, &copy))
            })
        } else {
            self.bytes += entry.size;
            Node::file(name, self.language, || self.copy(name, &mut contents))
        };
        node.map_err(|error| complaint(&error))
    }

    fn copy(&mut self, name: &str, contents: &mut dyn Read) -> io::Result<PathBuf> {
        let root = self.root.take().map_or_else(|| TempDir::with_prefix("gridwalk-class-"), Ok)?;
        self.files += 1;
        let folder = self.root.insert(root).path().join(self.files.to_string());
        fs::create_dir(&folder)?;
        let path = folder.join(file_name(name));
        io::copy(contents, &mut File::create_new(&path)?).map(|_| path)
    }
}

/// Gives up the archive's heaviest entries until the rest weigh at most `limit`, so that one student
/// cannot cost the others their rows. An entry is a file or a whole folder, at the top or in
/// the one folder that holds everything.
fn shed(members: &mut [Member], limit: u64, weight: impl Fn(&Member) -> u64, reason: &str) {
    let mut counted: Vec<&mut Member> = members.iter_mut().collect();
    counted.retain(|it| !matches!(it.node, Some(Node::Litter | Node::Unreadable(_))));
    let mut names = counted.iter().filter_map(|it| it.parts.first());
    let is_shared = names.next().is_some_and(|first| names.all(|other| other == first));
    let level = usize::from(is_shared);
    let mut entries = BTreeMap::<Option<String>, Vec<&mut Member>>::new();
    for member in counted {
        entries.entry(member.parts.get(level).cloned()).or_default().push(member);
    }
    let total =
        |entry: &Vec<&mut Member>| entry.iter().map(|it| u128::from(weight(it))).sum::<u128>();
    let mut entries: Vec<_> = entries.into_values().collect();
    entries.sort_by_cached_key(total);
    let mut kept = 0;
    for entry in entries {
        kept += total(&entry);
        for member in entry.into_iter().filter(|_| kept > u128::from(limit)) {
            member.parts.truncate(level + 1);
            member.node = Some(Node::Unreadable(reason.into()));
        }
    }
}

fn folder(members: Vec<Member>) -> Node {
    let (mut entries, mut below) = (BTreeMap::new(), BTreeMap::<String, Vec<Member>>::new());
    for mut member in members.into_iter().filter(|it| !it.parts.is_empty()) {
        let name = member.parts.remove(0);
        match member.node {
            Some(Node::Folder(ref inner)) if inner.is_empty() && !is_archive(&name) => {
                below.entry(name).or_default().push(member);
            }
            _ if !member.parts.is_empty() => below.entry(name).or_default().push(member),
            // Many members stand for one folder that was cut off.
            Some(node @ (Node::Litter | Node::Unreadable(_))) => {
                _ = entries.entry(name).or_insert(node)
            }
            node => tree::add(&mut entries, name, node.unwrap_or(Node::Other)),
        }
    }
    for (name, members) in below {
        if !matches!(entries.get(&name), Some(Node::Unreadable(_))) {
            tree::add(&mut entries, name, folder(members));
        }
    }
    Node::Folder(entries)
}
