//! Scenes as SVG. This file works out where things go; `assets/picture.svg` says how they look.

mod paths;

use askama::Template;
use gridwalk_task::timeline::{Body, Style};

use super::panel::{self, Extent, Panel, Room};
use super::{Mark, Scene, narration};
use crate::text::{self, columns};

const ROOM: Room = Room { whole: [128, 128], overview: [64, 64], close_up: [29, 29] };
const MARGIN: usize = 28;
/// The width of a digit of a label, and of a Latin letter of running text, with a little to spare.
const DIGIT: usize = 7;
const LETTER: usize = 8;
const LINE: usize = 22;

#[derive(Template)]
#[template(path = "picture.svg", escape = "html")]
struct Picture {
    width: usize,
    height: usize,
    title: String,
    sentence: String,
    texts: Vec<Text>,
    boards: Vec<Board>,
    legend: Vec<Symbol>,
}

struct Text {
    x: usize,
    y: usize,
    class: &'static str,
    content: String,
}

/// Within a board the unit is half a cell, and y grows downwards.
struct Board {
    x: usize,
    y: usize,
    /// Pixels in half a cell.
    unit: usize,
    class: &'static str,
    /// Each path's class and outline.
    paths: Vec<(&'static str, String)>,
    symbols: Vec<Symbol>,
}

#[derive(Template)]
#[template(
    ext = "html",
    source = r##"<use href="#{{ name }}" transform="translate({{ x }} {{ y }}) rotate({{ degrees }}) scale({{ scale }})"/>"##
)]
struct Symbol {
    name: &'static str,
    x: usize,
    y: usize,
    degrees: usize,
    scale: f32,
}

/// `title` must be printable.
pub fn draw(scene: &Scene, title: &str) -> String {
    let panels = panel::lay_out(scene, ROOM);
    let sentence = narration::sentence(scene);
    let mut picture = Picture {
        width: 0,
        height: 0,
        title: title.into(),
        sentence: sentence.clone(),
        texts: Vec::new(),
        boards: Vec::new(),
        legend: Vec::new(),
    };
    picture.width = panels
        .iter()
        .map(|panel| label_room(scene, panel, 1) + 2 * unit(panel) * panel.cells()[0])
        .fold(560, usize::max)
        + 2 * MARGIN;
    picture.height = MARGIN - 8;
    picture.write("title", &text::shortened(title, (picture.width - 2 * MARGIN) / 10));
    picture.write("sentence", &sentence);
    for panel in &panels {
        if let Some(caption) = narration::caption(scene, panel) {
            picture.height += LINE / 2;
            picture.write("caption", &caption);
        }
        picture.add_board(scene, panel);
    }
    picture.add_legend(scene.timeline.style, &panels);
    format!("{picture}\n")
}

fn unit(panel: &Panel) -> usize {
    let [across, down] = panel.cells();
    let side = if panel.extent == Extent::Whole { 300 } else { 260 };
    (side / across.max(down)).clamp(4, 28)
}

/// The pixels that the longest label of an axis needs.
fn label_room(scene: &Scene, panel: &Panel, axis: usize) -> usize {
    DIGIT
        * panel
            .labels(scene, axis)
            .iter()
            .map(|label| label.1.to_string().len())
            .fold(3, usize::max)
}

impl Picture {
    fn write(&mut self, class: &'static str, paragraph: &str) {
        for line in text::wrapped(paragraph, (self.width - 2 * MARGIN) / LETTER).lines() {
            self.height += LINE;
            self.texts.push(Text { x: MARGIN, y: self.height, class, content: line.into() });
        }
    }

    fn add_board(&mut self, scene: &Scene, panel: &Panel) {
        let (unit, [across, down]) = (unit(panel), panel.cells());
        let left_room = label_room(scene, panel, 1);
        let (left, top) =
            ((self.width + left_room - 2 * unit * across) / 2, self.height + LINE + 8);
        let bottom = top + 2 * unit * down;
        let longest =
            panel.labels(scene, 0).iter().map(|label| label.1.to_string().len()).max().unwrap_or(0);
        let is_upright = longest <= 4;
        let [x_name, y_name] = narration::axis_names(scene.timeline.style);

        for (cell, x) in spaced(
            panel.labels(scene, 0),
            2 * unit,
            if is_upright { DIGIT * longest + 5 } else { 14 },
        ) {
            let class = if is_upright { "under" } else { "slanted" };
            self.texts.push(Text {
                x: left + unit * (2 * cell + 1),
                y: bottom + 12,
                class,
                content: x.to_string(),
            });
        }
        for (cell, y) in spaced(panel.labels(scene, 1), 2 * unit, 14) {
            let content = scene.timeline.style.axes.vertical_label(y).to_string();
            self.texts.push(Text {
                x: left - 4,
                y: bottom + 4 - unit * (2 * cell + 1),
                class: "beside",
                content,
            });
        }
        self.texts.push(Text { x: left - 4, y: top - 2, class: "beside name", content: y_name });
        self.height = bottom + 30 + if is_upright { 0 } else { DIGIT * longest * 3 / 4 };
        self.texts.push(Text {
            x: left + unit * across,
            y: self.height,
            class: "under name",
            content: x_name,
        });

        // On a fine grid the marks that matter most are drawn larger than their cells.
        let symbol = |(&[x, y], &mark): (&[usize; 2], &Mark)| {
            let natural = if scene.timeline.walls.is_some() { 1.0 } else { 0.6 };
            let scale = if mark > Mark::Apple { (9.0 / unit as f32).max(natural) } else { natural };
            Symbol::of(scene.timeline.style, mark, x, 2 * down - y, scale)
        };
        let mut marks: Vec<_> = panel.marks.iter().collect();
        marks.sort_by_cached_key(|pair| pair.1);
        let class = if scene.timeline.walls.is_some() { "snake" } else { "turtle" };
        self.boards.push(Board {
            x: left,
            y: top,
            unit,
            class,
            paths: paths::of(scene, panel),
            symbols: marks.into_iter().map(symbol).collect(),
        });
    }

    fn add_legend(&mut self, style: Style, panels: &[Panel]) {
        let (marks, layers) = panel::contents(panels);
        let frame = if style.body == Body::None { "box" } else { "wall" };
        let plain = |name| Symbol { name, x: 0, y: 0, degrees: 0, scale: 1.0 };
        let marks = marks
            .into_iter()
            .map(|mark| (Symbol::of(style, mark, 0, 0, 1.0), narration::mark_name(style, mark)));
        let layers = layers.into_iter().map(|layer| {
            (plain([frame, "trail", "body"][layer as usize]), narration::layer_name(style, layer))
        });
        let has_breaks = panels.iter().flat_map(|panel| &panel.axes).any(|axis| axis.has_breaks());
        let mut x = self.width;
        self.height += 6;
        for (symbol, content) in marks
            .chain(layers)
            .chain(has_breaks.then(|| (plain("squeeze"), say!("legend-squeeze"))))
        {
            let length = 42 + DIGIT * columns(&content);
            if x + length > self.width - MARGIN / 2 {
                (x, self.height) = (MARGIN, self.height + LINE + 2);
            }
            self.legend.push(Symbol { x: x + 10, y: self.height - 4, scale: 9.0, ..symbol });
            self.texts.push(Text { x: x + 25, y: self.height, class: "legend", content });
            x += length;
        }
        self.height += MARGIN;
    }
}

impl Symbol {
    fn of(style: Style, mark: Mark, x: usize, y: usize, scale: f32) -> Self {
        let (name, degrees) = mark.symbol(style);
        Self { name, x, y, degrees, scale }
    }
}

/// Those of `labels` that keep `gap` pixels from every one wanted more.
fn spaced(labels: Vec<(usize, i64)>, pitch: usize, gap: usize) -> Vec<(usize, i64)> {
    let mut kept: Vec<(usize, i64)> = Vec::new();
    for label in labels {
        if kept.iter().all(|other| other.0.abs_diff(label.0) * pitch >= gap) {
            kept.push(label);
        }
    }
    kept
}
