//! The turtle as the judge and the tool see it.

use std::io::BufRead;
use std::iter;

use gridwalk_engine::Problem;
use gridwalk_engine::input::{Error, Note};
use gridwalk_engine::read::Reader;
use gridwalk_judge::{Answer, Belief, Fact, Mistake, Profile, Rng, Rules, Size};

use super::case::TurtleCase;
use super::{cases, mistakes, profile, range, simplify, simulator, timeline};
use crate::contest::Contest;
use crate::definition::{Definition, Opened, Solver};
use gridwalk_task::timeline::Timeline;

#[derive(Default)]
pub struct Turtle;

impl Rules for Turtle {
    type Case = TurtleCase;

    const MISREADINGS: &'static [Mistake] = mistakes::MISREADINGS;

    fn parse(&self, text: &str) -> Option<TurtleCase> {
        Some(Self::read(&mut text.as_bytes()).ok()?.0)
    }

    fn answer(case: &TurtleCase) -> Answer {
        Answer::of_numbers(case.answers())
    }

    fn predict(belief: &Belief, case: &TurtleCase) -> Option<Vec<i128>> {
        simulator::answers(belief, &case.0)
    }

    fn samples(&self) -> Vec<TurtleCase> {
        Self::CONTEST.samples.iter().map(|text| Self::literal(text)).collect()
    }

    fn suite(&self, seed: u64, round: u64) -> Vec<TurtleCase> {
        self.labelled_suite(seed, round).into_iter().map(|(_, case)| case).collect()
    }

    fn random(&self, rng: &mut Rng) -> TurtleCase {
        cases::fresh(rng)
    }

    fn mutate(case: &TurtleCase, rng: &mut Rng) -> Option<TurtleCase> {
        Some(cases::mutate(case, rng)).filter(TurtleCase::is_legal)
    }

    fn simpler(case: &TurtleCase) -> impl Iterator<Item = TurtleCase> {
        let size = case.size();
        simplify::simpler(&case.0)
            .map(TurtleCase)
            .filter(move |it| it.size() < size && it.is_legal())
    }

    fn enlarged(case: &TurtleCase, factor: u64) -> Option<TurtleCase> {
        let count = (case.0.len() * factor as usize).min(range::MOST_PROGRAMS as usize);
        let programs = case.0.iter().cycle().take(count).cloned();
        (count > case.0.len()).then(|| TurtleCase(programs.collect()))
    }

    fn size(case: &TurtleCase) -> Size {
        case.size()
    }

    fn effort(case: &TurtleCase) -> u128 {
        case.size().weight.into()
    }

    fn profile(case: &TurtleCase) -> Profile {
        profile::profile(case)
    }

    fn interpret(case: &TurtleCase, printed: &[i128]) -> Vec<Fact> {
        Vec::from_iter(profile::interpret(case, printed))
    }
}

impl Definition for Turtle {
    const PROBLEM: Problem = Problem::Turtle;
    const CONTEST: &'static Contest = &range::CONTEST;
    const SOLVER: Solver = Solver::Walks;

    fn read(input: &mut dyn BufRead) -> Result<(TurtleCase, Vec<Note>), Error> {
        let mut reader = Reader::new(input);
        let programs = iter::from_fn(|| reader.next_program()).collect::<Result<_, _>>()?;
        Ok((TurtleCase(programs), reader.notes().to_vec()))
    }

    fn is_legal(case: &TurtleCase) -> bool {
        case.is_legal()
    }

    fn kinds() -> Vec<&'static str> {
        cases::KINDS.iter().map(|&(name, _)| name).collect()
    }

    fn generate(kind: &str, rng: &mut Rng) -> Option<TurtleCase> {
        cases::KINDS.iter().find(|&&(name, _)| name == kind).map(|(_, generate)| generate(rng))
    }

    fn generate_suite(rng: &mut Rng) -> Vec<(&'static str, TurtleCase)> {
        cases::suite(rng)
    }

    fn open(input: &mut dyn BufRead, test: usize) -> Result<Opened, Error> {
        timeline::open(input, test)
    }

    fn believed(belief: &Belief, case: &TurtleCase, test: usize) -> Option<Timeline> {
        Some(timeline::believed(belief, &case.0, test))
    }
}
