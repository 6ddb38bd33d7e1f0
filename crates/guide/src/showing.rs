//! Chooses the tests of an input that a page replays.

use gridwalk_problems::Opened;
use gridwalk_problems::registry::BuiltIn;
use gridwalk_render::scene::page::Showing;

const MOST_TESTS: usize = 50;

/// `opened` holds the chosen test. The others are added if the `whole` input is at hand.
pub fn showing(
    entry: &dyn BuiltIn,
    opened: Opened,
    chosen: usize,
    whole: Option<&[u8]>,
) -> Showing {
    let total = opened.test_count;
    let replay = |number: usize| Some((number, entry.open(&mut whole?, number - 1).ok()?.replay?));
    let others = (1..=total.min(MOST_TESTS)).filter(|&it| it != chosen).filter_map(replay);
    let mut replays: Vec<_> = others.chain(opened.replay.map(|it| (chosen, it))).collect();
    replays.sort_by_cached_key(|replay| replay.0);
    let input = whole.and_then(|mut bytes| entry.tidy(&mut bytes).ok()).map(|it| it.text);
    Showing { replays, chosen, total, input }
}
