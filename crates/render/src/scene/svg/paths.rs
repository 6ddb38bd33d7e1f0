//! A panel's floor, grid, walls and lines as SVG outlines, in half cells with y downwards.

use std::fmt::Write;

use crate::scene::axis::Band;
use crate::scene::panel::Panel;
use crate::scene::{Layer, Scene};

/// Each path's class and outline, from the bottom up.
pub fn of(scene: &Scene, panel: &Panel) -> Vec<(&'static str, String)> {
    let [width, height] = panel.cells().map(|cells| 2 * cells);
    let place = |axis: usize, coordinate: i64| panel.axes[axis].half_step(coordinate);
    // Walls stand half a cell outside the board; the turtle's box runs through its points.
    let (low, high, outset) =
        (scene.frame.low(), scene.frame.high(), usize::from(scene.timeline.walls.is_some()));
    let (left, right) =
        (place(0, low.x).saturating_sub(outset), width.min(place(0, high.x) + outset));
    let (top, bottom) = (
        height.saturating_sub(place(1, high.y) + outset),
        height - place(1, low.y).saturating_sub(outset),
    );

    let (mut grid, mut breaks, mut edges) = (String::new(), String::new(), String::new());
    for (axis, [first, last]) in [(0, [left, right]), (1, [top, bottom])] {
        let across = |at: usize| {
            if axis == 0 {
                format!("M{at} {top}V{bottom}")
            } else {
                format!("M{left} {at}H{right}")
            }
        };
        for (cell, band) in panel.axes[axis].bands.iter().enumerate() {
            let middle = if axis == 0 { 2 * cell + 1 } else { height - 2 * cell - 1 };
            match band {
                _ if middle < first || middle > last => {}
                Band::Exact(_) if outset == 0 => grid += &across(middle),
                Band::Exact(_) => grid += &(across(middle - 1) + &across(middle + 1)),
                Band::Break { .. } => breaks += &across(middle),
                Band::Merged(_) => {}
            }
        }
        // An edge on the panel's rim is only where a close-up ends.
        edges.extend(
            [first, last]
                .into_iter()
                .filter(|&at| at > 0 && at < [width, height][axis])
                .map(across),
        );
    }
    let floor = format!("M{left} {top}H{right}V{bottom}H{left}Z");
    vec![
        ("floor", floor),
        ("breaks", breaks),
        ("grid", grid),
        ("edges", edges),
        ("trail", outline(panel, Layer::Trail)),
        ("body", outline(panel, Layer::Body)),
    ]
}

/// A layer's runs of covered half steps, across and then down.
fn outline(panel: &Panel, layer: Layer) -> String {
    let (mut outline, ends) = (String::new(), panel.cells().map(|cells| 2 * cells));
    for axis in [0, 1] {
        for line in (1..ends[1 - axis]).step_by(2) {
            let place = |along: usize| if axis == 0 { [along, line] } else { [line, along] };
            let covered: Vec<usize> =
                (0..=ends[axis]).filter(|&along| panel.covers(layer, place(along))).collect();
            for run in covered.chunk_by(|one, next| one + 1 == *next).filter(|run| run.len() > 1) {
                let ([x, y], [far_x, far_y]) = (place(run[0]), place(run[run.len() - 1]));
                let _ = write!(outline, "M{x} {}L{far_x} {}", ends[1] - y, ends[1] - far_y);
            }
        }
    }
    outline
}
