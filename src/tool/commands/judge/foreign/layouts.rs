//! Reads a problem's folder, in testcase.ac's layout or as an ICPC package.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridwalk_judge::{Comparison, MEGABYTE, Tolerance, decoded};
use gridwalk_jury::layout::{has_role, is_litter};
use gridwalk_jury::{Convention, GivenCase};
use gridwalk_render::say;
use gridwalk_render::text::{printable, printable_path};
use gridwalk_runner::Language;
use yaml_rust2::{Yaml, YamlLoader};

use super::files::ProblemFiles;
use crate::tool::commands::judge::case_folder;
use crate::tool::console;
use crate::tool::failure::{Failure, Result};

pub fn read(folder: &Path) -> Result<ProblemFiles> {
    let entries = entries(folder).map_err(Failure::reading(folder))?;
    let is_package = entries.iter().any(|it| it.ends_with("problem.yaml") || it.ends_with("data"));
    match &entries[..] {
        // Zipping a folder puts everything in one more.
        [only] if only.is_dir() && !is_package => read(only),
        _ if is_package => package(folder),
        _ => by_names(folder, &entries),
    }
}

/// testcase.ac's layout, in which the start of a file's name gives its role.
fn by_names(folder: &Path, entries: &[PathBuf]) -> Result<ProblemFiles> {
    let named =
        |start: &'static str| entries.iter().filter(move |it| has_role(&name(it), start)).cloned();
    let sources = |start| Vec::from_iter(named(start).filter(|it| Language::of(it).is_some()));
    let settings = settings(&folder.join("metadata.yaml"))?;
    if !sources("interactor").is_empty() {
        return Err(interactive(folder));
    }

    let is_input = |it: &&PathBuf| {
        name(it).starts_with("testcase")
            && Language::of(it).is_none()
            && !name(it).contains(".in")
            && !name(it).contains(".out")
    };
    let mut cases = case_folder::read(folder, true)?;
    for path in entries.iter().filter(is_input) {
        let input = case_folder::tidied(&fs::read(path).map_err(Failure::reading(path))?);
        cases.push(GivenCase { name: name(path), input, answer: None });
    }
    if settings["outputOnly"].as_bool() == Some(true) {
        cases.push(GivenCase { name: "metadata.yaml".into(), input: String::new(), answer: None });
    }
    Ok(ProblemFiles {
        title: text(&settings["title"]),
        references: sources("correct"),
        generators: sources("generator"),
        single_generators: sources("singlegen"),
        validators: sources("validator"),
        checker: sources("checker").into_iter().next().map(|it| (it, Convention::Testlib)),
        cases,
        time_limit: amount(folder, &settings, &["timeLimitMs"])?
            .map(|it| Duration::from_secs_f64(it / 1000.0)),
        memory_limit: amount(folder, &settings, &["memoryLimitMb"])?.map(bytes),
        comparison: Comparison::default(),
        has_several_answers: settings["isSpecialJudge"].as_bool() == Some(true),
    })
}

/// Both the legacy format and its successor.
fn package(folder: &Path) -> Result<ProblemFiles> {
    let settings = settings(&folder.join("problem.yaml"))?;
    let words = |key: &str| match &settings[key] {
        Yaml::Array(items) => items.iter().filter_map(text).collect(),
        value => {
            Vec::from_iter(text(value).unwrap_or_default().split_whitespace().map(String::from))
        }
    };
    let (kinds, flags) = ([words("validation"), words("type")].concat(), words("validator_flags"));
    if kinds.iter().any(|it| ["interactive", "multi-pass"].contains(&it.as_str())) {
        return Err(interactive(folder));
    }
    let within = |names: &[&str]| {
        Vec::from_iter(names.iter().flat_map(|it| entries(&folder.join(it)).unwrap_or_default()))
    };
    let validators = within(&["input_validators", "input_format_validators"]);
    for path in validators.iter().filter(|it| program(it).is_none()) {
        console::note(&say!("package-validator-language", name = printable(&name(path))));
    }
    let checkers = [within(&["output_validators"]), vec![folder.join("output_validator")]].concat();
    let needs_checker =
        kinds.iter().any(|it| it == "custom") || folder.join("output_validator").is_dir();
    let checker = checkers.iter().find_map(|it| program(it)).filter(|_| needs_checker);
    if needs_checker && checker.is_none() {
        return Err(Failure::Refused(say!(
            "package-checker-language",
            name = printable_path(folder)
        )));
    }
    let references =
        Vec::from_iter(within(&["submissions/accepted"]).iter().filter_map(|it| program(it)));
    let tolerances =
        flags.windows(2).filter(|it| it[0].starts_with("float_") && it[0].ends_with("tolerance"));
    let tolerance = tolerances.filter_map(|it| it[1].parse().ok()).reduce(f64::max);
    let stated_seconds =
        fs::read(folder.join(".timelimit")).ok().and_then(|it| decoded(&it).0.trim().parse().ok());
    let seconds = amount(folder, &settings, &["limits", "time_limit"])?
        .or(stated_seconds.filter(is_sensible));
    let data = folder.join("data");
    let mut cases = if data.is_dir() { case_folder::read(&data, true)? } else { Vec::new() };
    cases.retain(|it| it.name.starts_with("sample/") || it.name.starts_with("secret/"));
    Ok(ProblemFiles {
        title: text(&settings["name"]).or_else(|| text(&settings["name"]["en"])),
        references,
        validators: validators.iter().filter_map(|it| program(it)).collect(),
        cases,
        time_limit: seconds.map(Duration::from_secs_f64),
        memory_limit: amount(folder, &settings, &["limits", "memory"])?.map(bytes),
        comparison: Comparison {
            tolerance: tolerance.and_then(Tolerance::new),
            ignores_case: !flags.iter().any(|it| it == "case_sensitive"),
            heeds_layout: flags.iter().any(|it| it == "space_change_sensitive"),
        },
        checker: checker.map(|it| (it, Convention::Icpc(flags))),
        ..ProblemFiles::default()
    })
}

/// In a package, a program is a source or a folder that holds one.
fn program(path: &Path) -> Option<PathBuf> {
    let files = if path.is_dir() { entries(path).ok()? } else { vec![path.into()] };
    let mut sources =
        Vec::from_iter(files.into_iter().filter(|it| it.is_file() && Language::of(it).is_some()));
    sources.sort_by_key(|it| !name(it).to_lowercase().contains("main"));
    sources.into_iter().next()
}

/// In order of name.
fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths =
        folder.read_dir()?.map(|it| Ok(it?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|it| !is_litter(&name(it)) && (it.is_file() || it.is_dir()));
    paths.sort();
    Ok(paths)
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A missing file has no settings.
fn settings(path: &Path) -> Result<Yaml> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Yaml::Null),
        read => read.map_err(Failure::reading(path))?,
    };
    let documents = YamlLoader::load_from_str(&decoded(&bytes).0).map_err(|error| {
        Failure::Refused(say!(
            "settings-malformed",
            name = printable_path(path),
            line = error.marker().line()
        ))
    })?;
    Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
}

fn text(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        other => other.as_i64().map(|it| it.to_string()),
    }
}

/// The positive number under these keys, if anything is there. testcase.ac writes 0 for a limit that it lacks.
fn amount(folder: &Path, settings: &Yaml, keys: &[&str]) -> Result<Option<f64>> {
    let Some(text) =
        text(keys.iter().fold(settings, |value, &key| &value[key])).filter(|it| it != "0")
    else {
        return Ok(None);
    };
    let refusal = || {
        Failure::Refused(say!(
            "settings-bad-number",
            name = printable_path(folder),
            key = keys.join("."),
            value = printable(&text)
        ))
    };
    text.parse().ok().filter(is_sensible).map(Some).ok_or_else(refusal)
}

fn is_sensible(amount: &f64) -> bool {
    (0.001..=1e6).contains(amount)
}

fn bytes(megabytes: f64) -> u64 {
    (megabytes * MEGABYTE as f64) as u64
}

pub fn interactive(path: &Path) -> Failure {
    Failure::Refused(say!("problem-interactive", name = printable_path(path)))
}
