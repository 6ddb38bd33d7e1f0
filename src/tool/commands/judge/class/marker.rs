//! From a member's files to its rows. Identical work is judged once.

use std::cmp::Reverse;
use std::collections::HashMap;

use gridwalk_render::report::class::Row;
use gridwalk_render::report::{self, Entry};
use gridwalk_render::say;
use serde_json::{Value, json};

use super::draft::Draft;
use super::journal::{Journal, Record};
use super::roster::{self, Member};
use crate::tool::commands::judge::assess::Assessor;
use crate::tool::commands::judge::options::ReportFormat;
use crate::tool::commands::judge::publish;
use crate::tool::commands::saving::FileType;
use crate::tool::failure::{Failure, Result};

/// A student with more sources than this has handed in other work too. A source of theirs that does
/// not name the problem must pass one of the first cases before it is judged in full.
const MOST_DRAFTS: usize = 8;

pub struct Marker<'a> {
    assessor: &'a Assessor<'a>,
    pub journal: Journal,
    members: &'a [Member],
    drafts: Vec<Draft<'a>>,
    /// By the index of the first draft with its contents.
    entries: HashMap<usize, Entry>,
    /// For each member so far, the drafts that set its marks.
    marks: HashMap<usize, Vec<(usize, Record)>>,
}

impl<'a> Marker<'a> {
    pub fn new(assessor: &'a Assessor<'a>, journal: Journal, members: &'a [Member]) -> Self {
        let drafts = Draft::all(members, assessor.request);
        Self { assessor, journal, members, drafts, entries: HashMap::new(), marks: HashMap::new() }
    }

    /// The member's best result for each problem. There is at least one.
    pub fn mark(&mut self, member: usize) -> Result<Vec<Record>> {
        if let Err(reason) = &self.members[member].sources {
            return Ok(vec![self.unjudged(member, reason.clone())]);
        }
        let best = self.best(member)?;
        let sign = |(draft, record)| {
            let twins = self.twins(draft);
            self.signed(record, member, &twins)
        };
        Ok(best.into_iter().map(sign).collect())
    }

    pub fn unjudged(&self, member: usize, reason: String) -> Record {
        let name = self.members[member].name.to_string_lossy().into_owned();
        let entry = self.assessor.unjudged(name, reason);
        self.signed(self.worded(&entry), member, &[])
    }

    fn best(&mut self, member: usize) -> Result<Vec<(usize, Record)>> {
        if let Some(marks) = self.marks.get(&member) {
            return Ok(marks.clone());
        }
        let total = self.drafts.iter().filter(|it| it.member == member).count();
        let mut records = self.records(member)?;
        records
            .sort_by_key(|(_, it)| Reverse((it.row.is_accepted, it.row.is_judged, it.row.score)));
        let mut best: Vec<(usize, Record)> = Vec::new();
        for (draft, mut record) in records.iter().cloned() {
            let Row { problem, remarks, file, .. } = &mut record.row;
            if best.is_empty()
                || problem.is_some() && best.iter().all(|it| it.1.row.problem != *problem)
            {
                let rivals = match self.assessor.request.stated {
                    Some(_) => total,
                    None => records.iter().filter(|it| it.1.row.problem == *problem).count(),
                };
                remarks.extend(
                    (rivals > 1).then(|| say!("class-best-of", total = rivals, name = file)),
                );
                best.push((draft, record));
            }
        }
        Ok(self.marks.entry(member).or_insert(best).clone())
    }

    /// With a stated problem, a guess decides only the order, and the first pass ends the work.
    fn records(&mut self, member: usize) -> Result<Vec<(usize, Record)>> {
        let mut own: Vec<usize> =
            (0..self.drafts.len()).filter(|&it| self.drafts[it].member == member).collect();
        let Some(target) = &self.assessor.stated else {
            return own.into_iter().map(|it| Ok((it, self.record(it)?))).collect();
        };
        let names = |draft: &Draft| target.problem().is_some_and(|it| draft.candidates.names(it));
        own.sort_by_key(|&it| {
            let draft = &self.drafts[it];
            Reverse((
                names(draft),
                target.problem().is_some_and(|it| draft.candidates.allows(it)),
                draft.has_dependencies(),
            ))
        });
        let mut records: Vec<(usize, Record)> = Vec::new();
        for &index in &own {
            let draft = &self.drafts[index];
            let is_likely = own.len() <= MOST_DRAFTS || records.is_empty() || names(draft);
            if is_likely
                || draft
                    .source
                    .as_ref()
                    .map_or(Ok(false), |it| self.assessor.passes_any(it, target))?
            {
                records.push((index, self.record(index)?));
            }
            if records.iter().any(|it| it.1.row.is_accepted) {
                break;
            }
        }
        Ok(records)
    }

    fn record(&mut self, index: usize) -> Result<Record> {
        let (assessor, draft) = (self.assessor, &self.drafts[index]);
        let stated = assessor.stated.as_ref();
        let inputs = stated.map(|it| assessor.request.inputs(it)).transpose()?.flatten();
        let digest = draft.digest(
            inputs.as_deref(),
            assessor.problem_digest(draft.source.as_ref(), &draft.file.alias),
        );
        if let Some(record) = self.journal.find(draft, digest) {
            return Ok(record.clone());
        }
        let place = format!("[{}/{}] ", draft.member + 1, self.members.len());
        let assessed = self
            .entries
            .remove(&draft.original)
            .map_or_else(|| assessor.assess(&draft.submission(), &place, Vec::new()), Ok);
        let mut entry = match assessed {
            Ok(entry) if !assessor.interrupts.is_interrupted() => entry,
            Ok(_) | Err(Failure::Interrupted) => return Err(Failure::Interrupted),
            Err(failure) => Entry {
                language: draft.source.as_ref().map(|it| it.language.title),
                ..assessor.unjudged(draft.name(), failure.reason())
            },
        };
        entry.rename(draft.name());
        let stem = draft.file.path.file_stem().unwrap_or_default().to_string_lossy();
        let owner = if self.members.len() > 1 {
            format!("{}-{stem}-", draft.member + 1)
        } else {
            String::new()
        };
        publish::save_inputs(assessor.request, &entry, &owner)?;
        let record =
            Record { text: draft.text().into(), digest: Some(digest), ..self.worded(&entry) };
        // What could not be judged is tried again on resuming, when its compiler may be there.
        if record.row.is_judged {
            self.journal.add(record.clone());
        }
        self.entries.insert(draft.original, entry);
        Ok(record)
    }

    fn worded(&self, entry: &Entry) -> Record {
        let request = self.assessor.request;
        let has_details = request.saving.wants(FileType::Html) && entry.verdict().is_some();
        let row = Row {
            details: if has_details { report::page::details(entry) } else { String::new() },
            ..Row::of(entry)
        };
        let printed = publish::printed(request, entry);
        Record { name: entry.source.clone(), text: String::new(), digest: None, row, printed }
    }

    /// The drafts with the same contents that set other members' marks. Those members are marked
    /// ahead of their turn, and one that cannot be will fail again when its turn comes.
    fn twins(&mut self, index: usize) -> Vec<usize> {
        let Draft { original, member, .. } = self.drafts[index];
        let mut twins: Vec<usize> = (0..self.drafts.len()).collect();
        twins
            .retain(|&it| self.drafts[it].original == original && self.drafts[it].member != member);
        twins.retain(|&twin| {
            self.best(self.drafts[twin].member).is_ok_and(|best| best.iter().any(|it| it.0 == twin))
        });
        twins
    }

    /// Adds what depends on the rest of the class.
    fn signed(&self, mut record: Record, member: usize, twins: &[usize]) -> Record {
        let Member { student, remarks, .. } = &self.members[member];
        record.row.student.clone_from(student);
        record.row.remarks.extend_from_slice(remarks);
        let twins = twins.iter().map(|&it| &self.drafts[it]);
        let names: Vec<String> = twins.clone().map(|it| self.members[it.member].label()).collect();
        if !names.is_empty() {
            record.row.remarks.push(say!("class-identical", names = roster::named(&names)));
        }
        if self.assessor.request.format == ReportFormat::Json
            && let Ok(mut object @ Value::Object(_)) = serde_json::from_str(&record.printed)
        {
            object["student"] = json!(student);
            object["identical_to"] = twins.map(Draft::name).collect();
            record.printed = gridwalk_render::json::line(&object) + "\n";
        }
        record
    }
}
