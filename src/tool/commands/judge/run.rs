//! Judges one submission, watches one, or judges a class.

use std::fs;

use gridwalk_render::say;

use super::assess::Assessor;
use super::options::Options;
use super::request::Request;
use super::submission::Submission;
use super::{class, fix, publish, watch};
use crate::tool::commands::saving::FileType;
use crate::tool::failure::{Failure, Result};
use crate::tool::status::Status;

pub fn run(options: &Options) -> Result<Status> {
    let request = &Request::new(options)?;
    if request.watch && request.is_class {
        return Err(Failure::Refused(say!("watch-one-source")));
    }
    let file_types: &[_] =
        if request.is_class { &[FileType::Html, FileType::Csv] } else { &[FileType::Html] };
    request.saving.prepare(
        file_types,
        request
            .paths
            .iter()
            .chain(request.input_files.iter().flatten())
            .chain(request.files.paths()),
    )?;
    fix::prepare(request)?;
    if let Some(folder) = &request.save {
        fs::create_dir_all(folder).map_err(Failure::writing(folder))?;
    }
    if request.watch {
        return watch::run(request, &request.paths[0]);
    }
    let assessor = &Assessor::new(request)?;
    if request.is_class {
        return class::run(assessor);
    }

    let submission = request
        .paths
        .first()
        .map_or_else(|| Submission::Command(request.command.clone()), |it| Submission::at(it));
    let entry = assessor.assess(&submission, "", Vec::new())?;
    publish::alone(request, &entry)?;
    request.saving.open();
    Ok(Status::success_if(entry.is_accepted()))
}
