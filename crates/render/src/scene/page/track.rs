//! One replay as data for the page's script. Every coordinate and second is a string.

use std::collections::VecDeque;

use gridwalk_engine::grid::{Leg, Point, Rect};
use gridwalk_task::timeline::events::{Event, EventKind};
use gridwalk_task::timeline::{Axes, Body, Timeline, events};
use serde_json::{Value, json};

use crate::scene::axis::{Axis, Band};
use crate::scene::panel::distinct_coordinates;
use crate::scene::{Scene, narration};

/// The most events, older legs and apples that a page holds, which keeps it near a megabyte.
const MOST_EVENTS: usize = 2000;
const MOST_OLDER_LEGS: usize = 500;
const MOST_APPLES: usize = 3000;
const MOST_LETTERS: u128 = 2000;

/// The largest board that is never squeezed: the contest's, with its walls.
const TRUE_SCALE: usize = 104;

/// The part of a replay that a page holds: its last events, and what lies nearest to its end.
pub struct Excerpt {
    pub first: u128,
    pub legs: Vec<Leg>,
    /// Each with the second in which it disappears.
    pub apples: Vec<(Point, Option<u128>)>,
    pub is_abridged: bool,
}

impl Excerpt {
    pub fn of(timeline: &Timeline) -> Self {
        let mut seconds = VecDeque::new();
        for event in events::of(timeline) {
            seconds.push_back(event.second);
            seconds.drain(..seconds.len().saturating_sub(MOST_EVENTS));
        }
        let last_letters = if timeline.walls.is_none() {
            timeline.end.second.saturating_sub(MOST_LETTERS)
        } else {
            0
        };
        let first = seconds[0].max(last_letters);

        let focus = timeline.end.fatal_cell().unwrap_or_else(|| timeline.pose(u128::MAX).head);
        let (mut legs, mut older) = (Vec::new(), Vec::new());
        let nearness =
            |leg: &Leg| (leg.bounds().nearest(focus).distance(focus), u128::MAX - leg.departure());
        for leg in timeline.legs() {
            if leg.arrival() >= first { &mut legs } else { &mut older }.push(leg);
            if older.len() == 2 * MOST_OLDER_LEGS {
                keep_least(&mut older, MOST_OLDER_LEGS, nearness);
            }
        }
        keep_least(&mut older, MOST_OLDER_LEGS, nearness);
        legs.extend(older);
        legs.sort_by_cached_key(|leg| leg.departure());

        let mut apples = timeline.apples.clone();
        keep_least(&mut apples, MOST_APPLES, |(cell, eaten)| {
            (eaten.is_none_or(|it| it < first), cell.distance(focus))
        });
        Self { first, is_abridged: first > 0 || apples.len() < timeline.apples.len(), legs, apples }
    }
}

fn keep_least<T, K: Ord>(items: &mut Vec<T>, count: usize, key: impl Fn(&T) -> K) {
    if items.len() > count {
        items.select_nth_unstable_by_key(count, key);
        items.truncate(count);
    }
}

/// For x and y: the coordinates at which anything stands, with their squeezed places. Replays that
/// are compared share them, and so one frame.
pub fn axes(replays: &[(&Timeline, &Excerpt)]) -> Value {
    let cells = replays.iter().flat_map(|&(timeline, excerpt)| {
        let end = Scene::last(timeline);
        // A crash is drawn on the wall, so the cell beyond it needs no room.
        let alive = excerpt.legs.iter().map(move |leg| leg.between(0, timeline.end.last_alive()));
        let shapes = alive.map(|leg| leg.bounds()).chain([end.frame]);
        let marks = [timeline.start, end.pose.head];
        shapes
            .flat_map(|it| [it.low(), it.high()])
            .chain(excerpt.apples.iter().map(|it| it.0))
            .chain(marks)
    });
    let stops = |landmarks: Vec<i64>| {
        let is_short = landmarks[landmarks.len() - 1].abs_diff(landmarks[0]) < TRUE_SCALE as u64;
        let axis = Axis::squeezed(&landmarks, if is_short { u64::MAX } else { 3 });
        let stop =
            |(place, band): (usize, &Band)| Some(json!([band.coordinate()?.to_string(), place]));
        axis.bands.iter().enumerate().filter_map(stop).collect::<Value>()
    };
    distinct_coordinates(cells).map(stops).into_iter().collect()
}

pub fn data(timeline: &Timeline, excerpt: &Excerpt) -> Value {
    let cell = |cell: Point| [cell.x.to_string(), cell.y.to_string()];
    let corners = |rect: Rect| [cell(rect.low()), cell(rect.high())];
    let (first, opening) = (excerpt.first, timeline.pose(excerpt.first));

    // Each list of keyframes starts at `first`, and an entry holds until the next.
    let turns = timeline.path.turns().filter(|turn| turn.0 > first);
    let headings = [(first, opening.heading)]
        .into_iter()
        .chain(turns)
        .map(|(second, heading)| json!([second.to_string(), heading as u8]));
    let meals = timeline.meals.iter().copied().filter(|&second| second > first);
    let tails = [first]
        .into_iter()
        .chain(meals)
        .map(|second| [second, timeline.pose(second).tail_entered].map(|it| it.to_string()));
    let boxes = timeline
        .walls
        .into_iter()
        .chain(timeline.path.boxes().skip(first.min(timeline.end.second) as usize));
    let mut frames: Vec<(u128, Rect)> = (first..).zip(boxes).collect();
    frames.dedup_by_key(|frame| frame.1);
    let events = events::of(timeline).filter(|event| event.second >= first);

    // Only a mistaken snake grows where there is no apple.
    let sentence = |event: Event| match event.kind {
        EventKind::Apple if excerpt.apples.iter().all(|it| it.0 != event.cell) => {
            say!("event-growth")
        }
        _ => narration::event(timeline.style, event),
    };
    json!({
        "hasWalls": timeline.walls.is_some(),
        "hasRows": timeline.style.axes == Axes::RowColumn,
        "tailMoves": timeline.style.body == Body::Trailing,
        "start": cell(timeline.start),
        "legs": excerpt.legs.iter().map(|leg| json!([leg.departure().to_string(), cell(leg.start()), cell(leg.end())])).collect::<Vec<_>>(),
        "apples": excerpt.apples.iter().map(|&(place, eaten)| json!([cell(place), eaten.map(|it| it.to_string())])).collect::<Vec<_>>(),
        "headings": headings.collect::<Vec<_>>(),
        "tails": tails.collect::<Vec<_>>(),
        "frames": frames.iter().map(|&(second, frame)| json!([second.to_string(), corners(frame)])).collect::<Vec<_>>(),
        "events": events.map(|event| [event.second.to_string(), sentence(event)]).collect::<Vec<_>>(),
        "end": timeline.end.second.to_string(),
        "fatal": timeline.end.fatal_cell().map(cell),
        "sentence": narration::sentence(&Scene::last(timeline)),
    })
}
