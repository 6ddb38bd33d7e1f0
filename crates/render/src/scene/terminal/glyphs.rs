//! The characters of a picture. Each thing has its own, so that colour is only a help.

use anstyle::Style;

use crate::scene::{Layer, Mark};
use crate::style::{ACCENT, BAD, BODY, FAINT, FRUIT, GOOD, PLAIN};

pub struct Glyphs {
    /// For each layer, by the sum of its joints: north 1, east 2, south 4, west 8.
    lines: [&'static str; 3],
    /// For each layer, where many lines are merged.
    shades: &'static str,
    /// An eaten apple, an apple, the start, the tail, the fatal cell, and the four heads.
    marks: &'static str,
    pub empty: char,
    pub squeeze: char,
    pub leader: char,
    pub elbow: char,
}

pub const UNICODE: Glyphs = Glyphs {
    lines: [" ║═╚║║╔╠═╝═╩╗╣╦╬", "·╎╌└╎╎┌├╌┘╌┴┐┤┬┼", "•┃━┗┃┃┏┣━┛━┻┓┫┳╋"],
    shades: " ░▒",
    marks: "○●S■X▲▶▼◀",
    empty: '·',
    squeeze: '≈',
    leader: '│',
    elbow: '└',
};

pub const ASCII: Glyphs = Glyphs {
    lines: ["################", "::::::::::::::::", "+|-+||++-+-+++++"],
    shades: " :%",
    marks: "o@STX^>v<",
    empty: '.',
    squeeze: '~',
    leader: '|',
    elbow: '`',
};

pub const ACROSS: usize = 2 | 8;

impl Glyphs {
    pub fn line(&self, layer: Layer, joints: usize) -> (char, Style) {
        (nth(self.lines[layer as usize], joints), style(layer))
    }

    pub fn shade(&self, layer: Layer) -> (char, Style) {
        (nth(self.shades, layer as usize), style(layer))
    }

    pub fn mark(&self, mark: Mark) -> (char, Style) {
        let (index, style) = match mark {
            Mark::EatenApple => (0, FRUIT),
            Mark::Apple => (1, FRUIT),
            Mark::Start => (2, ACCENT),
            Mark::Tail => (3, BODY),
            Mark::Fatal => (4, BAD),
            Mark::Head(heading) => (5 + heading as usize, GOOD),
        };
        (nth(self.marks, index), style)
    }
}

fn style(layer: Layer) -> Style {
    [FAINT, PLAIN, BODY][layer as usize]
}

fn nth(glyphs: &str, index: usize) -> char {
    glyphs.chars().nth(index).unwrap_or(' ')
}
