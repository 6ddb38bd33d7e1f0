//! The labels under a picture. Those too wide for their cells hang on leaders, in lanes:
//!
//! ```text
//!   └ -100000000   │   │ └ 100000000
//!                  │   └ 99999999
//!                  └ 99999990
//! ```

use super::glyphs::Glyphs;

pub const MOST_LANES: usize = 5;

struct Label {
    column: usize,
    text: String,
}

/// As many of `wanted` (cell, coordinate) as fit, the first ones first.
pub fn draw(
    wanted: &[(usize, i64)],
    pitch: usize,
    lanes: usize,
    width: usize,
    glyphs: &Glyphs,
) -> Vec<String> {
    // A label as wide as its cell crowds out its neighbours, which further lanes would not.
    let widest = if lanes == 1 { pitch } else { pitch - 1 };
    let is_plain = wanted.iter().all(|label| label.1.to_string().len() <= widest);
    let mut labels: Vec<Label> = Vec::new();
    for &(cell, coordinate) in wanted {
        let (column, digits) = (cell * pitch, coordinate.to_string());
        let label = match is_plain {
            true => Label { column: (column + 1).saturating_sub(digits.len()), text: digits },
            false => Label { column, text: format!("{} {digits}", glyphs.elbow) },
        };
        let place = labels.partition_point(|it| it.column < label.column);
        let fits = label.column + label.text.chars().count() <= width;
        labels.insert(place, label);
        if !fits || depths(&labels).iter().any(|&depth| depth >= lanes) {
            labels.remove(place);
        }
    }

    let depths = depths(&labels);
    let line = |lane: usize| {
        let mut line = String::new();
        for (label, &depth) in labels.iter().zip(&depths).filter(|pair| *pair.1 >= lane) {
            line += &" ".repeat(label.column - line.chars().count());
            if depth == lane { line += &label.text } else { line.push(glyphs.leader) }
        }
        line
    };
    (0..=depths.iter().copied().max().unwrap_or(0)).map(line).collect()
}

/// Each label's lane: below every label to its right that it would run into.
fn depths(labels: &[Label]) -> Vec<usize> {
    let mut depths = vec![0; labels.len()];
    for (index, label) in labels.iter().enumerate().rev() {
        let end = label.column + label.text.chars().count();
        let in_the_way = (index + 1..labels.len()).take_while(|&other| labels[other].column <= end);
        depths[index] = in_the_way.map(|other| depths[other] + 1).max().unwrap_or(0);
    }
    depths
}
