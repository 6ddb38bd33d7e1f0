//! Picks a program's answers out of whatever else it prints.

use super::trial::{Trial, Way};
use crate::Problem;
use crate::tool::mistakes::Belief;
use crate::tool::runner::warden::CUT;

/// Where the answers stand among extra output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// They cannot be told from it.
    Nowhere,
    /// On lines of their own, or else among all the words: the last ones, or the first.
    LastLines,
    FirstLines,
    LastWords,
    FirstWords,
    /// Each has the same number of words around it, and stands last among them, or first.
    EndsOfBlocks,
    StartsOfBlocks,
}

/// What a program printed for a newline if it wrote its backslash twice.
pub const LITERAL_NEWLINE: &str = "\\n";

impl Reading {
    /// The one under which most of the noisy outputs are right, or else explained by one mistake.
    pub fn choose(trials: &[Trial], problem: Problem) -> Self {
        use Reading::*;
        let noisy: Vec<&Trial> = trials
            .iter()
            .filter(|it| words(it).count() > it.answers.len() && it.way.is_answer())
            .take(100)
            .collect();
        let best = |belief: Belief| {
            let expected: Vec<_> = noisy
                .iter()
                .map(|trial| belief.predict(&trial.case).map(|it| it.answers))
                .collect();
            let score = |reading: Self| {
                noisy
                    .iter()
                    .zip(&expected)
                    .filter(|(trial, it)| it.is_some() && reading.answers(trial) == **it)
                    .count()
            };
            [StartsOfBlocks, EndsOfBlocks, FirstWords, LastWords, FirstLines, LastLines]
                .map(|it| (score(it), it))
                .into_iter()
                .max_by_key(|it| it.0)
        };
        let beliefs = [Belief::default()].into_iter().chain(Belief::all(problem, 1));
        let chosen = beliefs.filter_map(best).rev().max_by_key(|scored| scored.0);
        chosen.filter(|scored| 2 * scored.0 > noisy.len()).map_or(Nowhere, |scored| scored.1)
    }

    /// The numbers that the program gave as answers, if it came to its end and they can be found.
    /// A word that is no number reads as one that nothing predicts.
    pub fn answers(self, trial: &Trial) -> Option<Vec<i128>> {
        let (count, words) = (trial.answers.len(), words(trial).collect::<Vec<_>>());
        if !trial.way.is_answer() {
            return None;
        }
        let lines: Vec<&str> = trial
            .attempt
            .output
            .lines()
            .map(str::trim)
            .filter(|line| line.parse::<i128>().is_ok())
            .collect();
        let block = words.len().is_multiple_of(count).then_some(words.len() / count);
        let picked: Vec<&str> = match self {
            _ if words.len() <= count => words,
            Self::Nowhere => return None,
            Self::LastLines => lines.get(lines.len().checked_sub(count)?..)?.into(),
            Self::FirstLines => lines.get(..count)?.into(),
            Self::LastWords => words[words.len() - count..].into(),
            Self::FirstWords => words[..count].into(),
            Self::EndsOfBlocks => {
                words.chunks(block?).filter_map(|it| it.last().copied()).collect()
            }
            Self::StartsOfBlocks => words.chunks(block?).map(|it| it[0]).collect(),
        };
        // Of a long output the middle is gone, and with it perhaps some of the answers.
        let is_cut = count > 1 && trial.way == Way::Noisy && trial.attempt.output.contains(CUT);
        let number = |word: &&str| {
            word.parse().ok().filter(|it: &i128| it.to_string() == **word).unwrap_or(i128::MIN)
        };
        (!is_cut).then(|| picked.iter().map(number).collect())
    }
}

fn words(trial: &Trial) -> impl Iterator<Item = &str> {
    trial.attempt.output.split(LITERAL_NEWLINE).flat_map(str::split_ascii_whitespace)
}
