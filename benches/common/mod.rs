//! Building and judging the programs in `tests/programs`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use gridwalk::Problem;
use gridwalk::tool::contest;
use gridwalk::tool::runner::{Built, MEGABYTE, Program, Setup, Submission, Usage};

/// The sources in and below one set's folder for `problem`.
pub fn sources(set: &str, problem: Problem) -> Vec<PathBuf> {
    fn below(path: PathBuf) -> Vec<PathBuf> {
        match path.read_dir() {
            Ok(entries) => entries.flat_map(|entry| below(entry.unwrap().path())).collect(),
            Err(_) => vec![path],
        }
    }
    let mut sources = below(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(set).join(problem.name()),
    );
    sources.sort();
    sources
}

/// Builds `text` as if it were the file at `path`. `None` if it does not compile.
pub fn build(
    problem: Problem,
    path: &Path,
    text: &str,
    time_limit: Option<Duration>,
) -> Option<Program> {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join(path.file_name().unwrap());
    std::fs::write(&copy, text).unwrap();
    let setup = Setup {
        warden: env!("CARGO_BIN_EXE_gridwalk").into(),
        compiler: None,
        flags: Vec::new(),
        base: Usage {
            time: contest::TIME_LIMIT,
            memory: contest::memory_megabytes(problem) * MEGABYTE,
        },
        time_limit,
        memory_limit: None,
    };
    match Submission::Source(copy).build(&setup).unwrap() {
        Built::Program(program) => Some(program),
        Built::Rejected(_) => None,
    }
}

/// Whether the command line leaves `name` in: it names nothing, or a part of `name`.
pub fn is_wanted(name: &str) -> bool {
    let mut filters = std::env::args().skip(1).filter(|it| !it.starts_with("--")).peekable();
    filters.peek().is_none() || filters.any(|filter| name.contains(&filter))
}
