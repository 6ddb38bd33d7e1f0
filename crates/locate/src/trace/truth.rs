//! The real game, moment by moment.

use gridwalk_engine::grid::{Heading, Point, Rect};
use gridwalk_engine::snake::Cause;
use gridwalk_task::Task;
use gridwalk_task::timeline::{Body, Style, Timeline};

/// A longer game is known only at its turns.
const MOST_SECONDS: u128 = 1400;
const MOST_TESTS: usize = 8;

/// How often a program updates its head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Second,
    Leg,
}

/// The state at the end of a second.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub test: usize,
    pub second: u128,
    pub head: Point,
    pub heading: Heading,
    pub length: u128,
    pub bounds: Rect,
}

pub struct Truth {
    pub style: Style,
    /// Of every test in turn. A snake's last has its head in the fatal cell.
    pub moments: Vec<Moment>,
    pub death: Option<Cause>,
    /// The board's greatest x, which programs add to their coordinates to keep them positive.
    pub reach: i64,
    pub board: Option<Rect>,
}

impl Truth {
    /// `None` unless the task is a grid walk.
    pub fn of(task: &dyn Task, input: &str, stride: Stride) -> Option<Self> {
        let timelines = (task.info().walk?.timelines)(input, MOST_TESTS)?;
        let mut moments = Vec::new();
        for (test, timeline) in timelines.iter().enumerate() {
            let seconds: Vec<u128> = match stride {
                Stride::Second if timeline.end.second <= MOST_SECONDS => {
                    (0..=timeline.end.second).collect()
                }
                Stride::Leg if timeline.style.body == Body::Anchored => {
                    [0].into_iter().chain(timeline.legs().map(|leg| leg.arrival())).collect()
                }
                _ => return None,
            };
            moments.extend(seconds.into_iter().map(|second| {
                let pose = timeline.pose(second);
                let fatal = timeline.end.fatal_cell().filter(|_| second == timeline.end.second);
                let (head, bounds) = (fatal.unwrap_or(pose.head), timeline.frame_at(second));
                Moment { test, second, head, heading: pose.heading, length: pose.length(), bounds }
            }));
        }
        let Timeline { style, walls, end, .. } = *timelines.first()?;
        let (death, reach) = (end.death.map(|death| death.1), walls.map_or(0, |it| it.high().x));
        Some(Self { style, moments, death, reach, board: walls })
    }

    /// The indexes of the moments at which the head is in a new cell.
    pub fn moves(&self) -> Vec<usize> {
        (1..self.moments.len())
            .filter(|&index| self.moments[index].head != self.moments[index - 1].head)
            .collect()
    }

    pub fn last(&self) -> Moment {
        self.moments[self.moments.len() - 1]
    }

    /// The second in which the tail last left `cell`, if it had by the moment with this index.
    pub fn vacated(&self, cell: Point, index: usize) -> Option<u128> {
        let tail = |index: usize| {
            self.moments[(index + 1).saturating_sub(self.moments[index].length as usize)].head
        };
        let left = (1..=index).rfind(|&it| tail(it - 1) == cell && tail(it) != cell)?;
        Some(self.moments[left].second).filter(|_| self.style.body == Body::Trailing)
    }
}
