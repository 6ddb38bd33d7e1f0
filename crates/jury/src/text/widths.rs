//! Learns why each line of an input has as many tokens as it has, by a greedy set cover.

use std::collections::{BTreeMap, BTreeSet};

use super::table::number;

/// If it takes more reasons than this to explain the examples, their lines are of any width.
const MOST_REASONS: usize = 6;
/// A width may follow any of the first so many tokens of a line.
const MOST_COLUMNS: usize = 4;

/// The few reasons that explain every line of the examples.
pub struct Widths(Vec<Reason>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    SameAsAbove,
    /// The width is `offset` more than a token.
    Counted {
        line: Line,
        column: usize,
        offset: i64,
    },
    Constant(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Line {
    Own,
    First,
    Above,
}

impl Widths {
    pub fn of<'a>(examples: impl Iterator<Item = &'a str>) -> Option<Self> {
        // Lines with the same reasons count once, so a long list does not outweigh its header.
        let mut unexplained: BTreeSet<Vec<Reason>> = examples.flat_map(reasons).collect();
        let mut chosen = Vec::new();
        for _ in 0..MOST_REASONS {
            let mut counts = BTreeMap::<Reason, usize>::new();
            unexplained.iter().flatten().for_each(|&it| *counts.entry(it).or_default() += 1);
            let Some((best, _)) = counts.into_iter().max_by_key(|it| it.1) else { break };
            // The examples cannot tell it from another reason that explains the same lines.
            let explained = Vec::from_iter(unexplained.extract_if(.., |it| it.contains(&best)));
            chosen.extend(
                explained[0].iter().filter(|it| explained.iter().all(|all| all.contains(it))),
            );
        }
        unexplained.is_empty().then_some(Self(chosen))
    }

    pub fn fits(&self, text: &str) -> bool {
        reasons(text).all(|reasons| reasons.iter().any(|it| self.0.contains(it)))
    }
}

/// All that could explain each line's width.
fn reasons(text: &str) -> impl Iterator<Item = Vec<Reason>> {
    let lines: Vec<Vec<&str>> =
        text.lines().map(|it| it.split_ascii_whitespace().collect()).collect();
    (0..lines.len()).map(move |index| {
        let (width, above) = (lines[index].len(), index.checked_sub(1));
        let mut reasons = vec![Reason::Constant(width)];
        reasons.extend(above.filter(|&it| lines[it].len() == width).map(|_| Reason::SameAsAbove));
        for (line, source) in
            [(Line::Own, Some(index)), (Line::First, above.and(Some(0))), (Line::Above, above)]
        {
            let tokens = source.iter().flat_map(|&it| &lines[it]).take(MOST_COLUMNS);
            reasons.extend(tokens.enumerate().filter_map(|(column, token)| {
                let offset = (width as i64).checked_sub(number(token)?)?;
                (-1..=1).contains(&offset).then_some(Reason::Counted { line, column, offset })
            }));
        }
        reasons
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_in_the_middle_of_several_tests_stays_on_its_line() {
        let examples = ["2\n3\n7 8 9\n5\n9 9 9 9 9\n", "1\n4\n6 7 8 9\n", "1\n6\n9 9 9 9 9 9\n"];
        let widths = Widths::of(examples.into_iter()).unwrap();
        assert!(widths.fits("3\n1\n5\n2\n5 6\n1\n5\n"));
        assert!(!widths.fits("3\n1\n5\n3\n5 6\n7 1\n5\n"));
    }

    #[test]
    fn sentences_are_of_any_width() {
        let text: String = (1..10).map(|it| "a ".repeat(it) + "\n").collect();
        assert!(Widths::of([&*text].into_iter()).is_none());
    }
}
