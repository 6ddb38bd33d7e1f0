//! A timeline for machines: one plain line a second, or one JSON object an event.

use std::iter;
use std::ops::RangeInclusive;

use gridwalk_engine::Problem;
use gridwalk_engine::grid::Point;
use gridwalk_task::heading_name;
use gridwalk_task::timeline::events::{self, Event};
use gridwalk_task::timeline::{Pose, Timeline};
use serde_json::{Value, json};

use crate::json;

/// A longer body is listed only this far from the head.
const MOST_BODY_CELLS: usize = 200;

/// The names of the columns of [`lines`].
pub fn heading(timeline: &Timeline, lists_body: bool) -> String {
    let [first, second] = timeline
        .style
        .axes
        .coordinates(timeline.start)
        .map(|(name, _)| say!(format!("axis-{name}")));
    let measure = if timeline.walls.is_some() { say!("trace-length") } else { say!("trace-area") };
    let heading = say!("trace-heading", first = first, second = second, measure = measure);
    if lists_body { format!("{heading} {}", say!("trace-body")) } else { heading }
}

/// Each line has the second, the cell, the heading, the length or area, the events, and if asked
/// for, the body from the head to the tail.
pub fn lines(
    timeline: &Timeline,
    seconds: RangeInclusive<u128>,
    lists_body: bool,
) -> impl Iterator<Item = String> + '_ {
    let (first, last) = (*seconds.start(), timeline.end.second.min(*seconds.end()));
    let mut events = events::of(timeline).skip_while(move |event| event.second < first).peekable();
    let mut boxes = timeline.path.boxes().skip(first.min(last) as usize);
    (first..=last).zip(timeline.poses(first)).map(move |(second, pose)| {
        let fatal = timeline.end.fatal_cell().filter(|_| second == timeline.end.second);
        let [(_, one), (_, other)] = timeline.style.axes.coordinates(fatal.unwrap_or(pose.head));
        let measure = boxes.next().map_or(pose.length(), |bounds| bounds.area());
        let now = iter::from_fn(|| events.next_if(|event| event.second == second));
        let happened = now.map(|event| event.kind.id()).collect::<Vec<_>>().join("+");
        let happened = if happened.is_empty() { "-" } else { &happened };
        let line =
            format!("{second} {one} {other} {} {measure} {happened}", heading_name(pose.heading));
        if lists_body { format!("{line} {}", body(timeline, pose)) } else { line }
    })
}

fn body(timeline: &Timeline, pose: Pose) -> String {
    let write = |cell: Point| {
        let [(_, one), (_, other)] = timeline.style.axes.coordinates(cell);
        format!("{one},{other}")
    };
    let tail = pose.tail_entered;
    let cells = (tail..=pose.second).rev().map(|second| write(timeline.pose(second).head));
    let more = (pose.second - tail >= MOST_BODY_CELLS as u128).then(|| "...".to_owned());
    cells.take(MOST_BODY_CELLS).chain(more).collect::<Vec<_>>().join(" ")
}

pub fn objects(
    problem: Problem,
    timeline: &Timeline,
    seconds: RangeInclusive<u128>,
) -> impl Iterator<Item = Value> + '_ {
    let (first, last) = seconds.into_inner();
    let object = move |Event { second, kind, cell, heading }| {
        let mut fields = json!({
            "second": second.to_string(),
            "event": kind.id(),
            "cell": json::cell(timeline.style.axes, cell),
            "heading": heading_name(heading),
        });
        if timeline.walls.is_some() {
            fields["length"] = timeline.pose(second).length().to_string().into();
        }
        json::record(problem, fields)
    };
    let events = events::of(timeline).skip_while(move |event| event.second < first);
    events.take_while(move |event| event.second <= last).map(object)
}
