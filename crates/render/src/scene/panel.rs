//! A scene laid out on a small grid, which is all that the terminal and the SVG draw from.
//!
//! The grid has half steps: odd places are the middles of cells, and even places the joints
//! between them. So two lines side by side stay apart, and one line stays joined.

use std::collections::BTreeMap;

use gridwalk_engine::grid::{Point, Rect};

use super::axis::{self, Axis};
use super::{Layer, Mark, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// Everything, with neighbouring lines merged.
    Overview,
    /// Only the surroundings of the head.
    CloseUp,
}

/// The most cells, across and down, for each extent.
#[derive(Clone, Copy)]
pub struct Room {
    pub whole: [usize; 2],
    pub overview: [usize; 2],
    pub close_up: [usize; 2],
}

pub struct Panel {
    pub extent: Extent,
    /// x, then y.
    pub axes: [Axis; 2],
    /// By half step.
    pub marks: BTreeMap<[usize; 2], Mark>,
    /// For each layer and each half step, how many strokes cover it.
    cover: [Vec<Vec<i32>>; 3],
}

/// The whole scene if it fits, and else an overview and a close-up. O(n log n) in legs and apples.
pub fn lay_out(scene: &Scene, room: Room) -> Vec<Panel> {
    let all = landmarks(scene, None);
    // Splitting is no use where the two parts would be taller than the whole.
    let heights = [room.whole[1], room.overview[1] + room.close_up[1]];
    if let Some(x) = Axis::fit(&all[0], room.whole[0])
        && let Some(y) = heights.into_iter().find_map(|most| Axis::fit(&all[1], most))
    {
        return vec![Panel::draw(scene, Extent::Whole, [x, y], None)];
    }
    let fitted = |landmarks: &[i64], most| {
        Axis::fit(landmarks, most).unwrap_or_else(|| Axis::merged(landmarks, most))
    };
    let overview = [0, 1].map(|axis| fitted(&all[axis], room.overview[axis]));

    let focus = [scene.focus().x, scene.focus().y];
    let [x, y] = [0, 1].map(|axis| axis::window(&all[axis], focus[axis], room.close_up[axis]));
    let window = Some(Rect::spanning(Point::new(x.0, y.0), Point::new(x.1, y.1)));
    let near = landmarks(scene, window);
    let close_up = [0, 1].map(|axis| fitted(&near[axis], room.close_up[axis]));
    vec![
        Panel::draw(scene, Extent::Overview, overview, None),
        Panel::draw(scene, Extent::CloseUp, close_up, window),
    ]
}

/// The x and the y of everything within `window`, sorted and distinct.
fn landmarks(scene: &Scene, window: Option<Rect>) -> [Vec<i64>; 2] {
    let marks = scene.marks.iter().map(|&(cell, _)| Rect::spanning(cell, cell));
    let shapes =
        scene.strokes().map(|stroke| stroke.1).chain(marks).chain([scene.frame]).chain(window);
    let visible =
        shapes.filter_map(|shape| window.map_or(Some(shape), |window| window.overlap(shape)));
    distinct_coordinates(visible.flat_map(|shape| [shape.low(), shape.high()]))
}

pub(super) fn distinct_coordinates(cells: impl Iterator<Item = Point>) -> [Vec<i64>; 2] {
    let tidy = |list: &mut Vec<i64>| {
        list.sort_unstable();
        list.dedup();
    };
    let mut lists = [Vec::new(), Vec::new()];
    for cell in cells {
        for (list, coordinate) in lists.iter_mut().zip([cell.x, cell.y]) {
            // Tidying before the list grows keeps a long walk in a small box from filling memory.
            if list.len() == list.capacity() {
                tidy(list);
                list.reserve(list.len() + 1024);
            }
            if !list.iter().rev().take(2).any(|&recent| recent == coordinate) {
                list.push(coordinate);
            }
        }
    }
    lists.iter_mut().for_each(tidy);
    lists
}

impl Panel {
    fn draw(scene: &Scene, extent: Extent, axes: [Axis; 2], window: Option<Rect>) -> Self {
        let place = |cell: Point| [axes[0].half_step(cell.x), axes[1].half_step(cell.y)];
        let [width, height] = axes.each_ref().map(|axis| 2 * axis.bands.len() + 2);
        // Each stroke marks only its corners; summing then fills it in, so its length costs nothing.
        let mut cover = [(); 3].map(|()| vec![vec![0; width]; height]);
        for (layer, stroke) in
            scene.strokes().filter(|stroke| window.is_none_or(|it| it.overlap(stroke.1).is_some()))
        {
            let ([left, bottom], [right, top]) = (place(stroke.low()), place(stroke.high()));
            for (y, sign) in [(bottom, 1), (top + 1, -1)] {
                cover[layer as usize][y][left] += sign;
                cover[layer as usize][y][right + 1] -= sign;
            }
        }
        for rows in &mut cover {
            let mut below = vec![0; width];
            for row in rows {
                let mut sum = 0;
                for (cell, below) in row.iter_mut().zip(&mut below) {
                    sum += *cell;
                    *below += sum;
                    *cell = *below;
                }
            }
        }

        let mut marks = BTreeMap::new();
        let is_shown = |cell, mark| {
            window.is_none_or(|it| it.contains(cell))
                && (extent, mark) != (Extent::Overview, Mark::EatenApple)
        };
        for &(cell, mark) in scene.marks.iter().filter(|&&(cell, mark)| is_shown(cell, mark)) {
            marks
                .entry(place(cell))
                .and_modify(|shown: &mut Mark| *shown = mark.max(*shown))
                .or_insert(mark);
        }
        Self { extent, axes, marks, cover }
    }

    /// The number of cells across and down.
    pub fn cells(&self) -> [usize; 2] {
        self.axes.each_ref().map(|axis| axis.bands.len())
    }

    pub fn covers(&self, layer: Layer, [x, y]: [usize; 2]) -> bool {
        self.cover[layer as usize][y][x] > 0
    }

    /// The cells worth a label on one axis, most wanted first.
    pub fn labels(&self, scene: &Scene, axis: usize) -> Vec<(usize, i64)> {
        let of = |cell: Point| [cell.x, cell.y][axis];
        let (low, high) = (scene.frame.low(), scene.frame.high());
        let within = scene.frame.including(scene.timeline.start).including(scene.pose.head);
        self.axes[axis].labels(
            &[scene.focus(), scene.timeline.start, low, high].map(of),
            (of(within.low()), of(within.high())),
        )
    }
}

/// The marks and the layers to be seen in `panels`, in the order of a legend.
pub fn contents(panels: &[Panel]) -> (Vec<Mark>, Vec<Layer>) {
    let mut marks: Vec<Mark> =
        panels.iter().flat_map(|panel| panel.marks.values().copied()).collect();
    marks.sort_by(|one, other| other.cmp(one));
    marks.dedup_by_key(|mark| std::mem::discriminant(mark));
    let is_seen = |&layer: &Layer| {
        panels
            .iter()
            .any(|panel| panel.cover[layer as usize].iter().flatten().any(|&count| count > 0))
    };
    (marks, [Layer::Body, Layer::Trail, Layer::Frame].into_iter().filter(is_seen).collect())
}
