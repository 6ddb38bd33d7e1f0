//! Finds the sources and the inputs that `judge` is pointed at.

use std::path::{Path, PathBuf};

use gridwalk_problems::registry;
use gridwalk_render::text::printable_path;
use gridwalk_render::{check, say};
use gridwalk_runner::Language;
use walkdir::{DirEntry, WalkDir};

use crate::Problem;
use crate::tool::console;
use crate::tool::failure::{Failure, Result};
use crate::tool::input_source::InputSource;

const MOST_NAMED: usize = 8;

/// Each file as it is, and for each folder the sources in and below it, by name.
pub fn sources(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let (mut sources, mut others) = (Vec::new(), Vec::new());
    for path in paths {
        if !path.is_dir() {
            sources.push(path.clone());
            continue;
        }
        let (known, unknown): (Vec<_>, Vec<_>) = files_below(path, usize::MAX)?
            .into_iter()
            .partition(|file| Language::of(file).is_some());
        if known.is_empty() {
            return Err(Failure::Refused(say!("no-sources", name = printable_path(path))));
        }
        sources.extend(known);
        others.extend(unknown.iter().map(|file| printable_path(file)));
    }
    if !others.is_empty() {
        let more = if others.len() > MOST_NAMED { ", ..." } else { "" };
        let names = others[..others.len().min(MOST_NAMED)].join(", ") + more;
        console::note(&say!("not-sources", total = others.len(), names = names));
    }
    Ok(sources)
}

/// One file; or a folder's `.in` files; or if it has none, all its files but answers and sources.
pub fn input_files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let has = |file: &Path, wanted: &str| {
        file.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted))
    };
    let is_other =
        |file: &Path| has(file, "out") || has(file, "ans") || Language::of(file).is_some();
    let mut files = files_below(path, 1)?;
    let has_marked = files.iter().any(|file| has(file, "in"));
    files.retain(|file| {
        file.is_file() && if has_marked { has(file, "in") } else { !is_other(file) }
    });
    if files.is_empty() {
        return Err(Failure::Refused(say!("no-inputs", name = printable_path(path))));
    }
    Ok(files)
}

/// The files' inputs, tidied. One that is outside the contest's range is refused.
pub fn legal_inputs(problem: Problem, files: &[PathBuf]) -> Result<Vec<String>> {
    let entry = registry::get(problem);
    let legal_input = |file: &PathBuf| {
        let source = InputSource::open(problem, Some(file))?;
        let tidied = source.read(|input| entry.tidy(input))?;
        source.tell_notes(&tidied.notes);
        if tidied.is_legal {
            return Ok(tidied.text);
        }
        let checked = entry.check(&mut tidied.text.as_bytes()).map_err(Failure::reading(file))?;
        let reason = match checked.values.first() {
            Some((_, violation)) => check::violation(violation),
            None => say!("too-many-programs", most = entry.contest().most_tests.unwrap_or(1)),
        };
        Err(Failure::Refused(say!("input-outside-range", name = source.name, reason = reason)))
    };
    files.iter().map(legal_input).collect()
}

/// In order, without what is hidden or what an archiver on macOS adds. Links to folders are not
/// followed.
fn files_below(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| {
        !entry.file_name().as_encoded_bytes().starts_with(b".") && entry.file_name() != "__MACOSX"
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder)
        .min_depth(1)
        .max_depth(depth)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_wanted)
    {
        let entry = entry
            .map_err(|error| Failure::Read(error.path().unwrap_or(folder).into(), error.into()))?;
        if !entry.file_type().is_dir() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}
