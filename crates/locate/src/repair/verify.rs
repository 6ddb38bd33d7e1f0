//! Tests a mended source on cases that the search never used.

use gridwalk_judge::{Example, Flavour, Settings, Stream};

use crate::harness::{Harness, Result, Timed};
use crate::{checked, crash};

const FRESH_CASES: usize = 600;
/// Of those, this many are mutants of the cases that the search used, where a false fix is weakest.
const MUTANTS: usize = 150;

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
pub fn verify(harness: &Harness, text: &str, seen: &[&Example], round: usize) -> Result<Verdict> {
    let orders = [(Flavour::Plain, text), (Flavour::Checked, text)];
    let mut builds = harness
        .build_all(&orders[..1 + usize::from(harness.language.has_checked_build)])?
        .into_iter();
    let (Some(Ok(program)), checked) = (builds.next(), builds.next().and_then(|it| it.ok())) else {
        return Ok(Verdict::Refuted(None));
    };
    let rng = &mut Stream::Verification.of(harness.seed.wrapping_add(round as u64));
    let mut fresh: Vec<String> = Vec::new();
    while fresh.len() < FRESH_CASES {
        let parent = seen.get(rng.index(seen.len() + 1)).filter(|_| fresh.len() < MUTANTS);
        let mutant = parent.and_then(|it| harness.task.mutant(&it.input, rng));
        let Some(example) = mutant.or_else(|| harness.task.fresh(rng)) else { break };
        if !seen.contains(&&example)
            && !harness.suite().contains(&example)
            && !fresh.contains(&example.input)
        {
            fresh.push(example.input);
        }
    }
    let settings =
        Settings { seed: harness.seed, fails_fast: true, earlier: fresh, ..Settings::default() };
    let report = harness.concluded(
        harness.task.judge(&Timed { program: &*program, timer: harness.timer }, &settings),
    )?;
    Ok(match report.findings.into_iter().next() {
        None => {
            let inputs = seen.iter().copied().chain(harness.suite()).map(|it| it.input.as_str());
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
