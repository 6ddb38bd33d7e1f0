//! Runs the instrumented program on a set of games, and learns what its variables are.

use gridwalk_judge::{Attempt, Ending, Example, Executor, Job, Stream as Draws};

use super::follow::{Follower, Quantity};
use super::head::{Alignment, Game, Head};
use super::instrument::{Instrumented, Role};
use super::log::Trace;
use super::stream::Stream;
use super::truth::{Stride, Truth};
use crate::harness::{Harness, Result, passes};
use crate::syntax::{Kind, Node};

/// Enough for each kind of death to turn up in a game that the program passes.
const GAMES: usize = 32;
const MOST_CASE_BYTES: usize = 600;
const DRAWS: usize = 3000;
/// A program that hangs on this many is given no more.
const MOST_UNFINISHED: usize = 8;
/// Nor is one that has logged this much.
const MOST_LOG_BYTES: usize = 4 << 20;

pub struct TraceSample<'t> {
    pub runs: Vec<Run<'t>>,
}

pub struct Run<'t> {
    pub example: Example,
    pub trace: Trace<'t>,
    pub is_passed: bool,
}

/// The variables that were recognised.
pub struct Model<'t> {
    pub head: Head<'t>,
    pub followers: Vec<Follower<'t>>,
}

impl<'t> TraceSample<'t> {
    /// Runs in which the probes changed what the program does are left out.
    pub fn run(
        harness: &Harness,
        instrumented: &Instrumented<'t>,
        probed: &dyn Executor,
        counterexample: Option<&str>,
    ) -> Result<Self> {
        let examples = games(harness, counterexample)?;
        let jobs: Vec<Job> = examples.iter().map(|example| harness.job(&example.input)).collect();
        let mut unfinished = 0;
        let plain = harness.run_until(harness.program, &jobs, |attempt| {
            unfinished +=
                usize::from(!matches!(attempt.ending, Ending::Finished | Ending::Crashed(_)));
            unfinished == MOST_UNFINISHED
        })?;
        let finishing = examples
            .into_iter()
            .zip(plain)
            .filter(|it| matches!(it.1.ending, Ending::Finished | Ending::Crashed(_)));
        let (examples, plain): (Vec<_>, Vec<_>) = finishing.unzip();
        let jobs: Vec<Job> =
            examples.iter().map(|example| Self::job(harness, &example.input)).collect();
        let (mut runs, mut logged) = (Vec::new(), 0);
        let traced = harness.run_until(probed, &jobs, |attempt| {
            logged += attempt.errors.len();
            logged > MOST_LOG_BYTES
        })?;
        for ((example, plain), traced) in examples.into_iter().zip(plain).zip(traced) {
            if Self::behaves_alike(&plain.ending, &plain.output, &traced) {
                let (trace, is_passed) =
                    (Trace::read(instrumented, &traced.errors), passes(&example, &plain));
                runs.push(Run { example, trace, is_passed });
            }
        }
        Ok(Self { runs })
    }

    /// For a source other than the harness's, with no plain build to compare.
    pub fn run_alone(
        harness: &Harness,
        instrumented: &Instrumented<'t>,
        probed: &dyn Executor,
    ) -> Result<Self> {
        let examples = games(harness, None)?;
        let jobs = Vec::from_iter(examples.iter().map(|it| Self::job(harness, &it.input)));
        let run = |(example, traced): (Example, Attempt)| {
            let is_passed = passes(&example, &traced);
            Run { example, trace: Trace::read(instrumented, &traced.errors), is_passed }
        };
        Ok(Self { runs: examples.into_iter().zip(harness.run(probed, &jobs)?).map(run).collect() })
    }

    /// Those that the program passes, or else those that it fails.
    pub fn runs(&self, is_passed: bool) -> impl Iterator<Item = (&Example, &Trace<'t>)> {
        self.runs
            .iter()
            .filter(move |it| it.is_passed == is_passed)
            .map(|it| (&it.example, &it.trace))
    }

    /// Probes slow a program down, and they stop an endless one themselves.
    pub fn job(harness: &Harness, input: &str) -> Job {
        Job { time_limit: harness.program.limits().time, ..harness.job(input) }
    }

    pub fn behaves_alike(ending: &Ending, output: &str, traced: &Attempt) -> bool {
        match ending {
            Ending::Finished => traced.ending == Ending::Finished && traced.output == output,
            _ => traced.ending != Ending::Finished,
        }
    }

    pub(super) fn games(&self, harness: &Harness, stride: Stride) -> Vec<Game<'_, 't>> {
        let games = self.runs.iter().filter_map(|Run { example, trace, is_passed }| {
            Some(Game {
                trace,
                truth: Truth::of(harness.task, &example.input, stride)?,
                is_passed: *is_passed,
            })
        });
        games.collect()
    }

    /// `None` unless the head is recognised.
    pub fn model(&self, harness: &Harness, instrumented: &Instrumented<'t>) -> Option<Model<'t>> {
        harness.task.info().walk?;
        let streams = self.streams(instrumented);
        let recognise = |stride| Head::recognise(&streams, &self.games(harness, stride), stride);
        let (head, _) = [Stride::Leg, Stride::Second]
            .into_iter()
            .filter_map(recognise)
            .max_by_key(|it| it.1)?;
        let followers = Follower::recognise(&streams, &head, &self.games(harness, head.stride));
        Some(Model { head, followers })
    }

    /// The head that was recognised in a `mended` copy of this source.
    pub fn model_like(&self, mended: &Model, instrumented: &Instrumented<'t>) -> Option<Model<'t>> {
        Some(Model { head: mended.head.among(&self.streams(instrumented))?, followers: Vec::new() })
    }

    fn streams(&self, instrumented: &Instrumented<'t>) -> Vec<Stream<'t>> {
        Stream::all(instrumented, &Vec::from_iter(self.runs.iter().map(|run| &run.trace)))
    }
}

impl<'t> Model<'t> {
    /// The lines that write the head or the heading in the `failing` game, if the head kept to its true
    /// path in the `others`. If it went all the way in every game, the tests that chose its moves are right too.
    pub fn cleared_lines(&self, failing: &Game<'_, 't>, others: &[Game<'_, 't>]) -> Vec<usize> {
        let keeps_to_path = |game: &Game| {
            let Alignment { cells, moves, matched } = self.head.align(game);
            matched == cells.len().min(moves.len())
        };
        let goes_all_the_way = |game: &Game| {
            let Alignment { cells, moves, matched } = self.head.align(game);
            game.truth.death.is_none() && [cells.len(), moves.len()] == [matched; 2]
        };
        let has_seen_failure = goes_all_the_way(failing) || others.iter().any(|it| !it.is_passed);
        if !has_seen_failure || !others.iter().all(keeps_to_path) {
            return Vec::new();
        }
        let headings = self.followers.iter().filter(|it| it.quantity == Quantity::Heading);
        let axes = self.head.axes.iter().map(|axis| axis.stream.node);
        let variables: Vec<Node> = axes.chain(headings.map(|it| it.stream.node)).collect();
        let writes = (failing.trace.events.iter())
            .filter(|it| it.role == Role::Write)
            .map(|it| it.node)
            .filter(|node| variables.iter().any(|it| it.key() == node.key()));
        let are_tests_right = others.iter().chain([failing]).all(goes_all_the_way);
        let tests =
            |write: Node<'t>| write.lineage().filter(|it| are_tests_right && it.is(Kind::If));
        writes.flat_map(|it| tests(it).chain([it])).map(Node::line).collect()
    }

    /// Each with the id of the quantity that it holds.
    pub fn variables(&self) -> Vec<(&'static str, String)> {
        let axes =
            ["x", "y"].into_iter().zip(&self.head.axes).map(|(id, axis)| (id, axis.stream.label()));
        axes.chain(self.followers.iter().map(|it| (it.quantity.id(), it.stream.label()))).collect()
    }
}

/// For a grid walk, short games of one test that turn several times, with few apples on small boards.
/// For any other task, small cases from all over the suite, and neighbours of the counterexample.
fn games(harness: &Harness, counterexample: Option<&str>) -> Result<Vec<Example>> {
    let rng = &mut Draws::Tracing.of(harness.seed);
    if harness.task.info().walk.is_none() {
        let is_small = |input: &&str| input.len() <= MOST_CASE_BYTES;
        let parents = counterexample.filter(is_small).map_or(Vec::new(), |it| vec![it; GAMES / 2]);
        let mut suite: Vec<_> =
            harness.suite().iter().filter(|it| is_small(&it.input.as_str())).collect();
        rng.shuffle(&mut suite);
        let mutants = harness.task.mutants(&parents, rng)?;
        let games = mutants.into_iter().chain(suite.into_iter().cloned()).take(GAMES).collect();
        return harness.quick(counterexample.unwrap_or_default(), games);
    }
    let is_telling = |example: &Example| {
        let truth = Truth::of(harness.task, &example.input, Stride::Second);
        truth.is_some_and(|truth| {
            let turns =
                truth.moments.windows(2).filter(|it| it[0].heading != it[1].heading).count();
            let is_small = truth.reach <= 20 && truth.last().second <= 50 && truth.last().test == 0;
            is_small && turns >= 3 && truth.moves().len() >= turns + 3
        })
    };
    Ok(harness.task.fresh(rng, DRAWS)?.into_iter().filter(is_telling).take(GAMES).collect())
}
