//! A timeline at one second: its lines and its marks.

use gridwalk_engine::grid::{Heading, Point, Rect};
use gridwalk_task::timeline::{Body, Pose, Style, Timeline};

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

impl Mark {
    /// Its id in `symbols.svg`, and the degrees by which that is turned.
    pub fn symbol(self, style: Style) -> (&'static str, usize) {
        match self {
            Self::EatenApple => ("eaten", 0),
            Self::Apple => ("apple", 0),
            Self::Start => ("start", 0),
            Self::Tail => ("tail", 0),
            Self::Head(heading) if style.body == Body::None => ("turtle", 90 * heading as usize),
            Self::Head(heading) => ("head", 90 * heading as usize),
            Self::Fatal => ("fatal", 0),
        }
    }
}

/// Everything that is to be seen at one second.
pub struct Scene<'a> {
    pub timeline: &'a Timeline,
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
    pub fn at(timeline: &'a Timeline, second: u128) -> Self {
        let second = second.min(timeline.end.second);
        let pose = timeline.pose(second);
        let fatal = timeline.end.fatal_cell().filter(|_| second == timeline.end.second);

        let apple = |&(cell, eaten): &(Point, Option<u128>)| {
            (
                cell,
                if eaten.is_some_and(|it| it <= second) { Mark::EatenApple } else { Mark::Apple },
            )
        };
        let mut marks: Vec<_> = timeline.apples.iter().map(apple).collect();
        marks.push((timeline.start, Mark::Start));
        if timeline.style.body == Body::Trailing {
            marks.push((timeline.pose(pose.tail_entered).head, Mark::Tail));
        }
        marks.push((pose.head, Mark::Head(pose.heading)));
        marks.extend(fatal.map(|cell| (cell, Mark::Fatal)));
        Self { timeline, second, pose, frame: timeline.frame_at(second), fatal, marks }
    }

    pub fn last(timeline: &'a Timeline) -> Self {
        Self::at(timeline, u128::MAX)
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
        let legs = self.timeline.legs().take_while(move |leg| leg.departure() < head);
        frame.chain(legs.flat_map(move |leg| {
            let trail =
                (leg.departure() < tail).then(|| (Layer::Trail, leg.between(0, tail).bounds()));
            let body =
                (leg.arrival() > tail).then(|| (Layer::Body, leg.between(tail, head).bounds()));
            [trail, body].into_iter().flatten()
        }))
    }
}
