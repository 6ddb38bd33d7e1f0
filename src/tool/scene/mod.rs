//! What happened, drawn: a [`Replay`] at one second is a [`Scene`], which is laid out as panels
//! for the terminal or an SVG. The page plays a replay back from data.

mod axis;
pub mod events;
pub mod narration;
pub mod page;
pub mod panel;
pub mod replay;
pub mod svg;
pub mod terminal;
pub mod trace;

use self::replay::{Pose, Replay};
use crate::Problem;
use crate::grid::{Heading, Point, Rect};

/// The kinds of line, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// The walls, or the turtle's box: the ring of cells just outside either.
    Frame,
    Trail,
    Body,
}

/// What stands on a cell. Where two would, the later is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    EatenApple,
    Apple,
    Start,
    Tail,
    Head(Heading),
    Fatal,
}

/// Everything that is to be seen at one second.
pub struct Scene<'a> {
    pub replay: &'a Replay,
    pub second: u128,
    pub pose: Pose,
    /// The board, or the turtle's box so far.
    pub frame: Rect,
    /// The cell that the head dies entering, if it does so in this second.
    pub fatal: Option<Point>,
    pub marks: Vec<(Point, Mark)>,
}

impl<'a> Scene<'a> {
    /// A second past the end shows the end.
    pub fn at(replay: &'a Replay, second: u128) -> Self {
        let second = second.min(replay.end.second);
        let pose = replay.pose(second);
        let fatal = replay.end.fatal_cell().filter(|_| second == replay.end.second);

        let apple = |&(cell, eaten): &(Point, Option<u128>)| {
            (
                cell,
                if eaten.is_some_and(|it| it <= second) { Mark::EatenApple } else { Mark::Apple },
            )
        };
        let mut marks: Vec<_> = replay.apples.iter().map(apple).collect();
        marks.push((replay.start, Mark::Start));
        if replay.problem == Problem::AppleSnake {
            marks.push((replay.pose(pose.tail_entered).head, Mark::Tail));
        }
        marks.push((pose.head, Mark::Head(pose.heading)));
        marks.extend(fatal.map(|cell| (cell, Mark::Fatal)));
        Self { replay, second, pose, frame: replay.frame_at(second), fatal, marks }
    }

    pub fn last(replay: &'a Replay) -> Self {
        Self::at(replay, u128::MAX)
    }

    /// The cell that matters most.
    pub fn focus(&self) -> Point {
        self.fatal.unwrap_or(self.pose.head)
    }

    /// The rectangle one cell outside the frame.
    pub fn ring(&self) -> Rect {
        let (low, high) = (self.frame.low(), self.frame.high());
        Rect::spanning(Point::new(low.x - 1, low.y - 1), Point::new(high.x + 1, high.y + 1))
    }

    /// Every straight line, as the cells that it joins.
    pub fn strokes(&self) -> impl Iterator<Item = (Layer, Rect)> + '_ {
        let (low, high) = (self.ring().low(), self.ring().high());
        let corners = [Point::new(low.x, high.y), Point::new(high.x, low.y)];
        let frame = corners.into_iter().flat_map(move |corner| {
            [low, high].map(|end| (Layer::Frame, Rect::spanning(corner, end)))
        });

        let (tail, head) = (self.pose.tail_entered, self.pose.second);
        let legs = self.replay.legs().take_while(move |leg| leg.departure() < head);
        frame.chain(legs.flat_map(move |leg| {
            let trail =
                (leg.departure() < tail).then(|| (Layer::Trail, leg.between(0, tail).bounds()));
            let body =
                (leg.arrival() > tail).then(|| (Layer::Body, leg.between(tail, head).bounds()));
            [trail, body].into_iter().flatten()
        }))
    }
}
