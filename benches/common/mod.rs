//! Finding and building the programs that the benchmarks judge.

use std::path::{Path, PathBuf};
use std::time::Duration;

use gridwalk::Problem;
use gridwalk_judge::{MEGABYTE, Usage};
use gridwalk_problems::registry;
use gridwalk_runner::{Program, Setup, Source, Workspace};

pub const GRIDWALK: &str = env!("CARGO_BIN_EXE_gridwalk");

/// The files in and below `problem`'s part of a folder of the project.
pub fn files(folder: &str, problem: Problem) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let entries = walkdir::WalkDir::new(folder.join(problem.name())).sort_by_file_name();
    entries.into_iter().map(|it| it.unwrap().into_path()).filter(|it| it.is_file()).collect()
}

/// Builds `text` as if it were the file at `path`. `None` if it does not compile.
pub fn build(
    problem: Problem,
    path: &Path,
    text: &str,
    time_limit: Option<Duration>,
) -> Option<Program> {
    build_with_workspace(problem, path, text, time_limit).map(|built| built.0)
}

pub fn build_with_workspace(
    problem: Problem,
    path: &Path,
    text: &str,
    time_limit: Option<Duration>,
) -> Option<(Program, Workspace)> {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join(path.file_name().unwrap());
    std::fs::write(&copy, text).unwrap();
    let contest = registry::get(problem).contest();
    let base = Usage { time: contest.time_limit, memory: contest.memory_megabytes * MEGABYTE };
    let setup = Setup { time_limit, ..Setup::new(GRIDWALK.into(), base) };
    let mut workspace = Workspace::open(Source::read(&copy, None).unwrap(), &setup).unwrap();
    Some((workspace.program().unwrap().ok()?, workspace))
}

/// Whether the command line leaves `name` in: it names nothing, or a part of `name`.
pub fn is_wanted(name: &str) -> bool {
    let mut filters = std::env::args().skip(1).filter(|it| !it.starts_with("--")).peekable();
    filters.peek().is_none() || filters.any(|filter| name.contains(&filter))
}
