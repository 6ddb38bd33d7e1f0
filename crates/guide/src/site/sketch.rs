//! The board on which an input is built. It is a picture, under a button for each cell.

use askama::Template;
use gridwalk_engine::grid::Point;
use gridwalk_problems::snake::Sketch;
use gridwalk_render::say;
use gridwalk_render::scene::{Layer, Scene, narration};
use gridwalk_render::words::word;
use serde::Serialize;

#[derive(Serialize)]
pub struct Drawing {
    pub board: String,
    pub status: String,
}

/// Its unit is one cell, and `y` grows downwards from the middle of the first row.
#[derive(Template)]
#[template(path = "sketch.html")]
struct Board {
    side: u64,
    /// Each with its class, and its two ends.
    strokes: Vec<(&'static str, [(f64, f64); 2])>,
    /// Each with its symbol, its place and its rotation.
    marks: Vec<(&'static str, (f64, f64), usize)>,
    /// Empty where no apple can be placed.
    cells: Vec<Cell>,
}

struct Cell {
    point: Point,
    label: String,
    has_apple: bool,
}

pub fn draw(sketch: &Sketch) -> Drawing {
    let timeline = sketch.timeline();
    let scene = Scene::at(&timeline, sketch.second.into());
    let (low, high) = (scene.frame.low(), scene.frame.high());
    // A crash is drawn on the wall itself.
    let within = |offset: i64| (offset as f64).clamp(-0.5, scene.frame.width() as f64 + 0.5);
    let place = |cell: Point| (within(cell.x - low.x), within(high.y - cell.y));
    let strokes = scene.strokes().filter(|it| it.0 != Layer::Frame).map(|(layer, ends)| {
        (if layer == Layer::Body { "body" } else { "trail" }, [ends.low(), ends.high()].map(place))
    });
    let marks = scene.marks.iter().map(|&(cell, mark)| {
        let (symbol, degrees) = mark.symbol(timeline.style);
        (symbol, place(cell), degrees)
    });
    let cell = |point: Point| Cell {
        point,
        label: say!("site-apple-at", cell = narration::cell(timeline.style, point)),
        has_apple: sketch.case.apples.contains(&point),
    };
    let rows = (low.y..=high.y).rev().filter(|_| sketch.case.has_apples());
    let cells = rows.flat_map(|y| (low.x..=high.x).map(move |x| Point::new(x, y))).map(cell);
    let board = Board {
        side: scene.frame.width() + 1,
        strokes: strokes.collect(),
        marks: marks.collect(),
        cells: cells.collect(),
    };
    Drawing { board: board.to_string(), status: narration::sentence(&scene) }
}
