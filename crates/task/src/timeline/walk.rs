//! The timeline, from which every picture is drawn.

use std::iter;

use gridwalk_engine::grid::{Heading, Leg, Point, Rect};
use gridwalk_engine::snake::Cause;
use gridwalk_judge::Fact;

use super::path::Path;

pub struct Timeline {
    pub style: Style,
    pub start: Point,
    pub first_heading: Heading,
    /// `None` on an open plane, where the box around the path is drawn instead.
    pub walls: Option<Rect>,
    /// Each with the second in which it disappears.
    pub apples: Vec<(Point, Option<u128>)>,
    /// The seconds in which the walker grows.
    pub meals: Vec<u128>,
    pub end: End,
    pub path: Box<dyn Path>,
}

/// How a problem's walks are drawn and described.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Style {
    pub axes: Axes,
    pub body: Body,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axes {
    /// `(x, y)`, with `y` growing upwards.
    Cartesian,
    /// `(row, column)`, with rows growing downwards.
    RowColumn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Body {
    /// The walker has none, and its path is only drawn.
    None,
    /// The tail stays at the start.
    Anchored,
    /// The tail follows the head, except in the second of a meal.
    Trailing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub second: u128,
    /// The fatal cell and what is there; `None` if the walker just stops.
    pub death: Option<(Point, Cause)>,
}

/// The walker at the end of a second in which it is alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub second: u128,
    pub head: Point,
    pub heading: Heading,
    /// When the head was where the tail now is.
    pub tail_entered: u128,
}

impl End {
    pub fn fatal_cell(self) -> Option<Point> {
        self.death.map(|(cell, _)| cell)
    }

    pub fn last_alive(self) -> u128 {
        self.second - u128::from(self.death.is_some())
    }
}

impl Pose {
    pub const fn length(self) -> u128 {
        self.second - self.tail_entered + 1
    }
}

impl Axes {
    /// A cell's two numbers with their names, in the order in which they are written.
    pub const fn coordinates(self, cell: Point) -> [(&'static str, i64); 2] {
        match self {
            Self::Cartesian => [("x", cell.x), ("y", cell.y)],
            Self::RowColumn => [("row", cell.row()), ("column", cell.column())],
        }
    }

    /// The label of the horizontal line at `y`.
    pub const fn vertical_label(self, y: i64) -> i64 {
        match self {
            Self::Cartesian => y,
            Self::RowColumn => -y,
        }
    }

    pub fn fact(self, cell: Point) -> Fact {
        let id = match self {
            Self::Cartesian => "point",
            Self::RowColumn => "cell",
        };
        let with = |fact: Fact, (name, value)| fact.with(name, i128::from(value));
        self.coordinates(cell).into_iter().fold(Fact::new(id), with)
    }
}

impl Timeline {
    pub fn legs(&self) -> impl Iterator<Item = Leg> + '_ {
        self.path.legs()
    }

    /// The pose at `second`, or the last one.
    pub fn pose(&self, second: u128) -> Pose {
        let second = second.min(self.end.last_alive());
        let (head, heading) = self.path.look_up(second).unwrap_or_else(|| self.follow()(second));
        self.pose_of(second, head, heading)
    }

    /// The pose at each second from `first`, without end. It takes O(1) for each after the first.
    pub fn poses(&self, first: u128) -> impl Iterator<Item = Pose> + '_ {
        let mut follow = self.follow();
        (first..).map(move |second| {
            let second = second.min(self.end.last_alive());
            let (head, heading) = follow(second);
            self.pose_of(second, head, heading)
        })
    }

    /// The board, or the box around the path, at a `second` that is not past the end.
    pub fn frame_at(&self, second: u128) -> Rect {
        let frame = self.walls.or_else(|| self.path.boxes().nth(second as usize));
        frame.unwrap_or(Rect::spanning(self.start, self.start))
    }

    /// A function from a second to the head's cell and heading. Its seconds must not decrease.
    pub(super) fn follow(&self) -> impl FnMut(u128) -> (Point, Heading) + '_ {
        let (mut legs, mut turns) = (self.legs().peekable(), self.path.turns().peekable());
        let (mut leg, mut heading) = (None, self.first_heading);
        move |second| {
            leg = iter::from_fn(|| legs.next_if(|next| next.departure() <= second)).last().or(leg);
            while let Some((_, turned)) = turns.next_if(|&(time, _)| time <= second) {
                heading = turned;
            }
            (leg.map_or(self.start, |leg| leg.cell_at(second)), heading)
        }
    }

    fn pose_of(&self, second: u128, head: Point, heading: Heading) -> Pose {
        let tail_entered = match self.style.body {
            Body::None | Body::Anchored => 0,
            Body::Trailing => second - self.meals.partition_point(|&meal| meal <= second) as u128,
        };
        Pose { second, head, heading, tail_entered }
    }
}
