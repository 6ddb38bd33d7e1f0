//! The faulty lines on a terminal, in the manner of a compiler.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use gridwalk_judge::OwnRun;
use gridwalk_task::timeline::Timeline;

use super::entry::Entry;
use super::locations::{self, Place};
use super::patch;
use crate::layout;
use crate::scene::Scene;
use crate::scene::terminal::Canvas;
use crate::style::{ACCENT, BAD, GOOD, PLAIN, paint};
use crate::text::{self, columns};

/// The columns that a snippet's line number and bar take.
const GUTTER: usize = 6;

/// It follows the findings, and is empty if nothing is known.
pub fn section(entry: &Entry, canvas: Canvas) -> String {
    let mut text = String::new();
    if !locations::is_empty(entry) {
        text += &format!("\n{}\n", paint(ACCENT, locations::heading(entry, true)));
        text.extend(
            (locations::introduction(entry)
                .into_iter()
                .chain(locations::followed_variables(entry)))
            .map(|it| text::wrapped(&it, canvas.width)),
        );
        let places = entry.localisation.locations.iter().map(|it| Place::of(entry, it));
        text.extend(places.map(|it| snippet(it, canvas.width)));
    }
    if let Some((real, own @ OwnRun { divergence: Some(_), .. }, second)) =
        locations::followed_game(entry)
        && let Some(own) = Timeline::of_own_run(&real.timeline, own)
        && let [real, own] = [&real.timeline, &own].map(|it| Scene::at(it, second))
        && (real.pose != own.pose || real.frame != own.frame)
    {
        text += &format!(
            "\n{}",
            canvas.comparison([(&say!("label-real"), &real), (&say!("label-own"), &own)])
        );
    }
    if let Some(sentence) = locations::about_fix(entry) {
        text += &format!("\n{}", text::wrapped(&sentence, canvas.width));
    }
    text
}

/// The fix that follows the section, if there is one to show.
pub fn diff(entry: &Entry) -> String {
    let painted = |(is_added, line): (Option<bool>, String)| {
        paint(is_added.map_or(PLAIN, |it| if it { GOOD } else { BAD }), line) + "\n"
    };
    patch::lines(entry).into_iter().map(painted).collect()
}

/// A note stands beside its carets if it is the only one and there is room, and else below.
pub(super) fn snippet(place: Place, width: usize) -> String {
    let Place { name, line, code, mut sentences, input } = place;
    let [before, marked, _] = &code;
    let fits = sentences.len() == 1
        && GUTTER + columns(before) + columns(marked) + 1 + columns(&sentences[0]) <= width;
    let label = sentences.pop_if(|_| fits);

    let carets = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
    let snippet = Snippet::source(code.concat()).line_start(line).annotation(carets.label(label));
    let drawn = Renderer::styled()
        .term_width(width)
        .render(&[Group::with_level(Level::ERROR).element(snippet)]);
    let margin = " ".repeat(line.to_string().len());
    let mut text = format!("{margin}--> {name}\n{drawn}\n");
    text.extend(sentences.iter().map(|it| text::hanging(&format!("{margin} = "), it, width)));
    text.extend(input.as_deref().map(layout::input));
    text
}
