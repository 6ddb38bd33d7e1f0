//! Self-contained pages that play replays back. The script gets data, and holds no game rules.

mod listing;
mod track;

use askama::Template;
use serde_json::json;

use self::listing::Row;
use self::track::Span;
use super::replay::Replay;
use super::{Scene, narration, svg};
use crate::grid::Heading;
use crate::tool::cases::Case;
use crate::tool::words::Locale;

const STYLE: &str = include_str!("../../../../assets/page.css");
const SCRIPT: &str = concat!(
    include_str!("../../../../assets/script/track.js"),
    include_str!("../../../../assets/script/view.js"),
    include_str!("../../../../assets/script/save.js"),
    include_str!("../../../../assets/script/player.js"),
);

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    language: &'static str,
    title: &'a str,
    body: &'a str,
}

/// One or two replays of the same input, on one clock.
#[derive(Template)]
#[template(path = "player.html")]
struct Player<'a> {
    titles: Vec<&'a str>,
    listing: Vec<Row>,
    legend: Vec<(&'static str, String)>,
    data: String,
    /// If the replay is only the end of the game: a note that says so, and a picture of it all.
    abridged: Option<(String, String)>,
}

/// For templates.
pub fn word(key: &str) -> String {
    say!(key)
}

/// A whole page around `body`, which is HTML.
pub fn wrap(title: &str, body: &str) -> String {
    format!("{}\n", Page { language: Locale::current().tag(), title, body })
}

/// A player, as HTML, that opens at `second`. For the turtle, `program` is the index of the one run.
pub fn player(case: &Case, program: usize, replays: &[(&str, &Replay)], second: u128) -> String {
    let (main, problem) = (replays[0].1, case.problem());
    let spans: Vec<Span> = replays.iter().map(|replay| Span::of(replay.1)).collect();
    let first = spans.iter().map(|span| span.first).max().unwrap_or(0);
    let last = replays.iter().map(|replay| replay.1.end.second).max().unwrap_or(0);
    let data = json!({
        "first": first.to_string(),
        "last": last.to_string(),
        "second": second.clamp(first, last).to_string(),
        "tracks": replays.iter().zip(&spans).map(|(replay, span)| track::data(replay.1, span)).collect::<Vec<_>>(),
        "words": {
            "play": say!("page-play"),
            "pause": say!("page-pause"),
            "headings": Heading::ALL.map(narration::heading),
            "axes": narration::axis_names(problem),
            // The script fills these in.
            "snake": say!("cause-alive", second = "{second}", cell = "{cell}", heading = "{heading}", length = "{length}"),
            "turtle": say!("page-turtle", second = "{second}", cell = "{cell}", heading = "{heading}", width = "{width}", height = "{height}"),
        },
    });
    let abridged = spans[0].is_abridged.then(|| {
        let note = say!("page-abridged", first = first, legs = spans[0].legs.len());
        (note, svg::draw(&Scene::last(main), &say!("page-whole-game")))
    });
    Player {
        titles: replays.iter().map(|replay| replay.0).collect(),
        listing: listing::rows(case, program, main, &spans[0]),
        legend: legend(main),
        // Within a script element, only `<` can end the text early.
        data: data.to_string().replace('<', "\\u003c"),
        abridged,
    }
    .to_string()
}

fn legend(replay: &Replay) -> Vec<(&'static str, String)> {
    use super::{Layer, Mark};
    let problem = replay.problem;
    let mark = |name, mark| (name, narration::mark_name(problem, mark));
    let mut legend = vec![
        mark("head", Mark::Head(Heading::North)),
        ("body", narration::layer_name(problem, Layer::Body)),
        mark("start", Mark::Start),
    ];
    if problem == crate::Problem::AppleSnake {
        legend.extend([
            mark("tail", Mark::Tail),
            ("trail", narration::layer_name(problem, Layer::Trail)),
            mark("apple", Mark::Apple),
            mark("eaten", Mark::EatenApple),
        ]);
    }
    legend.extend(replay.walls.map(|_| mark("fatal", Mark::Fatal)));
    legend.push(("squeeze", say!("legend-squeeze")));
    legend
}
