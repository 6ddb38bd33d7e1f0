//! Self-contained pages that play replays back.

mod listing;
mod player;
mod showing;
mod track;

use askama::Template;

pub use self::player::{ProgramPanel, comparison, player, player_with};
pub use self::showing::Showing;
use crate::words::{Locale, word};

const STYLE: &str = concat!(
    include_str!("../../../assets/style/page.css"),
    include_str!("../../../assets/style/player.css"),
    include_str!("../../../assets/style/report.css"),
);
const SCRIPT: &str = concat!(
    include_str!("../../../assets/script/track.js"),
    include_str!("../../../assets/script/camera.js"),
    include_str!("../../../assets/script/rulers.js"),
    include_str!("../../../assets/script/view.js"),
    include_str!("../../../assets/script/gestures.js"),
    include_str!("../../../assets/script/listings.js"),
    include_str!("../../../assets/script/save.js"),
    include_str!("../../../assets/script/player.js"),
    include_str!("../../../assets/script/page.js"),
);

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    language: &'static str,
    title: &'a str,
    body: &'a str,
}

#[derive(Template)]
#[template(path = "show.html")]
struct Article<'a> {
    title: &'a str,
    replays: String,
}

/// Copies the text that it stands above.
#[derive(Template)]
#[template(path = "copy.html")]
pub struct CopyButton;

/// A whole page that replays an input.
pub fn draw(title: &str, showing: &Showing, second: u128) -> String {
    wrap(title, &Article { title, replays: showing.html(second) }.to_string())
}

/// A whole page around `body`, which is HTML.
pub fn wrap(title: &str, body: &str) -> String {
    format!("{}\n", Page { language: Locale::current().tag(), title, body })
}
