//! Moving a game's rows and columns apart or together. Their order is kept, so the same legs meet.

use gridwalk_engine::grid::{Leg, Point};
use gridwalk_judge::Rng;

use super::case::SnakeCase;

impl SnakeCase {
    /// The same game on a larger board of this `reach` from its middle. Most gaps of one cell are
    /// kept, so that near misses stay near.
    pub fn stretched(&self, reach: u64, rng: &mut Rng) -> Self {
        let extra = reach - self.size;
        self.respaced(|gaps| {
            let wide: Vec<usize> =
                (0..gaps.len()).filter(|&index| gaps[index] > 1 || rng.one_in(4)).collect();
            let mut left = extra;
            for &index in &wide {
                let share = rng.range(0..=left);
                (gaps[index], left) = (gaps[index] + share, left - share);
            }
            let last = if wide.is_empty() {
                rng.range(0..=gaps.len() as u64 - 1) as usize
            } else {
                rng.pick(&wide)
            };
            gaps[last] += left;
        })
    }

    /// With at most `widest` steps between one row or column that matters and the next.
    pub fn squeezed(&self, widest: u64) -> Self {
        self.respaced(|gaps| gaps.iter_mut().for_each(|gap| *gap = widest.min(*gap)))
    }

    /// Lets `respace` change the gaps between the coordinates that matter, from the start out to
    /// each wall in turn. The board becomes as large as the furthest wall needs.
    fn respaced(&self, mut respace: impl FnMut(&mut [u64])) -> Self {
        let (game, run) = (self.game(), self.run());
        let (start, board) = (game.start(), game.board());
        let corners: Vec<Point> = run.legs().map(Leg::start).collect();
        let cells =
            || corners.iter().chain(&self.apples).copied().chain([board.low(), board.high()]);
        let mut furthest = 0;
        let maps = [|cell: Point| cell.x, |cell: Point| cell.y].map(|of| {
            let mut map = vec![(of(start), of(start))];
            for sign in [-1, 1] {
                let mut distances: Vec<i64> = cells()
                    .map(|cell| sign * (of(cell) - of(start)))
                    .filter(|&it| it >= 0)
                    .collect();
                distances.sort();
                distances.dedup();
                let mut gaps: Vec<u64> =
                    distances.windows(2).map(|pair| pair[1].abs_diff(pair[0])).collect();
                if !gaps.is_empty() {
                    respace(&mut gaps);
                }
                let mut total = 0;
                for (old, gap) in distances[1..].iter().zip(gaps) {
                    total += gap;
                    map.push((of(start) + sign * old, of(start) + sign * total as i64));
                }
                furthest = furthest.max(total);
            }
            map.sort();
            map
        });
        let moved = |cell: &Point| {
            let [x, y] = [0, 1].map(|axis| {
                maps[axis][maps[axis].partition_point(|it| it.0 < [cell.x, cell.y][axis])].1
            });
            Point::new(x, y)
        };
        let mut turns = self.turns.clone();
        for (turn, leg) in turns.iter_mut().zip(corners.windows(2)) {
            turn.0 = moved(&leg[0]).distance(moved(&leg[1]));
        }
        let size = furthest + u64::from(self.has_apples());
        Self { format: self.format, size, apples: self.apples.iter().map(moved).collect(), turns }
    }
}
