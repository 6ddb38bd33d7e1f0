//! All that the page can ask for.

use std::collections::{BTreeMap, BTreeSet};

use gridwalk_engine::Problem;
use gridwalk_engine::grid::{Heading, Point};
use gridwalk_guide::site::{catalogue, play, sketch, statement};
use gridwalk_judge::{DEFAULT_SEED, decoded};
use gridwalk_problems::snake::Stroke;
use gridwalk_problems::{export, registry};
use gridwalk_render::say;
use gridwalk_render::words::{self, Locale};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::assess::{Submission, assess};
use crate::host::{Host, Message};
use crate::own_problem::Survey;

#[derive(Deserialize)]
struct Request {
    locale: String,
    /// Questions that are about no problem may name any.
    problem: String,
    question: Question,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Question {
    Say { key: String, values: BTreeMap<String, String> },
    Problems {},
    Statement {},
    Play { input: String },
    Sketch { input: String, second: u64, apples: Vec<(i64, i64)>, stroke: Option<StrokeName> },
    Mistakes {},
    Mistake { id: String },
    Cases {},
    Decode {},
    Survey { paths: BTreeSet<String> },
    Judge(Submission),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
enum StrokeName {
    North,
    East,
    South,
    West,
    Clear,
    Apple(i64, i64),
    Resize(u64),
}

/// Takes one request from `host`, and gives it the response.
pub fn serve(host: &'static dyn Host) {
    let Request { locale, problem, question } = host.ask(&Message::Ready);
    words::speak_for_site();
    Locale::from_tag(&locale).unwrap_or(Locale::English).choose();
    let problem = problem.parse().unwrap_or(Problem::ALL[0]);
    host.ask(&Message::Done(answer(host, problem, question)))
}

fn answer(host: &'static dyn Host, problem: Problem, question: Question) -> Value {
    let entry = registry::get(problem);
    match question {
        Question::Say { key, values } => {
            let values: Vec<_> = values.iter().map(|(name, it)| (&**name, it.clone())).collect();
            json!(Locale::current().format(&key, &values))
        }
        Question::Problems {} => Problem::ALL.iter().copied().map(description).collect(),
        Question::Statement {} => json!(statement::draw(problem)),
        Question::Play { input } => json!(play::draw(problem, &input)),
        Question::Sketch { input, second, apples, stroke } => {
            // Reading forgives a repeated apple and extra lines, which a stroke would then drop.
            let is_legal = entry.check(&mut input.as_bytes()).is_ok_and(|it| it.values.is_empty());
            json!(entry.sketch(if is_legal { &input } else { "" }, second).map(|it| {
                let it = it.remembering(apples.iter().map(|&(x, y)| Point::new(x, y)).collect());
                let it =
                    stroke.into_iter().map(Stroke::from).fold(it, |it, stroke| it.after(stroke));
                json!({
                    "input": it.case.to_string(),
                    "second": it.second,
                    "apples": it.apples.iter().map(|it| [it.x, it.y]).collect::<Vec<_>>(),
                    "applesOutside": it.apples.len() - it.case.apples.len(),
                    "isStandIn": it.is_stand_in,
                    "size": it.case.size,
                    "sizes": it.sizes().collect::<Vec<_>>(),
                    "drawing": sketch::draw(&it),
                })
            }))
        }
        Question::Mistakes {} => json!(catalogue::list(problem)),
        Question::Mistake { id } => {
            let mistake = entry.mistakes().into_iter().find(|it| it.id() == id);
            json!(mistake.map(|it| catalogue::entry(problem, it)))
        }
        Question::Cases {} => {
            let cases = export::cases(entry, DEFAULT_SEED).into_iter();
            cases
                .map(|it| json!({ "name": it.name, "input": it.input, "output": it.output }))
                .collect()
        }
        Question::Decode {} => json!(decoded(&host.ask_bytes(&Message::File)).0),
        Question::Survey { paths } => json!(Survey::of(paths)),
        Question::Judge(submission) => json!(assess(host, problem, &submission)),
    }
}

fn description(problem: Problem) -> Value {
    json!({
        "id": problem.name(),
        "number": problem.number(),
        "title": say!(format!("{problem}-title")),
        "sample": registry::get(problem).contest().samples[0],
    })
}

impl From<StrokeName> for Stroke {
    fn from(name: StrokeName) -> Self {
        match name {
            StrokeName::North => Self::Steer(Heading::North),
            StrokeName::East => Self::Steer(Heading::East),
            StrokeName::South => Self::Steer(Heading::South),
            StrokeName::West => Self::Steer(Heading::West),
            StrokeName::Clear => Self::Clear,
            StrokeName::Apple(x, y) => Self::ToggleApple(Point::new(x, y)),
            StrokeName::Resize(size) => Self::Resize(size),
        }
    }
}
