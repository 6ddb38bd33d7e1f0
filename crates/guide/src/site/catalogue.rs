//! The known mistakes: a problem's list, and one entry with its replay.

use askama::Template;
use gridwalk_engine::Problem;
use gridwalk_judge::{Belief, Mistake};
use gridwalk_problems::registry;
use gridwalk_render::layout;
use gridwalk_render::mistake::{about, advice, behaviour};
use gridwalk_render::say;
use gridwalk_render::scene::page;
use gridwalk_render::words::word;

use crate::catalogue::outputs;

#[derive(Template)]
#[template(path = "catalogue.html")]
struct List {
    /// Each a heading, and its mistakes' ids and titles.
    groups: [(String, Vec<(&'static str, String)>); 2],
}

#[derive(Template)]
#[template(path = "mistake.html")]
struct Entry {
    id: &'static str,
    title: String,
    behaviour: String,
    advice: [(String, String); 2],
    /// A symptom has none.
    example: Option<Example>,
}

struct Example {
    input: String,
    outputs: [(String, Vec<String>); 2],
    divergence: String,
    player: String,
}

pub fn list(problem: Problem) -> String {
    let mistakes = registry::get(problem).mistakes();
    let group = |is_symptom: bool| {
        let members = mistakes.iter().filter(|it| it.is_symptom() == is_symptom);
        members.map(|&it| (it.id(), about(problem, it, "title"))).collect()
    };
    let groups =
        [(say!("catalogue-rules"), group(false)), (say!("catalogue-symptoms"), group(true))];
    List { groups }.to_string()
}

pub fn entry(problem: Problem, mistake: Mistake) -> String {
    let example = |input: String| {
        let contrast = (registry::walk(problem).contrast)(&input, &Belief::of(&[mistake]))?;
        Some(Example {
            outputs: outputs(problem, mistake, &input),
            divergence: layout::divergence(&contrast),
            player: page::comparison(&contrast),
            input,
        })
    };
    Entry {
        id: mistake.id(),
        title: about(problem, mistake, "title"),
        behaviour: behaviour(problem, mistake),
        advice: advice(problem, mistake),
        example: mistake.example().and_then(example),
    }
    .to_string()
}
