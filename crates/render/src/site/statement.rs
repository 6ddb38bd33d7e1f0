//! A problem's rules, format, ranges and a worked example.

use askama::Template;
use gridwalk_engine::Problem;
use gridwalk_problems::registry;

use crate::statement::limits;
use crate::words::word;

#[derive(Template)]
#[template(path = "site/statement.html")]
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
