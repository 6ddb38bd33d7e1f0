//! Either snake as the judge and the tool see it.

use std::io::BufRead;
use std::sync::{Mutex, PoisonError};

use gridwalk_engine::Problem;
use gridwalk_engine::input::{Error, Note};
use gridwalk_judge::{
    Answer, Belief, CrashCause, Exposure, Fact, Mistake, Profile, Property, Rng, Rules, Size,
};

use super::case::SnakeCase;
use super::sketch::Sketch;
use super::variant::Snake;
use super::{fresh, kinds, moment, profile, suite};
use crate::contest::Contest;
use crate::definition::{Definition, Opened, Solver};
use gridwalk_task::timeline::{Replay, Timeline};

pub const COST_GROWS_WITH_BOARD: Mistake = Mistake::symptom("cost-grows-with-board");
pub const READS_PAST_TURNS: Mistake = Mistake::symptom("reads-past-turns");

/// A suite takes thousands of steered games to make. Each stage and each student asks for the same few.
static RECENT_SUITES: Mutex<Vec<(SuiteKey, Vec<SnakeCase>)>> = Mutex::new(Vec::new());
const MOST_RECENT_SUITES: usize = 16;

/// The problem, the seed and the round.
type SuiteKey = (Problem, u64, u64);

#[derive(Default)]
pub struct SnakeRules<S>(pub S);

impl<S: Snake> Rules for SnakeRules<S> {
    type Case = SnakeCase;

    const MISREADINGS: &'static [Mistake] = S::MISREADINGS;
    const CRASH_CAUSES: &'static [CrashCause<SnakeCase>] = &[
        CrashCause { symptom: READS_PAST_TURNS, exposure: has_no_turns },
        CrashCause { symptom: READS_PAST_TURNS, exposure: outlives_turns::<S> },
    ];

    fn parse(&self, text: &str) -> Option<SnakeCase> {
        Some(Self::read(&mut text.as_bytes()).ok()?.0)
    }

    fn answer(case: &SnakeCase) -> Answer {
        Answer::of_numbers(vec![case.run().outcome().second() as i128])
    }

    fn predict(belief: &Belief, case: &SnakeCase) -> Option<Vec<i128>> {
        Some(Vec::from_iter(S::play(belief, case)?.printed))
    }

    fn samples(&self) -> Vec<SnakeCase> {
        S::CONTEST.samples.iter().map(|text| Self::literal(text)).collect()
    }

    fn suite(&self, seed: u64, round: u64) -> Vec<SnakeCase> {
        let key = (S::PROBLEM, seed, round);
        let mut recent = RECENT_SUITES.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, cases)) = recent.iter().find(|it| it.0 == key) {
            return cases.clone();
        }
        let cases: Vec<_> = self.labelled_suite(seed, round).into_iter().map(|it| it.1).collect();
        recent.truncate(MOST_RECENT_SUITES - 1);
        recent.insert(0, (key, cases.clone()));
        cases
    }

    fn random(&self, rng: &mut Rng) -> SnakeCase {
        fresh::random::<S>(rng)
    }

    fn short(&self, rng: &mut Rng) -> SnakeCase {
        fresh::short::<S>(rng)
    }

    fn mutate(case: &SnakeCase, rng: &mut Rng) -> Option<SnakeCase> {
        Some(fresh::mutate(case, rng)).filter(SnakeCase::is_legal)
    }

    fn steer(belief: &Belief, rng: &mut Rng) -> Option<SnakeCase> {
        fresh::steer::<S>(belief, rng)
    }

    fn simpler(case: &SnakeCase) -> impl Iterator<Item = SnakeCase> {
        let size = case.size();
        case.simpler().filter(move |simpler| simpler.size() < size && simpler.is_legal())
    }

    fn enlarged(case: &SnakeCase, factor: u64) -> Option<SnakeCase> {
        case.enlarged(factor)
    }

    fn size(case: &SnakeCase) -> Size {
        case.size()
    }

    fn effort(case: &SnakeCase) -> u128 {
        case.run().outcome().second().max(case.size.into())
    }

    fn profile(case: &SnakeCase) -> Profile {
        profile::profile(case)
    }

    fn events_at(case: &SnakeCase, moment: i128) -> Vec<Property> {
        profile::events_at(case, moment.try_into().unwrap_or(0))
    }

    fn interpret(case: &SnakeCase, printed: &[i128]) -> Vec<Fact> {
        printed.first().map(|&second| moment::interpret(case, second)).unwrap_or_default()
    }

    /// With so few turns, only the board can be what makes the case hard.
    fn cost_symptom(case: &SnakeCase) -> Option<Mistake> {
        (case.size > 200 && case.turns.len() <= 30).then_some(COST_GROWS_WITH_BOARD)
    }
}

impl<S: Snake> Definition for SnakeRules<S> {
    const PROBLEM: Problem = S::PROBLEM;
    const CONTEST: &'static Contest = S::CONTEST;
    const SOLVER: Solver = Solver::Game { read: S::read_game, axes: S::FORMAT.style.axes };
    const SYMPTOMS: &'static [Mistake] = S::SYMPTOMS;

    fn read(input: &mut dyn BufRead) -> Result<(SnakeCase, Vec<Note>), Error> {
        let parsed = S::read_listed(input)?;
        let (game, apples) = parsed.value;
        Ok((SnakeCase::of(S::FORMAT, &game, apples), parsed.notes))
    }

    fn is_legal(case: &SnakeCase) -> bool {
        case.is_legal()
    }

    fn kinds() -> Vec<&'static str> {
        kinds::all::<S>().into_iter().map(|(name, _)| name).collect()
    }

    fn generate(kind: &str, rng: &mut Rng) -> Option<SnakeCase> {
        let (_, generate) = kinds::all::<S>().into_iter().find(|&(name, _)| name == kind)?;
        Some(kinds::in_any_phase(generate, rng))
    }

    fn generate_suite(rng: &mut Rng) -> Vec<(&'static str, SnakeCase)> {
        let tiniest = S::TINIEST.iter().map(|text| (kinds::TINY, Self::literal(text)));
        tiniest.chain(suite::generate::<S>(rng)).collect()
    }

    fn open(input: &mut dyn BufRead, test: usize) -> Result<Opened, Error> {
        let (case, notes) = Self::read(input)?;
        let replay =
            (test == 0).then(|| Replay { timeline: case.timeline(), listing: Box::new(case) });
        Ok(Opened { replay, test_count: 1, notes })
    }

    fn sketch(input: &str, second: u64) -> Option<Sketch> {
        Some(Sketch::new(S::FORMAT, Self::default().parse(input), second))
    }

    fn believed(belief: &Belief, case: &SnakeCase, _test: usize) -> Option<Timeline> {
        Some(case.timeline_of(S::play(belief, case)?))
    }
}

fn has_no_turns(case: &SnakeCase, _: &Belief) -> Exposure {
    if case.turns.is_empty() { Exposure::Always } else { Exposure::Never }
}

/// A snake that dies right after its last turn may do so before the next one is read.
fn outlives_turns<S: Snake>(case: &SnakeCase, belief: &Belief) -> Exposure {
    let played = S::play(belief, case).filter(|played| played.outlives_turns);
    match played.and_then(|played| Some(played.legs.last()?.steps())) {
        None => Exposure::Never,
        Some(0..3) => Exposure::Maybe,
        Some(_) => Exposure::Always,
    }
}
