//! The snakes second by second, as the rules are written. It shares no logic with the engine.

use std::collections::{HashMap, HashSet, VecDeque};

use gridwalk::Problem;
use gridwalk::grid::{Heading, Point, Side};
use gridwalk::snake::{Cause, Game};

pub struct Snake {
    pub second: u128,
    pub heading: Heading,
    /// From the tail to the head.
    pub body: VecDeque<Point>,
    pub apples: HashSet<Point>,
    pub turns_taken: usize,
    entered: HashMap<Point, u128>,
    walls: (Point, Point),
    always_grows: bool,
    schedule: HashMap<u128, Side>,
}

impl Snake {
    pub fn new(game: &Game) -> Self {
        let (always_grows, size) = (game.problem() == Problem::GrowingSnake, game.size() as i64);
        let (start, walls) = match always_grows {
            true => (Point::new(0, 0), (Point::new(-size, -size), Point::new(size, size))),
            false => (Point::new(1, -1), (Point::new(1, -size), Point::new(size, -1))),
        };
        let mut second = 0;
        let schedule = game.turns().map(|turn| {
            second = u128::from(turn.time()) + if always_grows { second } else { 0 };
            (second, turn.side())
        });
        Self {
            second: 0,
            heading: Heading::East,
            body: [start].into(),
            apples: game.apples().iter().copied().collect(),
            turns_taken: 0,
            entered: [(start, 0)].into(),
            walls,
            always_grows,
            schedule: schedule.collect(),
        }
    }

    pub fn head(&self) -> Point {
        *self.body.back().unwrap()
    }

    pub fn next_cell(&self, heading: Heading) -> Point {
        Point::new(self.head().x + heading.step().0, self.head().y + heading.step().1)
    }

    pub fn danger(&self, cell: Point) -> Option<Cause> {
        let (low, high) = self.walls;
        if cell.x < low.x || cell.y < low.y || cell.x > high.x || cell.y > high.y {
            return Some(Cause::Wall);
        }
        self.entered.get(&cell).map(|&entered| Cause::Body { entered })
    }

    /// Plays one second. If the snake dies in it, only the clock has moved.
    pub fn step(&mut self) -> Option<Cause> {
        self.second += 1;
        let cell = self.next_cell(self.heading);
        if let Some(cause) = self.danger(cell) {
            return Some(cause);
        }
        self.body.push_back(cell);
        self.entered.insert(cell, self.second);
        if !self.apples.remove(&cell) && !self.always_grows {
            self.entered.remove(&self.body.pop_front().unwrap());
        }
        if let Some(&side) = self.schedule.get(&self.second) {
            self.heading = self.heading.turned(side);
            self.turns_taken += 1;
        }
        None
    }
}
