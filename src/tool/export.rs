//! Our cases and their answers, laid out as other judges read them.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::cases::kinds::Kind;
use super::cases::suite;
use super::console::text::printable_path;
use super::contest;
use super::failure::{Failure, Result};
use super::words::Locale;
use crate::Problem;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Plain,
    Kattis,
}

/// Fills `folder`, which must be empty or absent, wholly or not at all. Returns the cases' number.
pub fn write(problem: Problem, seed: u64, format: Format, folder: &Path) -> Result<usize> {
    let existed = match folder.read_dir().map(|mut entries| entries.next()) {
        Ok(None) => true,
        Ok(Some(_)) => {
            return Err(Failure::Refused(say!("folder-not-empty", name = printable_path(folder))));
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => false,
        Err(error) => return Err(Failure::Write(folder.into(), error)),
    };
    let cases = suite(problem, seed, 0);
    let mut files = if format == Format::Kattis { package(problem) } else { Vec::new() };
    for (index, (kind, case)) in cases.iter().enumerate() {
        let (place, answer) = match format {
            Format::Plain => ("", "out"),
            Format::Kattis => {
                (if *kind == Kind::Sample { "data/sample" } else { "data/secret" }, "ans")
            }
        };
        let name = Path::new(place).join(format!("{:03}-{}", index + 1, kind.name()));
        files.extend([
            (name.with_extension("in"), case.to_string()),
            (name.with_extension(answer), case.expected()),
        ]);
    }
    fill(folder, &files).map_err(|error| {
        if !existed {
            let _ = fs::remove_dir(folder);
        }
        Failure::Write(folder.into(), error)
    })?;
    Ok(cases.len())
}

/// Writes to a hidden folder first, which a failure removes, and then moves everything up.
fn fill(folder: &Path, files: &[(PathBuf, String)]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let staging = tempfile::tempdir_in(folder)?;
    for (name, contents) in files {
        let path = staging.path().join(name);
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(path, contents)?;
    }
    let entries: Vec<_> = staging.path().read_dir()?.collect::<io::Result<_>>()?;
    entries.iter().try_for_each(|entry| fs::rename(entry.path(), folder.join(entry.file_name())))
}

/// All of an ICPC package in the legacy format but its data.
fn package(problem: Problem) -> Vec<(PathBuf, String)> {
    macro_rules! assets {
        ($name:literal) => {
            (
                include_str!(concat!("../../assets/kattis/", $name, ".ctd")),
                include_str!(concat!("../../assets/kattis/", $name, ".cpp")),
            )
        };
    }
    let (validator, solution) = match problem {
        Problem::Turtle => assets!("turtle"),
        Problem::GrowingSnake => assets!("growing-snake"),
        _ => assets!("apple-snake"),
    };
    // The statement is plain prose, in which nothing is special to TeX.
    let part = |name: &str| {
        Locale::English.format(&format!("{problem}-{name}"), &[]).replace('\n', "\n\n")
    };
    let [title, rules, input, range, output] =
        ["title", "rules", "input", "range", "output"].map(part);
    let statement = format!(
        "\\problemname{{{title}}}\n\n{rules}\n\n\\section*{{Input}}\n\n{input}\n\n{range}\n\n\\section*{{Output}}\n\n{output}\n"
    );
    let settings = format!(
        "name: {title}\nsource: gridwalk\nvalidation: default\nlimits:\n  memory: {}\n",
        contest::memory_megabytes(problem)
    );
    vec![
        ("problem.yaml".into(), settings),
        ("problem_statement/problem.en.tex".into(), statement),
        ("input_validators/validate.ctd".into(), validator.into()),
        ("submissions/accepted/solution.cpp".into(), solution.into()),
    ]
}
