//! One submission's report, as an offline page.

use askama::Template;
use gridwalk_engine::Problem;
use gridwalk_judge::{Finding, Localisation, Report};
use gridwalk_task::timeline::Timeline;

use super::entry::{Entry, Outcome};
use super::illustration::Illustration;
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

#[derive(Template)]
#[template(path = "entry.html")]
struct Details {
    name: String,
    /// The source as it was saved, and then any copy without its habits.
    parts: Vec<Part>,
    habits: Vec<[String; 2]>,
    compiler_errors: Option<String>,
    places: Option<Places>,
}

#[derive(Template)]
#[template(path = "site/preview.html")]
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
    /// With the input that it replays.
    player: Option<(String, String)>,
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
    player: String,
}

pub fn draw(entry: &Entry) -> String {
    let foreign = entry.foreign.as_ref().map(|it| printable(&it.name));
    let title = &foreign.unwrap_or_else(|| title(entry.problem));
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
    let part = |outcome: &Outcome| {
        let cards = |report: &Report| {
            report.findings.iter().map(|it| card(entry.problem, report, it)).collect()
        };
        let (verdict, class) = headline(outcome);
        Part {
            verdict,
            class,
            summary: wording::summary(entry.problem, outcome),
            findings: outcome.report().map(cards).unwrap_or_default(),
        }
    };
    let mut parts: Vec<Part> =
        [&entry.outcome].into_iter().chain(&entry.without_habits).map(part).collect();
    parts[0].summary.splice(..0, wording::preamble(entry));
    let has_places = !locations::is_empty(entry) || locations::about_fix(entry).is_some();
    Details {
        name: printable(&entry.source),
        parts,
        habits: locations::habits(entry),
        compiler_errors: entry.compiler_errors().map(excerpt),
        places: has_places.then(|| places(entry)),
    }
    .to_string()
}

/// With its class. A pass in which some cases could not be judged must not look like a full one.
fn headline(outcome: &Outcome) -> (String, &'static str) {
    match outcome.report().filter(|_| outcome.is_accepted()) {
        Some(report) if report.cases_skipped > 0 => (say!("report-partly-judged"), "unsure"),
        Some(_) => (wording::verdict(outcome.verdict()), "good"),
        None => (wording::verdict(outcome.verdict()), "bad"),
    }
}

fn places(entry: &Entry) -> Places {
    let Localisation { source, variables, locations, .. } = &entry.localisation;
    let player = locations::followed_game(entry).map(|(real, run, second)| {
        let program = ProgramPanel {
            lines: source.lines().map(locations::code).collect(),
            variables: variables
                .iter()
                .map(|(id, name)| [locations::quantity(entry.problem, id), printable(name)])
                .collect(),
            steps: &run.steps,
            faulty_line: locations.first().map_or(0, |it| it.line),
        };
        let (own, titles) =
            (Timeline::of_own_run(&real.timeline, run), [say!("label-real"), say!("label-own")]);
        let timelines =
            titles.iter().map(String::as_str).zip([&real.timeline].into_iter().chain(&own));
        let player =
            page::player_with(&*real.listing, &Vec::from_iter(timelines), second, Some(program));
        (run.input.clone(), player)
    });
    let class = |is_added: Option<bool>| is_added.map_or("", |it| if it { "good" } else { "bad" });
    Places {
        heading: locations::heading(entry),
        introduction: locations::introduction(entry),
        each: entry.localisation.locations.iter().map(|it| Place::of(entry, it)).collect(),
        player,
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

fn card(problem: Option<Problem>, report: &Report, finding: &Finding) -> Card {
    let texts = outputs(finding);
    let ending = wording::ending(problem, report.limits, finding);
    let mut remarks = Vec::from_iter(ending.map(|ending| (say!("label-ending"), ending)));
    remarks.extend(wording::remarks(problem, report, finding));
    let player = match Illustration::of(problem, report, finding) {
        Some(Illustration::Contrast(contrast)) => {
            remarks.push((String::new(), layout::divergence(&contrast)));
            page::comparison(&contrast)
        }
        Some(Illustration::Real { replay, second, .. }) => {
            page::player(&*replay.listing, &[(&say!("label-real"), &replay.timeline)], second)
        }
        None => String::new(),
    };
    Card {
        heading: wording::heading(problem, finding),
        input: printable_lines(&finding.input),
        texts,
        remarks,
        player,
    }
}
