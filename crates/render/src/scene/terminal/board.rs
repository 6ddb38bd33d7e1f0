//! One panel as lines of text, with its axes.

use anstyle::Style;

use super::glyphs::{ACROSS, Glyphs};
use super::ruler;
use crate::scene::axis::Band;
use crate::scene::panel::{Extent, Panel};
use crate::scene::{Layer, Scene, narration};
use crate::style::{FAINT, PLAIN, paint};
use crate::text::columns;

/// A panel of at most `roomy_rows` gets twice the room for each cell, if it is narrow enough.
pub fn draw(
    scene: &Scene,
    panel: &Panel,
    glyphs: &Glyphs,
    width: usize,
    roomy_rows: usize,
) -> Vec<String> {
    let [across, down] = panel.cells();
    let [x_name, y_name] = narration::axis_names(scene.timeline.style);
    let mut row_labels = vec![String::new(); down];
    for (row, y) in panel.labels(scene, 1) {
        row_labels[row] = scene.timeline.style.axes.vertical_label(y).to_string();
    }
    for (label, band) in row_labels.iter_mut().zip(&panel.axes[1].bands) {
        label.extend(is_squeeze(*band).then_some(glyphs.squeeze));
    }
    let margin =
        row_labels.iter().chain([&x_name, &y_name]).map(|label| columns(label)).max().unwrap_or(0);
    let lead =
        |label: &str| paint(FAINT, format!("{}{label} ", " ".repeat(margin - columns(label))));

    let column_labels = panel.labels(scene, 0);
    let overhang = column_labels.iter().map(|label| label.1.to_string().len()).max().unwrap_or(0);
    let is_roomy = panel.extent != Extent::Overview
        && down <= roomy_rows
        && margin + 4 * across + overhang <= width;
    let pitch = if is_roomy { 4 } else { 2 };

    let mut lines = vec![lead(&y_name)];
    for y in (1..2 * down).rev().filter(|y| is_roomy || y % 2 == 1) {
        let repeated = |x: usize| {
            std::iter::repeat_n(
                glyph(panel, glyphs, [x, y]),
                if x % 2 == 1 { 1 } else { pitch - 1 },
            )
        };
        lines.push(
            lead(if y % 2 == 1 { &row_labels[y / 2] } else { "" })
                + &painted((1..2 * across).flat_map(repeated)),
        );
    }
    let lanes = if panel.axes[0].has_breaks() && panel.extent != Extent::Overview {
        ruler::MOST_LANES
    } else {
        1
    };
    let ruler = ruler::draw(&column_labels, pitch, lanes, width.saturating_sub(margin + 1), glyphs);
    let names = std::iter::once(x_name.as_str()).chain(std::iter::repeat(""));
    lines.extend(ruler.iter().zip(names).map(|(line, name)| lead(name) + &paint(FAINT, line)));
    lines
}

fn is_squeeze(band: Band) -> bool {
    matches!(band, Band::Break { is_middle: true, .. })
}

fn glyph(panel: &Panel, glyphs: &Glyphs, [x, y]: [usize; 2]) -> (char, Style) {
    if let Some(&mark) = panel.marks.get(&[x, y]) {
        return glyphs.mark(mark);
    }
    let bands = (x % 2 == 1 && y % 2 == 1)
        .then(|| [panel.axes[0].bands[x / 2], panel.axes[1].bands[y / 2]]);
    let top = [Layer::Body, Layer::Trail, Layer::Frame]
        .into_iter()
        .find(|&layer| panel.covers(layer, [x, y]));
    let Some(layer) = top else {
        let is_cell = matches!(bands, Some([Band::Exact(_), Band::Exact(_)]));
        return if is_cell { (glyphs.empty, FAINT) } else { (' ', PLAIN) };
    };
    let around = [[x, y + 1], [x + 1, y], [x, y - 1], [x - 1, y]];
    let joints = around
        .iter()
        .zip([1, 2, 4, 8])
        .filter(|(place, _)| panel.covers(layer, **place))
        .map(|pair| pair.1)
        .sum();
    match bands {
        _ if layer != Layer::Frame && panel.extent == Extent::Overview => glyphs.shade(layer),
        Some(bands) if layer == Layer::Frame && bands.into_iter().any(is_squeeze) => {
            (glyphs.squeeze, PLAIN)
        }
        None if x % 2 == 0 => glyphs.line(layer, ACROSS),
        _ => glyphs.line(layer, joints),
    }
}

/// The glyphs as text, with one colour code for each run.
fn painted(glyphs: impl Iterator<Item = (char, Style)>) -> String {
    let mut glyphs: Vec<_> = glyphs.collect();
    while glyphs.pop_if(|last| last.0 == ' ').is_some() {}
    let runs = glyphs.chunk_by(|one, other| one.1 == other.1);
    runs.map(|run| paint(run[0].1, run.iter().map(|glyph| glyph.0).collect::<String>())).collect()
}
