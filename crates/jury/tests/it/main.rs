//! Small problems whose helpers and submissions are functions.

mod defects;
mod pace;
mod shrinking;

use std::sync::Arc;
use std::time::Duration;

use gridwalk_judge::{
    Attempt, Comparison, Ending, Exit, FnExecutor, Job, MEGABYTE, Report, Rng, Settings, Usage,
};
use gridwalk_jury::{GivenCase, Helper, Helpers, Jury, Reference, Refusal, Terms, Validator};
use gridwalk_task::Task;

const LIMITS: Usage = Usage { time: Duration::from_secs(1), memory: 128 * MEGABYTE };

fn helper(name: &str, attempt: impl Fn(&Job) -> Attempt + Send + Sync + 'static) -> Helper {
    Helper { name: name.into(), program: Arc::new(FnExecutor { limits: LIMITS, attempt }) }
}

fn exiting(status: i32, errors: &str) -> Attempt {
    Attempt { errors: errors.into(), ..Attempt::ending(Ending::of(Exit::Status(status), errors)) }
}

fn reference(name: &str, solve: impl Fn(&str) -> Attempt + Send + Sync + 'static) -> Reference {
    Reference::new(helper(name, move |job| solve(&job.input)), || Ok(None))
}

fn generator(make: fn(&mut Rng) -> String) -> Helper {
    helper("generator", move |job| {
        Attempt::printing(make(&mut Rng::new(job.arguments[0].parse().unwrap(), 0)))
    })
}

fn validator(is_legal: fn(&str) -> bool) -> Validator {
    let validate = move |job: &Job| exiting(if is_legal(&job.input) { 0 } else { 3 }, "refused");
    Validator { helper: helper("validator", validate), can_draw: false }
}

fn judged(
    helpers: Helpers,
    given: &[(&str, Option<&str>)],
    program: impl Fn(&str) -> Attempt,
) -> Result<Report, Refusal> {
    let case = |&(input, answer): &(&str, Option<&str>)| GivenCase {
        name: "1.in".into(),
        input: input.into(),
        answer: answer.map(String::from),
    };
    let terms =
        Terms { limits: LIMITS, comparison: Comparison::default(), seed: 1, is_hurried: false };
    let task = Jury::task(helpers, given.iter().map(case).collect(), &terms)?;
    let program = FnExecutor { limits: LIMITS, attempt: |job: &Job| program(&job.input) };
    Ok(task.judge(&program, &Settings::default())?)
}

/// A token that is no number reads as the least one.
fn rows(input: &str) -> Vec<Vec<i64>> {
    let row = |line: &str| line.split(' ').map(|it| it.parse().unwrap_or(i64::MIN)).collect();
    input.lines().map(row).collect()
}

fn line(numbers: impl IntoIterator<Item = u64>) -> String {
    numbers.into_iter().map(|it| it.to_string()).collect::<Vec<_>>().join(" ") + "\n"
}

/// N up to 1,000, and then N numbers from 1 to 10^9.
fn is_list(input: &str) -> bool {
    matches!(&rows(input)[..], [count, items] if *count == [items.len() as i64]
        && items.len() <= 1000
        && items.iter().all(|it| (1..=1_000_000_000).contains(it)))
}

fn list(rng: &mut Rng) -> String {
    let count = rng.range(20..=30);
    line([count]) + &line((0..count).map(|_| rng.range(1..=50)))
}

fn sum(input: &str) -> Attempt {
    Attempt::printing(rows(input)[1].iter().sum::<i64>().to_string())
}

/// The problem: the sum of a list.
fn summing() -> Helpers {
    Helpers {
        references: vec![reference("correct", sum)],
        generators: vec![generator(list)],
        validators: vec![validator(is_list)],
        ..Helpers::default()
    }
}
