//! All that needs remembering of a turtle's path.

use super::Command;
use crate::grid::{Heading, Point, Rect};

/// Where a turtle has got to, and the box around its path so far.
///
/// The default is a turtle at (0, 0) that faces north and has not moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Walk {
    position: Point,
    heading: Heading,
    bounds: Rect,
}

impl Default for Walk {
    fn default() -> Self {
        let bounds = Rect::spanning(Point::ORIGIN, Point::ORIGIN);
        Self { position: Point::ORIGIN, heading: Heading::North, bounds }
    }
}

impl Walk {
    /// Carries out one command.
    #[inline]
    pub fn step(&mut self, command: Command) {
        let (heading, pace) = command.effect(self.heading);
        self.heading = heading;
        self.position = self.position.moved(heading, pace);
        self.bounds = self.bounds.including(self.position);
    }

    /// Where the turtle is.
    pub const fn position(&self) -> Point {
        self.position
    }

    /// The way it faces.
    pub const fn heading(&self) -> Heading {
        self.heading
    }

    /// The smallest rectangle around every point that it has visited.
    pub const fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The problem's answer: the area of [`Self::bounds`].
    pub const fn area(&self) -> u128 {
        self.bounds.area()
    }

    /// This walk, followed by the commands that take a fresh turtle on the walk `next`.
    #[must_use]
    pub fn then(mut self, next: &Self) -> Self {
        let (east, north) = self.heading.step();
        let turned = |to: Point| Point::new(north * to.x + east * to.y, north * to.y - east * to.x);
        let reach = [next.bounds.low(), next.bounds.high()].map(turned);
        self.leap(reach, turned(next.position), self.heading.clockwise(next.heading as usize));
        self
    }

    /// Takes many steps at once. `reach` and `shift` are measured from the present position.
    #[inline]
    pub(super) fn leap(&mut self, reach: [Point; 2], shift: Point, heading: Heading) {
        let placed = |to: Point| Point::new(self.position.x + to.x, self.position.y + to.y);
        self.bounds = self.bounds.including(placed(reach[0])).including(placed(reach[1]));
        self.position = placed(shift);
        self.heading = heading;
    }
}
