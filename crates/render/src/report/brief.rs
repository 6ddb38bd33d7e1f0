//! The default report: what is wrong, where, why, and what to do next.
//!
//! A report is made of parts, and the least needed are left out until it fits its lines.

use gridwalk_judge::{Confidence, Evidence, Finding, Localisation, Location, Repair, Report};

use super::entry::{Clue, Entry};
use super::illustration::{Illustration, is_about_game};
use super::locations::{self, Place};
use super::{snippets, terminal, wording};
use crate::layout;
use crate::mistake::advice;
use crate::scene::Scene;
use crate::scene::terminal::Canvas;
use crate::style::{ACCENT, STRONG, paint};
use crate::text::{self, columns, on_one_line, printable_lines, shortened};

const MOST_LINES: usize = 30;
const MOST_LINES_OF_FURTHER: usize = 12;
/// An input of more lines is shown on one, or only described.
const MOST_INPUT_LINES: usize = 12;
const MOST_INPUT_LINES_OF_FURTHER: usize = 3;
const MOST_INPUT_ROWS: usize = 3;

/// What is lost if a part is left out, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Advice,
    Picture,
    OtherPlace,
    Reason,
    Caveat,
    Always,
}

type Part = (Need, String);

struct Fault<'a> {
    entry: &'a Entry,
    report: &'a Report,
    finding: &'a Finding,
    places: Vec<&'a Location>,
    /// Whether the experiments were about it.
    is_main: bool,
    canvas: Canvas,
}

/// A program without a counterexample has little to be said of it, and gets all of that.
pub fn entry(entry: &Entry, canvas: Canvas) -> String {
    let Some(report) = entry.report().filter(|it| !it.findings.is_empty()) else {
        return terminal::entry(entry, canvas) + &snippets::section(entry, canvas);
    };
    let wrapped = |need, sentence: String| (need, text::wrapped(&sentence, canvas.width));
    let (main, all) = (entry.localisation.finding, &entry.localisation.locations);
    let fault = |index: usize| Fault {
        entry,
        report,
        finding: &report.findings[index],
        places: all.iter().filter(|it| it.finding == Some(index)).collect(),
        is_main: index == main,
        canvas,
    };
    let clutter = locations::clutter(entry);
    let is_listed = |&index: &usize| clutter.is_some() && report.findings[index].is_clutter();
    let further = (0..report.findings.len()).filter(|it| *it != main && !is_listed(it));
    let mut further: String =
        further.map(|it| fitted(fault(it).parts(), MOST_LINES_OF_FURTHER).concat()).collect();

    for warning in all.iter().filter(|it| it.finding.is_none()) {
        let parts = Fault { is_main: false, ..fault(main) }.place(0, warning);
        further += &format!(
            "\n{}{}",
            text::wrapped(&say!("locations-elsewhere"), canvas.width),
            parts[0].1
        );
    }

    let mut parts = vec![(Need::Always, terminal::headline(entry))];
    parts.extend(fault(main).parts());
    let notes = clutter.clone().into_iter().chain(caveats(entry, report));
    parts.extend(notes.map(|it| wrapped(Need::Caveat, it)));
    // Habits that were forgiven had no part in the verdict, so they come after the fault.
    let place = if entry.habits.iter().any(|it| it.is_harmful) { 1 } else { parts.len() };
    parts.insert(place, (Need::Always, terminal::habits(entry, canvas.width)));
    parts.push((Need::Always, format!("\n{}", text::wrapped(&next_step(entry), canvas.width))));
    let mut parts = fitted(parts, MOST_LINES);
    parts.insert(parts.len() - 1, further);

    parts.concat()
}

/// Of equally needed parts, the last goes first.
fn fitted(mut parts: Vec<Part>, most_lines: usize) -> Vec<String> {
    while parts.iter().map(|it| it.1.lines().count()).sum::<usize>() > most_lines
        && let Some(index) = (0..parts.len())
            .rev()
            .filter(|&it| parts[it].0 < Need::Always)
            .min_by_key(|&it| parts[it].0)
    {
        parts.remove(index);
    }
    parts.into_iter().map(|it| it.1).collect()
}

/// Whatever could make the verdict mislead.
fn caveats(entry: &Entry, report: &Report) -> Vec<String> {
    let mut caveats = match entry.clue {
        Some(Clue::Path) => wording::doubts(entry),
        _ => wording::preamble(entry),
    };
    caveats.extend(wording::caveats(report));
    caveats
}

fn next_step(entry: &Entry) -> String {
    let Localisation { locations: places, finding, .. } = &entry.localisation;
    match (locations::about_fix(entry), places.iter().find(|it| it.finding == Some(*finding))) {
        (Some(sentence), _) => sentence,
        (None, Some(place)) => say!("next-watch-line", line = place.line),
        (None, None) => say!("next-by-hand"),
    }
}

impl Fault<'_> {
    fn parts(&self) -> Vec<Part> {
        let (problem, finding, width) = (self.entry.problem(), self.finding, self.canvas.width);
        let mut parts = Vec::new();
        let is_repeated = Some(finding.verdict()) == self.entry.last_outcome().verdict();
        let heading = match self.is_main {
            true if is_repeated => {
                wording::names(problem, finding).map(|it| format!("{} {it}", say!("label-mistake")))
            }
            true => Some(wording::heading(problem, finding)),
            false => Some(format!("{} {}", say!("label-also"), wording::heading(problem, finding))),
        };
        parts.extend((!self.is_main).then(|| (Need::Always, "\n".into())));
        parts.extend(
            heading.map(|it| {
                (Need::Always, paint(ACCENT, text::wrapped(&it, width).trim_end()) + "\n")
            }),
        );
        let is_sought = self.is_main && self.entry.localisation.repair != Repair::NotSought;
        parts.extend(
            (is_sought && self.places.is_empty())
                .then(|| (Need::Reason, text::wrapped(&say!("locations-none"), width))),
        );
        parts.extend(self.places.iter().enumerate().flat_map(|(rank, it)| self.place(rank, it)));
        let account = locations::account(self.entry).filter(|_| self.is_main);
        parts.extend(account.map(|it| (Need::Reason, text::wrapped(&it, width))));
        parts.extend(self.is_main.then(|| (Need::Always, "\n".into())));
        parts.push((Need::Always, self.case()));
        parts.extend(
            self.remarks()
                .into_iter()
                .map(|(need, remark)| (need, layout::remarks(&[remark], width))),
        );
        parts.extend(self.picture().map(|it| (Need::Picture, it)));
        parts
    }

    /// The first of the main fault is shown as a compiler would. Any other takes a line and a sentence.
    fn place(&self, rank: usize, location: &Location) -> Vec<Part> {
        let (mut place, width) = (Place::of(self.entry, location), self.canvas.width);
        let (more, input) = (place.sentences.split_off(1), place.input.take());
        let note = |need, sentence: &str| (need, text::hanging("   = ", sentence, width));
        let mut parts = if self.is_main && rank == 0 {
            let more = more.iter().map(|it| note(Need::Reason, it));
            [(Need::Always, snippets::snippet(place, width))].into_iter().chain(more).collect()
        } else {
            let row = shortened(
                &format!("  --> {}  {}", place.name, place.code.concat()),
                width.max(columns(&place.name) + 6),
            );
            let row = format!("{row}\n{}", note(Need::Always, &place.sentences[0]).1);
            vec![(if rank == 0 { Need::Caveat } else { Need::OtherPlace }, row)]
        };
        let input = input.filter(|it| *it != printable_lines(&self.finding.input));
        let input = input.map(|it| {
            say!("gcc-input", input = shortened(&on_one_line(&it), width.saturating_sub(16)))
        });
        if let Some(input) = input {
            parts[0].1 += &note(Need::Always, &input).1;
        }
        parts
    }

    /// The input with both answers. Those of an input that is not shown would mean nothing.
    fn case(&self) -> String {
        let (input, width) = (&self.finding.input, self.canvas.width);
        let most_lines = if self.is_main { MOST_INPUT_LINES } else { MOST_INPUT_LINES_OF_FURTHER };
        let (lines, label) = (input.lines().count(), paint(STRONG, say!("label-input")));
        let has_crash_note =
            self.places.iter().flat_map(|it| &it.notes).any(|it| it.evidence == Evidence::Crash);
        let room =
            [if self.is_main { 3 } else { 1 }, if has_crash_note || !self.is_main { 0 } else { 3 }];
        let outputs =
            terminal::outputs(self.entry.problem(), self.report.limits, self.finding, width, room);
        if lines <= most_lines && input.len() <= most_lines * width {
            return format!("{label}\n{}{outputs}", printable_lines(input));
        }
        if input.len() + 2 * lines < MOST_INPUT_ROWS * width.saturating_sub(24) {
            let lead = paint(STRONG, say!("label-input-joined")) + " ";
            return text::hanging(&lead, &on_one_line(input), width) + &outputs;
        }
        let size = say!("input-large", lines = lines, bytes = input.len());
        let ending = wording::ending(self.entry.problem(), self.report.limits, self.finding);
        let is_short = |text: &str| text.trim().lines().count() <= 1 && text.len() < width;
        let rest = match ending {
            Some(ending) => layout::remarks(&[(say!("label-ending"), ending)], width),
            None if is_short(&self.finding.output) && is_short(self.finding.answer.text()) => {
                outputs
            }
            None => String::new(),
        };
        layout::remarks(&[(say!("label-input"), size)], width) + &rest
    }

    /// What was seen in the program itself makes guesses from its answers needless.
    fn remarks(&self) -> Vec<(Need, (String, String))> {
        let (problem, finding) = (self.entry.problem(), self.finding);
        let plain = |need| move |sentence| (need, (String::new(), sentence));
        let mut remarks = Vec::from_iter(wording::difference(finding).map(plain(Need::Reason)));
        remarks.extend(
            wording::circumstances(self.report, finding).into_iter().map(plain(Need::Caveat)),
        );
        let is_placed = self.places.first().is_some_and(|it| it.confidence > Confidence::Possible);
        let is_told = self.is_main && locations::account(self.entry).is_some();
        let mut particular = wording::particular(problem, finding);
        // The first says what went wrong, and the others guess why.
        particular.truncate(if self.places.is_empty() { usize::MAX } else { 1 });
        let particular = wording::labelled(String::new(), particular).filter(|_| !is_told);
        remarks.extend(particular.map(|it| (Need::Reason, it)));
        let need = if is_placed { Need::Advice } else { Need::Reason };
        let partly = wording::partial_match(problem, finding).into_iter().take(1);
        let broad = wording::general(problem, finding).into_iter().chain(partly);
        remarks.extend(broad.map(|it| (need, it)));
        for [rule, hint] in finding.mistakes.iter().map(|&it| advice(problem, it)) {
            remarks.extend([(Need::Reason, rule), (need, hint)]);
        }
        remarks
    }

    /// The real game at the second that matters.
    fn picture(&self) -> Option<String> {
        let finding = self.finding;
        if !self.is_main || !is_about_game(finding) {
            return None;
        }
        let followed = locations::followed_game(self.entry).filter(|it| it.1.divergence.is_some());
        let (replay, second) =
            match (followed, Illustration::of(self.entry.walk, self.report, finding)?) {
                (Some((replay, _, second)), _) => (replay, second),
                (None, Illustration::Contrast(contrast)) => {
                    let second = contrast.second();
                    (contrast.real, second)
                }
                (None, Illustration::Real { replay, second, .. }) => (*replay, second),
            };
        let scene = &Scene::at(&replay.timeline, second);
        let caption = (
            format!("{}:", say!("label-real")),
            self.canvas.sentence(scene, self.canvas.width).trim_end().replace('\n', " "),
        );
        Some(self.canvas.board(scene) + &layout::remarks(&[caption], self.canvas.width))
    }
}
