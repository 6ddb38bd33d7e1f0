//! Builds an input a move at a time, by steering the snake and placing apples.

use std::collections::BTreeMap;
use std::mem;

use gridwalk_engine::grid::{Heading, Point, Side};

use super::case::{Format, SnakeCase};
use crate::contest::Range;
use gridwalk_task::timeline::Timeline;

/// A finger can still hit one cell of a board this wide.
const MOST_SIDE: u64 = 12;
const BLANK_SIDE: u64 = 7;
/// A snake that goes straight on is dead before it takes this turn.
const UNREACHED_TURN: (u64, Side) = (MOST_SIDE, Side::Right);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// Moves one cell that way, which changes no turn but that of the present second.
    Steer(Heading),
    ToggleApple(Point),
    Resize(u64),
    Clear,
}

/// A small legal game, and how far it has been steered.
pub struct Sketch {
    pub case: SnakeCase,
    pub second: u64,
    /// The case's apples, and among them those that wait outside a board that was made smaller.
    pub apples: Vec<Point>,
    /// Whether this is an empty board in place of an input that cannot be sketched.
    pub is_stand_in: bool,
}

impl Sketch {
    /// A `case` that is missing, too large or illegal gives an empty board.
    pub fn new(format: &'static Format, case: Option<SnakeCase>, second: u64) -> Self {
        let fits = |case: &SnakeCase| sizes(format, MOST_SIDE).contains(&case.size);
        match case.filter(|it| fits(it) && it.is_legal()) {
            Some(case) => Self::settled(case.apples.clone(), case, second),
            None => {
                Self { is_stand_in: true, ..Self::blank(format, *sizes(format, BLANK_SIDE).end()) }
            }
        }
    }

    /// Takes over the `apples` of an earlier sketch, if those on the board are this one's.
    #[must_use]
    pub fn remembering(self, apples: Vec<Point>) -> Self {
        let agrees = on_board(&apples, self.case.size) == self.case.apples;
        if agrees { Self { apples, ..self } } else { self }
    }

    /// The sizes that it may be given.
    pub fn sizes(&self) -> Range {
        sizes(self.case.format, MOST_SIDE)
    }

    pub fn timeline(&self) -> Timeline {
        self.case.timeline()
    }

    /// A stroke that the rules or the contest's range forbid changes nothing.
    #[must_use]
    pub fn after(self, stroke: Stroke) -> Self {
        let (mut case, mut second) = (self.case.clone(), self.second);
        let mut apples = self.apples.clone();
        match stroke {
            Stroke::Steer(heading) => {
                let Some(turns) = self.turns_towards(heading) else { return self };
                (case.turns, second) = (turns, second + 1);
            }
            Stroke::ToggleApple(cell) if !is_on_board(cell, case.size) => return self,
            Stroke::ToggleApple(cell) if apples.contains(&cell) => apples.retain(|&it| it != cell),
            Stroke::ToggleApple(cell) => apples.push(cell),
            Stroke::Resize(size) if !self.sizes().contains(&size) => return self,
            Stroke::Resize(size) => case.size = size,
            Stroke::Clear => return Self::blank(case.format, case.size),
        }
        case.apples = on_board(&apples, case.size);
        let case = with_enough_turns(case);
        if case.is_legal() { Self::settled(apples, case, second) } else { self }
    }

    fn blank(format: &'static Format, size: u64) -> Self {
        Self::settled(Vec::new(), with_enough_turns(SnakeCase::new(format, size, Vec::new())), 0)
    }

    fn settled(apples: Vec<Point>, case: SnakeCase, second: u64) -> Self {
        let second = second.min(case.run().outcome().second() as u64);
        Self { case, second, apples, is_stand_in: false }
    }

    /// `None` if the snake is dead, or cannot turn that way now.
    fn turns_towards(&self, wanted: Heading) -> Option<Vec<(u64, Side)>> {
        if u128::from(self.second) >= self.case.run().outcome().second() {
            return None;
        }
        let mut turns = by_second(&self.case.turns);
        let earlier = turns.range(..self.second);
        let heading = earlier.fold(Heading::East, |heading, (_, &side)| heading.turned(side));
        if heading == wanted {
            turns.remove(&self.second);
        } else {
            let side =
                [Side::Left, Side::Right].into_iter().find(|&it| heading.turned(it) == wanted);
            if demands_a_turn(self.case.format) && self.case.turns == [UNREACHED_TURN] {
                turns.clear();
            }
            turns.insert(self.second, side.filter(|_| self.second > 0)?);
        }
        Some(by_gap(turns))
    }
}

fn by_second(turns: &[(u64, Side)]) -> BTreeMap<u64, Side> {
    let timed = turns.iter().scan(0, |second, &(gap, side)| {
        *second += gap;
        Some((*second, side))
    });
    timed.collect()
}

fn by_gap(turns: BTreeMap<u64, Side>) -> Vec<(u64, Side)> {
    let mut last = 0;
    turns.into_iter().map(|(it, side)| (it - mem::replace(&mut last, it), side)).collect()
}

fn is_on_board(cell: Point, size: u64) -> bool {
    [cell.row(), cell.column()].iter().all(|it| (1..=size as i64).contains(it))
}

fn on_board(apples: &[Point], size: u64) -> Vec<Point> {
    apples.iter().copied().filter(|&it| is_on_board(it, size)).collect()
}

/// Those of the format whose boards are at most `side` cells wide.
fn sizes(format: &Format, side: u64) -> Range {
    *format.sizes.start()..=if format.most_apples.is_some() { side } else { (side - 1) / 2 }
}

fn demands_a_turn(format: &Format) -> bool {
    !format.turn_counts.contains(&0)
}

fn with_enough_turns(mut case: SnakeCase) -> SnakeCase {
    if case.turns.is_empty() && demands_a_turn(case.format) {
        case.turns.push(UNREACHED_TURN);
    }
    case
}

#[cfg(test)]
mod tests {
    use gridwalk_engine::Problem;
    use gridwalk_engine::grid::Heading::{East, North, South, West};
    use gridwalk_judge::Rng;

    use super::Stroke::{Resize, Steer, ToggleApple};
    use super::*;
    use crate::registry;

    fn blank(problem: Problem) -> Sketch {
        registry::get(problem).sketch("", 0).unwrap()
    }

    #[test]
    fn strokes_become_the_lines_of_an_input() {
        let apple = |row, column| ToggleApple(Point::from_row_column(row, column));
        let strokes = [Steer(South), Steer(East), apple(1, 1), apple(2, 2), apple(7, 7), Resize(4)];
        let later = [Steer(South), Steer(North), Steer(West)];
        let sketch =
            strokes.into_iter().chain(later).fold(blank(Problem::AppleSnake), Sketch::after);
        assert_eq!((&*sketch.case.to_string(), sketch.second), ("4\n1\n2 2\n2\n1 D\n2 D\n", 3));
    }

    /// In both inputs, `/` stands for a line break.
    fn edited(problem: Problem, input: &str, strokes: &[Stroke]) -> String {
        let sketch = registry::get(problem).sketch(&input.replace('/', "\n"), 0).unwrap();
        let sketch = strokes.iter().copied().fold(sketch, Sketch::after);
        sketch.case.to_string().trim_end().replace('\n', "/")
    }

    #[test]
    fn steering_leaves_later_turns_at_their_seconds() {
        let (apple, growing) = (Problem::AppleSnake, Problem::GrowingSnake);
        let [east, south] = [East, South].map(Steer);
        for (problem, input, strokes, expected) in [
            (apple, "6/0/2/2 D/8 L", &[east, east, south][..], "6/0/2/2 D/8 L"),
            (apple, "6/0/2/2 D/8 L", &[east, south], "6/0/3/1 D/2 D/8 L"),
            (apple, "6/0/2/2 D/8 L", &[east, east, east], "6/0/1/8 L"),
            (growing, "5/2/2 R/6 L", &[east, south], "5/3/1 R/1 R/6 L"),
            (growing, "5/2/2 R/6 L", &[east, east, east], "5/1/8 L"),
        ] {
            assert_eq!(edited(problem, input, strokes), expected);
        }
    }

    #[test]
    fn apples_come_back_in_their_order_when_the_board_grows_again() {
        let input = "6/2/5 5/1 2/1/4 D";
        assert_eq!(edited(Problem::AppleSnake, input, &[Resize(3)]), "3/1/1 2/1/4 D");
        assert_eq!(edited(Problem::AppleSnake, input, &[Resize(3), Steer(East), Resize(6)]), input);
    }

    #[test]
    fn the_input_stays_legal_and_the_head_goes_where_it_is_steered() {
        let rng = &mut Rng::new(1, 0);
        for problem in [Problem::AppleSnake, Problem::GrowingSnake] {
            let mut sketch = blank(problem);
            for _ in 0..2000 {
                let cell = Point::from_row_column(rng.index(9) as i64, rng.index(9) as i64);
                let (heading, size) = (rng.pick(&Heading::ALL), rng.index(14) as u64);
                let rare = rng.pick(&[Stroke::Clear, ToggleApple(cell), Resize(size)]);
                let stroke = if rng.one_in(3) { rare } else { Steer(heading) };
                let before = sketch.timeline().pose(sketch.second.into());
                sketch = sketch.after(stroke);
                let after = sketch.timeline().pose(sketch.second.into());
                assert!(sketch.case.is_legal());
                if stroke == Steer(heading) && after.second > before.second {
                    assert_eq!(after.head, before.head.moved(heading, 1));
                }
            }
        }
    }
}
