//! Coverage-guided search: varies the legal inputs that make a program do something new.

use std::collections::HashSet;
use std::time::Duration;

use gridwalk_judge::{Ending, Error, Example, Executor, Flavour, Job, Stream};

use crate::harness::{Halt, Harness, Result, Subject, passes};
use crate::source::{MOST_BYTES, Source};
use crate::trace::{Instrumented, Trace, Value};

const SEEDS: usize = 48;
const MOST_SEED_BYTES: usize = 400;
const GENERATIONS: usize = 8;
const GENERATION: usize = 40;
/// The processor time after which a slow program is given no further input, if there is a deadline.
const ALLOWANCE: Duration = Duration::from_secs(2);

/// Something that a run did. An input that shows a new one is kept.
#[derive(PartialEq, Eq, Hash)]
enum Feature {
    /// A probe's site, and the number of binary digits in how often it fired.
    Count(usize, u32),
    /// A site, and its value's sign or truth, or whether its container had none, one or more items.
    Outcome(usize, i64),
}

/// The inputs that were kept, for the plain program to be judged on. If the probed copy fails on one,
/// that is the last.
pub fn explore(subject: &Subject) -> std::result::Result<Vec<String>, Error> {
    let harness = &Harness::new(subject);
    let tree =
        (subject.text.len() <= MOST_BYTES).then(|| subject.language.parse(subject.text)).flatten();
    let source = tree.as_ref().map(|it| Source::new(subject.language, it));
    let Some(instrumented) = source.as_ref().and_then(Instrumented::of) else {
        return Ok(Vec::new());
    };
    let mut kept = Vec::new();
    let searched = harness.build(Flavour::Instrumented, &instrumented.text).and_then(|probed| {
        probed.map_or(Ok(()), |probed| search(harness, &instrumented, &*probed, &mut kept))
    });
    match searched {
        Err(Halt::Executor(error)) => Err(error),
        Ok(()) | Err(Halt::OutOfTime) => Ok(kept),
    }
}

fn search(
    harness: &Harness,
    instrumented: &Instrumented,
    probed: &dyn Executor,
    kept: &mut Vec<String>,
) -> Result<()> {
    let rng = &mut Stream::Exploration.of(harness.seed);
    let mut examples: Vec<Example> =
        harness.suite().iter().filter(|it| it.input.len() <= MOST_SEED_BYTES).cloned().collect();
    rng.shuffle(&mut examples);
    examples.truncate(SEEDS);
    let (mut seen, mut time) = (HashSet::new(), Duration::ZERO);
    let allowance = harness.timer.time_left().map_or(Duration::MAX, |_| ALLOWANCE);
    for generation in 0..=GENERATIONS {
        let jobs: Vec<Job> = examples.iter().map(|it| harness.job(&it.input)).collect();
        let attempts = harness.run_until(probed, &jobs, |attempt| {
            time += attempt.usage.time;
            time > allowance
        })?;
        for (example, attempt) in examples.into_iter().zip(attempts) {
            let before = seen.len();
            seen.extend(features(&Trace::read(instrumented, &attempt.errors)));
            // The plain program has passed the seeds, and probes may themselves end a long run.
            let fails = generation > 0 && !passes(&example, &attempt);
            if fails || seen.len() > before {
                kept.push(example.input);
            }
            if fails && attempt.ending == Ending::Finished {
                return Ok(());
            }
        }
        if kept.is_empty() || time > allowance || generation == GENERATIONS {
            break;
        }
        // The later of two is chosen, since the latest finds are the rarest.
        let parent = |_| kept[rng.index(kept.len()).max(rng.index(kept.len()))].as_str();
        let parents: Vec<&str> = (0..GENERATION).map(parent).collect();
        examples = harness.task.mutants(&parents, rng)?;
    }
    Ok(())
}

fn features<'a>(trace: &'a Trace) -> impl Iterator<Item = Feature> + 'a {
    trace.by_site.iter().enumerate().filter(|it| !it.1.is_empty()).flat_map(
        move |(site, events)| {
            let outcomes =
                events.iter().filter_map(move |&event| match trace.events[event].value {
                    Value::Integer(number) => Some(Feature::Outcome(site, number.signum())),
                    Value::Truth(truth) => Some(Feature::Outcome(site, truth.into())),
                    Value::Size(size) => Some(Feature::Outcome(site, size.min(2))),
                    _ => None,
                });
            outcomes.chain([Feature::Count(site, events.len().ilog2())])
        },
    )
}
