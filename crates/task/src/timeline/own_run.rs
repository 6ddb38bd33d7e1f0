//! A learner's own run as a timeline, beside the real one.

use gridwalk_engine::grid::{Heading, Leg, Point, Rect};
use gridwalk_engine::snake::Cause;
use gridwalk_judge::{OwnRun, Step};

use super::path::Recording;
use super::walk::{Body, End, Timeline};

impl Timeline {
    /// The learner's run on the input of the `real` one. `None` unless all that a picture of it would
    /// show was observed, since a gap that is filled in from the real game hides the very fault.
    pub fn of_own_run(real: &Self, own: &OwnRun) -> Option<Self> {
        let moved = &own.steps[1..];
        let is_observed = match real.style.body {
            Body::None => moved.iter().all(|it| it.bounds.is_some()),
            Body::Anchored => own.end.is_some(),
            Body::Trailing => own.end.is_some() && moved.iter().all(|it| it.length.is_some()),
        };
        (is_observed && !moved.is_empty()).then(|| retrace(real, own))
    }
}

fn head(step: &Step) -> Point {
    Point::new(step.head.0, step.head.1)
}

fn retrace(real: &Timeline, OwnRun { steps, divergence, end, .. }: &OwnRun) -> Timeline {
    let (legs, last) = (legs(steps), &steps[steps.len() - 1]);
    // Where the snake lives on outside the board, its own board is larger.
    let lived = steps[..steps.len() - 1].iter().map(head);
    let walls = real.walls.map(|board| lived.fold(board, Rect::including));
    let death = walls.filter(|it| !it.contains(head(last))).map(|_| (head(last), Cause::Wall));
    let end = End {
        second: match walls {
            Some(_) => end.filter(|_| death.is_none()).unwrap_or(last.second),
            None => last.second.max(real.end.second),
        },
        death,
    };

    // Where it believes the apples to be is not known, so only those that made it grow are shown.
    let grown = steps.windows(2).filter(|it| it[1].length > it[0].length.or(Some(1)));
    let meals: Vec<u128> = grown.clone().map(|it| it[1].second).collect();
    let apples = grown.map(|it| (head(&it[1]), Some(it[1].second))).collect();

    let mut recording = Recording {
        turns: legs.iter().map(|leg| (leg.departure(), leg.heading())).collect(),
        legs,
        boxes: Vec::new(),
    };
    if real.style.body == Body::None {
        let moves = steps.windows(2).flat_map(self::legs);
        recording.turns = moves.map(|it| (it.departure(), facing(real, it))).collect();
        recording.turns.dedup_by_key(|turn| turn.1);
        // Until it goes astray, the real turns also say when it turned.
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

/// A turtle faces the way that it moves, unless the real one steps backwards in that second.
fn facing(real: &Timeline, leg: Leg) -> Heading {
    let [before, after] =
        [leg.departure(), leg.departure() + 1].map(|it| real.pose(it.min(real.end.second)));
    let is_backwards = after.head.moved(after.heading, 1) == before.head;
    if is_backwards { leg.heading().reversed() } else { leg.heading() }
}

/// Steps that follow each other in one direction make one leg.
fn legs(steps: &[Step]) -> Vec<Leg> {
    let mut legs: Vec<Leg> = Vec::new();
    for pair in steps.windows(2).filter(|it| it[0].head != it[1].head) {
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
