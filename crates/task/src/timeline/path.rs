//! Where a walker goes. A path is asked for its parts, so a long one is never held twice.

use std::iter;

use gridwalk_engine::grid::{Heading, Leg, Point, Rect};

pub trait Path {
    fn legs(&self) -> Box<dyn Iterator<Item = Leg> + '_>;

    /// Each new heading, with the second at whose end it is taken.
    fn turns(&self) -> Box<dyn Iterator<Item = (u128, Heading)> + '_> {
        Box::new(self.legs().skip(1).map(|leg| (leg.departure(), leg.heading())))
    }

    /// On an open plane, the box around the path at each second from 0.
    fn boxes(&self) -> Box<dyn Iterator<Item = Rect> + '_> {
        Box::new(iter::empty())
    }

    /// The cell and heading at `second`, if there is a faster way to them than along the path.
    fn look_up(&self, _second: u128) -> Option<(Point, Heading)> {
        None
    }
}

/// A walker that turns only between its legs.
impl Path for Vec<Leg> {
    fn legs(&self) -> Box<dyn Iterator<Item = Leg> + '_> {
        Box::new(self.iter().copied())
    }
}

/// A path with every part written out.
#[derive(Clone, Default)]
pub struct Recording {
    pub legs: Vec<Leg>,
    pub turns: Vec<(u128, Heading)>,
    pub boxes: Vec<Rect>,
}

impl Path for Recording {
    fn legs(&self) -> Box<dyn Iterator<Item = Leg> + '_> {
        self.legs.legs()
    }

    fn turns(&self) -> Box<dyn Iterator<Item = (u128, Heading)> + '_> {
        Box::new(self.turns.iter().copied())
    }

    fn boxes(&self) -> Box<dyn Iterator<Item = Rect> + '_> {
        Box::new(self.boxes.iter().copied())
    }
}
