//! Snakes that are steered to survive, and then let die. Left to chance, most die before they turn.
//!
//! The path comes first: it keeps off every cell entered in the last `memory` seconds. Apples are
//! laid on it afterwards, as many as make the ending depend on the body's exact length.

use std::mem;

use super::{Dice, SnakeCase};
use crate::Problem;
use crate::grid::{Heading, Point, Rect, Side};
use crate::tool::contest;

#[derive(Clone, Copy)]
pub struct Plan {
    pub problem: Problem,
    pub size: u64,
    pub turns: u64,
    /// The longest body that the path must leave room for.
    pub memory: u64,
    /// The usual longest leg.
    pub stride: u64,
    /// Whether it ends by going round a rectangle of about `memory` cells.
    pub curls: bool,
}

impl Plan {
    /// A game that a person can follow.
    pub fn small(problem: Problem, dice: &mut Dice) -> Self {
        let (size, memory) = match problem {
            Problem::AppleSnake => (dice.roll(3..=8), dice.roll(4..=16)),
            _ => (dice.roll(2..=5), u64::MAX),
        };
        Self {
            problem,
            size,
            turns: dice.roll(1..=13),
            memory,
            stride: dice.roll(2..=4),
            curls: dice.one_in(3),
        }
    }

    pub fn large(problem: Problem, dice: &mut Dice) -> Self {
        let (size, memory) = match problem {
            Problem::AppleSnake => {
                (if dice.one_in(2) { 100 } else { dice.roll(9..=99) }, dice.roll(4..=102))
            }
            _ => (dice.roll(6..=30), u64::MAX),
        };
        Self {
            problem,
            size,
            turns: dice.roll(8..=60),
            memory,
            stride: dice.roll(2..=size),
            curls: !dice.one_in(3),
        }
    }

    /// A legal game in which the snake dies after its last turn.
    pub fn steer(self, dice: &mut Dice) -> SnakeCase {
        dice.until(|dice| Pilot::new(self).fly(dice), SnakeCase::is_legal)
    }
}

struct Pilot {
    plan: Plan,
    board: Rect,
    /// For each cell, one more than the second at which it was last entered, or else 0.
    stamps: Vec<u32>,
    /// The cells entered for the first time, in order, after the start.
    fresh: Vec<Point>,
    head: Point,
    heading: Heading,
    now: u64,
    /// The steps taken since the last turn.
    gap: u64,
    case: SnakeCase,
}

impl Pilot {
    fn new(plan: Plan) -> Self {
        let case = SnakeCase {
            problem: plan.problem,
            size: plan.size,
            apples: Vec::new(),
            turns: Vec::new(),
        };
        let (board, head) = (case.game().board(), case.game().start());
        let stamps = vec![0; (board.width() as usize + 1).pow(2)];
        let mut pilot = Self {
            plan,
            board,
            stamps,
            fresh: Vec::new(),
            head,
            heading: Heading::East,
            now: 0,
            gap: 0,
            case,
        };
        let start = pilot.index(head);
        pilot.stamps[start] = 1;
        pilot
    }

    fn fly(mut self, dice: &mut Dice) -> SnakeCase {
        let curling = if self.plan.curls { self.plan.turns.min(3) } else { 0 };
        self.roam(self.plan.turns - curling, dice);
        let half_lap = self.plan.memory.min(2 * self.plan.size) / 2;
        let width =
            dice.roll(half_lap.saturating_sub(self.plan.size - 1).max(1)..=half_lap.max(2) - 1);
        let side = self.roomier_side();
        for steps in [width + dice.roll(0..=1), half_lap.saturating_sub(width), width]
            .into_iter()
            .take(curling as usize)
        {
            self.leg(steps, |_| side);
        }
        if self.case.has_apples() {
            self.lay_apples(dice);
        }
        self.case
    }

    fn roam(&mut self, turns: u64, dice: &mut Dice) {
        for left in (0..turns).rev() {
            // Going right up to an obstacle is the near miss of hitting it.
            let steps = if dice.one_in(4) { u64::MAX } else { dice.roll(1..=self.plan.stride) };
            let (side, is_careful) = (dice.side(), dice.one_in(3));
            self.leg(steps, |pilot| match pilot.ahead(pilot.heading.turned(side)).0 {
                _ if left == 0 => side,
                room if room > 0 && !is_careful => side,
                _ => pilot.roomier_side(),
            });
        }
    }

    /// Goes as many of `steps` as are safe, and turns. A snake that cannot move stays as it is.
    fn leg(&mut self, steps: u64, side: impl FnOnce(&Self) -> Side) {
        self.go(steps.max(1));
        if self.gap > 0 {
            let side = side(self);
            self.case.turns.push((mem::take(&mut self.gap), side));
            self.heading = self.heading.turned(side);
        }
    }

    fn go(&mut self, steps: u64) {
        for _ in 0..steps.min(self.ahead(self.heading).0) {
            (self.head, self.now, self.gap) =
                (self.head.moved(self.heading, 1), self.now + 1, self.gap + 1);
            let index = self.index(self.head);
            if mem::replace(&mut self.stamps[index], self.now as u32 + 1) == 0 {
                self.fresh.push(self.head);
            }
        }
    }

    /// The safe steps along `heading`, and the length of the loop that the next would close.
    fn ahead(&self, heading: Heading) -> (u64, Option<u64>) {
        let mut steps = 0;
        loop {
            let cell = self.head.moved(heading, steps as i64 + 1);
            if !self.board.contains(cell) {
                return (steps, None);
            }
            let stamp = u64::from(self.stamps[self.index(cell)]);
            let lap = self.now + steps + 2 - stamp;
            if stamp > 0 && lap <= self.plan.memory {
                return (steps, Some(lap));
            }
            steps += 1;
        }
    }

    fn roomier_side(&self) -> Side {
        let room = |side| self.ahead(self.heading.turned(side)).0;
        if room(Side::Left) > room(Side::Right) { Side::Left } else { Side::Right }
    }

    fn index(&self, cell: Point) -> usize {
        let low = self.board.low();
        (cell.y - low.y) as usize * (self.board.width() as usize + 1) + (cell.x - low.x) as usize
    }

    fn lay_apples(&mut self, dice: &mut Dice) {
        self.go(u64::MAX);
        let lap = self.ahead(self.heading).1;
        // A body as long as the loop bites its tail, and one a cell shorter just gets by.
        let length = match (lap, dice.roll(1..=5)) {
            (Some(lap), 1..=2) => lap,
            (Some(lap), 3..=4) => lap - 1,
            (Some(lap), _) => dice.roll(lap..=self.plan.memory),
            (None, _) => dice.roll(1..=self.plan.memory),
        };
        let mut apples = self.fresh.clone();
        match dice.roll(1..=6) {
            1 => {}
            2 => apples.reverse(),
            _ => dice.shuffle(&mut apples),
        }
        apples.truncate((length - 1).min(*contest::APPLES.end()) as usize);
        if lap.is_some_and(|lap| length < lap) {
            self.plan.memory = apples.len() as u64 + 1;
            self.roam(dice.roll(0..=3), dice);
            self.go(u64::MAX);
        }
        // Apples off the path catch a program that looks for them in the wrong place.
        for _ in 0..dice.roll(0..=3) {
            let [row, column] = [(); 2].map(|()| dice.roll(1..=self.plan.size) as i64);
            let cell = Point::from_row_column(row, column);
            if self.stamps[self.index(cell)] == 0
                && !apples.contains(&cell)
                && contest::APPLES.contains(&(apples.len() as u64 + 1))
            {
                apples.push(cell);
            }
        }
        dice.shuffle(&mut apples);
        self.case.apples = apples;
    }
}
