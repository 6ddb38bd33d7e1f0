//! Snakes that are steered to survive, and then let die. Left to chance, most die before they turn.
//!
//! The path comes first: it keeps off every cell entered in the last `clearance` seconds. Apples are
//! laid on it afterwards, as many as make the ending depend on the body's exact length.

use std::mem;

use gridwalk_engine::grid::{Heading, Point, Rect, Side};
use gridwalk_judge::Rng;

use super::case::{Format, SnakeCase};

pub fn random_side(rng: &mut Rng) -> Side {
    rng.pick(&[Side::Left, Side::Right])
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub format: &'static Format,
    pub size: u64,
    pub turns: u64,
    /// The longest body that the path must leave room for.
    pub clearance: u64,
    /// The usual longest leg.
    pub stride: u64,
    /// Whether it ends by going round a rectangle of about `clearance` cells.
    pub curls: bool,
}

impl Plan {
    /// A legal game in which the snake dies after its last turn.
    pub fn steer(self, rng: &mut Rng) -> SnakeCase {
        rng.until(|rng| Steerer::new(self).steer(rng), SnakeCase::is_legal)
    }
}

struct Steerer {
    plan: Plan,
    board: Rect,
    /// For each cell, one more than the second at which it was last entered, or else 0.
    stamps: Vec<u32>,
    /// The cells entered for the first time, in order, after the start.
    first_visits: Vec<Point>,
    head: Point,
    heading: Heading,
    now: u64,
    /// The steps taken since the last turn.
    gap: u64,
    case: SnakeCase,
}

impl Steerer {
    fn new(plan: Plan) -> Self {
        let case = SnakeCase::new(plan.format, plan.size, Vec::new());
        let (board, head) = (case.game().board(), case.game().start());
        let stamps = vec![0; (board.width() as usize + 1).pow(2)];
        let mut steerer = Self {
            plan,
            board,
            stamps,
            first_visits: Vec::new(),
            head,
            heading: Heading::East,
            now: 0,
            gap: 0,
            case,
        };
        let start = steerer.index(head);
        steerer.stamps[start] = 1;
        steerer
    }

    fn steer(mut self, rng: &mut Rng) -> SnakeCase {
        let curling = if self.plan.curls { self.plan.turns.min(3) } else { 0 };
        self.wander(self.plan.turns - curling, rng);
        let half_lap = self.plan.clearance.min(2 * self.plan.size) / 2;
        let width =
            rng.range(half_lap.saturating_sub(self.plan.size - 1).max(1)..=half_lap.max(2) - 1);
        let side = self.roomier_side();
        for steps in [width + rng.range(0..=1), half_lap.saturating_sub(width), width]
            .into_iter()
            .take(curling as usize)
        {
            self.leg(steps, |_| side);
        }
        if let Some(most) = self.plan.format.most_apples {
            self.lay_apples(most, rng);
        }
        self.case
    }

    fn wander(&mut self, turns: u64, rng: &mut Rng) {
        for left in (0..turns).rev() {
            // A leg that goes right up to an obstacle makes a near miss.
            let steps = if rng.one_in(4) { u64::MAX } else { rng.range(1..=self.plan.stride) };
            let (side, is_careful) = (random_side(rng), rng.one_in(3));
            self.leg(steps, |steerer| match steerer.ahead(steerer.heading.turned(side)).0 {
                _ if left == 0 => side,
                room if room > 0 && !is_careful => side,
                _ => steerer.roomier_side(),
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
                self.first_visits.push(self.head);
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
            if stamp > 0 && lap <= self.plan.clearance {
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

    fn lay_apples(&mut self, most: u64, rng: &mut Rng) {
        self.go(u64::MAX);
        let lap = self.ahead(self.heading).1;
        // A body as long as the loop bites its tail, and one a cell shorter just gets by.
        let length = match (lap, rng.range(1..=5)) {
            (Some(lap), 1..=2) => lap,
            (Some(lap), 3..=4) => lap - 1,
            (Some(lap), _) => rng.range(lap..=self.plan.clearance),
            (None, _) => rng.range(1..=self.plan.clearance),
        };
        let mut apples = self.first_visits.clone();
        match rng.range(1..=6) {
            1 => {}
            2 => apples.reverse(),
            _ => rng.shuffle(&mut apples),
        }
        apples.truncate((length - 1).min(most) as usize);
        if lap.is_some_and(|lap| length < lap) {
            self.plan.clearance = apples.len() as u64 + 1;
            self.wander(rng.range(0..=3), rng);
            self.go(u64::MAX);
        }
        // Apples off the path catch a program that looks for them in the wrong place.
        for _ in 0..rng.range(0..=3) {
            let [row, column] = [(); 2].map(|()| rng.range(1..=self.plan.size) as i64);
            let cell = Point::from_row_column(row, column);
            if self.stamps[self.index(cell)] == 0
                && !apples.contains(&cell)
                && (apples.len() as u64) < most
            {
                apples.push(cell);
            }
        }
        rng.shuffle(&mut apples);
        self.case.apples = apples;
    }
}
