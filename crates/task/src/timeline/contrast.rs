//! The real run beside a mistaken one, and the second at which they part.

use std::collections::BTreeSet;

use super::events;
use super::replay::Replay;
use super::walk::Timeline;

pub struct Contrast {
    /// The index of the test that is shown.
    pub test: usize,
    pub real: Replay,
    pub believed: Timeline,
    /// The first second in which they differ. `None` if only the printed number does.
    pub divergence: Option<u128>,
}

impl Contrast {
    pub fn new(test: usize, real: Replay, believed: Timeline) -> Self {
        // Between events a snake only goes straight on, so two snakes first differ at an event.
        // A box can change in any second.
        let both = [&real.timeline, &believed];
        let mut seconds: BTreeSet<u128> =
            both.into_iter().flat_map(events::of).map(|event| event.second).collect();
        seconds.extend(0..real.timeline.path.boxes().count() as u128);
        let state = |timeline: &Timeline, second: u128| {
            let frame = timeline.walls.is_none().then(|| timeline.frame_at(second));
            (timeline.pose(second), frame, second >= timeline.end.second)
        };
        let divergence = seconds.into_iter().find(|&it| state(both[0], it) != state(both[1], it));
        Self { test, real, believed, divergence }
    }

    /// The second to show.
    pub fn second(&self) -> u128 {
        self.divergence.unwrap_or(self.real.timeline.end.second)
    }
}
