//! A problem's rules, format, ranges and a worked example.

use askama::Template;
use gridwalk_engine::Problem;
use gridwalk_problems::registry;
use gridwalk_render::say;
use gridwalk_render::words::word;

use crate::statement::limits;

#[derive(Template)]
#[template(path = "statement.html")]
struct Statement {
    problem: Problem,
    limits: String,
    example: &'static str,
}

impl Statement {
    fn paragraphs(&self, part: &str) -> Vec<String> {
        say!(format!("{}-{part}", self.problem)).lines().map(String::from).collect()
    }
}

pub fn draw(problem: Problem) -> String {
    let contest = registry::get(problem).contest();
    Statement { problem, limits: limits(contest), example: contest.samples[0] }.to_string()
}
