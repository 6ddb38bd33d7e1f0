//! What is said about the faulty lines, in whichever form they are shown.

use std::ops::Range;

use gridwalk_engine::Problem;
use gridwalk_judge::{
    Completion, Confidence, Evidence, Localisation, Location, Note, OwnRun, Repair, Supply,
};
use gridwalk_task::timeline::Replay;

use super::entry::Entry;
use super::wording::FEW_CASES;
use crate::text::{printable, printable_lines};
use crate::words::key_for;

/// The notes of a trace that hold of a right line too, if it is given a wrong value.
const CONSEQUENCES: &[&str] = &[
    "writes",
    "skips-write",
    "moves-head",
    "chooses-length",
    "prints-output",
    "negative-subscript",
    "ends-game",
    "misses-death",
    "reads-stale-mark",
    "reads-unmarked",
];

/// A location, ready to be shown.
pub struct Place {
    /// As `file:line`, and how sure it is unless it is verified.
    pub name: String,
    pub line: usize,
    /// The line before, within and after what is marked.
    pub code: [String; 3],
    pub sentences: Vec<String>,
    pub input: Option<String>,
}

impl Place {
    pub fn of(entry: &Entry, location: &Location) -> Self {
        let (source, notes) = (&entry.localisation.source, told_notes(location));
        let line = line_around(source, notes[0].span.start);
        let marked = notes.iter().map(|note| &note.span).min_by_key(|it| it.len()).unwrap_or(&line);
        let [start, end] = [marked.start, marked.end].map(|it| it.clamp(line.start, line.end));
        // Two edits on one line have the same sentence.
        let mut sentences: Vec<String> = notes.iter().map(|note| entry.words(&note.fact)).collect();
        sentences.dedup();
        Self {
            name: match location.confidence {
                Confidence::Verified if is_weakly_verified(entry) => {
                    say!("place-possible", place = place_name(entry, location.line))
                }
                Confidence::Verified => place_name(entry, location.line),
                // A crash is often only the symptom of a fault on another line.
                Confidence::Likely if notes[0].evidence == Evidence::Crash => {
                    say!("place-of-crash", place = place_name(entry, location.line))
                }
                _ if is_symptom(location) => {
                    say!("place-of-symptom", place = place_name(entry, location.line))
                }
                other => {
                    say!(format!("place-{}", other.id()), place = place_name(entry, location.line))
                }
            },
            line: location.line,
            code: [line.start..start, start..end, end..line.end].map(|part| code(&source[part])),
            sentences,
            input: notes.iter().find_map(|note| note.input.as_deref().map(printable_lines)),
        }
    }
}

/// Whether the run was seen to go wrong there, though it may only pass on what went wrong earlier.
pub fn is_symptom(location: &Location) -> bool {
    let first = &location.notes[0];
    first.evidence == Evidence::Trace
        && (location.confidence == Confidence::Possible || CONSEQUENCES.contains(&first.fact.id))
}

/// Whether no place is more than a guess or a symptom, so that every line named may be right.
pub fn has_only_guesses(entry: &Entry) -> bool {
    !entry.localisation.locations.is_empty() && !is_placed(entry)
}

/// Whether some place is more than that.
pub fn is_placed(entry: &Entry) -> bool {
    let is_sure = |it: &Location| it.confidence > Confidence::Possible && !is_symptom(it);
    entry.localisation.locations.iter().any(is_sure) && !is_weakly_verified(entry)
}

/// Among thousands of edits, one to a right line often passes a few cases. One that undoes a known slip
/// has more to speak for it.
fn is_weakly_verified(entry: &Entry) -> bool {
    let Localisation { repair, locations, .. } = &entry.localisation;
    let mut notes = locations.iter().flat_map(|it| &it.notes);
    matches!(repair, Repair::Verified { cases: ..FEW_CASES, .. })
        && notes.clone().any(is_mend)
        && notes.all(|it| it.evidence != Evidence::Suspect)
}

/// Removing clutter is an edit too, but needs no trial.
fn is_mend(note: &Note) -> bool {
    note.fact.id.starts_with("mends")
}

/// A sentence speaks of "this test", and one part of the line is marked. So a weaker note on another
/// part is left out.
pub fn told_notes(location: &Location) -> Vec<&Note> {
    let mut told: Vec<&Note> = Vec::new();
    for note in &location.notes {
        if told.iter().all(|it| it.overlaps(note)) {
            told.push(note);
        }
    }
    told
}

/// As `file:line`. A notebook's lines count through its code cells, so its cell is named too.
pub fn place_name(entry: &Entry, line: usize) -> String {
    let name = format!("{}:{line}", printable(&entry.source));
    match entry.cells.partition_point(|&start| start <= line) {
        0 => name,
        cell => {
            say!("place-in-cell", name = name, cell = cell, line = line + 1 - entry.cells[cell - 1])
        }
    }
}

/// Each habit's place and sentence.
pub fn habits(entry: &Entry) -> Vec<[String; 2]> {
    entry.habits.iter().map(|it| [place_name(entry, it.line), entry.words(&it.fact)]).collect()
}

/// The line of the source that holds `position`, without its indentation and its end.
fn line_around(source: &str, position: usize) -> Range<usize> {
    let start = source[..position].rfind('\n').map_or(0, |it| it + 1);
    let line = source[start..].lines().next().unwrap_or_default().trim_end();
    (start + line.len() - line.trim_start().len()).min(position)..(start + line.len()).max(position)
}

/// Counted from 1, in characters.
pub fn column(source: &str, note: &Note) -> usize {
    1 + source[..note.span.start].chars().rev().take_while(|&it| it != '\n').count()
}

/// Code as it can safely be shown.
pub fn code(text: &str) -> String {
    printable(&text.replace('\t', "    "))
}

/// Where the findings `are_numbered`, it says which the places are about.
pub fn heading(entry: &Entry, are_numbered: bool) -> String {
    match entry.report().map_or(0, |report| report.findings.len()) {
        0 => say!("locations-warning"),
        2.. if are_numbered => {
            say!("locations-heading-of", finding = entry.localisation.finding + 1)
        }
        _ if has_only_guesses(entry) => say!("locations-heading-guesses"),
        _ => say!("locations-heading"),
    }
}

/// What the program's run was seen to do. That its variables were right up to some second is left out,
/// since a reader takes the next one for the moment of the fault.
pub fn account(entry: &Entry) -> Option<String> {
    let account = entry.localisation.account.as_ref().filter(|it| it.id != "right-until");
    account.map(|it| entry.words(it))
}

/// The sentences that come before the places.
pub fn introduction(entry: &Entry) -> Vec<String> {
    let Localisation { locations, repair, .. } = &entry.localisation;
    let mut sentences = Vec::from_iter(account(entry));
    if entry.last_outcome().is_accepted() {
        sentences.push(say!("locations-accepted"));
    } else if locations.is_empty() && *repair != Repair::NotSought {
        sentences.push(say!("locations-none"));
    } else if has_only_guesses(entry) && !is_weakly_verified(entry) {
        sentences.push(say!("locations-guesses"));
    }
    sentences.extend(clutter(entry));
    sentences
}

fn is_guess(location: &Location) -> bool {
    location.confidence == Confidence::Possible && !is_symptom(location)
}

/// Whether there are places, and not even a symptom was seen at any.
pub fn are_all_guesses(entry: &Entry) -> bool {
    let locations = &entry.localisation.locations;
    !locations.is_empty() && locations.iter().all(is_guess)
}

/// For the guesses that are listed after a surer place, under its heading.
pub fn about_guesses(entry: &Entry) -> Option<String> {
    (is_placed(entry) && entry.localisation.locations.iter().any(is_guess))
        .then(|| say!("locations-some-guesses"))
}

/// Which variables were matched with the game's, or that none could be.
pub fn followed_variables(entry: &Entry) -> Option<String> {
    let Localisation { variables, tracing, .. } = &entry.localisation;
    let named = |(id, name): &(&str, String)| {
        format!("{} `{}`", quantity(entry.problem(), id), printable(name))
    };
    if !variables.is_empty() {
        return Some(say!(
            "locations-followed",
            variables = Vec::from_iter(variables.iter().map(named)).join(", ")
        ));
    }
    let was_tried = entry.problem().is_some()
        && !entry.last_outcome().is_accepted()
        && *tracing == Completion::Done;
    was_tried.then(|| say!("locations-not-followed"))
}

pub fn quantity(problem: Option<Problem>, id: &str) -> String {
    say!(key_for(problem, format!("variable-{id}")))
}

pub fn is_empty(entry: &Entry) -> bool {
    let Localisation { locations, clutter, .. } = &entry.localisation;
    locations.is_empty() && clutter.is_empty() && account(entry).is_none()
}

/// The real game on the input that the program was followed through, and the second to show.
pub fn followed_game(entry: &Entry) -> Option<(Replay, &OwnRun, u128)> {
    let own = entry.localisation.own_run.as_ref()?;
    let real = (entry.walk?.replay)(&own.input, 0)?;
    let second = own.divergence.unwrap_or(real.timeline.end.second);
    Some((real, own, second))
}

/// The debug prints and opened files, in one sentence.
pub fn clutter(entry: &Entry) -> Option<String> {
    let lines = entry.localisation.clutter.iter().map(|it| it.line.to_string());
    Some(say!("locations-clutter", lines = lines.reduce(|all, next| format!("{all}, {next}"))?))
}

/// Why an edit proves less than it seems to, for a page that folds its fix away.
pub fn doubt_of_fix(entry: &Entry) -> Option<String> {
    match entry.localisation.repair {
        _ if !entry.shows_fix => None,
        Repair::Verified { fails_later: true, .. } => Some(say!("locations-fail-later")),
        Repair::Verified { .. } if is_finite(entry) => Some(say!("locations-by-chance")),
        Repair::Verified { .. } if is_weakly_verified(entry) => {
            Some(format!("{} {}", say!("locations-by-chance"), say!("locations-check-generator")))
        }
        _ => None,
    }
}

/// Whether an edit there was tried on the given cases alone, or on only a few.
pub fn may_be_chance(entry: &Entry, location: &Location) -> bool {
    (is_finite(entry) || is_weakly_verified(entry)) && location.notes.iter().any(is_mend)
}

/// Why an edit's count of cases is not the judge's.
pub fn about_verification(entry: &Entry) -> Option<String> {
    let Repair::Verified { cases, .. } = entry.localisation.repair else { return None };
    (!is_finite(entry)).then(|| say!("fix-verified-on", cases = cases))
}

fn is_finite(entry: &Entry) -> bool {
    entry.report().is_some_and(|it| it.supply == Supply::Fixed)
}

/// What is said of the search for a fix: that one can be had, what it is, or why there is none.
pub fn about_fix(entry: &Entry) -> Option<String> {
    let caveat =
        if is_finite(entry) { format!(" {}", say!("fix-only-these")) } else { String::new() };
    Some(match (&entry.localisation.repair, entry.shows_fix) {
        (Repair::Verified { cases, fails_later: true, .. }, true) => {
            say!("fix-fails-later", cases = cases)
        }
        (Repair::Verified { cases, .. }, true) => say!("fix-found", cases = cases) + &caveat,
        (Repair::Verified { .. }, false) => say!("fix-on-request") + &caveat,
        (Repair::OutOfTime, false) => say!("fix-needs-time"),
        (Repair::OutOfTime, true) => say!("fix-out-of-time"),
        (Repair::FailsCheck { line }, _) => say!("fix-fails-check", line = line),
        _ if entry.localisation.tracing == Completion::CutShort => say!("report-cut-short"),
        (_, false) => return None,
        (Repair::NotSought, _)
            if entry
                .report()
                .is_none_or(|it| it.findings.iter().all(|it| it.meant_for.is_some())) =>
        {
            return None;
        }
        (Repair::NotSought, _) => say!("fix-not-sought"),
        (Repair::NotFound, _) => say!("fix-not-found"),
    })
}

#[cfg(test)]
mod tests {
    use gridwalk_judge::Fact;

    use super::*;

    #[test]
    fn a_test_that_missed_a_death_is_a_symptom_and_a_mark_that_stays_is_a_cause() {
        let is_only_symptom = |id| {
            let note =
                Note { evidence: Evidence::Trace, span: 0..1, fact: Fact::new(id), input: None };
            is_symptom(&Location {
                line: 1,
                notes: vec![note],
                finding: None,
                confidence: Confidence::Likely,
            })
        };
        assert_eq!(["misses-death", "marks-for-ever"].map(is_only_symptom), [true, false]);
    }

    #[test]
    fn a_note_on_another_part_of_the_line_is_not_told() {
        let note =
            |span| Note { evidence: Evidence::Trace, span, fact: Fact::new(""), input: None };
        let notes = [0..30, 20..30, 4..10].map(note).into();
        let location = Location { line: 1, notes, finding: None, confidence: Confidence::Likely };
        assert_eq!(told_notes(&location), Vec::from_iter(&location.notes[..2]));
    }
}
