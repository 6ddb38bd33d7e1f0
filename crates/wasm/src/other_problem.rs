//! Notices a program for another problem, even a wrong one. The site opens with a problem already
//! chosen, so that is a common slip, and any hint about the chosen problem would mislead.

use std::ops::ControlFlow;
use std::time::Duration;

use gridwalk_engine::Problem;
use gridwalk_judge::{Ending, Error, Example, Executor, Fidelity, Job};
use gridwalk_problems::registry;

/// A sample takes an instant, and an endless program should not wait long for its report.
const TIME_LIMIT: Duration = Duration::from_secs(2);

pub struct Suspicion {
    pub problem: Problem,
    /// Whether it passes all of that problem's samples, which the judge finds and reports too.
    pub is_certain: bool,
}

enum Reply {
    /// Each number that was printed, with the right one.
    Numbers(Vec<(i128, i128)>),
    /// A crash, words, or too many or too few numbers.
    Misshapen,
    TooLate,
}

/// The problem on whose samples the program prints as many numbers as it should, if it does so on
/// no sample of `chosen`. Of two such problems, it is the one with more right answers.
pub fn suspect(program: &dyn Executor, chosen: Problem) -> Result<Option<Suspicion>, Error> {
    for sample in registry::get(chosen).samples() {
        if !matches!(reply(program, &sample)?, Reply::Misshapen) {
            return Ok(None);
        }
    }
    let mut fitting = Vec::new();
    for &problem in Problem::ALL.iter().filter(|&&it| it != chosen) {
        let numbers = numbers(program, problem)?;
        let right = numbers.iter().filter(|(printed, right)| printed == right).count();
        // A program that always prints the same has not read that problem's input either.
        if numbers.iter().any(|it| it.0 != numbers[0].0) {
            fitting.push((right, Suspicion { problem, is_certain: right == numbers.len() }));
        }
    }
    Ok(fitting.into_iter().max_by_key(|it| it.0).map(|it| it.1))
}

/// The numbers of all samples, or none unless each output has its answer's shape.
fn numbers(program: &dyn Executor, problem: Problem) -> Result<Vec<(i128, i128)>, Error> {
    let mut all = Vec::new();
    for sample in registry::get(problem).samples() {
        let Reply::Numbers(numbers) = reply(program, &sample)? else { return Ok(Vec::new()) };
        all.extend(numbers);
    }
    Ok(all)
}

fn reply(program: &dyn Executor, sample: &Example) -> Result<Reply, Error> {
    let mut reply = Reply::Misshapen;
    program.run(&[Job::new(&sample.input, TIME_LIMIT, Fidelity::Screening)], &mut |attempt| {
        let printed: Option<Vec<i128>> =
            attempt.output.split_whitespace().map(|it| it.parse().ok()).collect();
        match (&attempt.ending, printed.zip(sample.answer.numbers())) {
            (Ending::OutOfTime { .. }, _) => reply = Reply::TooLate,
            (Ending::Finished, Some((printed, right))) if printed.len() == right.len() => {
                reply = Reply::Numbers(printed.into_iter().zip(right.iter().copied()).collect());
            }
            _ => {}
        }
        ControlFlow::Continue(())
    })?;
    Ok(reply)
}
