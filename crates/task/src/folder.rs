//! Any problem, known only by a fixed set of inputs and answers.

use std::collections::BTreeSet;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::rc::Rc;
use std::time::Duration;

use gridwalk_judge::{Answer, Example, MEGABYTE, Rng, Rules, Size, Usage};

use crate::task::{Info, RulesTask};

/// A folder states no limits, so it gets those that most contests have.
const LIMITS: Usage = Usage { time: Duration::from_secs(2), memory: 512 * MEGABYTE };
/// So many of the smallest cases stand in for the samples.
const SAMPLES: usize = 3;
/// The numbers of an input's first line are mostly the sizes that arrays must hold.
const MOST_BOUNDS: usize = 3;
const MOST_LETTERS: usize = 8;

pub struct NamedExample {
    pub name: String,
    pub example: Example,
}

/// Its cases are in order of size, so the first to fail is the smallest.
pub struct CaseFolder(Vec<Case>);

/// Two are equal only if they are the same file, so no long text is ever compared.
#[derive(Clone)]
pub struct Case(Rc<Measured>);

struct Measured {
    file: NamedExample,
    size: Size,
    effort: u128,
}

impl CaseFolder {
    /// `None` if there is no example.
    pub fn task(examples: Vec<NamedExample>) -> Option<RulesTask<Self>> {
        let inputs = || examples.iter().map(|it| it.example.input.as_str());
        let info = Info {
            limits: LIMITS,
            longest_answer: examples
                .iter()
                .map(|it| it.example.answer.text().len() as u64)
                .max()?,
            bounds: bounds(inputs()),
            letters: letters(inputs()),
            ..Info::default()
        };
        let mut cases: Vec<Case> = examples.into_iter().map(Case::new).collect();
        cases.sort_by_key(|case| case.0.size);
        Some(RulesTask { rules: Self(cases), info })
    }
}

impl Rules for CaseFolder {
    type Case = Case;

    const IS_FINITE: bool = true;

    fn parse(&self, text: &str) -> Option<Case> {
        self.0.iter().find(|case| case.0.file.example.input == text).cloned()
    }

    fn answer(case: &Case) -> Answer {
        case.0.file.example.answer.clone()
    }

    fn name(case: &Case) -> Option<String> {
        Some(case.0.file.name.clone())
    }

    fn samples(&self) -> Vec<Case> {
        self.0.iter().take(SAMPLES).cloned().collect()
    }

    fn suite(&self, _seed: u64, _round: u64) -> Vec<Case> {
        self.0.clone()
    }

    fn random(&self, rng: &mut Rng) -> Case {
        self.0[rng.index(self.0.len())].clone()
    }

    fn size(case: &Case) -> Size {
        case.0.size
    }

    fn effort(case: &Case) -> u128 {
        case.0.effort
    }
}

impl Case {
    /// Nothing is known of the problem, so a number may cost as much as its cube.
    fn new(file: NamedExample) -> Self {
        let input = &file.example.input;
        let magnitudes = || {
            input.split_ascii_whitespace().map(|it| it.parse::<i64>().map_or(0, i64::unsigned_abs))
        };
        let largest = magnitudes().max().unwrap_or(0);
        let size = Size {
            lines: input.lines().count(),
            weight: ((input.len() as u64) << 32) + largest.min(u32::MAX.into()),
        };
        let effort = u128::from(largest).saturating_pow(3).saturating_add(input.len() as u128);
        Self(Rc::new(Measured { file, size, effort }))
    }
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Case {}

impl Hash for Case {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.file.name.hash(state);
    }
}

impl fmt::Display for Case {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.file.example.input)
    }
}

/// The largest value that each of the first few tokens takes.
fn bounds<'a>(inputs: impl Iterator<Item = &'a str> + Clone) -> Vec<i64> {
    let token = |input: &str, index| {
        input.lines().next()?.split_whitespace().nth(index)?.parse::<i32>().ok()
    };
    let largest =
        (0..MOST_BOUNDS).filter_map(|index| inputs.clone().filter_map(|it| token(it, index)).max());
    largest.map(i64::from).filter(|&it| it > 0).collect::<BTreeSet<_>>().into_iter().collect()
}

/// The letters that stand alone, if they are few enough to be commands.
fn letters<'a>(inputs: impl Iterator<Item = &'a str>) -> Vec<char> {
    let alone =
        inputs.flat_map(str::split_ascii_whitespace).filter_map(|it| it.parse::<char>().ok());
    let letters: BTreeSet<char> = alone.filter(char::is_ascii_alphabetic).collect();
    if letters.len() <= MOST_LETTERS { letters.into_iter().collect() } else { Vec::new() }
}
