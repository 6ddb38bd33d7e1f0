//! Finds the sources and the inputs that `judge` is pointed at.

use std::path::{Path, PathBuf};

use crate::Problem;
use crate::tool::cases::Case;
use crate::tool::console;
use crate::tool::console::source::Source;
use crate::tool::console::text::printable_path;
use crate::tool::contest::{self, check};
use crate::tool::failure::{Failure, Result};
use crate::tool::runner::Language;

const MOST_NAMED: usize = 8;

/// Each file as it is, and for each folder the sources in and below it, by name.
pub fn sources(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let (mut sources, mut others) = (Vec::new(), Vec::new());
    for path in paths {
        if !path.is_dir() {
            sources.push(path.clone());
            continue;
        }
        let (mut folders, mut found) = (vec![path.clone()], Vec::new());
        while let Some(folder) = folders.pop() {
            for entry in entries(&folder)? {
                // Links to folders are not followed, since they may lead round in a circle.
                if entry.is_dir() && !entry.is_symlink() {
                    folders.push(entry);
                } else if Language::of(&entry).is_some() {
                    found.push(entry);
                } else {
                    others.push(printable_path(&entry));
                }
            }
        }
        if found.is_empty() {
            return Err(Failure::Refused(say!("no-sources", name = printable_path(path))));
        }
        found.sort();
        sources.extend(found);
    }
    if !others.is_empty() {
        let more = if others.len() > MOST_NAMED { ", ..." } else { "" };
        let names = others[..others.len().min(MOST_NAMED)].join(", ") + more;
        console::note(&say!("not-sources", total = others.len(), names = names));
    }
    Ok(sources)
}

/// One file; or a folder's `.in` files, or if it has none, all its files that are no answers.
pub fn inputs(problem: Problem, path: &Path) -> Result<Vec<Case>> {
    let mut files = if path.is_dir() { entries(path)? } else { vec![path.to_owned()] };
    if path.is_dir() {
        let has = |file: &PathBuf, wanted: &str| {
            file.extension().is_some_and(|it| it.eq_ignore_ascii_case(wanted))
        };
        let has_marked = files.iter().any(|file| has(file, "in"));
        let is_other =
            |file: &PathBuf| has(file, "out") || has(file, "ans") || Language::of(file).is_some();
        files.retain(|file| {
            file.is_file() && if has_marked { has(file, "in") } else { !is_other(file) }
        });
    }
    if files.is_empty() {
        return Err(Failure::Refused(say!("no-inputs", name = printable_path(path))));
    }
    files.iter().map(|file| legal_case(problem, file)).collect()
}

fn legal_case(problem: Problem, file: &Path) -> Result<Case> {
    let source = Source::open(problem, Some(file))?;
    let case = source.read_case(problem)?;
    if case.is_legal() {
        return Ok(case);
    }
    let mut first = None;
    check::check(problem, case.to_string().as_bytes(), &mut |_, violation| {
        _ = first.get_or_insert(violation)
    })
    .map_err(Failure::reading(file))?;
    let reason = first.map_or_else(
        || say!("too-many-programs", most = contest::JUDGED_PROGRAMS.end()),
        |it| super::check::describe(&it),
    );
    Err(Failure::Refused(say!("input-outside-range", name = source.name, reason = reason)))
}

/// In order, without what is hidden or what an archiver on macOS adds.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed =
        folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(Failure::reading(folder))?;
    paths.retain(|path| {
        path.file_name()
            .is_some_and(|name| !name.as_encoded_bytes().starts_with(b".") && name != "__MACOSX")
    });
    paths.sort();
    Ok(paths)
}
