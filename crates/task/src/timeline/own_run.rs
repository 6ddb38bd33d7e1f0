//! A learner's own run as a timeline, beside the real one.

use gridwalk_engine::grid::{Heading, Leg, Point, Rect};
use gridwalk_engine::snake::Cause;
use gridwalk_judge::{OwnRun, Step};

use super::contrast::Contrast;
use super::path::Recording;
use super::replay::Replay;
use super::walk::{Body, End, Timeline};

impl Contrast {
    pub fn with_own_run(real: Replay, own: &OwnRun) -> Self {
        let believed = retrace(&real.timeline, own);
        Self { test: 0, real, believed, divergence: own.divergence }
    }
}

fn head(step: &Step) -> Point {
    Point::new(step.head.0, step.head.1)
}

fn retrace(real: &Timeline, OwnRun { steps, divergence, .. }: &OwnRun) -> Timeline {
    let (legs, last) = (legs(steps), &steps[steps.len() - 1]);
    // Where the snake lives on outside the board, its own board is larger.
    let lived = steps[..steps.len() - 1].iter().map(head);
    let walls = real.walls.map(|board| lived.fold(board, Rect::including));
    let death = walls.filter(|it| !it.contains(head(last))).map(|_| (head(last), Cause::Wall));
    let end = End {
        second: if walls.is_some() { last.second } else { last.second.max(real.end.second) },
        death,
    };

    let visit = |cell: Point| steps.iter().find(|step| head(step) == cell).map(|step| step.second);
    let apples: Vec<_> = real.apples.iter().map(|&(cell, _)| (cell, visit(cell))).collect();
    let mut meals: Vec<u128> = if steps.iter().any(|step| step.length.is_some()) {
        steps
            .windows(2)
            .filter(|it| it[0].length.is_some() && it[1].length > it[0].length)
            .map(|it| it[1].second)
            .collect()
    } else {
        apples.iter().filter_map(|apple| apple.1).collect()
    };
    meals.sort();

    let mut recording = Recording {
        turns: legs.iter().map(|leg| (leg.departure(), leg.heading())).collect(),
        legs,
        boxes: Vec::new(),
    };
    if real.style.body == Body::None {
        // A turtle may step backwards, so its moves show its heading only once it has gone astray.
        let is_right = |turn: &(u128, Heading)| {
            divergence.is_none_or(|second| turn.0 < second)
                || steps.iter().all(|it| head(it) == real.pose(it.second).head)
        };
        recording.turns.retain(|turn| !is_right(turn));
        recording.turns.splice(..0, real.path.turns().filter(is_right));
        recording.boxes = (0..=end.second)
            .map(|second| bounds(&steps[..steps.partition_point(|it| it.second <= second)]))
            .collect();
    } else {
        recording.turns.retain(|&turn| turn != (0, real.first_heading));
    }
    Timeline { walls, apples, meals, end, path: Box::new(recording), ..*real }
}

/// Steps that follow each other in one direction make one leg.
fn legs(steps: &[Step]) -> Vec<Leg> {
    let mut legs: Vec<Leg> = Vec::new();
    for pair in steps.windows(2) {
        let (from, to) = (head(&pair[0]), head(&pair[1]));
        let distance = from.distance(to);
        let Some(heading) =
            Heading::ALL.into_iter().find(|&it| from.moved(it, distance as i64) == to)
        else {
            break;
        };
        let departure = pair[1].second - u128::from(distance);
        let earlier = legs.pop_if(|last| last.heading() == heading && last.arrival() == departure);
        let (from, departure) =
            earlier.map_or((from, departure), |it| (it.start(), it.departure()));
        legs.push(Leg::new(from, to, heading, departure));
    }
    legs
}

/// The program's own box after the last of `steps`, or else the one around them.
fn bounds(steps: &[Step]) -> Rect {
    match steps[steps.len() - 1].bounds {
        Some([low, high]) => Rect::spanning(Point::new(low.0, low.1), Point::new(high.0, high.1)),
        None => steps
            .iter()
            .map(head)
            .fold(Rect::spanning(head(&steps[0]), head(&steps[0])), Rect::including),
    }
}
