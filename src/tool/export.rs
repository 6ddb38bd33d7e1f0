//! Our cases and their answers, laid out as other judges read them.

use std::path::{Path, PathBuf};

use gridwalk_problems::{SAMPLE, export, registry};

use gridwalk_render::words::Locale;

use super::failure::Result;
use super::new_folder;
use crate::Problem;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum ExportFormat {
    Plain,
    Kattis,
}

/// Fills `folder`, which must be empty or absent, wholly or not at all. Returns the cases' number.
pub fn write(problem: Problem, seed: u64, format: ExportFormat, folder: &Path) -> Result<usize> {
    let cases = export::cases(registry::get(problem), seed);
    let mut files = if format == ExportFormat::Kattis { package(problem) } else { Vec::new() };
    for case in &cases {
        let (place, answer) = match format {
            ExportFormat::Plain => ("", "out"),
            ExportFormat::Kattis => {
                (if case.kind == SAMPLE { "data/sample" } else { "data/secret" }, "ans")
            }
        };
        let name = Path::new(place).join(&case.name);
        files.extend([
            (name.with_extension("in"), case.input.clone()),
            (name.with_extension(answer), case.output.clone()),
        ]);
    }
    new_folder::fill(folder, &files)?;
    Ok(cases.len())
}

/// All of an ICPC package in the legacy format but its data.
fn package(problem: Problem) -> Vec<(PathBuf, String)> {
    let contest = registry::get(problem).contest();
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
        contest.memory_megabytes
    );
    let plain =
        format!("{title}\n\n{rules}\n\nInput\n\n{input}\n\n{range}\n\nOutput\n\n{output}\n");
    vec![
        ("problem.yaml".into(), settings),
        // DOMjudge reads only these two. Without them it allows 10 s, and shows no statement.
        (".timelimit".into(), format!("{}\n", contest.time_limit.as_secs())),
        ("problem.txt".into(), plain),
        ("problem_statement/problem.en.tex".into(), statement),
        ("input_validators/validate.ctd".into(), contest.validator.into()),
        ("submissions/accepted/solution.cpp".into(), contest.solution.into()),
    ]
}
