//! Judges each submission in turn, or watches one.

use std::fs;

use gridwalk_render::report::{Entry, Outcome};
use gridwalk_render::say;
use gridwalk_runner::Submission;

use super::assess::Assessor;
use super::interrupt::Interrupts;
use super::options::Options;
use super::{gather, publish, watch};
use crate::tool::commands::saving::FileType;
use crate::tool::console;
use crate::tool::failure::{Failure, Result};
use crate::tool::status::Status;

pub fn run(options: &Options) -> Result<Status> {
    let is_class = options.is_class();
    if options.watch && is_class {
        return Err(Failure::Refused(say!("watch-one-source")));
    }
    let setup = options.setup()?;
    let input_files = options.input.as_deref().map(gather::input_files).transpose()?;
    let sources = gather::sources(&options.sources)?;
    options
        .saving
        .prepare(&[FileType::Html], sources.iter().chain(input_files.iter().flatten()))?;
    let only =
        input_files.map(|files| gather::legal_inputs(options.problem, &files)).transpose()?;
    if let Some(folder) = &options.save {
        fs::create_dir_all(folder).map_err(Failure::writing(folder))?;
    }
    let assessor = Assessor { options, setup, only, interrupts: Interrupts::default() };
    if options.watch {
        return watch::run(&assessor, &sources[0]);
    }

    let submissions: Vec<Submission> = match &options.command[..] {
        [] => sources.into_iter().map(Submission::Source).collect(),
        command => vec![Submission::Command(command.into())],
    };
    if is_class {
        console::note(&say!("class-no-sandbox"));
    }
    assessor.interrupts.listen(|| {});
    let mut entries = Vec::new();
    for (submission, number) in submissions.iter().zip(1..) {
        let place =
            if is_class { format!("[{number}/{}] ", submissions.len()) } else { String::new() };
        let entry = match assessor.assess(submission, &place, Vec::new()) {
            Ok(entry) => entry,
            Err(failure) if !is_class || matches!(failure, Failure::Interrupted) => {
                return Err(failure);
            }
            Err(failure) => assessor.entry(submission, Outcome::NotJudged(failure.reason())),
        };
        publish::one(options, &entry)?;
        entries.push(entry);
    }
    publish::all(options, &entries)?;
    options.saving.open();
    Ok(Status::success_if(entries.iter().all(Entry::is_accepted)))
}
