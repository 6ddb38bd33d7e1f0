//! Works out which problem a program is for, when that was left out.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::path::Path;

use gridwalk_judge::{DEFAULT_SEED, Ending, Error, Executor, Fidelity, Job, Probe};
use gridwalk_problems::registry;
use gridwalk_render::report::Clue;
use gridwalk_render::words::Locale;
use gridwalk_task::Task;
use unicode_normalization::UnicodeNormalization;

use super::guess::{Guess, guesses};
use crate::Problem;

/// The problems that a source may be for, as far as can be told without running it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Candidates {
    problems: Vec<Problem>,
    clue: Clue,
    /// The numbers that count more than any of our problems', for a collection to have.
    pub foreign: Vec<Guess>,
}

impl Candidates {
    /// The file's own name counts most, then a number in its text, and then its folders from the nearest.
    pub fn of(name: &str, text: &str) -> Self {
        let path = std::path::absolute(name).unwrap_or_else(|_| name.into());
        let in_name = |name: &Path| {
            (named_in(&name.file_name().unwrap_or_default().to_string_lossy()), Clue::Path)
        };
        let mut hints: Vec<_> = path.ancestors().map(in_name).collect();
        hints.insert(1, (numbered_in(text), Clue::Text));
        let is_foreign = |guess: &Guess| Problem::ALL.iter().all(|it| it.number() != guess.number);
        let foreign = guesses(&path, text).into_iter().take_while(is_foreign).collect();
        let mut candidates = Self { foreign, ..Self::any() };
        for (problems, clue) in hints {
            let narrowed: Vec<Problem> =
                problems.into_iter().filter(|it| candidates.problems.contains(it)).collect();
            if (1..candidates.problems.len()).contains(&narrowed.len()) {
                candidates = Self { problems: narrowed, clue, ..candidates };
            }
        }
        candidates
    }

    pub fn any() -> Self {
        Self { problems: Problem::ALL.into(), clue: Clue::Samples, foreign: Vec::new() }
    }

    pub fn allows(&self, problem: Problem) -> bool {
        self.problems.contains(&problem)
    }

    /// Whether its path or its text points at `problem`, and perhaps at one more.
    pub fn names(&self, problem: Problem) -> bool {
        self.allows(problem) && self.problems.len() < Problem::ALL.len()
    }

    pub fn settled(&self) -> Option<(Problem, Clue)> {
        (self.problems.len() == 1).then(|| (self.problems[0], self.clue))
    }

    /// The one whose samples the program does best on, if it does well enough to tell.
    pub fn by_samples(&self, program: &dyn Executor) -> Result<Option<Problem>, Error> {
        let mut results = Vec::new();
        for &problem in &self.problems {
            results.push((trial(program, problem)?, problem));
        }
        results.sort_by_key(|result| Reverse(result.0));
        let (best, next) = (results[0], results[1].0);
        // Any program may print one right number by chance, but this one is known to be for one of ours.
        let is_narrowed = self.problems.len() < Problem::ALL.len();
        Ok((best.0 > next && (is_narrowed || best.0.passes_most)).then_some(best.1))
    }
}

/// How a program does on a problem's samples. The greater is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    passes_most: bool,
    passes_any: bool,
    always_finishes: bool,
}

fn trial(program: &dyn Executor, problem: Problem) -> Result<Fit, Error> {
    let samples = registry::get(problem).samples();
    let probe = Some(Probe::InputInFile).filter(|&it| program.supports(it));
    let job = |input| Job { probe, ..Job::new(input, program.limits().time / 5, Fidelity::Exact) };
    let jobs: Vec<Job> = samples.iter().map(|sample| job(&sample.input)).collect();
    let mut attempts = Vec::new();
    program.run(&jobs, &mut |attempt| {
        attempts.push(attempt);
        ControlFlow::Continue(())
    })?;
    let finished = || samples.iter().zip(&attempts).filter(|it| it.1.ending == Ending::Finished);
    let passed = finished().filter(|it| it.0.answer.accepts(&it.1.output)).count();
    Ok(Fit {
        passes_most: 2 * passed > samples.len(),
        passes_any: passed > 0,
        always_finishes: finished().count() == samples.len(),
    })
}

/// Whether the program passes one of the first cases. A third time-out ends the trial.
pub fn passes_any(program: &dyn Executor, task: &dyn Task) -> Result<bool, Error> {
    const FIRST_CASES: usize = 12;
    let cases = task.suite(DEFAULT_SEED).into_iter().take(FIRST_CASES);
    let (jobs, answers): (Vec<Job>, Vec<_>) = cases
        .map(|it| (Job::new(it.input, program.limits().time / 5, Fidelity::Exact), it.answer))
        .unzip();
    let (mut answers, mut passes, mut time_outs) = (answers.iter(), false, 0);
    program.run(&jobs, &mut |attempt| {
        passes = answers.next().is_some_and(|it| it.accepts(&attempt.output));
        time_outs += usize::from(matches!(attempt.ending, Ending::OutOfTime { .. }));
        if passes || time_outs > 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    Ok(passes)
}

/// A number after a year and a hyphen is a student's, and no problem's.
fn numbered_in(text: &str) -> Vec<Problem> {
    let is_digit = |it: char| it.is_ascii_digit();
    let stands_alone = |(start, number): (usize, &str)| {
        let before = text[..start].trim_end_matches('0');
        let lead = before.strip_suffix('-').unwrap_or_default();
        !before.ends_with(is_digit)
            && !text[start + number.len()..].starts_with(is_digit)
            && lead.len() - lead.trim_end_matches(is_digit).len() < 4
    };
    let is_named =
        |problem: &Problem| text.match_indices(&problem.number().to_string()).any(stands_alone);
    Problem::ALL.iter().copied().filter(is_named).collect()
}

/// By number, or else by the most words of a name or a Korean title. `snake` alone fits two, and
/// `apple` alone none. A name with another problem's number fits none either.
fn named_in(name: &str) -> Vec<Problem> {
    if name.split(|it: char| !it.is_ascii_digit()).any(|number| matches!(number.len(), 4 | 5)) {
        return numbered_in(name);
    }
    // macOS takes Korean syllables apart in a file's name.
    let name = name.nfc().collect::<String>().to_lowercase();
    let words_shared = |problem: Problem| {
        let titles = [problem.to_string(), Locale::Korean.format(&format!("{problem}-title"), &[])];
        let from_noun = |title: &String| {
            title.rsplit(['-', ' ']).take_while(|word| name.contains(word)).count()
        };
        titles.iter().map(from_noun).max()
    };
    let most =
        Problem::ALL.iter().filter_map(|&it| words_shared(it)).max().filter(|&most| most > 0);
    Problem::ALL.iter().copied().filter(|&it| words_shared(it) == most).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_hint_wins_and_further_ones_only_narrow_it() {
        for (name, text, expected) in [
            ("/백준/Gold/3190. 뱀/뱀.py", "", Some((Problem::AppleSnake, Clue::Path))),
            ("/3190/BOJ_08911.c", "// 10875", Some((Problem::Turtle, Clue::Path))),
            (
                "/3190/a.c",
                "// acmicpc.net/problem/10875",
                Some((Problem::GrowingSnake, Clue::Text)),
            ),
            (
                "/\u{1100}\u{1165}\u{1107}\u{116E}\u{11A8}\u{110B}\u{1175}.py",
                "",
                Some((Problem::Turtle, Clue::Path)),
            ),
            ("/AppleSnake.java", "", Some((Problem::AppleSnake, Clue::Path))),
            ("/2021-3190.py", "# 2021-3190", None),
            ("/Users/apple/a.py", "", None),
            ("/2911. 거북이 경주/a.py", "", None),
            ("/8911/뱀.py", "", None),
            ("/20231908.py", "int a[131900]; // 3190, 10875", None),
        ] {
            assert_eq!(Candidates::of(name, text).settled(), expected, "{name}");
        }
    }
}
