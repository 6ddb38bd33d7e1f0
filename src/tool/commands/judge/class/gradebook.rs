//! Judges each member of a class in turn, and publishes the rows.

use std::path::PathBuf;

use gridwalk_render::report::class::terminal::Table;
use gridwalk_render::report::{self, class};
use gridwalk_render::say;
use gridwalk_render::text::printable_path;

use super::archive::Unpacker;
use super::journal::{Journal, Record};
use super::listing::Lister;
use super::marker::Marker;
use super::roster::{self, Member, Roster};
use super::tree::Node;
use crate::tool::commands::judge::assess::Assessor;
use crate::tool::commands::judge::options::ReportFormat;
use crate::tool::commands::judge::request::Request;
use crate::tool::commands::saving::FileType;
use crate::tool::console;
use crate::tool::failure::{Failure, Result};
use crate::tool::status::Status;

pub fn run(assessor: &Assessor) -> Result<Status> {
    let request = assessor.request;
    let (journal, mut unpacker) = (Journal::open(request)?, Unpacker::new(request.language));
    let members = members(request, &mut unpacker)?;
    if let Some(sentence) = report::exposure(&request.protection.exposure) {
        console::note(&sentence);
    }
    let names: Vec<String> = members.iter().map(Member::label).collect();
    let table = (request.format == ReportFormat::Text).then(|| {
        Table::new(
            names.iter().map(String::as_str),
            request.by_student,
            request.problem.is_none(),
            console::width(),
        )
    });
    let print = |text: &dyn Fn(&Table) -> String| {
        console::print(&table.as_ref().map(text).unwrap_or_default())
    };
    print(&Table::header)?;

    let mut marker = Marker::new(assessor, journal, &members);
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
                    && !request.by_student
                    && !request.paths.contains(&member.name);
            rows.push(row);
        }
    }
    print(&|table| table.footer(&rows))?;
    let saved = request.saving.save(|file_type| match file_type {
        FileType::Csv => class::csv::table(&rows),
        _ => class::page::draw(&rows),
    });
    // An output that cannot be written loses no work either.
    if let Some(failure) = halt.or(saved.err()) {
        return marker.journal.keep(request).and(Err(failure));
    }
    Journal::discard(request);
    request.saving.open();
    Ok(Status::success_if(all_pass))
}

fn members(request: &Request, unpacker: &mut Unpacker) -> Result<Vec<Member>> {
    let outputs: Vec<PathBuf> =
        request.saving.paths().iter().chain(&request.save).chain(&request.input).cloned().collect();
    let (mut lister, mut roster) =
        (Lister { language: request.language, outputs: &outputs, unpacker }, Roster::default());
    for path in &request.paths {
        match lister.given(path) {
            Node::Unreadable(reason) if request.paths.len() == 1 => {
                return Err(Failure::Refused(format!("{}: {reason}", printable_path(path))));
            }
            node if request.paths.len() == 1 && !node.has_source() => {
                return Err(Failure::Refused(say!("no-sources", name = printable_path(path))));
            }
            node if request.by_student => roster.add_students(path, &node, request.paths.len() > 1),
            node => roster.add_files(path, &node, true),
        }
    }
    if !roster.passed_over.is_empty() {
        let (total, names) = (roster.passed_over.len(), roster::named(&roster.passed_over));
        console::note(&say!("not-sources", total = total, names = names));
    }
    Ok(roster.members)
}
