//! Builds an input a move at a time, by steering the snake and placing apples.

use gridwalk_engine::grid::{Heading, Point, Side};

use super::case::{Format, SnakeCase};
use crate::contest::Range;
use gridwalk_task::timeline::Timeline;

/// A finger can still hit one cell of a board this wide.
const MOST_SIDE: u64 = 12;
const BLANK_SIDE: u64 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// Moves one cell that way, and forgets the turns that were still to come.
    Steer(Heading),
    /// Takes the last move back.
    Back,
    ToggleApple(Point),
    Resize(u64),
    Clear,
}

/// A small legal game, and how far it has been steered.
pub struct Sketch {
    pub case: SnakeCase,
    pub second: u64,
}

impl Sketch {
    /// A `case` that is missing, too large or illegal gives an empty board.
    pub fn new(format: &'static Format, case: Option<SnakeCase>, second: u64) -> Self {
        let fits = |case: &SnakeCase| sizes(format, MOST_SIDE).contains(&case.size);
        match case.filter(|it| fits(it) && it.is_legal()) {
            Some(case) => Self::settled(case, second),
            None => Self::blank(format, *sizes(format, BLANK_SIDE).end()),
        }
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
        match stroke {
            Stroke::Steer(heading) => {
                let Some(turns) = self.turns_towards(heading) else { return self };
                (case.turns, second) = (turns, second + 1);
            }
            Stroke::Back if second == 0 => return self,
            Stroke::Back => (case.turns, second) = (self.turns_before(second - 1), second - 1),
            Stroke::ToggleApple(cell) if case.apples.contains(&cell) => {
                case.apples.retain(|&it| it != cell);
            }
            Stroke::ToggleApple(cell) => case.apples.push(cell),
            Stroke::Resize(size) if !self.sizes().contains(&size) => return self,
            Stroke::Resize(size) => {
                case.apples.retain(|cell| cell.row().max(cell.column()) as u64 <= size);
                case.size = size;
            }
            Stroke::Clear => return Self::blank(case.format, case.size),
        }
        let case = with_enough_turns(case);
        if case.is_legal() { Self::settled(case, second) } else { self }
    }

    fn blank(format: &'static Format, size: u64) -> Self {
        Self { case: with_enough_turns(SnakeCase::new(format, size, Vec::new())), second: 0 }
    }

    fn settled(case: SnakeCase, second: u64) -> Self {
        Self { second: second.min(case.run().outcome().second() as u64), case }
    }

    fn turns_before(&self, second: u64) -> Vec<(u64, Side)> {
        let mut time = 0;
        let is_earlier = |&(gap, _): &(u64, Side)| {
            time += gap;
            time < second
        };
        self.case.turns.iter().copied().take_while(is_earlier).collect()
    }

    /// `None` if the snake is dead, or cannot turn that way now.
    fn turns_towards(&self, wanted: Heading) -> Option<Vec<(u64, Side)>> {
        let mut turns = self.turns_before(self.second);
        let heading = turns.iter().fold(Heading::East, |heading, turn| heading.turned(turn.1));
        if heading != wanted {
            let side =
                [Side::Left, Side::Right].into_iter().find(|&it| heading.turned(it) == wanted);
            let gap = self.second - turns.iter().map(|turn| turn.0).sum::<u64>();
            turns.push((gap, side.filter(|_| gap > 0)?));
        }
        (u128::from(self.second) < self.case.run().outcome().second()).then_some(turns)
    }
}

/// Those of the format whose boards are at most `side` cells wide.
fn sizes(format: &Format, side: u64) -> Range {
    *format.sizes.start()..=if format.most_apples.is_some() { side } else { (side - 1) / 2 }
}

/// Where the contest demands a turn, one is set for a second that the snake does not outlive.
fn with_enough_turns(mut case: SnakeCase) -> SnakeCase {
    if case.turns.is_empty() && !case.format.turn_counts.contains(&0) {
        case.turns.push((MOST_SIDE, Side::Right));
    }
    case
}

#[cfg(test)]
mod tests {
    use gridwalk_engine::Problem;
    use gridwalk_engine::grid::Heading::{East, North, South, West};
    use gridwalk_judge::Rng;

    use super::Stroke::{Back, Resize, Steer, ToggleApple};
    use super::*;
    use crate::registry;

    fn blank(problem: Problem) -> Sketch {
        registry::get(problem).sketch("", 0).unwrap()
    }

    #[test]
    fn strokes_become_the_lines_of_an_input() {
        let apple = |row, column| ToggleApple(Point::from_row_column(row, column));
        let strokes = [Steer(South), Steer(East), apple(1, 1), apple(2, 2), apple(7, 7), Resize(4)];
        let later = [Steer(South), Steer(North), Steer(East), Back, Steer(West)];
        let sketch =
            strokes.into_iter().chain(later).fold(blank(Problem::AppleSnake), Sketch::after);
        assert_eq!((&*sketch.case.to_string(), sketch.second), ("4\n1\n2 2\n2\n1 D\n2 D\n", 3));
    }

    #[test]
    fn the_input_stays_legal_and_the_head_goes_where_it_is_steered() {
        let rng = &mut Rng::new(1, 0);
        for problem in [Problem::AppleSnake, Problem::GrowingSnake] {
            let mut sketch = blank(problem);
            for _ in 0..2000 {
                let cell = Point::from_row_column(rng.index(9) as i64, rng.index(9) as i64);
                let (heading, size) = (rng.pick(&Heading::ALL), rng.index(14) as u64);
                let rare = rng.pick(&[Back, Back, ToggleApple(cell), Resize(size)]);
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
