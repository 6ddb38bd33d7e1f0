//! One report, or a class's, as an offline page.

use askama::Template;

use super::{Entry, class, printed, wording};
use crate::Problem;
use crate::tool::console::text::printable;
use crate::tool::judge::{Finding, Report};
use crate::tool::mistakes::Contrast;
use crate::tool::scene::page::{self, word};
use crate::tool::scene::replay::Replay;

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    title: &'a str,
    class: Option<Class>,
    sections: Vec<Section>,
}

struct Class {
    header: [String; 5],
    tally: String,
    commonest: Vec<[String; 3]>,
}

struct Section {
    row: [String; 5],
    is_accepted: bool,
    summary: Vec<String>,
    rejection: Option<String>,
    findings: Vec<Card>,
}

struct Card {
    heading: String,
    /// Each a label and its text.
    texts: Vec<(String, String)>,
    remarks: Vec<(String, String)>,
    player: String,
}

pub fn draw(problem: Problem, entries: &[Entry], is_class: bool) -> String {
    let title = format!("{} ({})", say!(format!("{problem}-title")), problem.number());
    let class = is_class.then(|| Class {
        header: class::header(),
        tally: class::tally(entries),
        commonest: class::commonest(entries),
    });
    page::wrap(
        &title,
        &Page { title: &title, class, sections: entries.iter().map(section).collect() }.to_string(),
    )
}

fn section(entry: &Entry) -> Section {
    let report = entry.outcome.as_ref();
    Section {
        row: class::row(entry),
        is_accepted: entry.is_accepted(),
        summary: report.map_or_else(|reason| vec![printable(reason)], wording::summary),
        rejection: report.ok().and_then(|it| it.rejection.as_deref()).map(excerpt),
        findings: report
            .iter()
            .flat_map(|report| report.findings.iter().map(|finding| card(report, finding)))
            .collect(),
    }
}

fn excerpt(text: &str) -> String {
    printed::excerpt(text, 120, 500).join("\n")
}

fn card(report: &Report, finding: &Finding) -> Card {
    let Finding { case, attempt, .. } = finding;
    let output = Some(excerpt(&attempt.output))
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| say!("printed-nothing"));
    let mut texts = vec![
        (say!("label-input"), case.to_string()),
        (say!("label-expected"), case.expected()),
        (say!("label-printed"), output),
    ];
    texts.extend(
        (!attempt.errors.is_empty()).then(|| (say!("label-errors"), excerpt(&attempt.errors))),
    );
    let mut remarks: Vec<_> =
        wording::ending(report, finding).map(|it| (say!("label-ending"), it)).into_iter().collect();
    remarks.extend(wording::remarks(report, finding));
    let player = match finding.belief.as_ref().and_then(|belief| Contrast::of(belief, case)) {
        Some(contrast) => {
            remarks.push((String::new(), wording::parting(&contrast)));
            let replays = [
                (&*say!("label-real"), &contrast.real),
                (&*say!("label-imagined"), &contrast.imagined),
            ];
            page::player(case, contrast.program, &replays, contrast.second())
        }
        None => page::player(
            case,
            finding.program(),
            &[("", &Replay::of(case, finding.program()))],
            u128::MAX,
        ),
    };
    Card { heading: wording::heading(finding), texts, remarks, player }
}
