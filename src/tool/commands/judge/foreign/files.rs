//! All that a problem's files say, before anything is built.

use std::path::PathBuf;
use std::time::Duration;

use gridwalk_judge::Comparison;
use gridwalk_jury::{Convention, GivenCase};

#[derive(Default)]
pub struct ProblemFiles {
    pub title: Option<String>,
    pub references: Vec<PathBuf>,
    pub generators: Vec<PathBuf>,
    pub single_generators: Vec<PathBuf>,
    pub validators: Vec<PathBuf>,
    pub checker: Option<(PathBuf, Convention)>,
    pub cases: Vec<GivenCase>,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub comparison: Comparison,
    pub has_several_answers: bool,
}
