//! The tests of one input, each with its player.

use askama::Template;

use gridwalk_task::timeline::Replay;

use super::player::player;
use crate::scene::{Scene, narration};
use crate::words::word;

pub struct Showing {
    /// Each with its number, from 1.
    pub replays: Vec<(usize, Replay)>,
    /// The number of the one that is shown first.
    pub chosen: usize,
    pub total: usize,
    /// The whole input, tidied, unless it is too long to hold.
    pub input: Option<String>,
}

#[derive(Template)]
#[template(path = "replays.html")]
struct Replays<'a> {
    input: Option<&'a str>,
    tests: Vec<Test>,
    left_out: Option<String>,
}

struct Test {
    label: String,
    is_chosen: bool,
    sentence: String,
    player: String,
}

impl Showing {
    /// A page holds the text of an input up to this long.
    pub const MOST_BYTES: usize = 1 << 20;

    /// The chosen test opens at `second`, and the others at their end.
    pub fn html(&self, second: u128) -> String {
        let test = |(number, Replay { timeline, listing }): &(usize, Replay)| {
            let (end, is_chosen) = (Scene::last(timeline), *number == self.chosen);
            let second = if is_chosen { second } else { end.second };
            Test {
                label: say!("page-program-area", number = number, area = end.frame.area()),
                is_chosen,
                sentence: narration::sentence(&end),
                player: player(&**listing, &[("", timeline)], second),
            }
        };
        let (shown, total) = (self.replays.len(), self.total);
        let left_out =
            (shown < total).then(|| say!("page-programs-left-out", shown = shown, total = total));
        let tests = self.replays.iter().map(test).collect();
        Replays { input: self.input.as_deref(), tests, left_out }.to_string()
    }
}
