//! The inputs that `--input` names.

use std::fs;
use std::path::{Path, PathBuf};

use gridwalk_guide::check;
use gridwalk_judge::{Answer, Belief, decoded};
use gridwalk_jury::Jury;
use gridwalk_problems::registry;
use gridwalk_render::report::failed_run;
use gridwalk_render::say;
use gridwalk_render::text::{printable, printable_path, shortened};
use gridwalk_runner::Language;

use super::case_folder;

use super::target::Target;
use crate::Problem;
use crate::tool::console;
use crate::tool::failure::{Failure, Result};
use crate::tool::files::has_extension;
use crate::tool::input_source::InputSource;

/// One file; or a folder's `.in` files; or if it has none, all its files but answers and sources.
pub fn files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let has = |file: &Path, wanted| has_extension(file, &[wanted]);
    let is_other =
        |file: &Path| has(file, "out") || has(file, "ans") || Language::of(file).is_some();
    let listing = path.read_dir().and_then(|entries| entries.map(|it| Ok(it?.path())).collect());
    let mut files: Vec<PathBuf> = listing.map_err(Failure::reading(path))?;
    files
        .retain(|file| file.file_name().is_some_and(|it| !it.as_encoded_bytes().starts_with(b".")));
    files.sort();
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
pub fn legal(target: &Target, files: &[PathBuf]) -> Result<Vec<String>> {
    match target {
        Target::BuiltIn(problem) => in_range(*problem, files),
        Target::Foreign(foreign) => {
            files.iter().map(|it| validated(&foreign.task.rules, it)).collect()
        }
    }
}

fn validated(jury: &Jury, file: &Path) -> Result<String> {
    let input = case_folder::tidied(&fs::read(file).map_err(Failure::reading(file))?);
    let Some((helper, attempt)) = jury.objection(&input)? else { return Ok(input) };
    let complaint = say!("input-refused", name = printable_path(file), helper = printable(&helper));
    Err(Failure::Refused(format!("{complaint}\n{}", failed_run(&attempt))))
}

fn in_range(problem: Problem, files: &[PathBuf]) -> Result<Vec<String>> {
    let entry = registry::get(problem);
    let legal_input = |file: &PathBuf| {
        let source = InputSource::open(problem, Some(file))?;
        let tidied = source.read(|input| entry.tidy(input))?;
        source.tell_notes(&tidied.notes);
        if tidied.is_legal {
            compare_answers(problem, file, &tidied.text);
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

/// Says so if an answer file beside `file` differs from our answer to its `input`.
fn compare_answers(problem: Problem, file: &Path, input: &str) {
    let Some(answers) = registry::get(problem).predict(&Belief::default(), input) else { return };
    let paths = ["out", "ans"].map(|it| [file.with_extension(it), file.with_added_extension(it)]);
    let mut paths = paths.concat();
    paths.dedup();
    for path in paths.iter().filter(|it| it.is_file() && *it != file) {
        let theirs = decoded(&fs::read(path).unwrap_or_default()).0;
        if !Answer::of_numbers(answers.clone()).accepts(&theirs) {
            let ours: String = answers.iter().map(|it| format!("{it} ")).collect();
            let [theirs, ours] = [theirs, ours].map(|it| {
                shortened(&printable(&it.split_whitespace().collect::<Vec<_>>().join(" ")), 40)
            });
            console::note(&say!(
                "answer-disputed",
                name = printable_path(path),
                theirs = theirs,
                ours = ours
            ));
        }
    }
}
