//! A snake's game as a timeline.

use gridwalk_engine::grid::{Heading, Leg, Point};
use gridwalk_engine::snake::Run;

use super::case::SnakeCase;
use super::played::Played;
use gridwalk_task::timeline::{End, Path, Timeline};

impl SnakeCase {
    /// The real game.
    pub fn timeline(&self) -> Timeline {
        let game = self.game();
        let run = game.run();
        let outcome = run.outcome();
        let mut apples: Vec<_> = game.apples().iter().map(|&cell| (cell, None)).collect();
        for second in run.meals() {
            let key = |cell: &Point| (cell.row(), cell.column());
            if let Ok(index) = game.apples().binary_search_by_key(&key(&run.head_at(second)), key) {
                apples[index].1 = Some(second);
            }
        }
        Timeline {
            style: self.format.style,
            start: game.start(),
            first_heading: Heading::East,
            walls: Some(game.board()),
            apples,
            meals: run.meals().collect(),
            end: End { second: outcome.second(), death: Some((outcome.cell(), outcome.cause())) },
            path: Box::new(Solved(run)),
        }
    }

    pub(super) fn timeline_of(&self, played: Played) -> Timeline {
        let Played { legs, board, apples, meals, mut end, is_one_short, .. } = played;
        if is_one_short {
            end = End { second: end.last_alive(), death: None };
        }
        let real = self.timeline();
        Timeline { walls: board.or(real.walls), apples, meals, end, path: Box::new(legs), ..real }
    }
}

struct Solved(Run);

impl Path for Solved {
    fn legs(&self) -> Box<dyn Iterator<Item = Leg> + '_> {
        Box::new(self.0.legs())
    }

    fn look_up(&self, second: u128) -> Option<(Point, Heading)> {
        Some((self.0.head_at(second), self.0.heading_at(second)))
    }
}
