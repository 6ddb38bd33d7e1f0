//! Tests a mended source on cases that the search never used.

use std::collections::HashSet;

use gridwalk_judge::{Example, Flavour, Settings, Stream};

use crate::harness::{Harness, Result, Timed};
use crate::{checked, crash};

/// So many are drawn, and those that the search has used are left out. A jury makes fewer.
const FRESH_CASES: usize = 640;
/// Besides those, there are mutants of the cases that the search used, where a false fix is weakest.
const MUTANTS: usize = 80;
/// A checked build runs slowly, so a quick verification gives it only this many of the suite.
const CHECKED_CASES: usize = 40;

pub enum Verdict {
    /// With the number of cases that it passed.
    Verified(usize),
    /// It passed so many cases, but the checked build stops, at this line if that is known.
    FailsCheck { cases: usize, line: Option<usize> },
    /// With a smallest counterexample, unless it does not compile.
    Refuted(Option<Example>),
}

/// Builds `text` plainly, and judges it on the default run and on cases that are not among `seen`.
/// If it passes, a checked build of it must run the default run's cases to their ends.
/// `round` counts the verifications before it, whose cases may have steered the search since.
/// Of the default run, only the first `most_rounds` rounds are used.
pub fn verify(
    harness: &Harness,
    text: &str,
    seen: &[&Example],
    round: usize,
    most_rounds: u64,
) -> Result<Verdict> {
    let orders = [(Flavour::Plain, text), (Flavour::Checked, text)];
    let mut builds = harness
        .build_all(&orders[..1 + usize::from(harness.language.has_checked_build())])?
        .into_iter();
    let (Some(Ok(program)), checked) = (builds.next(), builds.next().and_then(|it| it.ok())) else {
        return Ok(Verdict::Refuted(None));
    };
    let rng = &mut Stream::Verification.of(harness.seed.wrapping_add(round as u64));
    let parents: Vec<&str> = (0..MUTANTS).map(|_| rng.pick(seen).input.as_str()).collect();
    let mut drawn = harness.task.mutants(&parents, rng)?;
    drawn.extend(harness.task.fresh(rng, FRESH_CASES)?);
    let mut known: HashSet<&str> =
        seen.iter().copied().chain(harness.suite()).map(|it| it.input.as_str()).collect();
    let fresh = drawn.iter().filter(|it| known.insert(&it.input)).map(|it| it.input.clone());
    let fresh = fresh.collect();
    let settings = Settings {
        seed: harness.seed,
        fails_fast: true,
        earlier: fresh,
        most_rounds,
        ..Settings::default()
    };
    let report = harness.concluded(
        harness.task.judge(&Timed { program: &*program, timer: harness.timer }, &settings),
    )?;
    Ok(match report.findings.into_iter().next() {
        None => {
            let step = if most_rounds == u64::MAX {
                1
            } else {
                harness.suite().len().div_ceil(CHECKED_CASES)
            };
            let inputs = seen
                .iter()
                .copied()
                .chain(harness.suite().iter().step_by(step))
                .map(|it| it.input.as_str());
            match checked
                .map(|it| checked::first_stop(harness, &*it, inputs))
                .transpose()?
                .flatten()
            {
                Some(errors) => Verdict::FailsCheck {
                    cases: report.cases_run,
                    line: crash::line(harness.name, &errors),
                },
                None => Verdict::Verified(report.cases_run),
            }
        }
        Some(finding) => Verdict::Refuted(Some(finding.example())),
    })
}
