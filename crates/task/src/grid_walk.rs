//! What only a grid walk can give: the true state at every second.

use gridwalk_engine::Problem;
use gridwalk_engine::grid::Heading;
use gridwalk_judge::Belief;

use crate::timeline::{Contrast, Replay, Timeline};

/// Each function takes an input's text, and gives `None` if it cannot be read.
#[derive(Clone, Copy)]
pub struct GridWalk {
    /// Its words are found by this.
    pub problem: Problem,
    /// The true run of each test, unless there are more than the given number.
    pub timelines: fn(&str, usize) -> Option<Vec<Timeline>>,
    /// The true run of the test with this index, beside its input's lines.
    pub replay: fn(&str, usize) -> Option<Replay>,
    /// The true run of the first test that the belief gets wrong, beside the believed one.
    pub contrast: fn(&str, &Belief) -> Option<Contrast>,
}

/// Its name in JSON and in message keys.
pub const fn heading_name(heading: Heading) -> &'static str {
    match heading {
        Heading::North => "north",
        Heading::East => "east",
        Heading::South => "south",
        Heading::West => "west",
    }
}
