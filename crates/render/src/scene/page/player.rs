//! The player's markup and data. Its script holds no game rules.

use askama::Template;
use gridwalk_engine::grid::Heading;
use gridwalk_judge::Step;
use gridwalk_task::timeline::{Body, Contrast, Listing, Timeline};
use serde_json::json;

use super::listing::{self, Row};
use super::track::{self, Excerpt};
use crate::scene::{Layer, Mark, Scene, narration, svg};
use crate::words::word;

/// One or two replays of the same input, on one clock.
#[derive(Template)]
#[template(path = "player.html")]
struct Player<'a> {
    titles: Vec<&'a str>,
    /// What its clock counts.
    unit: String,
    listing: Vec<Row>,
    program: Option<ProgramPanel<'a>>,
    legend: Vec<(&'static str, String)>,
    data: String,
    /// If the replay is only the end of the game: a note that says so, and a picture of it all.
    abridged: Option<(String, String)>,
}

/// A learner's source and variables, which keep time with the boards.
pub struct ProgramPanel<'a> {
    pub lines: Vec<String>,
    /// The index of each among a step's values, what it stands for, and its name in the source.
    pub variables: Vec<(usize, String, String)>,
    pub steps: &'a [Step],
    /// Counted from 1. It is 0 if none is known.
    pub faulty_line: usize,
}

/// The real game beside a mistaken one, opened where they part.
pub fn comparison(contrast: &Contrast) -> String {
    let (real, believed) = (say!("label-real"), say!("label-imagined"));
    let timelines = [(&*real, &contrast.real.timeline), (&*believed, &contrast.believed)];
    player(&*contrast.real.listing, &timelines, contrast.second())
}

/// A player, as HTML, that opens at `second`. Each timeline comes with its title.
pub fn player(listing: &dyn Listing, timelines: &[(&str, &Timeline)], second: u128) -> String {
    player_with(listing, timelines, second, None)
}

pub fn player_with(
    listing: &dyn Listing,
    timelines: &[(&str, &Timeline)],
    second: u128,
    program: Option<ProgramPanel>,
) -> String {
    let step = |step: &Step| {
        let shown = program.iter().flat_map(|it| &it.variables);
        let values = Vec::from_iter(shown.map(|it| &step.values[it.0]));
        json!({ "second": step.second.to_string(), "line": step.line, "values": values })
    };
    let main = timelines[0].1;
    let excerpts: Vec<Excerpt> = timelines.iter().map(|timeline| Excerpt::of(timeline.1)).collect();
    let replays: Vec<_> = timelines.iter().map(|it| it.1).zip(&excerpts).collect();
    let first = excerpts.iter().map(|excerpt| excerpt.first).max().unwrap_or(0);
    let last = timelines.iter().map(|timeline| timeline.1.end.second).max().unwrap_or(0);
    let unit = say!(if main.style.body == Body::None { "page-command" } else { "page-second" });
    let data = json!({
        "first": first.to_string(),
        "last": last.to_string(),
        "second": second.clamp(first, last).to_string(),
        "axes": track::axes(&replays),
        "tracks": replays.iter().map(|it| track::data(it.0, it.1)).collect::<Vec<_>>(),
        "steps": program.iter().flat_map(|it| it.steps).map(step).collect::<Vec<_>>(),
        "words": {
            "play": say!("page-play"),
            "second": unit,
            "pause": say!("page-pause"),
            "headings": Heading::ALL.map(narration::heading),
            "axes": narration::axis_names(main.style),
            // The script fills these in.
            "snake": say!("cause-alive", second = "{second}", cell = "{cell}", heading = "{heading}", length = "{length}"),
            "turtle": say!("page-turtle", second = "{second}", cell = "{cell}", heading = "{heading}", width = "{width}", height = "{height}", area = "{area}"),
        },
    });
    let abridged = excerpts[0].is_abridged.then(|| {
        let note = say!("page-abridged", first = first, legs = excerpts[0].legs.len());
        (note, svg::draw(&Scene::last(main), &say!("page-whole-game")))
    });
    Player {
        titles: timelines.iter().map(|timeline| timeline.0).collect(),
        unit,
        listing: listing::rows(listing, main, &excerpts[0]),
        program,
        legend: legend(main),
        // Within a script element, only `<` can end the text early.
        data: data.to_string().replace('<', "\\u003c"),
        abridged,
    }
    .to_string()
}

fn legend(timeline: &Timeline) -> Vec<(&'static str, String)> {
    let style = timeline.style;
    let mark = |name, mark| (name, narration::mark_name(style, mark));
    let mut legend = vec![
        mark(if style.body == Body::None { "turtle" } else { "head" }, Mark::Head(Heading::North)),
        ("body", narration::layer_name(style, Layer::Body)),
        mark("start", Mark::Start),
    ];
    if style.body == Body::Trailing {
        legend.extend([
            mark("tail", Mark::Tail),
            ("trail", narration::layer_name(style, Layer::Trail)),
            mark("apple", Mark::Apple),
            mark("eaten", Mark::EatenApple),
        ]);
    }
    legend.extend(timeline.walls.map(|_| mark("fatal", Mark::Fatal)));
    legend.push(("squeeze", say!("legend-squeeze")));
    legend
}
