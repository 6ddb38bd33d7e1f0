//! One submission's report, as an offline page.

use askama::Template;
use gridwalk_engine::Problem;
use gridwalk_judge::{Finding, Localisation, Report};
use gridwalk_task::timeline::Timeline;

use super::entry::{Entry, Outcome};
use super::illustration::{Illustration, is_about_game};
use super::locations::Place;
use super::{locations, patch, wording};
use crate::layout;
use crate::scene::page::{self, ProgramPanel};
use crate::text::{printable, printable_lines};
use crate::words::word;

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    title: &'a str,
    details: String,
}

/// It leads with what the terminal's short report has, and folds the rest.
#[derive(Template)]
#[template(path = "entry.html")]
struct Details {
    name: String,
    /// The source as it was saved, and then any copy without its habits.
    parts: Vec<Part>,
    habits: Vec<[String; 2]>,
    compiler_errors: Option<String>,
    places: Option<Places>,
    /// The program's own run, with the input that it replays.
    followed: Option<(String, String)>,
    about_run: Vec<String>,
}

#[derive(Template)]
#[template(path = "preview.html")]
struct Preview {
    heading: String,
    texts: Vec<(String, String)>,
}

struct Part {
    verdict: String,
    class: &'static str,
    summary: Vec<String>,
    findings: Vec<Card>,
}

struct Places {
    heading: String,
    introduction: Vec<String>,
    each: Vec<Place>,
    /// Lines that nothing but guesses speak for would draw a reader away from the counterexample.
    is_folded: bool,
    about_guesses: Option<String>,
    about_fix: Option<String>,
    /// Each line of the diff, with its class.
    diff: Vec<(&'static str, String)>,
}

struct Card {
    heading: String,
    input: String,
    /// Each a label and its text.
    texts: Vec<(String, String)>,
    remarks: Vec<(String, String)>,
    /// Where the player's two runs part, if it has two.
    caption: Option<String>,
    player: String,
    /// Whether the places are about it.
    is_main: bool,
    is_about_game: bool,
}

pub fn draw(entry: &Entry) -> String {
    let foreign = entry.foreign.as_ref().map(|it| printable(&it.name));
    let title = &foreign.unwrap_or_else(|| title(entry.problem()));
    page::wrap(title, &Page { title, details: details(entry) }.to_string())
}

pub(super) fn title(problem: Option<Problem>) -> String {
    problem.map_or_else(
        || say!("page-results"),
        |it| format!("{} ({})", say!(format!("{it}-title")), it.number()),
    )
}

/// All that is known of one submission, as HTML.
pub fn details(entry: &Entry) -> String {
    let mut about_run = Vec::new();
    let mut part = |outcome: &Outcome| {
        let mut summary = wording::summary(entry.problem(), outcome);
        let mut findings = Vec::new();
        if let Some(report) = outcome.report().filter(|it| !it.findings.is_empty()) {
            let caveats = wording::caveats(report);
            about_run.extend(summary.extract_if(.., |it| !caveats.contains(it)));
            let is_last = std::ptr::eq(outcome, entry.last_outcome());
            let main = if is_last { entry.localisation.finding } else { 0 };
            let card = |(index, it)| card(entry, report, it, index == main);
            findings.extend(report.findings.iter().enumerate().map(card));
            findings.sort_by_key(|it| !it.is_main);
            // Beside a known line, what is said of other runs would point away from it.
            if is_last && locations::is_placed(entry) {
                let (problem, finding) = (entry.problem(), &report.findings[main]);
                let mut broad = Vec::from_iter(wording::general(problem, finding));
                broad.extend(wording::partial_match(problem, finding));
                let folded = findings[0].remarks.extract_if(.., |it| broad.contains(it));
                about_run.extend(folded.map(|(label, text)| format!("{label} {text}")));
            }
        }
        let (verdict, class) = headline(entry.problem(), outcome);
        Part { verdict, class, summary, findings }
    };
    let mut parts: Vec<Part> =
        [&entry.outcome].into_iter().chain(&entry.without_habits).map(&mut part).collect();
    parts[0].summary.splice(..0, wording::preamble(entry));
    about_run.extend(locations::about_verification(entry));
    about_run.extend(locations::followed_variables(entry));
    let has_places = !locations::is_empty(entry) || locations::about_fix(entry).is_some();
    Details {
        name: printable(&entry.source),
        parts,
        habits: locations::habits(entry),
        compiler_errors: entry.compiler_errors().map(excerpt),
        places: has_places.then(|| places(entry)),
        followed: followed(entry),
        about_run,
    }
    .to_string()
}

/// With its class. A pass in which some cases could not be judged must not look like a full one.
fn headline(problem: Option<Problem>, outcome: &Outcome) -> (String, &'static str) {
    let is_mostly_lost =
        |it: &Report| it.defects.iter().map(|it| it.count).sum::<usize>() > it.cases_run;
    match outcome.report().filter(|_| outcome.is_accepted()) {
        Some(report) if wording::is_hopeless(problem, report) => {
            (say!("report-likely-over-limit"), "bad")
        }
        Some(report) if report.cases_skipped > 0 || is_mostly_lost(report) => {
            (say!("report-partly-judged"), "unsure")
        }
        Some(report) if wording::doubt_of_pass(report).is_some() => {
            (say!("report-few-passed"), "unsure")
        }
        Some(_) => (wording::verdict(outcome.verdict()), "good"),
        None => (wording::verdict(outcome.verdict()), "bad"),
    }
}

fn followed(entry: &Entry) -> Option<(String, String)> {
    let Localisation { source, variables, locations, .. } = &entry.localisation;
    let (real, run, second) = locations::followed_game(entry)?;
    let faulty_line = locations.first().map_or(0, |it| it.line);
    let known =
        variables.iter().map(|(id, name)| Some((locations::quantity(entry.problem(), id), name)));
    // The faulty variable is the one that fits the game least, so it may not have been recognised.
    let stored = run.others.iter().map(|(name, lines)| {
        lines.contains(&faulty_line).then(|| (say!("page-stored-at", line = faulty_line), name))
    });
    let column = |(index, it): (usize, Option<(String, &String)>)| {
        it.map(|it| (index, it.0, printable(it.1)))
    };
    let program = ProgramPanel {
        lines: source.lines().map(locations::code).collect(),
        variables: known.chain(stored).enumerate().filter_map(column).collect(),
        steps: &run.steps,
        faulty_line,
    };
    let (own, titles) =
        (Timeline::of_own_run(&real.timeline, run), [say!("label-real"), say!("label-own")]);
    let timelines = titles.iter().map(String::as_str).zip([&real.timeline].into_iter().chain(&own));
    let player =
        page::player_with(&*real.listing, &Vec::from_iter(timelines), second, Some(program));
    Some((run.input.clone(), player))
}

fn places(entry: &Entry) -> Places {
    let class = |is_added: Option<bool>| is_added.map_or("", |it| if it { "good" } else { "bad" });
    Places {
        heading: locations::heading(entry, false),
        introduction: locations::introduction(entry)
            .into_iter()
            .chain(locations::doubt_of_fix(entry))
            .collect(),
        each: entry.localisation.locations.iter().map(|it| Place::of(entry, it)).collect(),
        is_folded: locations::are_all_guesses(entry),
        about_guesses: locations::about_guesses(entry),
        about_fix: locations::about_fix(entry),
        diff: patch::lines(entry).into_iter().map(|it| (class(it.0), it.1)).collect(),
    }
}

fn excerpt(text: &str) -> String {
    layout::excerpt(text, 120, 500).join("\n")
}

/// The first counterexample, to be shown while the rest of the report is made.
pub fn preview(finding: &Finding) -> String {
    let heading = say!("first-counterexample", verdict = wording::verdict(Some(finding.verdict())));
    let texts =
        [vec![(say!("label-input"), printable_lines(&finding.input))], outputs(finding)].concat();
    Preview { heading, texts }.to_string()
}

fn outputs(finding: &Finding) -> Vec<(String, String)> {
    let output = Some(excerpt(&finding.output)).filter(|it| !it.is_empty());
    let mut texts = vec![
        (say!("label-expected"), excerpt(finding.answer.text())),
        (say!("label-printed"), output.unwrap_or_else(|| say!("printed-nothing"))),
    ];
    if !finding.errors.is_empty() {
        texts.push((say!("label-errors"), excerpt(&finding.errors)));
    }
    texts
}

fn card(entry: &Entry, report: &Report, finding: &Finding, is_main: bool) -> Card {
    let (problem, texts) = (entry.problem(), outputs(finding));
    let ending = wording::ending(problem, report.limits, finding);
    let mut remarks = Vec::from_iter(ending.map(|ending| (say!("label-ending"), ending)));
    remarks.extend(wording::remarks(problem, report, finding));
    let (caption, player) = match Illustration::of(entry.walk, report, finding) {
        Some(Illustration::Contrast(contrast)) => {
            (Some(layout::divergence(&contrast)), page::comparison(&contrast))
        }
        Some(Illustration::Real { replay, second, .. }) => (
            None,
            page::player(&*replay.listing, &[(&say!("label-real"), &replay.timeline)], second),
        ),
        None => Default::default(),
    };
    Card {
        heading: wording::heading(problem, finding),
        input: printable_lines(&finding.input),
        texts,
        remarks,
        caption,
        player,
        is_main,
        is_about_game: is_about_game(finding),
    }
}
