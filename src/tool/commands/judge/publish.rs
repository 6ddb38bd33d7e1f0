//! Prints the results, and writes the files that were asked for.

use std::path::{Path, PathBuf};
use std::{fs, io};

use gridwalk_judge::Finding;
use gridwalk_render::report::{self, Entry, terminal};
use gridwalk_render::text::printable_path;
use gridwalk_render::{json, say};

use super::fix;
use super::options::ReportFormat;
use super::request::Request;
use crate::tool::failure::{Failure, Result};
use crate::tool::{console, files};

/// What is known of one submission, as it is to be printed.
pub fn printed(request: &Request, entry: &Entry) -> String {
    match request.format {
        ReportFormat::Json => json::line(&report::json::entry(entry, request.seed)) + "\n",
        ReportFormat::Gcc => report::gcc::entry(entry),
        ReportFormat::Text if request.is_class && !request.show_fix => String::new(),
        ReportFormat::Text => text(request, entry) + &report::snippets::diff(entry),
    }
}

/// The report without its diff. A class has a table in place of the findings.
pub fn text(request: &Request, entry: &Entry) -> String {
    let canvas = request.drawing.canvas(terminal::MOST_ROWS);
    match (request.is_class, request.verbose) {
        (true, _) => report::snippets::section(entry, canvas),
        (false, true) => terminal::entry(entry, canvas) + &report::snippets::section(entry, canvas),
        (false, false) => report::brief::entry(entry, canvas),
    }
}

/// Prints the report of a submission that is judged alone, and writes its files.
pub fn alone(request: &Request, entry: &Entry) -> Result<()> {
    if request.format == ReportFormat::Text {
        console::print(&text(request, entry))?;
        fix::print_diff(request, entry)?;
    } else {
        console::print(&printed(request, entry))?;
    }
    request.write_fix.iter().try_for_each(|path| fix::write(request, entry, path))?;
    save_inputs(request, entry, "")?;
    request.saving.save(|_| report::page::draw(entry))
}

/// Each file's name starts with `owner`.
pub fn save_inputs(request: &Request, entry: &Entry, owner: &str) -> Result<()> {
    if let Some(folder) = &request.save {
        for finding in entry.report().iter().flat_map(|report| &report.findings) {
            let name = finding.mistakes.first().map_or(finding.verdict().id(), |it| it.id());
            let path = save(folder, &format!("{owner}{name}"), finding)
                .map_err(Failure::writing(folder))?;
            console::tell(&say!("saved", name = printable_path(&path)));
        }
    }
    Ok(())
}

/// Writes `NAME-N.in` and `NAME-N.out` for the first `N` at which that replaces nothing.
fn save(folder: &Path, name: &str, finding: &Finding) -> io::Result<PathBuf> {
    let (expected, mut number) = (finding.answer.text(), 0);
    loop {
        number += 1;
        let [input, output] = ["in", "out"].map(|it| folder.join(format!("{name}-{number}.{it}")));
        let is_new = !input.exists();
        // Creating the input claims the number against another judge that saves here.
        if files::is_free_for(&output, expected) && files::create(&input, &finding.input)? {
            let created = files::create(&output, expected);
            if is_new && !matches!(created, Ok(true)) {
                fs::remove_file(&input)?;
            }
            if created? {
                return Ok(input);
            }
        }
    }
}
