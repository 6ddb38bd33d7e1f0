//! Chooses the picture for a finding. The terminal and the page draw the same one.

use gridwalk_judge::{Ending, Finding, Report};
use gridwalk_task::GridWalk;
use gridwalk_task::timeline::{Contrast, Replay};

pub enum Illustration {
    Contrast(Box<Contrast>),
    /// The real run of the test with this index, at one second.
    Real {
        replay: Box<Replay>,
        test: usize,
        second: u128,
    },
}

impl Illustration {
    pub fn of(walk: Option<GridWalk>, report: &Report, finding: &Finding) -> Option<Self> {
        let walk = walk?;
        if let Some(contrast) =
            finding.belief.as_ref().and_then(|it| (walk.contrast)(&finding.input, it))
        {
            return Some(Self::Contrast(contrast.into()));
        }
        let (test, printed) = finding.first_wrong.unwrap_or_default();
        let replay = (walk.replay)(&finding.input, test)?;
        // Where an answer is a second and comes too early, that second is what needs explaining.
        let is_moment = report.gives_hints && replay.timeline.walls.is_some();
        let moment =
            printed.and_then(|it| u128::try_from(it).ok()).filter(|&it| is_moment && it > 0);
        let second = moment.unwrap_or(u128::MAX).min(replay.timeline.end.second);
        Some(Self::Real { replay: replay.into(), test, second })
    }
}

/// The game has no part in a crash, or in a fault of output or cost.
pub fn is_about_game(finding: &Finding) -> bool {
    finding.ending == Ending::Finished && !finding.mistakes.iter().any(|it| it.is_symptom())
}
