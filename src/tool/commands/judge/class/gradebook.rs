//! Judges each member of a class in turn, and publishes the rows.

use std::path::PathBuf;

use gridwalk_render::report::class::terminal::Table;
use gridwalk_render::report::{self, class};
use gridwalk_render::say;
use gridwalk_render::text::printable_path;

use super::archive::Unpacker;
use super::journal::{self, Journal, Record};
use super::listing::Lister;
use super::marker::Marker;
use super::roster::{Member, Roster};
use super::tree::Node;
use crate::tool::commands::judge::assess::Assessor;
use crate::tool::commands::judge::options::ReportFormat;
use crate::tool::commands::judge::request::Request;
use crate::tool::commands::saving::FileType;
use crate::tool::console;
use crate::tool::failure::{Failure, Result};
use crate::tool::status::Status;

/// How many entries are explained when none holds a source.
const MOST_REASONS: usize = 8;

pub fn run(assessor: &Assessor) -> Result<Status> {
    let request = assessor.request;
    let (journal, mut unpacker) = (Journal::open(request)?, Unpacker::new(request.language));
    let roster = roster(request, &mut unpacker)?;
    let (members, mut notes) = (&roster.members, roster.passed_over());
    let is_by_student = members.iter().any(|it| it.student.is_some());
    notes.extend(report::exposure(&request.protection.exposure));
    notes.iter().for_each(|it| console::note(it));
    let names: Vec<String> = members.iter().map(Member::label).collect();
    let table = (request.format == ReportFormat::Text).then(|| {
        Table::new(
            names.iter().map(String::as_str),
            is_by_student,
            request.stated.is_none(),
            console::width(),
        )
    });
    let print = |text: &dyn Fn(&Table) -> String| {
        console::print(&table.as_ref().map(text).unwrap_or_default())
    };
    print(&Table::header)?;

    let mut marker = Marker::new(assessor, journal, members);
    let (mut rows, mut all_pass, mut halt) = (Vec::new(), true, None);
    for (index, member) in members.iter().enumerate() {
        let marked = if halt.is_none() { marker.mark(index) } else { Ok(Vec::new()) };
        let records = marked.unwrap_or_else(|failure| {
            halt = Some(failure);
            Vec::new()
        });
        if records.is_empty() {
            let row = marker.unjudged(index, say!("class-not-reached")).row;
            rows.push(class::Row { verdict: say!("class-pending"), ..row });
        }
        for Record { row, printed, .. } in records {
            print(&|table| table.row(&row))?;
            console::print(&printed)?;
            // A folder's other files are no failure, unless each entry is a student.
            all_pass &= row.is_accepted
                || member.sources.is_err()
                    && member.student.is_none()
                    && !request.paths.contains(&member.name);
            rows.push(row);
        }
    }
    print(&|table| table.footer(&rows))?;
    let contents = |file_type| match file_type {
        FileType::Csv => class::csv::table(&rows),
        _ => class::page::draw(&rows, &notes),
    };
    // An earlier run may have finished, and a part must not take the place of its whole.
    let saved = if halt.is_some() {
        request.saving.save_new(contents)
    } else {
        request.saving.save(contents)
    };
    // An output that cannot be written loses no work either.
    if let Some(failure) = halt.or(saved.err()) {
        return marker.journal.keep(request).and(Err(failure));
    }
    Journal::discard(request);
    request.saving.open();
    Ok(Status::success_if(all_pass))
}

fn roster<'a>(request: &'a Request, unpacker: &mut Unpacker) -> Result<Roster<'a>> {
    let ours = request
        .saving
        .paths()
        .iter()
        .chain(&request.save)
        .chain(&request.input)
        .chain(request.files.paths())
        .cloned();
    let outputs: Vec<PathBuf> = ours.chain([journal::path(request)]).collect();
    let mut lister = Lister { language: request.language, outputs: &outputs, unpacker };
    let mut roster = Roster::new(&request.paths, request.by_student);
    for path in &request.paths {
        match lister.given(path) {
            Node::Unreadable(reason) if request.paths.len() == 1 => {
                return Err(Failure::Refused(format!("{}: {reason}", printable_path(path))));
            }
            node => roster.add(path, node),
        }
    }
    match &request.paths[..] {
        [only] if roster.members.iter().all(|it| it.sources.is_err()) => {
            let reasons = roster.members.iter().filter_map(|it| {
                Some(format!("\n  {}: {}", it.label(), it.sources.as_ref().err()?))
            });
            let complaint = say!("no-sources", name = printable_path(only));
            Err(Failure::Refused(complaint + &reasons.take(MOST_REASONS).collect::<String>()))
        }
        _ => Ok(roster),
    }
}
