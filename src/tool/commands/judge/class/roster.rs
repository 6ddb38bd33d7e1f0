//! Who gets a row, and with which files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridwalk_render::say;
use gridwalk_render::text::{printable, printable_path};
use gridwalk_runner::Neighbours;

use super::course_export::{self, Upload};
use super::tree::{self, Node};
use crate::tool::files::{archive_stem, has_extension, is_archive};

/// How many files a message names.
const MOST_NAMED: usize = 8;

pub struct Roster<'a> {
    /// All the paths that the user gave.
    given: &'a [PathBuf],
    is_by_student: bool,
    pub members: Vec<Member>,
    /// What gets no row, by the reason.
    passed_over: BTreeMap<String, Vec<String>>,
}

/// A student, or else one file.
pub struct Member {
    pub student: Option<String>,
    pub name: PathBuf,
    /// Or why there is none.
    pub sources: Result<Vec<File>, String>,
    pub remarks: Vec<String>,
}

pub struct File {
    /// Its place in the class.
    pub name: PathBuf,
    /// The same, without what a course system has added to its name.
    pub alias: PathBuf,
    pub path: PathBuf,
    pub neighbours: Neighbours,
}

/// A file or an empty folder, by its name and its alias.
type Leaf<'n> = (PathBuf, PathBuf, &'n Node);

impl<'a> Roster<'a> {
    pub fn new(given: &'a [PathBuf], is_by_student: bool) -> Self {
        Self { given, is_by_student, members: Vec::new(), passed_over: BTreeMap::new() }
    }

    /// Adds what the user gave as `name`.
    pub fn add(&mut self, name: &Path, node: Node) {
        match node {
            Node::Folder(entries) => self.add_class(name, entries),
            other => {
                let student = self.is_by_student.then(|| bare_name(name, &other));
                let mut member = Member::of(student, name, &leaves(&other, name, name), &[]);
                for file in member.sources.iter_mut().flatten() {
                    file.neighbours = Neighbours::InFolder { others: self.given.into() };
                }
                self.members.push(member);
            }
        }
    }

    /// A sentence for each reason.
    pub fn passed_over(&self) -> Vec<String> {
        let sentence = |(reason, names): (&String, &Vec<String>)| {
            say!("class-passed-over", reason = reason, names = names.join(", "))
        };
        self.passed_over.iter().map(sentence).collect()
    }

    fn add_class(&mut self, name: &Path, mut entries: BTreeMap<String, Node>) {
        for (own, _) in entries.extract_if(.., |_, node| matches!(node, Node::Litter)) {
            self.pass_over(own.as_ref(), say!("passed-over-litter"));
        }
        let names: Vec<String> = entries.keys().cloned().collect();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        let uploads = course_export::uploads(name, &names);
        // Zipping a folder puts everything in one more.
        if let [only] = names[..]
            && uploads.is_none()
            && is_archive(name)
            && !is_archive(only)
            && let Some(Node::Folder(inner)) = entries.get_mut(only)
        {
            return self.add_class(&name.join(only), std::mem::take(inner));
        }
        match uploads {
            Some(uploads) => self.add_export(name, entries, uploads),
            None if self.is_by_student => {
                entries.into_iter().for_each(|it| self.add_entry(name, it))
            }
            None => self.add_each_file(name, &Node::Folder(entries).pruned()),
        }
    }

    /// An export says who handed in what, so it always has a row for each student.
    fn add_export(
        &mut self,
        class: &Path,
        entries: BTreeMap<String, Node>,
        uploads: Vec<Option<Upload>>,
    ) {
        let mut students = BTreeMap::<(&str, &str), Vec<(Upload, String, Node)>>::new();
        for ((own, node), upload) in entries.into_iter().zip(uploads) {
            match upload {
                Some(it) => {
                    students.entry((it.student, it.id)).or_default().push((it, own, node.pruned()))
                }
                None => self.add_entry(class, (own, node)),
            }
        }
        for (&(student, id), work) in &students {
            let has_namesake = students.keys().any(|it| it.0 == student && it.1 != id);
            let label = if has_namesake { format!("{student} ({id})") } else { student.into() };
            // Every upload may set the mark, but only the latest of each name is there to be imported.
            let (mut files, mut latest) = (Vec::new(), Vec::new());
            for (upload, own, node) in work {
                let (given, number) = course_export::version_of(upload.file);
                let mut versions = work.iter().map(|it| course_export::version_of(it.0.file));
                let is_latest = versions.all(|other| other.0 != given || other.1 <= number);
                let found = leaves(node, &class.join(own), &class.join(student).join(given));
                latest.extend(found.iter().filter(|_| is_latest).cloned());
                files.extend(found);
            }
            let label = Some(self.prefix(class) + &printable(&label));
            let mut member = Member::of(label, &class.join(&work[0].1), &files, &latest);
            member.remarks.extend(work[0].0.is_late.then(|| say!("class-late")));
            self.members.push(member);
        }
    }

    fn add_entry(&mut self, class: &Path, (own, node): (String, Node)) {
        let (name, node) = (class.join(&own), node.pruned());
        if tree::is_notice(&own) && !node.has_source() {
            return self.pass_over(own.as_ref(), say!("passed-over-notice"));
        }
        let (student, files) =
            (self.prefix(class) + &bare_name(&name, &node), leaves(&node, &name, &name));
        self.members.push(Member::of(Some(student), &name, &files, &files));
    }

    /// A source may use the files of its own entry of the class, and the headers beside that entry.
    fn add_each_file(&mut self, class: &Path, node: &Node) {
        let Node::Folder(entries) = node else { return };
        let headers = entries.iter().filter(|it| matches!(it.1, Node::Header(_)));
        let headers: Vec<Leaf> =
            headers.map(|(own, it)| (class.join(own), class.join(own), it)).collect();
        for (own, node) in entries {
            let name = class.join(own);
            match node {
                Node::Litter => self.pass_over(own.as_ref(), say!("passed-over-litter")),
                Node::Header(_) => self.pass_over(own.as_ref(), say!("passed-over-companion")),
                Node::Other if tree::is_notice(own) => {
                    self.pass_over(own.as_ref(), say!("passed-over-notice"))
                }
                _ => self.add_files(
                    &name,
                    node,
                    &[leaves(node, &name, &name), headers.clone()].concat(),
                ),
            }
        }
    }

    /// One member for each source, and for whatever stands where a source would be expected.
    fn add_files(&mut self, name: &Path, node: &Node, neighbours: &[Leaf]) {
        let entries = match node {
            Node::Folder(entries) if node.has_source() => entries,
            _ => {
                return self.members.push(Member::of(
                    None,
                    name,
                    &leaves(node, name, name),
                    neighbours,
                ));
            }
        };
        for (own, node) in entries {
            match node {
                Node::Litter => {}
                Node::Header(_) | Node::Other if tree::is_companion(own) => {
                    self.pass_over(&name.join(own), say!("passed-over-companion"));
                }
                _ => self.add_files(&name.join(own), node, neighbours),
            }
        }
    }

    fn pass_over(&mut self, name: &Path, reason: String) {
        self.passed_over.entry(reason).or_default().push(printable_path(name));
    }

    /// If there are several classes, a student's name starts with that of the class.
    fn prefix(&self, class: &Path) -> String {
        let name = bare_name(class, &Node::Folder(BTreeMap::new()));
        if self.given.len() > 1 { name + "/" } else { String::new() }
    }
}

impl Member {
    /// Its name in the table.
    pub fn label(&self) -> String {
        self.student.clone().unwrap_or_else(|| printable_path(&self.name))
    }

    fn of(student: Option<String>, name: &Path, own: &[Leaf], neighbours: &[Leaf]) -> Self {
        let readable = |(_, alias, node): &Leaf| match node {
            Node::Source(path) | Node::Header(path) => Some((alias.clone(), path.clone())),
            _ => None,
        };
        let files: Arc<[_]> = neighbours.iter().filter_map(readable).collect();
        let (mut sources, mut remarks) = (Vec::new(), Vec::new());
        for (name, alias, node) in own.iter().cloned() {
            match node {
                Node::Source(path) => {
                    let neighbours = Neighbours::Listed {
                        folder: alias.with_file_name(""),
                        files: files.clone(),
                    };
                    sources.push(File { name, alias, path: path.clone(), neighbours });
                }
                Node::Unreadable(reason) => {
                    remarks.push(say!("class-left-out", name = own_name(&name), reason = reason));
                }
                _ => {}
            }
        }
        remarks.truncate(if sources.is_empty() { 0 } else { MOST_NAMED });
        let sources = if sources.is_empty() { Err(absence(name, own)) } else { Ok(sources) };
        Self { student, name: name.into(), sources, remarks }
    }
}

fn leaves<'n>(node: &'n Node, name: &Path, alias: &Path) -> Vec<Leaf<'n>> {
    let aliases = node.leaves(alias).into_iter().map(|it| it.0);
    node.leaves(name)
        .into_iter()
        .zip(aliases)
        .map(|((name, leaf), alias)| (name, alias, leaf))
        .collect()
}

/// Why the entry called `name` has no source.
fn absence(name: &Path, leaves: &[Leaf]) -> String {
    let unreadable = leaves.iter().find_map(|(_, _, leaf)| match leaf {
        Node::Unreadable(reason) => Some(reason.clone()),
        _ => None,
    });
    let is_shown = |(_, alias, node): &&Leaf| {
        !matches!(node, Node::Folder(_)) && !own_name(alias).starts_with('.')
    };
    let others: Vec<String> = leaves.iter().filter(is_shown).map(|it| own_name(&it.1)).collect();
    let is_one_file = matches!(leaves, [(only, _, Node::Other | Node::Header(_))] if only == name);
    unreadable.unwrap_or_else(|| match &others[..] {
        [] => say!("class-empty"),
        [only] if has_extension(only, &["egg", "alz", "7z", "rar", "tar", "gz"]) => {
            say!("class-other-archive")
        }
        [only] if tree::is_project(only) => say!("class-only-project", name = only),
        _ if is_one_file => say!("class-unknown-type"),
        _ => say!("class-no-source", names = named(&others)),
    })
}

pub fn named(names: &[String]) -> String {
    let shown = names.iter().take(MOST_NAMED).map(String::as_str);
    shown.chain((names.len() > MOST_NAMED).then_some("...")).collect::<Vec<_>>().join(", ")
}

fn own_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// A folder's whole name, or a file's without its extension.
fn bare_name(path: &Path, node: &Node) -> String {
    let name = own_name(path);
    let stem = archive_stem(&name).or(match node {
        Node::Folder(_) => None,
        _ => name.rsplit_once('.').map(|it| it.0),
    });
    stem.filter(|_| !path.is_dir()).unwrap_or(&name).into()
}
