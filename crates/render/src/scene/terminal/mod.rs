//! Scenes as text.

mod board;
mod glyphs;
mod ruler;

use self::glyphs::{ACROSS, ASCII, Glyphs, UNICODE};
use super::panel::{self, Extent, Panel, Room};
use super::{Layer, Scene, narration};
use crate::style::{FAINT, STRONG, paint};
use crate::text::{self, columns, padded};

/// How pictures are drawn, and how large they may be.
#[derive(Clone, Copy)]
pub struct Canvas {
    pub width: usize,
    pub most_rows: usize,
    pub is_ascii: bool,
}

impl Canvas {
    /// The picture, a list of events, and the sentence of cause.
    pub fn story(self, scene: &Scene) -> String {
        let events = narration::event_list(scene);
        let digits = events.iter().map(|row| row[0].len()).max().unwrap_or(0);
        let rows = events.iter().map(|[second, event]| {
            text::hanging(&format!("{second:>digits$}  "), event, self.width)
        });
        let sentence = paint(STRONG, self.sentence(scene, self.width).trim_end());
        format!("{}\n{}\n{sentence}\n", self.picture(scene), rows.collect::<String>())
    }

    /// The board alone.
    pub fn board(self, scene: &Scene) -> String {
        self.boards(scene, self.width).0.join("\n") + "\n"
    }

    /// The board and its legend.
    pub fn picture(self, scene: &Scene) -> String {
        let (lines, panels) = self.boards(scene, self.width);
        format!("{}\n{}", lines.join("\n"), self.legend(scene, &panels))
    }

    /// Two scenes, each under its title and over its sentence: side by side if there is room.
    pub fn comparison(self, scenes: [(&str, &Scene); 2]) -> String {
        const GAP: usize = 4;
        let half = self.width.saturating_sub(GAP) / 2;
        let fits = |scene: &Scene| matches!(self.boards(scene, half), (lines, panels) if panels.len() == 1 && lines.iter().all(|it| columns(it) <= half));
        let is_narrow = scenes.iter().all(|&(title, scene)| columns(title) <= half && fits(scene));
        let width = if is_narrow { half.min(44) } else { self.width };
        let mut all_panels = Vec::new();
        let [mut left, mut right] = scenes.map(|(title, scene)| {
            let (mut lines, panels) = self.boards(scene, if is_narrow { half } else { width });
            all_panels.extend(panels);
            lines.insert(0, paint(STRONG, title));
            lines.extend(self.sentence(scene, width).lines().map(String::from));
            lines
        });
        let lines = if is_narrow {
            let (height, width) =
                (left.len().max(right.len()), left.iter().map(|it| columns(it)).max().unwrap_or(0));
            left.resize(height, String::new());
            right.resize(height, String::new());
            left.iter().zip(right).map(|(left, right)| padded(left, width + GAP) + &right).collect()
        } else {
            [left, vec![String::new()], right].concat()
        };
        text::indented(&lines.join("\n"), 0) + &self.legend(scenes[0].1, &all_panels)
    }

    pub fn sentence(self, scene: &Scene, width: usize) -> String {
        let sentence = narration::sentence(scene);
        text::wrapped(&if self.is_ascii { sentence.replace('×', "x") } else { sentence }, width)
    }

    fn glyphs(self) -> &'static Glyphs {
        if self.is_ascii { &ASCII } else { &UNICODE }
    }

    fn boards(self, scene: &Scene, width: usize) -> (Vec<String>, Vec<Panel>) {
        // Labels stand to the left of the board, and the last may reach past its right.
        let (low, high) = (scene.frame.low(), scene.frame.high());
        let label = [low.x, low.y, high.x, high.y]
            .map(|it| it.to_string().len())
            .into_iter()
            .max()
            .unwrap_or(0);
        let across = (width.saturating_sub(label.max(6) + label + 1) / 2).max(7);
        let room = Room {
            whole: [across, self.most_rows],
            overview: [across.min(32), self.most_rows.min(16)],
            close_up: [across.min(25), self.most_rows.min(15)],
        };
        let panels = panel::lay_out(scene, room);
        let mut lines = Vec::new();
        for panel in &panels {
            lines.extend((panel.extent == Extent::CloseUp).then(String::new));
            let caption =
                narration::caption(scene, panel).map(|caption| text::wrapped(&caption, width));
            lines.extend(caption.iter().flat_map(|caption| caption.lines().map(String::from)));
            lines.extend(board::draw(
                scene,
                panel,
                self.glyphs(),
                width,
                self.most_rows.min(36) / 3,
            ));
        }
        (lines, panels)
    }

    fn legend(self, scene: &Scene, panels: &[Panel]) -> String {
        let (glyphs, walker) = (self.glyphs(), scene.timeline.style);
        let (marks, layers) = panel::contents(panels);
        let has_overview = panels.iter().any(|panel| panel.extent == Extent::Overview);
        let marks = marks
            .into_iter()
            .map(|mark| (glyphs.mark(mark), None, narration::mark_name(walker, mark)));
        let layers = layers.into_iter().map(|layer| {
            let shade = (has_overview && layer != Layer::Frame).then(|| glyphs.shade(layer).0);
            (glyphs.line(layer, ACROSS), shade, narration::layer_name(walker, layer))
        });
        let has_breaks = panels.iter().flat_map(|panel| &panel.axes).any(|axis| axis.has_breaks());
        let squeeze = has_breaks.then(|| ((glyphs.squeeze, FAINT), None, say!("legend-squeeze")));
        let entries: Vec<String> = (marks.chain(layers).chain(squeeze))
            .map(|((glyph, style), shade, name)| {
                format!(
                    "{} {}",
                    paint(style, String::from_iter([glyph].into_iter().chain(shade))),
                    paint(FAINT, name)
                )
            })
            .collect();
        text::flowed(&entries, "   ", self.width).join("\n") + "\n"
    }
}
