//! Runs a checked build, which stops at undefined behaviour that the plain build does not notice.

use gridwalk_judge::{
    Attempt, Ending, Evidence, Example, Executor, Fact, Fidelity, Flavour, Job, Note, Tested,
};

use crate::crash;
use crate::harness::{Harness, Result, passes};
use crate::source::{Source, note};
use crate::syntax::Kind;
use crate::trace::{Instrumented, Role, Trace, Value};

/// Longer inputs take a checked build too long, and seldom show anything new.
const MOST_BYTES: usize = 20_000;
const MOST_UNFINISHED: usize = 3;
/// How many wrong answers are compared with the plain build's.
const MOST_COMPARED: usize = 24;
const SHRINK_BUDGET: usize = 160;

pub struct Checker<'a, 't> {
    pub harness: &'a Harness<'a>,
    pub source: &'a Source<'t>,
    pub instrumented: Option<&'a Instrumented<'t>>,
    pub checked: &'a dyn Executor,
}

impl Checker<'_, '_> {
    /// The first fault on `examples`, with the smallest input that shows it.
    pub fn first_fault(&self, examples: &[Example]) -> Result<Option<Note>> {
        let examples: Vec<_> = examples.iter().filter(|it| it.input.len() <= MOST_BYTES).collect();
        let jobs: Vec<Job> = examples.iter().map(|it| quick_job(self.harness, &it.input)).collect();
        let mut unfinished = 0;
        let attempts = self.harness.run_until(self.checked, &jobs, |attempt| {
            unfinished += usize::from(attempt.ending != Ending::Finished);
            signature(self.harness, attempt).is_some() || unfinished == MOST_UNFINISHED
        })?;
        if let Some(wanted) = attempts.last().and_then(|it| signature(self.harness, it)) {
            let input = self.shrunk(&examples[attempts.len() - 1].input, &wanted)?;
            return Ok(self.explain(&input)?.map(|note| Note { input: Some(input), ..note }));
        }

        // An answer that changes with what fresh memory holds shows an uninitialised read.
        let wrong = examples.iter().zip(&attempts).filter(|(example, attempt)| {
            attempt.ending == Ending::Finished && !passes(example, attempt)
        });
        let (jobs, outputs): (Vec<Job>, Vec<&String>) = wrong
            .map(|it| (self.harness.job(&it.0.input), &it.1.output))
            .take(MOST_COMPARED)
            .unzip();
        let plain = self.harness.run(self.harness.program, &jobs)?;
        let differing = jobs
            .iter()
            .zip(plain)
            .zip(outputs)
            .filter(|((_, plain), output)| plain.output != **output);
        let Some(input) = differing.map(|it| &it.0.0.input).min_by_key(|input| input.len()) else {
            return Ok(None);
        };
        let note = self.traced(input)?.and_then(|trace| uninitialised_read(self.harness, &trace));
        Ok(note.map(|note| Note { input: Some(input.clone()), ..note }))
    }

    fn shrunk(&self, input: &str, wanted: &str) -> Result<String> {
        let mut runs = 0;
        Ok(self.harness.task.shrink(input, &mut |inputs| {
            let jobs: Vec<Job> = inputs.iter().map(|input| self.harness.job(input)).collect();
            let fails =
                |attempt: &Attempt| signature(self.harness, attempt).is_some_and(|it| it == wanted);
            let attempts = if runs < SHRINK_BUDGET {
                self.harness.run_until(self.checked, &jobs, fails).ok()
            } else {
                None
            };
            let Some(attempts) = attempts else { return Tested::OutOfBudget };
            runs += attempts.len();
            attempts.iter().position(fails).map_or(Tested::NoneFails, Tested::Fails)
        })?)
    }

    fn explain(&self, input: &str) -> Result<Option<Note>> {
        let errors = errors_with_lines(self.harness, self.checked, input)?;
        let said = crash::note(
            Evidence::Sanitizer,
            self.source.language.id,
            &self.source.tree.text,
            self.harness.name,
            &errors,
        );
        let shows_pattern = fill_patterns(self.harness).iter().any(|&it| {
            errors.contains(&it.to_string()) || errors.contains(&format!("{:x}", it as u32))
        });
        if said.is_some() && !shows_pattern {
            return Ok(said);
        }
        // A trap names no line, but the probes show which statement began last.
        let Some(trace) = self.traced(input)? else { return Ok(said) };
        let last = trace.events.iter().rfind(|event| event.role != Role::Write);
        let last = last.map(|event| {
            note(
                Evidence::Sanitizer,
                event.node.statement().unwrap_or(event.node),
                crash::fact(self.source.language.id, &errors),
            )
        });
        Ok(uninitialised_read(self.harness, &trace).or(said).or(last))
    }

    /// A run with both checks and probes.
    fn traced(&self, input: &str) -> Result<Option<Trace<'_>>> {
        let Some(instrumented) = self.instrumented else { return Ok(None) };
        let Ok(program) = self.harness.build(Flavour::Checked, &instrumented.text)? else {
            return Ok(None);
        };
        Ok(Some(Trace::read(
            instrumented,
            &self.harness.run(&*program, &[quick_job(self.harness, input)])?[0].errors,
        )))
    }
}

/// What a checked build says of the first of `inputs` on which a check fails, if there is one.
pub fn first_stop<'a>(
    harness: &Harness,
    checked: &dyn Executor,
    inputs: impl Iterator<Item = &'a str>,
) -> Result<Option<String>> {
    let jobs: Vec<Job> =
        inputs.filter(|it| it.len() <= MOST_BYTES).map(|it| quick_job(harness, it)).collect();
    let attempts =
        harness.run_until(checked, &jobs, |attempt| signature(harness, attempt).is_some())?;
    if attempts.last().and_then(|it| signature(harness, it)).is_none() {
        return Ok(None);
    }
    errors_with_lines(harness, checked, &jobs[attempts.len() - 1].input).map(Some)
}

fn quick_job(harness: &Harness, input: &str) -> Job {
    Job { time_limit: harness.program.limits().time / 2, ..harness.job(input) }
}

/// Only an exact run names the lines of its stack, which takes far longer.
fn errors_with_lines(harness: &Harness, checked: &dyn Executor, input: &str) -> Result<String> {
    let time_limit = harness.program.limits().time * 3;
    let job = Job { fidelity: Fidelity::Exact, time_limit, ..harness.job(input) };
    Ok(harness.run(checked, &[job])?.remove(0).errors)
}

/// A key that is equal for two failures of the same check. `None` if no check failed.
fn signature(harness: &Harness, attempt: &Attempt) -> Option<String> {
    let Ending::Crashed(crash) = &attempt.ending else { return None };
    let said = (harness.language.checks.as_ref()?.failed_check)(&attempt.errors);
    let is_trap = matches!(crash.description.id, "illegal-instruction" | "signal")
        || crash.signature.starts_with('-');
    said.map(String::from).or(is_trap.then(String::new))
}

fn fill_patterns(harness: &Harness) -> &'static [i64] {
    harness.language.checks.as_ref().map_or(&[], |it| it.fill_patterns)
}

/// The first use of a value at or near the pattern that fills uninitialised memory.
fn uninitialised_read(harness: &Harness, trace: &Trace) -> Option<Note> {
    let is_near = |number| fill_patterns(harness).iter().any(|it| it.abs_diff(number) < 1000);
    let is_pattern = |value: &Value| matches!(value, Value::Integer(number) if is_near(*number));
    // Passing an uninitialised variable is no fault, since the callee may fill it in.
    let event = trace
        .events
        .iter()
        .find(|it| is_pattern(&it.value) && !it.node.has_parent(Kind::Arguments))?;
    Some(note(
        Evidence::Sanitizer,
        event.node,
        Fact::new("uninitialised").with("name", event.node.text().to_owned()),
    ))
}
