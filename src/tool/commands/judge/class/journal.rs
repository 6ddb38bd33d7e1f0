//! The results that an interrupted class leaves for `--resume`.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use gridwalk_assess::Lines;
use gridwalk_render::report::class::Row;
use gridwalk_render::say;
use gridwalk_render::text::printable_path;
use gridwalk_render::words::Locale;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::draft::Draft;
use crate::tool::commands::judge::options::ReportFormat;
use crate::tool::commands::judge::request::Request;
use crate::tool::commands::saving::FileType;
use crate::tool::failure::{Failure, Result};
use crate::tool::{console, files};

/// A record of version 1 has no digest.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
pub struct Journal {
    version: u32,
    /// All the options that change a row.
    settings: Value,
    records: Vec<Record>,
}

/// One source's result. It holds only while the source has the same name, text and digest.
#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub name: String,
    pub text: String,
    pub digest: Option<u64>,
    pub row: Row,
    /// What is printed for it besides the row.
    pub printed: String,
}

impl Journal {
    /// It is empty unless the request is to resume.
    pub fn open(request: &Request) -> Result<Self> {
        let (path, empty) = (
            path(request),
            Self { version: VERSION, settings: settings(request), records: Vec::new() },
        );
        let name = printable_path(&path);
        let text = match request.resume.then(|| fs::read(&path)) {
            None => return Ok(empty),
            Some(Err(error)) if error.kind() == ErrorKind::NotFound => {
                console::note(&say!("resume-nothing", name = name));
                return Ok(empty);
            }
            Some(read) => read.map_err(Failure::reading(&path))?,
        };
        match Self::parse(&text) {
            Some(kept) if kept.settings == empty.settings => Ok(kept),
            Some(_) => Err(Failure::Refused(say!("resume-other-options", name = name))),
            None => Err(Failure::Refused(say!("resume-unreadable", name = name))),
        }
    }

    fn parse(text: &[u8]) -> Option<Self> {
        let kept = serde_json::from_slice::<Self>(text).ok()?;
        (1..=VERSION).contains(&kept.version).then_some(Self { version: VERSION, ..kept })
    }

    /// Without a digest, nothing shows that a source's other files are still the same.
    pub fn find(&self, draft: &Draft, digest: u64) -> Option<&Record> {
        let holds =
            |it: &Record| it.digest.map_or(!draft.has_dependencies(), |kept| kept == digest);
        self.records
            .iter()
            .find(|it| it.name == draft.name() && it.text == draft.text() && holds(it))
    }

    pub fn add(&mut self, record: Record) {
        self.records.retain(|it| it.name != record.name);
        self.records.push(record);
    }

    /// What an earlier run with the same options left is kept too.
    pub fn keep(mut self, request: &Request) -> Result<()> {
        if self.records.is_empty() {
            return Ok(());
        }
        let path = path(request);
        let earlier = fs::read(&path).ok().and_then(|text| Self::parse(&text));
        if let Some(mut earlier) = earlier.filter(|it| it.settings == self.settings) {
            self.records.into_iter().for_each(|record| earlier.add(record));
            self = earlier;
        }
        files::replace(&path, json!(self).to_string()).map_err(Failure::writing(&path))?;
        console::note(&say!("resume-kept", name = printable_path(&path)));
        Ok(())
    }

    /// For when a resumed class is finished.
    pub fn discard(request: &Request) {
        if request.resume {
            let _ = fs::remove_file(path(request));
        }
    }
}

/// A hidden file beside the first output, or else in the current folder.
pub fn path(request: &Request) -> PathBuf {
    let output = request.saving.paths().first().map_or(Path::new("gridwalk"), PathBuf::as_path);
    output.with_file_name(format!(
        ".{}.resume",
        output.file_name().unwrap_or_default().to_string_lossy()
    ))
}

/// An option that version 1 lacks is there only if it was given.
fn settings(request: &Request) -> Value {
    let mut settings = json!({
        "problem": request.problem().map(|it| it.name()),
        "seed": request.seed.to_string(),
        "language": request.language.map(|it| it.id),
        "compiler": request.compiler.as_ref().map(|it| it.to_string_lossy()),
        "flags": request.flags,
        "time_limit": request.time_limit,
        "memory_limit": request.memory_limit,
        "for": request.search_for,
        "input": request.input.as_ref().map(|it| it.to_string_lossy()),
        "by_student": request.by_student,
        "hints": !request.no_hints,
        "fail_fast": request.fail_fast,
        "lines": request.lines() != Lines::None,
        "show_fix": request.show_fix,
        "json": request.format == ReportFormat::Json,
        "gcc": request.format == ReportFormat::Gcc,
        "page": request.saving.wants(FileType::Html),
        "locale": Locale::current().tag(),
    });
    let later = [
        ("unconfined", request.unconfined.then_some(true.into())),
        ("no_habits", request.no_habits.then_some(true.into())),
        ("tests", request.files.tests.as_ref().map(|it| it.to_string_lossy().into())),
        ("tolerance", request.files.tolerance.map(|it| it.value().to_string().into())),
    ];
    for (name, value) in later {
        if let Some(value) = value {
            settings[name] = value;
        }
    }
    settings
}
