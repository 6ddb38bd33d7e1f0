//! The head's path as if it never bit, in 8 bytes a leg.
//!
//! Every turn is a right angle, so legs alternate between x and y, and each changes only one
//! coordinate. Listing x, y, x, y … as they change describes them all: leg `i` goes from
//! `stops[i]` to `stops[i + 2]`, on the line `stops[i + 1]`.

use super::Game;
use crate::grid::{Heading, Leg, Point, Rect};

/// One leg in this many has its departure stored.
const STRIDE: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Path {
    stops: Vec<i64>,
    departures: Vec<u128>,
}

impl Path {
    /// The first `most` legs, or as many as lead to the first cell off the board. O(legs).
    pub fn trace(game: &Game, most: usize) -> Self {
        let (start, board) = (game.start(), game.board());
        let walls = [board.low().x - 1, board.high().x + 1, board.low().y - 1, board.high().y + 1];
        let mut stops = Vec::with_capacity(most + 2);
        stops.extend([start.x, start.y]);
        let mut departures = Vec::with_capacity(most / STRIDE + 1);
        let (mut along, mut across, mut heading, mut now) = (start.x, start.y, Heading::East, 0);
        for index in 0..most {
            if index % STRIDE == 0 {
                departures.push(now);
            }
            let (east, north) = heading.step();
            let wall = walls[index % 2 * 2 + usize::from(east + north > 0)];
            match game.packed_turns.get(index).filter(|turn| turn.gap() < wall.abs_diff(along)) {
                Some(turn) => {
                    (along, across) = (across, along + (east + north) * turn.gap() as i64);
                    stops.push(across);
                    heading = heading.turned(turn.side());
                    now += u128::from(turn.gap());
                }
                None => {
                    stops.push(wall);
                    break;
                }
            }
        }
        Self { stops, departures }
    }

    pub fn stops(&self) -> &[i64] {
        &self.stops
    }

    pub fn leg_count(&self) -> usize {
        self.stops.len() - 2
    }

    /// O(1), by walking from the nearest stored departure.
    pub fn leg(&self, index: usize) -> Leg {
        self.leg_leaving(index, self.departure(index))
    }

    /// The second at which leg `index` starts. `index` may be one past the last leg.
    fn departure(&self, index: usize) -> u128 {
        let stored = (index / STRIDE).min(self.departures.len() - 1);
        let steps = |leg: usize| u128::from(self.stops[leg].abs_diff(self.stops[leg + 2]));
        self.departures[stored] + (stored * STRIDE..index).map(steps).sum::<u128>()
    }

    pub fn bounds(&self) -> Rect {
        let start = Point::new(self.stops[0], self.stops[1]);
        let last = self.leg(self.leg_count() - 1).end();
        let corners = self.stops.as_chunks().0.iter().map(|&[x, y]| Point::new(x, y));
        corners.fold(Rect::spanning(start, last), Rect::including)
    }

    /// Leg `index`, for a caller that knows when it departs.
    #[inline]
    pub fn leg_leaving(&self, index: usize, departure: u128) -> Leg {
        let [from, line, to] = [0, 1, 2].map(|offset| self.stops[index + offset]);
        let heading = Heading::ALL[(index + 1) % 2 + 2 * usize::from(to < from)];
        if index.is_multiple_of(2) {
            Leg::new(Point::new(from, line), Point::new(to, line), heading, departure)
        } else {
            Leg::new(Point::new(line, from), Point::new(line, to), heading, departure)
        }
    }

    pub fn legs_from(&self, first: usize) -> impl ExactSizeIterator<Item = Leg> + '_ {
        let mut now = self.departure(first);
        (first..self.leg_count()).map(move |index| {
            let leg = self.leg_leaving(index, now);
            now = leg.arrival();
            leg
        })
    }

    /// The last leg that departs at or before `second`. O(log n).
    pub fn index_at(&self, second: u128) -> usize {
        let first = (self.departures.partition_point(|&stored| stored <= second) - 1) * STRIDE;
        first + self.legs_from(first).take_while(|leg| leg.departure() <= second).count() - 1
    }

    /// Ends the path at `second`, which is a step along leg `index`.
    pub fn cut(&mut self, index: usize, second: u128) {
        let end = self.leg(index).cell_at(second);
        self.stops.truncate(index + 2);
        self.stops.push(if index.is_multiple_of(2) { end.x } else { end.y });
        self.departures.truncate(index / STRIDE + 1);
    }
}
