//! Reads the cases of a folder or an archive into memory. Nothing is unpacked, so no name in an archive can lead anywhere.

use std::collections::{BTreeSet, HashMap};
use std::fs::File;
use std::io::Read;
use std::path::Path;

use gridwalk_judge::{MEGABYTE, decoded};
use gridwalk_jury::layout::is_litter;
use gridwalk_jury::{GivenCase, layout};
use gridwalk_render::say;
use gridwalk_render::text::{printable, printable_path};

use walkdir::WalkDir;

use crate::tool::archive_entries::{Format, complaint, name_from};
use crate::tool::console;
use crate::tool::failure::{Failure, Result};
use crate::tool::files::is_archive;

const MOST_FILES: usize = 100_000;
const MOST_MEGABYTES: u64 = 512;

/// Is given each file's path within the folder, its size, and a way to read it.
type Visit<'a> = &'a mut dyn FnMut(String, u64, Contents) -> std::result::Result<(), String>;
type Contents<'a> = &'a mut dyn FnMut() -> std::result::Result<Vec<u8>, String>;

/// It is empty if no file's name marks it as an input.
pub fn read(path: &Path, allows_lone_inputs: bool) -> Result<Vec<GivenCase>> {
    let name = printable_path(path);
    let mut sizes = HashMap::new();
    for_each_file(path, &mut |file, size, _| {
        sizes.insert(file, size);
        let is_within = sizes.len() <= MOST_FILES;
        is_within.then_some(()).ok_or_else(|| say!("tests-too-many", most = MOST_FILES))
    })?;
    let files: BTreeSet<String> = sizes.keys().cloned().collect();
    let pairing = layout::pair(&files);
    if let ([first, ..], false) = (&pairing.lone_inputs[..], allows_lone_inputs) {
        let (file, count) = (printable(first), pairing.lone_inputs.len());
        return Err(Failure::Refused(say!(
            "tests-no-answer",
            name = name,
            file = file,
            count = count
        )));
    }
    let used = pairing.cases.iter().flat_map(|it| [it.0, it.1]).chain(pairing.lone_inputs.clone());
    let mut texts: HashMap<&str, String> = used.map(|it| (it, String::new())).collect();
    let bytes = texts.keys().map(|&it| sizes[it]).fold(0, u64::saturating_add);
    if bytes > MOST_MEGABYTES * MEGABYTE {
        return Err(Failure::Refused(say!(
            "tests-too-large",
            name = name,
            megabytes = MOST_MEGABYTES
        )));
    }
    for_each_file(path, &mut |file, _, contents| {
        if let Some(text) = texts.get_mut(&*file) {
            *text = tidied(&contents().map_err(|it| format!("{}: {it}", printable(&file)))?);
        }
        Ok(())
    })?;

    if let ([first, ..], false) = (&pairing.lone_answers[..], pairing.cases.is_empty()) {
        let (file, count) = (printable(first), pairing.lone_answers.len());
        console::note(&say!("tests-no-input", name = name, file = file, count = count));
    }
    if files.iter().any(|it| layout::is_checker(it)) {
        console::note(&say!("tests-own-checker", name = name));
    }
    let answered = pairing.cases.iter().map(|it| (it.0, Some(it.1)));
    let case = |(input, answer): (&str, Option<&str>)| GivenCase {
        name: input.into(),
        input: texts[input].clone(),
        answer: answer.map(|it| texts[it].clone()),
    };
    Ok(answered.chain(pairing.lone_inputs.iter().map(|&it| (it, None))).map(case).collect())
}

/// As a contest would give it: UTF-8, with a line feed after every line.
pub fn tidied(bytes: &[u8]) -> String {
    layout::tidied(&decoded(bytes).0)
}

fn for_each_file(path: &Path, visit: Visit) -> Result<()> {
    let is_folder = path.metadata().map_err(Failure::reading(path))?.is_dir();
    let visited = if is_folder {
        for_each_in_folder(path, visit)
    } else if is_archive(path) && path.is_file() {
        let file = File::open(path).map_err(Failure::reading(path))?;
        for_each_in_archive(Format::of(&path.to_string_lossy()), &file, visit)
    } else {
        Err(say!("tests-not-folder"))
    };
    visited.map_err(|reason| Failure::Refused(format!("{}: {reason}", printable_path(path))))
}

fn for_each_in_folder(folder: &Path, visit: Visit) -> std::result::Result<(), String> {
    let entries = WalkDir::new(folder).min_depth(1).into_iter();
    for entry in entries.filter_entry(|it| !is_litter(&it.file_name().to_string_lossy())) {
        let path = entry.map_err(|error| complaint(&error.into()))?.into_path();
        // Opening a named pipe would block.
        if let Some(metadata) = path.metadata().ok().filter(|it| it.is_file()) {
            let parts = path.strip_prefix(folder).unwrap_or(&path).iter();
            let parts: Vec<String> = parts.map(|it| name_from(it.as_encoded_bytes())).collect();
            let contents = &mut || std::fs::read(&path).map_err(|error| complaint(&error));
            visit(parts.join("/"), metadata.len(), contents)?;
        }
    }
    Ok(())
}

fn for_each_in_archive(
    format: Format,
    file: &File,
    visit: Visit,
) -> std::result::Result<(), String> {
    format.for_each(file, &mut |mut entry| {
        let (parts, size) = (entry.parts(), entry.size);
        if entry.is_folder || parts.iter().any(|it| is_litter(it)) {
            return Ok(());
        }
        visit(parts.join("/"), size, &mut || {
            let (contents, mut bytes) =
                (entry.contents.as_mut().map_err(|it| it.clone())?, Vec::new());
            // One byte more makes a zip check its sum, and no more than that is ever read.
            let read = contents.take(size.saturating_add(1)).read_to_end(&mut bytes);
            read.map(|_| bytes).map_err(|error| complaint(&error))
        })
    })
}
