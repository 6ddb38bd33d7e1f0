//! A scene in words.

use std::collections::VecDeque;

use gridwalk_engine::grid::{Heading, Point};
use gridwalk_engine::snake::Cause;
use gridwalk_task::heading_name;
use gridwalk_task::timeline::events::{self, Event};
use gridwalk_task::timeline::{Axes, Body, Style};

use super::panel::{Extent, Panel};
use super::{Layer, Mark, Scene};

pub fn cell(style: Style, cell: Point) -> String {
    let [(_, one), (_, other)] = style.axes.coordinates(cell);
    format!("({one}, {other})")
}

pub fn heading(heading: Heading) -> String {
    say!(format!("heading-{}", heading_name(heading)))
}

/// The names of the horizontal and the vertical axis.
pub fn axis_names(style: Style) -> [String; 2] {
    match style.axes {
        Axes::RowColumn => [say!("axis-column"), say!("axis-row")],
        Axes::Cartesian => ["x".into(), "y".into()],
    }
}

/// One sentence: the cause of the end, or how things stand before it.
pub fn sentence(scene: &Scene) -> String {
    let Scene { timeline, second, pose, frame, .. } = *scene;
    let (cell, heading) = (cell(timeline.style, scene.focus()), heading(pose.heading));
    if timeline.walls.is_none() {
        let (width, height, area) = (frame.width(), frame.height(), frame.area());
        return say!(
            "cause-turtle",
            count = second,
            cell = cell,
            heading = heading,
            width = width,
            height = height,
            area = area
        );
    }
    match timeline.end.death.filter(|_| scene.fatal.is_some()) {
        None if second == timeline.end.second => say!("cause-stop", second = second, cell = cell),
        None => say!(
            "cause-alive",
            second = second,
            cell = cell,
            heading = heading,
            length = pose.length()
        ),
        Some((fatal, Cause::Wall)) if frame.contains(fatal) => {
            say!("cause-border", second = second, cell = cell)
        }
        Some((_, Cause::Wall)) => {
            say!("cause-wall", second = second, cell = cell, heading = heading)
        }
        Some((_, Cause::Body { entered })) if entered > pose.tail_entered => {
            say!("cause-body", second = second, cell = cell, entered = entered)
        }
        Some(_) if timeline.style.body == Body::Trailing => {
            say!("cause-tail", second = second, cell = cell)
        }
        Some(_) => say!("cause-start", second = second, cell = cell),
    }
}

pub fn event(style: Style, event: Event) -> String {
    say!(
        format!("event-{}", event.kind.id()),
        cell = cell(style, event.cell),
        heading = heading(event.heading)
    )
}

/// The first and the last events so far, each after its second, and a count of those between.
pub fn event_list(scene: &Scene) -> Vec<[String; 2]> {
    const FIRST: usize = 4;
    const LAST: usize = 8;
    let mut events = events::of(scene.timeline).take_while(|event| event.second <= scene.second);
    let first: Vec<Event> = events.by_ref().take(FIRST).collect();
    let (mut last, mut left_out) = (VecDeque::new(), 0_u64);
    for event in events {
        last.push_back(event);
        if last.len() > LAST {
            last.pop_front();
            left_out += 1;
        }
    }
    let row = |it: Event| [it.second.to_string(), event(scene.timeline.style, it)];
    let gap = (left_out > 0).then(|| ["...".into(), say!("events-left-out", count = left_out)]);
    first.into_iter().map(row).chain(gap).chain(last.into_iter().map(row)).collect()
}

/// What a panel shows and what it leaves out, if it is not everything.
pub fn caption(scene: &Scene, panel: &Panel) -> Option<String> {
    match panel.extent {
        Extent::Whole => None,
        Extent::Overview => {
            let legs =
                scene.timeline.legs().take_while(|leg| leg.departure() < scene.second).count();
            Some(say!("caption-overview", legs = legs))
        }
        Extent::CloseUp => {
            Some(say!("caption-close-up", cell = cell(scene.timeline.style, scene.focus())))
        }
    }
}

pub fn mark_name(style: Style, mark: Mark) -> String {
    match mark {
        Mark::EatenApple => say!("legend-eaten"),
        Mark::Apple => say!("legend-apple"),
        Mark::Start if style.body == Body::Anchored => say!("legend-start-and-tail"),
        Mark::Start => say!("legend-start"),
        Mark::Tail => say!("legend-tail"),
        Mark::Head(_) if style.body == Body::None => say!("legend-turtle"),
        Mark::Head(_) => say!("legend-head"),
        Mark::Fatal => say!("legend-fatal"),
    }
}

pub fn layer_name(style: Style, layer: Layer) -> String {
    match (layer, style.body) {
        (Layer::Frame, Body::None) => say!("legend-box"),
        (Layer::Frame, _) => say!("legend-wall"),
        (Layer::Trail, _) => say!("legend-trail"),
        (Layer::Body, Body::None) => say!("legend-path"),
        (Layer::Body, _) => say!("legend-body"),
    }
}
